"""Choosing a move, given that any clue informs the whole table."""

from tabletop.games.hanabi.bots.common import expected_cost, in_sight, last_turn_play
from tabletop.games.hanabi.bots.masks import FIVES, RANK, chance, singles, successors
from tabletop.games.hanabi.bots.oracle.mind import OracleMind
from tabletop.games.hanabi.bots.oracle.weights import W
from tabletop.games.hanabi.bots.table import Table
from tabletop.games.hanabi.cards import Clue
from tabletop.games.hanabi.state import Discard, Move, Play


def choose(mind: OracleMind) -> Move:
    table = mind.table
    hand = table.hands[table.me]
    mine = _private(table, table.me, [mind.public[card] for card in hand])
    play = _best_play(table, mine)
    if play:
        return play
    guess = last_turn_play(table, mine)
    if guess:
        return guess
    rated: list[tuple[float, Move]] = []
    if table.clues:
        rated += _rated_clue(mind)
    if table.may_discard:
        rated.append(_rated_discard(mind, mine))
    if not rated:
        odds = [chance(table.playable | table.trash, mask, table.unseen) for mask in mine]
        return Play(hand[odds.index(max(odds))])
    return max(rated, key=lambda pair: pair[0])[1]


def _private(table: Table, seat: int, public: list[int]) -> list[int]:
    return [mask & sure or sure for mask, sure in zip(public, table.certain(seat), strict=True)]


def _best_play(table: Table, mine: list[int]) -> Play | None:
    seen, own = in_sight(table), sum({mask for mask in mine if not mask & (mask - 1)})
    rated = []
    for card, mask in zip(table.hands[table.me], mine, strict=True):
        if not mask & ~table.playable:
            worth = 0.0
            for face in singles(mask):
                worth += W.unlocks * bool(successors(face) & seen) - W.low_rank * RANK[face]
                worth += W.own_next * bool(successors(face) & own)
                worth += W.play_five * bool(face & FIVES) - W.twin * bool(face & seen)
                worth += W.play_critical * bool(face & table.critical)
            rated.append((worth / mask.bit_count(), card))
    return Play(max(rated)[1]) if rated else None


def _rated_clue(mind: OracleMind) -> list[tuple[float, Clue]]:
    table = mind.table
    number, learnt = mind.encode(table.me, mind.clue_numbers)
    to = table.others(table.me)[number // mind.per_hand]
    worth = -W.token - W.token_scarce / table.clues
    rated = []
    for clue, reach in table.clues_to(to):
        touched = tuple(card for card in table.hands[to] if table.faces[card] & reach)
        if mind.clue_number(table.me, clue, touched) == number:
            masks = [
                mask & (reach if card in touched else ~reach)
                for card, mask in zip(table.hands[to], learnt[to], strict=True)
            ]
            rated.append((_readiness(table, to, masks), clue))
    for seat, masks in learnt.items():
        worth -= _readiness(table, seat, [mind.public[card] for card in table.hands[seat]])
        if seat != to:
            worth += _readiness(table, seat, masks)
    return [(worth + gain, clue) for gain, clue in rated]


def _readiness(table: Table, seat: int, public: list[int]) -> float:
    """How well a seat that knows this much can use its next turn."""
    plays, spare, vague = 0, False, 0.0
    for card, mask in zip(table.hands[seat], _private(table, seat, public), strict=True):
        if not mask & ~table.playable:
            plays += 1
        elif not mask & table.useful:
            spare = True
        elif table.faces[card] & table.useful:
            vague += mask.bit_count() ** 0.5
    worth = W.need + W.need_busy * (plays - 1) if plays else 0.0
    return worth + (W.risk * 0.3 if spare or plays else 0) - W.vague * vague


def _rated_discard(mind: OracleMind, mine: list[int]) -> tuple[float, Discard]:
    table = mind.table
    hand = table.hands[table.me]
    pace = table.pace
    span = W.pace_span + W.pace_seats * table.seats
    worth = -W.pace_zero if pace <= 0 else -W.pace_low * max(0.0, 1 - (pace - 1) / span)
    seen = in_sight(table)
    if not seen & table.playable:
        worth *= W.idle
    if worth < 0:
        worth -= W.holding * sum(chance(table.useful, mask, table.unseen) for mask in mine)
    trash = mind.public_trash(table.me)
    if trash:
        number = mind.encode(table.me, len(trash))[0] if len(trash) > 1 else 0
        return worth, Discard(trash[number])
    costs = []
    for mask in mine:
        twins = mask if not mask & (mask - 1) and mine.count(mask) > 1 else 0
        cost = expected_cost(table, mask, table.unseen, seen | twins)
        costs.append(cost + 0.02 * chance(table.useful & ~twins, mask, table.unseen))
    return worth - W.cost * min(costs), Discard(hand[costs.index(min(costs))])
