"""Good sense that needs no conventions, shared by every computer player."""

from collections.abc import Sequence

from tabletop.games.hanabi.model.cards import bits_of_rank
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.masks import chance, singles
from tabletop.games.hanabi.model.state import Move, Play

FIVES = bits_of_rank(5)
# The points that a spare copy is worth, by its place in its firework: the other copy may lie at
# the bottom of the deck.
_SPARE_WORTH = (0.0, 0.2, 0.45, 0.3, 0.15, 0.0)


def last_turn_play(table: Knowledge, masks: list[int]) -> Play | None:
    """In the last round, the likeliest card, if it is sure or a miss would cost nothing."""
    if not table.last_round:
        return None
    best, best_odds = None, 0.0
    for card, mask in zip(table.hands[table.me], masks, strict=True):
        odds = chance(table.playable, mask, table.unseen)
        if odds > best_odds:
            best, best_odds = card, odds
    if best is None or (table.last_fuse and best_odds < 1):
        return None
    return Play(best)


def last_resort(table: Knowledge) -> Move:
    """With no good move: any clue at all, or else the card least likely to be a loss."""
    if table.clues >= 1:
        for seat in table.others(table.me):
            for clue in (*table.empty_clues_to(seat), *(clue for clue, _ in table.clues_to(seat))):
                return clue
    return least_harmful_play(table, table.certain(table.me))


def least_harmful_play(table: Knowledge, masks: list[int]) -> Play:
    odds = [chance(table.playable | table.trash, mask, table.unseen) for mask in masks]
    return Play(table.hands[table.me][odds.index(max(odds))])


def discard_cost(table: Knowledge, face: int, elsewhere: int = 0) -> float:
    """The points that throwing a card away is likely to cost, if `elsewhere` is in other hands."""
    if face & table.critical:
        return table.points_lost(face)
    return 0.0 if face & (table.trash | elsewhere) else _SPARE_WORTH[table.place(face)]


def expected_cost(table: Knowledge, mask: int, copies: dict[int, int], elsewhere: int = 0) -> float:
    """The mean cost of throwing away a card that lies within `mask`."""
    cost = total = 0.0
    for face in singles(mask):
        total += copies[face]
        cost += copies[face] * discard_cost(table, face, elsewhere)
    return cost / total if total else 0.0


def in_sight(table: Knowledge) -> int:
    """The faces in the other seats' hands."""
    mask = 0
    for seat in range(table.seats):
        mask |= table.held(seat)
    return mask


def cheapest_card(table: Knowledge, masks: list[int]) -> int:
    """The card in this seat's hand that the team would miss least."""
    seen = in_sight(table)
    costs = [expected_cost(table, mask, table.unseen, seen) for mask in masks]
    return table.hands[table.me][costs.index(min(costs))]


def has_plain_ending(table: Knowledge) -> bool:
    """Whether there is a last round, tokens are whole, and fireworks go from 1 up to 5."""
    variant = table.variant
    upward = all(runs == ((1, 2, 3, 4, 5),) for runs in variant.runs)
    odd = table.options.all_or_nothing or variant.inverted or variant.twists.token_won != 1
    return upward and not odd


def next_up(needed: int) -> int:
    """The lowest of these faces in each firework that goes from 1 up to 5."""
    return needed & ~((needed & ~FIVES) << 1)


def best_move(rated: Sequence[tuple[float, Move]], ahead: Sequence[float], point: float) -> Move:
    """The best of these rated moves, once each point `ahead` of it adds `point` to its worth."""
    worths = [worth + point * points for (worth, _), points in zip(rated, ahead, strict=True)]
    return rated[worths.index(max(worths))][1]
