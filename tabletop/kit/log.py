"""A game's log: a list model of entries, and its view."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QStaticText, QTransform
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.core.messages import translate
from tabletop.kit import art, paint, theme
from tabletop.kit.text import Text, say
from tabletop.kit.widgets import Drawing

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_BEFORE_LAST_DIGIT = re.compile(r" (?=\d$)")
_OWN_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Entry:
    text: Text
    details: tuple[Text, ...] = ()
    icon: Drawing | None = field(default=None, compare=False)
    about: tuple[int, ...] = ()
    """What the game lights up when the entry is picked."""
    color: QColor = field(default_factory=lambda: theme.CREAM)
    heading: bool = False
    at: float | None = None
    """The point in a replay to which pressing the entry jumps."""


class LogModel(QAbstractListModel):
    entries: Sequence[Entry] = ()

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        entry = self.entries[index.row()]
        return "\n".join(said for said in map(say, (entry.text, *entry.details)) if said)


class _Line(NamedTuple):
    words: QStaticText
    font: QFont
    color: QColor | None
    """None for the entry's own."""
    height: int


class _Row(NamedTuple):
    lines: list[_Line]
    size: QSize


class _Delegate(QStyledItemDelegate):
    """Every row is measured again after each move, so its wrapped lines are kept."""

    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view
        self._room = (0, 0)
        self._rows: dict[object, _Row] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._row(self._view.log.entries[index.row()]).size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, rect, unit = self._view.log.entries[index.row()], QRectF(option.rect), theme.em()
        painter.save()
        painter.setRenderHints(art.SMOOTH)
        if option.state & QStyle.StateFlag.State_Selected:
            paint.fill(painter, rect, unit * 0.5, theme.faded(theme.RAISED, 0.9))
        if entry.icon:
            place = QRectF(
                rect.left() + unit * 0.2, rect.top() + unit * 0.3, unit * 2.1, unit * 2.5
            )
            entry.icon(painter, place)
        lines = self._row(entry).lines
        y = int(rect.center().y() - sum(line.height for line in lines) / 2)
        for line in lines:
            painter.setFont(line.font)
            painter.setPen(line.color or entry.color)
            painter.drawStaticText(_indent(entry), y, line.words)
            y += line.height
        painter.restore()

    def _row(self, entry: Entry) -> _Row:
        if self._room != (room := (self._view.width(), theme.scale.em)):
            self._room, self._rows = room, {}
        key = (entry.text, entry.details, entry.heading, entry.icon is None)
        if (row := self._rows.get(key)) is None:
            lines = list(self._wrap(entry))
            height = max(sum(line.height for line in lines), theme.em(2.5) if entry.icon else 0)
            row = self._rows[key] = _Row(lines, QSize(1, height + theme.em(0.6)))
        return row

    def _wrap(self, entry: Entry) -> Iterator[_Line]:
        styled: list[tuple[Text, QFont, QColor | None]]
        if entry.heading:
            styled = [(entry.text, theme.font(theme.text(), theme.BLACK), theme.GOLD)]
        else:
            styled = [(entry.text, theme.font(theme.text(0.95), theme.BOLD), None)]
        styled += [(detail, theme.font(theme.text(0.85)), theme.MUTED) for detail in entry.details]
        for text, font, color in styled:
            if said := _BEFORE_LAST_DIGIT.sub("\N{NO-BREAK SPACE}", say(text)):
                words = QStaticText(said.replace("\n", "\N{LINE SEPARATOR}"))
                words.setTextFormat(Qt.TextFormat.PlainText)
                words.setTextWidth(self._view.width() - _indent(entry) - theme.em(0.7))
                words.prepare(QTransform(), font)
                yield _Line(words, font, color, math.ceil(words.size().height()))


def _indent(entry: Entry) -> int:
    return theme.em(2.8 if entry.icon else 0.3)


class LogView(QListView):
    picked = Signal(object)
    """The `about` of the entry that was picked."""
    jumped = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.log = LogModel(self)
        self.setModel(self.log)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(say(translate("kit", "Log")))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._following = False
        self.selectionModel().selectionChanged.connect(self._announce)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if entries != self.log.entries:
            self.log.set_entries(entries)
            self.doItemsLayout()  # Qt would wait, and the old lines would outlast a private view.
            self.scrollToTop()

    def follow(self, point: float) -> None:
        """Mark the last entry that a replay has reached, and keep it in sight."""
        rows = [n for n, e in enumerate(self.log.entries) if e.at is not None and e.at <= point]
        self._following = True
        self.setCurrentIndex(self.log.index(rows[-1]) if rows else ROOT)
        self._following = False
        self.scrollTo(self.log.index(rows[-1] if rows else 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OWN_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _announce(self) -> None:
        for index in [] if self._following else self.selectedIndexes():
            entry = self.log.entries[index.row()]
            if entry.at is not None:
                self.jumped.emit(entry.at)
            self.picked.emit(entry.about)
