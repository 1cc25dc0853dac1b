"""What happened, in words: on a sheet during a game, and beside the lagoon in a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tabletop.core.messages import translate
from tabletop.core.rules import Audience
from tabletop.core.seating import Seat
from tabletop.games.miaui import wording
from tabletop.games.miaui.cards import Space
from tabletop.games.miaui.memory import Round
from tabletop.games.miaui.state import Ended, Tied, Unclaimed, Won
from tabletop.games.miaui.view import View
from tabletop.kit import art, theme
from tabletop.kit.layout import column
from tabletop.kit.log import Entry, LogView
from tabletop.kit.sheet import Sheet
from tabletop.kit.widgets import Drawing, Label

TITLE = translate("miaui", "What happened")
_A_SPACE = 0.01


def point_in_show(rounds_done: int, space: Space | None) -> float:
    """A moment of the last dive, in finished rounds: after its last pick, but short of its end."""
    return rounds_done - _A_SPACE * (len(Space) - (-1 if space is None else space))


def log_sheet(rounds: Sequence[Round], view: View, seats: Sequence[Seat]) -> Sheet:
    """Remembering is part of the game, so until the end this holds the last round alone."""
    whole = view.over or view.options.open_baskets or view.viewer is Audience.REVEALED
    shown = rounds if whole else rounds[-1:]
    lines = LogView()
    lines.show_entries(entries(shown[::-1], seats))
    lines.setMinimumHeight(theme.em(28 if len(shown) > 1 else 16))
    if whole:
        note = translate("miaui", "The latest round comes first.")
    else:
        note = translate("miaui", "Earlier rounds are yours to remember until the end.")
    sheet = Sheet(TITLE, column(Label(note, color=theme.MUTED), (lines, 1)), width=40)
    sheet.first_focus = lines
    return sheet


def entries(rounds: Sequence[Round], seats: Sequence[Seat]) -> list[Entry]:
    """For each round a heading at its start, then each space with all that came of it."""
    return [entry for past in rounds for entry in _round(past, seats)]


def _round(past: Round, seats: Sequence[Seat]) -> Iterator[Entry]:
    names, number = [seat.name for seat in seats], past.reveal.round
    entry = Entry(wording.describe(past.reveal, names), heading=True, at=number - 1)
    for event in past.events:
        line = wording.describe(event, names)
        if isinstance(event, Won | Tied | Unclaimed):
            yield entry
            if isinstance(event, Won):
                icon = _icon(f"cats/{seats[event.seat].color}-cheer", 1.2)
            else:
                icon = _icon(f"props/sign-{event.space.name.lower()}", 1)
            entry = Entry(line, icon=icon, at=point_in_show(number, event.space))
        elif not isinstance(event, Ended):
            entry = replace(entry, details=(*entry.details, line))
    yield entry


def _icon(name: str, tallness: float) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        size = QSizeF(1, tallness) * rect.width()
        art.draw(painter, f"miaui/{name}", art.centered(rect.center(), size))

    return draw
