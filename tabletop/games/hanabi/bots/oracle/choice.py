"""Choosing a move, given that any clue informs the whole table."""

from operator import itemgetter

from tabletop.games.hanabi.bots.common import (
    best_move,
    expected_cost,
    in_sight,
    last_turn_play,
    least_harmful_play,
)
from tabletop.games.hanabi.bots.oracle import lookahead, weights
from tabletop.games.hanabi.bots.oracle.observer import CLUES_PER_HAND, OracleObserver
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.masks import chance, is_single, singles
from tabletop.games.hanabi.model.state import Discard, Move, Play


def choose(observer: OracleObserver) -> Move:
    table = observer.table
    mine = observer.known(table.me)
    rated: list[tuple[float, Move]] = [*_rated_plays(table, mine)]
    if not rated and (guess := last_turn_play(table, mine)):
        return guess
    can_play = bool(rated)
    if table.clues >= 1 and (not can_play or lookahead.in_reach(table)):
        rated += sorted(_rated_clues(observer), key=itemgetter(0))[-1:]
    if table.may_discard and not can_play:
        rated.append(_rated_discard(observer, mine))
    if not rated:
        return least_harmful_play(table, mine)  # A fuse is cheaper than a false code.
    ahead = lookahead.points_ahead(table, mine, [move for _, move in rated])
    return best_move(rated, ahead, weights.POINT_AHEAD)


def _rated_plays(table: Knowledge, mine: list[int]) -> list[tuple[float, Play]]:
    seen, own = in_sight(table), sum({mask for mask in mine if is_single(mask)})
    rated = []
    for card, mask in zip(table.hands[table.me], mine, strict=True):
        if not mask & ~table.playable:
            worth = 0.0
            for face in singles(mask):
                worth += weights.UNLOCKS * bool(table.ahead.after(face) & seen)
                worth -= weights.PER_RANK * table.place(face)
                worth += weights.UNLOCKS_OWN * bool(table.ahead.after(face) & own)
                worth += weights.PLAY_FIVE * bool(face & table.ahead.finishing)
                worth -= weights.PLAY_TWIN * bool(face & seen)
                worth += weights.PLAY_CRITICAL * bool(face & table.critical)
            rated.append((weights.PLAY + worth / mask.bit_count(), Play(card)))
    return rated[::-1]


def _rated_clues(observer: OracleObserver) -> list[tuple[float, Clue]]:
    """The clues that carry this turn's number. A hand may allow none."""
    table = observer.table
    number, learnt = observer.encode(table.me, observer.clue_numbers)
    to = table.others(table.me)[number // CLUES_PER_HAND]
    worth = -weights.TOKEN - weights.TOKEN_SCARCITY / table.clues
    rated = []
    for clue, reach in table.clues_to(to):
        touched = table.touching(to, reach)
        if observer.clue_number(table.me, clue, touched) == number:
            masks = [
                mask & (reach if card in touched else ~reach)
                for card, mask in zip(table.hands[to], learnt[to], strict=True)
            ]
            rated.append((_readiness(observer, to, masks), clue))
    for seat, masks in learnt.items():
        worth -= _readiness(observer, seat, [observer.public[card] for card in table.hands[seat]])
        if seat != to:
            worth += _readiness(observer, seat, masks)
    return [(worth + gain, clue) for gain, clue in rated]


def _readiness(observer: OracleObserver, seat: int, public: list[int]) -> float:
    """How well a seat that knows this much can use its next turn."""
    table = observer.table
    plays, spare, vague = 0, False, 0.0
    for card, mask in zip(table.hands[seat], observer.known(seat, public), strict=True):
        if not mask & ~table.playable:
            plays += 1
        elif not mask & table.useful:
            spare = True
        elif table.faces[card] & table.useful:
            vague += mask.bit_count() ** 0.5
    worth = weights.FIRST_PLAY + weights.FURTHER_PLAY * (plays - 1) if plays else 0.0
    return worth + (weights.SAFE_TURN if spare or plays else 0) - weights.VAGUENESS * vague


def _rated_discard(observer: OracleObserver, mine: list[int]) -> tuple[float, Discard]:
    table = observer.table
    hand = table.hands[table.me]
    pace = table.pace
    span = weights.PACE_SPAN + table.seats
    worth = -weights.PACE_ZERO if pace <= 0 else -weights.PACE_LOW * max(0.0, 1 - (pace - 1) / span)
    seen = in_sight(table)
    if not seen & table.playable:
        worth *= weights.IF_IDLE
    trash = observer.public_trash(table.me)
    if trash:
        number = observer.encode(table.me, len(trash))[0] if len(trash) > 1 else 0
        return worth, Discard(trash[number])
    costs = []
    for mask in mine:
        twins = mask if is_single(mask) and mine.count(mask) > 1 else 0
        cost = expected_cost(table, mask, table.unseen, seen | twins)
        costs.append(cost + weights.NEEDED * chance(table.useful & ~twins, mask, table.unseen))
    return worth - weights.POINT * min(costs), Discard(hand[costs.index(min(costs))])
