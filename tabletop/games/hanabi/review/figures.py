"""A game's figures turn by turn, and what each player did."""

from collections import Counter
from typing import NamedTuple

from tabletop.core.rules import Audience
from tabletop.games.hanabi.adapter import HanabiMatch
from tabletop.games.hanabi.model import card_aids
from tabletop.games.hanabi.model.state import (
    Clued,
    Discarded,
    Played,
    State,
)
from tabletop.games.hanabi.model.view import view_of


class Figures(NamedTuple):
    score: int
    best: int
    clues: float
    pace: int


class Share(NamedTuple):
    plays: int
    clues: int
    discards: int


def figures(match: HanabiMatch) -> list[Figures]:
    """The figures before the first move and after each."""
    views = (view_of(state, Audience.REVEALED) for state in match.states)
    return [
        Figures(sum(v.fireworks), card_aids.best_score(v), v.clues, card_aids.pace(v))
        for v in views
    ]


def efficiency(state: State) -> float | None:
    """Cards clued or played for each clue given; None if none was."""
    return card_aids.efficiency(view_of(state, Audience.REVEALED))[0]


def highlights(match: HanabiMatch) -> list[int]:
    """The moves that completed a firework."""
    return [
        index
        for index, (event, *_) in enumerate(match.events)
        if isinstance(event, Played)
        and match.states[index + 1].fireworks[event.face.suit] == match.state.variant.height
    ]


def shares(match: HanabiMatch) -> list[Share]:
    """What each seat did. A misplay counts as none of the three."""
    moves = (event for event, *_ in match.events if isinstance(event, Played | Clued | Discarded))
    done = Counter((event.seat, type(event)) for event in moves)
    return [
        Share(done[seat, Played], done[seat, Clued], done[seat, Discarded])
        for seat in range(len(match.state.players))
    ]
