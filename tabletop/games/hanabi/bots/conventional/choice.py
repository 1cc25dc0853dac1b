"""Choosing a move: every play, clue and discard is rated, and the best is made."""

from collections.abc import Iterator
from operator import itemgetter

from tabletop.games.hanabi.bots import inverted
from tabletop.games.hanabi.bots.common import (
    best_move,
    cheapest_card,
    expected_cost,
    in_sight,
    last_resort,
)
from tabletop.games.hanabi.bots.conventional import (
    chop_moves,
    chop_risk,
    endgame,
    literal,
    playout,
    weights,
)
from tabletop.games.hanabi.bots.conventional.beliefs import Beliefs, Via
from tabletop.games.hanabi.bots.conventional.clues import Rated, rated_clues
from tabletop.games.hanabi.bots.conventional.outlook import Outlook
from tabletop.games.hanabi.model.masks import chance, is_single, singles
from tabletop.games.hanabi.model.state import CLUE_TOKENS, Discard, Move, Play, with_token_won

_CLUES_PLAYED_OUT = 3


def choose(beliefs: Beliefs) -> Move:
    table, outlook, is_ending = beliefs.table, Outlook(beliefs), playout.in_reach(beliefs)
    rated: list[tuple[float, Move]] = list(_rated_plays(outlook))
    can_play = bool(rated)
    if not can_play and (guess := endgame.last_guess(outlook)):
        if not is_ending or table.turns_left == 1:
            return guess
        rated.append((0.0, guess))
    last_play = table.last_round and can_play
    may_clue = table.clues >= 1 and (is_ending or not last_play)
    clues = _best_clues(outlook, is_ending) if may_clue else []
    if last_play:  # It is given up only for a clue that gets two cards played.
        clues = [each for each in clues if each.gained.bit_count() > 1]
    rated += [(each.worth - _token_price(beliefs), each.clue) for each in clues]
    # Early game: nobody discards their chop while there is a play clue or a save to give.
    must_clue = beliefs.early and clues and clues[0].is_called_for
    if table.may_discard and table.hands[table.me] and not can_play and not must_clue:
        rated.append(_rated_discard(outlook))
    if not rated:
        return last_resort(table)
    if not is_ending or len(rated) == 1:
        return max(rated, key=itemgetter(0))[1]
    told: dict[Move, tuple[int, ...]] = {each.clue: each.told for each in clues}
    ahead = playout.points_ahead(outlook, [(move, told.get(move, ())) for _, move in rated])
    return best_move(rated, ahead, weights.POINT_AHEAD)


def _best_clues(outlook: Outlook, is_ending: bool) -> list[Rated]:
    """The best, and for an ending that is played out, the next few that get a card played."""
    clues = sorted(rated_clues(outlook), key=lambda each: -each.worth)
    others = [each for each in clues[1:] if each.gained and is_ending]
    return (clues[:1] + others)[:_CLUES_PLAYED_OUT]


def _token_price(beliefs: Beliefs) -> float:
    price = weights.TOKEN + weights.TOKEN_SCARCITY / beliefs.table.clues
    return price + weights.TOKEN_WITH_LITERAL * bool(beliefs.literal)


def _rated_plays(outlook: Outlook) -> Iterator[tuple[float, Play]]:
    table, beliefs, seen = outlook.table, outlook.beliefs, in_sight(outlook.table)
    masks = dict(zip(table.hands[table.me], outlook.mine, strict=True))
    cards = [card for card, mask in masks.items() if not mask & ~table.playable]
    ones = [card for card in chop_moves.ones_in_order(beliefs, table.me) if card in cards]
    # A card that was asked for goes before one that may turn out to be its twin.
    called = sum({face for c in cards if c in beliefs.called for face in singles(masks[c])})
    for card in cards:
        if card in ones[1:] and card not in beliefs.owed:
            continue
        if card not in ones and card not in beliefs.called and masks[card] & called:
            continue
        mask, worth = masks[card], weights.PLAY
        if link := beliefs.owed.get(card):
            worth += weights.ANSWER if link.via is Via.FINESSE else weights.ANSWER_PROMPT
        elif card in beliefs.called and table.me not in beliefs.proven:
            worth += weights.FIRST_CALLED
        for face in singles(mask):
            bonus = weights.UNLOCKS if table.ahead.after(face) & seen else 0.0
            if not face & table.ahead.finishing:
                bonus -= weights.PER_RANK * table.place(face)
            bonus += weights.PLAY_CRITICAL if face & table.critical else 0
            worth += bonus / mask.bit_count()
        tokens = min(CLUE_TOKENS, table.clues + (not mask & ~table.ahead.finishing))
        yield worth - outlook.danger(tokens, played=mask if is_single(mask) else 0), Play(card)


def _rated_discard(outlook: Outlook) -> tuple[float, Discard]:
    """Known trash goes first, then the chop, and from a locked hand the least valuable card."""
    table, beliefs = outlook.table, outlook.beliefs
    masks = dict(zip(table.hands[table.me], outlook.mine, strict=True))
    tokens = with_token_won(table.clues, table.variant)
    worth = -outlook.danger(tokens) - endgame.pace_cost(table)
    worth -= inverted.discard_risk(table, outlook.mine)
    worth -= weights.FORCES_A_CLUE * (tokens == CLUE_TOKENS)
    for card, mask in masks.items():
        if not mask & table.useful:
            return worth + weights.TRASH, Discard(card)
    if beliefs.literal.issuperset(outlook.order):  # Nobody looks after the chop.
        return worth, Discard(literal.least_missed(beliefs, outlook.mine))
    if (chop := beliefs.chop(table.me)) is not None:
        worth -= weights.CHOP_CRITICAL * chance(table.critical, masks[chop], table.unseen)
        worth -= weights.UNSAVED_CHOP * chop_risk.unsaved(beliefs, chop, masks[chop])
        return worth, Discard(chop)
    card = cheapest_card(table, outlook.mine)
    cost = expected_cost(table, masks[card], table.unseen)
    return worth - weights.SACRIFICE * (0.5 + cost), Discard(card)
