"""What happened, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tabletop.core.messages import translate
from tabletop.core.rules import Audience
from tabletop.core.seating import Seat
from tabletop.games.miaui import wording
from tabletop.games.miaui.memory import Round
from tabletop.games.miaui.state import Ended, Tied, Unclaimed, Won
from tabletop.games.miaui.view import View
from tabletop.kit import art, theme
from tabletop.kit.layout import column
from tabletop.kit.log import Entry, LogView
from tabletop.kit.sheet import Sheet
from tabletop.kit.widgets import Drawing, Label


def log_sheet(rounds: Sequence[Round], view: View, seats: Sequence[Seat]) -> Sheet:
    """Remembering is part of the game, so until the end this holds the last round alone."""
    whole = view.over or view.options.open_baskets or view.viewer is Audience.REVEALED
    shown = rounds if whole else rounds[-1:]
    lines = LogView()
    lines.show_entries([entry for past in reversed(shown) for entry in _entries(past, seats)])
    lines.setMinimumHeight(theme.em(28 if len(shown) > 1 else 16))
    if whole:
        note = translate("miaui", "The latest round comes first.")
    else:
        note = translate("miaui", "Earlier rounds are yours to remember until the end.")
    title = translate("miaui", "What happened")
    sheet = Sheet(title, column(Label(note, color=theme.MUTED), (lines, 1)), width=40)
    sheet.first_focus = lines
    return sheet


def _entries(past: Round, seats: Sequence[Seat]) -> Iterator[Entry]:
    """A heading, then an entry for each space with all that came of it."""
    names = [seat.name for seat in seats]
    entry = Entry(wording.describe(past.reveal, names), heading=True)
    for event in past.events:
        line = wording.describe(event, names)
        if isinstance(event, Won | Tied | Unclaimed):
            yield entry
            sign = f"props/sign-{event.space.name.lower()}"
            picture = f"cats/{seats[event.seat].color}-cheer" if isinstance(event, Won) else sign
            entry = Entry(line, icon=_icon(picture, 1.2 if isinstance(event, Won) else 1))
        elif not isinstance(event, Ended):
            entry = replace(entry, details=(*entry.details, line))
    yield entry


def _icon(name: str, tallness: float) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        size = QSizeF(1, tallness) * rect.width()
        art.draw(painter, f"miaui/{name}", art.centered(rect.center(), size))

    return draw
