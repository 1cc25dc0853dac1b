"""A button that shows one choice of many, and opens the list of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout

from tabletop.ui.graphics import art
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets.basic import Drawing, Scroller
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.sheet import Sheet

T = TypeVar("T")
_SHORT_LIST = 8


class SheetHost(Protocol):
    def show_sheet(self, sheet: Sheet) -> None: ...


class Option(NamedTuple, Generic[T]):
    value: T
    text: Text
    icon: str | Drawing


def choices(
    title: Text, options: Sequence[Option[T]], chosen: object, pick: Callable[[T], object]
) -> Sheet:
    grid, columns = QGridLayout(), 1 if len(options) <= _SHORT_LIST or theme.large_text() else 2
    grid.setSpacing(theme.em(0.3))
    grid.setContentsMargins(0, 0, 0, 0)
    sheet = Sheet(title, Scroller(grid), width=6 + 22 * columns)
    for place, (value, text, icon) in enumerate(options):
        tone = Tone.MAIN if value == chosen else Tone.QUIET
        button = Button(text, sheet.then(partial(pick, value)), icon, tone, 1.15)
        grid.addWidget(button, *divmod(place, columns))
        grid.setColumnStretch(place % columns, 1)
        if value == chosen or not place:
            sheet.first_focus = button
    return sheet


class Picker(Button, Generic[T]):
    """An unknown `value` gives the first option. If it `filters`, it is lit on any other option."""

    def __init__(
        self,
        shell: SheetHost,
        title: Text,
        options: Sequence[Option[T]],
        value: object,
        changed: Callable[[], object],
        size: float = 1.0,
        filters: bool = True,
    ) -> None:
        super().__init__(title, self._open, size=size)
        self._shell, self._title, self._options = shell, title, options
        self._changed, self._filters = changed, filters
        self.value: T = options[0].value
        self.show_value(value)
        self.set_hint(title)

    def show_value(self, value: object) -> None:
        option = next((each for each in self._options if each.value == value), self._options[0])
        self.value, self.picture = option.value, option.icon
        lit = self._filters and option is not self._options[0]
        self.tone = Tone.MAIN if lit else Tone.PLAIN
        self.set_text(option.text)
        self.setObjectName(self._title if isinstance(self._title, str) else self._title.source)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        if rect.width() >= self.sizeHint().width() + theme.em(1.8):
            painter.translate(rect.right() - theme.em(1.2), rect.center().y() - 1)
            painter.rotate(90)
            arrow = art.centered(QPointF(), theme.em(1))
            art.draw_icon(painter, "next", arrow, self.tone.colors()[2])

    def _open(self) -> None:
        self._shell.show_sheet(choices(self._title, self._options, self.value, self._pick))

    def _pick(self, value: T) -> None:
        self.show_value(value)
        self._changed()
