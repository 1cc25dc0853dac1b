"""Choosing a move: every play, clue and discard is rated, and the best is made."""

from collections.abc import Iterator

from tabletop.games.hanabi.bots.common import cheapest_card, expected_cost, last_turn_play
from tabletop.games.hanabi.bots.masks import FIVES, RANK, chance, singles, successors
from tabletop.games.hanabi.bots.partner.beliefs import Beliefs
from tabletop.games.hanabi.bots.partner.clues import rated_clues
from tabletop.games.hanabi.bots.partner.conventions import Reader
from tabletop.games.hanabi.bots.partner.outlook import Outlook
from tabletop.games.hanabi.bots.partner.weights import W
from tabletop.games.hanabi.state import Discard, Move, Play


def choose(beliefs: Beliefs) -> Move:
    table = beliefs.table
    outlook = Outlook(Reader(beliefs, table.me))
    rated: list[tuple[float, Move]] = list(_rated_plays(outlook))
    if not table.deck_left:
        if rated:
            return max(rated, key=_worth)[1]
        guess = last_turn_play(table, outlook.mine)
        if guess:
            return guess
    if table.clues:
        price = W.token + W.token_scarce / table.clues
        rated += [(worth - price, clue) for worth, clue in rated_clues(outlook)]
    if table.may_discard and not any(isinstance(move, Play) for _, move in rated):
        rated.append(_rated_discard(outlook))
    move = max(rated, key=_worth)[1]
    if (
        isinstance(move, Discard)
        and table.pace <= 0
        and not table.misplays
        and table.deck_left <= table.seats
    ):
        odds, card = max(
            (
                chance(table.playable, m, table.unseen)
                - chance(table.critical & ~table.playable, m, table.unseen),
                c,
            )
            for c, m in zip(table.hands[table.me], outlook.mine, strict=True)
        )
        if odds >= W.gamble:
            return Play(card)
    return move


def _worth(rated: tuple[float, Move]) -> float:
    return rated[0]


def _rated_plays(outlook: Outlook) -> Iterator[tuple[float, Play]]:
    table, beliefs = outlook.table, outlook.beliefs
    held = 0
    for seat in outlook.order:
        held |= table.held(seat)
    for card, mask in zip(table.hands[table.me], outlook.mine, strict=True):
        if mask & ~table.playable:
            continue
        worth = W.play + (W.owed if card in beliefs.owed else 0.01 * (card in beliefs.called))
        faces = singles(mask)
        if (
            W.wait
            and table.deck_left == 1
            and any(
                (
                    (table.held(s) & table.critical & ~table.playable) | outlook.prospects[s].ready
                ).bit_count()
                > 1
                and outlook.prospects[s].ready
                for s in outlook.order[: table.clues]
            )
            and sum(1 for m in outlook.mine if not m & table.trash) == 1
        ):
            worth -= W.wait
        for face in faces:
            bonus = W.unlocks if successors(face) & held else 0.0
            bonus += W.play_five if face & FIVES else -W.low_rank * RANK[face]
            bonus += W.play_critical if face & table.critical else 0
            worth += bonus / len(faces)
        yield worth - outlook.danger(table.clues + (not mask & ~FIVES)), Play(card)


def _rated_discard(outlook: Outlook) -> tuple[float, Discard]:
    """Known trash goes first, then the chop, and from a locked hand the least valuable card."""
    table, hand = outlook.table, outlook.table.hands[outlook.table.me]
    worth = -outlook.danger(table.clues + 1) - _pace_cost(outlook)
    for card, mask in zip(hand, outlook.mine, strict=True):
        if not mask & table.useful:
            return worth + W.trash, Discard(card)
    chop = table.chop(table.me)
    if chop is not None:
        odds = chance(table.critical, outlook.mine[hand.index(chop)], table.unseen)
        return worth - W.own_chop * (1 + 4 * odds) / 2, Discard(chop)
    card = cheapest_card(table, outlook.mine)
    cost = expected_cost(table, outlook.mine[hand.index(card)], table.unseen)
    return worth - W.sacrifice * (0.5 + cost), Discard(card)


def _pace_cost(outlook: Outlook) -> float:
    """Stalling: the nearer the deck is to running out too soon, the more a discard costs."""
    pace = outlook.table.pace
    if pace <= 0:
        return W.pace_zero
    return W.pace_low * max(0.0, 1 - (pace - 1) / W.pace_span)
