"""Miaui's log: a heading for each round, then each space with all that came of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from tabletop.core.log import Icon, IconKind, LogLine
from tabletop.core.rules import Audience
from tabletop.games.miaui.model.cards import Space, total
from tabletop.games.miaui.model.memory import History, Round, recall
from tabletop.games.miaui.model.state import Caught, Ended, Tied, Unclaimed, Won
from tabletop.games.miaui.model.view import View
from tabletop.games.miaui.words import wording

_SPACE_STEP = 0.01
"""How far apart the lines for a round's spaces lie, as a share of a round."""


def log(view: View, history: History, players: Sequence[str]) -> list[LogLine]:
    """A line's `at` counts finished rounds."""
    return round_lines(rounds_told(view, recall(history, len(players)).rounds), players)


def tells_all(view: View) -> bool:
    """Remembering is part of the game, so until the end the log may hold the last round alone."""
    return view.over or view.options.open_baskets or view.viewer is Audience.REVEALED


def rounds_told(view: View, rounds: Sequence[Round]) -> Sequence[Round]:
    return rounds if tells_all(view) else rounds[-1:]


def round_lines(rounds: Iterable[Round], players: Sequence[str]) -> list[LogLine]:
    return [line for past in rounds for line in _cached_lines(past, tuple(players))]


def point_in_show(rounds_done: int, space: Space | None) -> float:
    """A moment of the last dive, in finished rounds: after its last pick, but short of its end."""
    return rounds_done - _SPACE_STEP * (len(Space) - (-1 if space is None else space))


@lru_cache(maxsize=128)
def _cached_lines(past: Round, players: tuple[str, ...]) -> tuple[LogLine, ...]:
    """Cached, since the whole log is listed again for every seat after every move."""
    return tuple(_round(past, players))


def _round(past: Round, players: Sequence[str]) -> Iterator[LogLine]:
    number = past.reveal.round
    line = LogLine(wording.describe(past.reveal, players), heading=True, at=number - 1)
    for event in past.events:
        text = wording.describe(event, players)
        if isinstance(event, Won | Tied | Unclaimed):
            yield line
            line = LogLine(text, icon=_icon(event, past), at=point_in_show(number, event.space))
        elif not isinstance(event, Ended):
            line = replace(line, details=(*line.details, text))
    yield line


def _icon(event: Won | Tied | Unclaimed, past: Round) -> Icon:
    if not isinstance(event, Won):
        return Icon(IconKind.ART, f"miaui/props/sign-{event.space.name.lower()}")
    catches = (one for one in past.events if isinstance(one, Caught) and one.seat == event.seat)
    mood = "cheer" if total(one.card.fish for one in catches) > 0 else "ouch"
    return Icon(IconKind.PLAYER, f"island/cats/{{color}}-{mood}", seat=event.seat)
