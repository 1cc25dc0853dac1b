"""A finished game looked over: the race, and what every other diver would have caught."""

from typing import NamedTuple

from tabletop.games.miaui.adapter import MiauiMatch
from tabletop.games.miaui.model import rules
from tabletop.games.miaui.model.cards import Fish
from tabletop.games.miaui.model.state import Caught, Dive, State


class DiveResult(NamedTuple):
    """`gain` is the change in the seat's total, after any Seagull or third Jellyfish."""

    fish: tuple[Fish, ...]
    gain: int


class Miss(NamedTuple):
    seat: int
    diver: int
    points: int
    """How much more this diver would have gained than the one that was sent."""


class RoundReview(NamedTuple):
    """One round. `results` has each seat's held divers, all other seats diving as they did."""

    divers: tuple[int, ...]
    results: tuple[dict[int, DiveResult], ...]
    scores: tuple[int, ...]
    """The totals after the round."""

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def greatest_miss(self) -> Miss | None:
        """Of equal misses, the one whose diver is nearest to the one sent."""
        misses = [
            Miss(seat, diver, result.gain - results[sent].gain)
            for seat, (sent, results) in enumerate(zip(self.divers, self.results, strict=True))
            for diver, result in results.items()
        ]
        worst = max(
            misses, key=lambda miss: (miss.points, -abs(miss.diver - self.divers[miss.seat]))
        )
        return worst if worst.points else None


def review_rounds(match: MiauiMatch) -> list[RoundReview]:
    """Every round that was played to its reveal."""
    seats, found = len(match.state.players), []
    for index, divers in enumerate(match.state.dived):
        before, after = match.states[index * seats], match.states[(index + 1) * seats]
        results = tuple(
            {diver: _result_of(before, divers, Dive(seat, diver)) for diver in before.hand(seat)}
            for seat in range(seats)
        )
        found.append(RoundReview(divers, results, after.scores))
    return found


def _result_of(before: State, divers: tuple[int, ...], instead: Dive) -> DiveResult:
    seat = instead.seat
    others = tuple(None if other == seat else diver for other, diver in enumerate(divers))
    after, events = rules.apply(before._replace(picks=others), instead)
    fish = tuple(e.card.fish for e in events if isinstance(e, Caught) and e.seat == seat)
    return DiveResult(fish, after.scores[seat] - before.scores[seat])
