"""A game's log: a list model of entries, and its view."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tabletop.core.messages import translate
from tabletop.kit import art, paint, theme
from tabletop.kit.text import Text, say
from tabletop.kit.widgets import Drawing

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
_WRAP = Qt.TextFlag.TextWordWrap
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


@lru_cache(maxsize=2048)
def _height(said: str, pixels: int, weight: QFont.Weight, width: int) -> int:
    metrics = QFontMetrics(theme.font(pixels, weight))
    return metrics.boundingRect(0, 0, width, 0, _WRAP, said).height()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view
        self._room = (0, 0)
        self._sizes: dict[object, QSize] = {}

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Every row is asked again after each move, so the answers are kept."""
        entry = self._view.log.entries[index.row()]
        if self._room != (room := (self._view.width(), theme.em())):
            self._room, self._sizes = room, {}
        key = (entry.text, entry.details, entry.heading, entry.icon is None)
        if (size := self._sizes.get(key)) is None:
            height = sum(rect.height() for rect, *_ in self._lines(entry))
            height = max(height, theme.em(2.5) if entry.icon else 0) + theme.em(0.6)
            size = self._sizes[key] = QSize(1, height)
        return size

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
        lines = self._lines(entry)
        y = int(rect.center().y() - sum(line.height() for line, *_ in lines) / 2)
        for line, text, font, color in lines:
            painter.setFont(font)
            painter.setPen(color)
            painter.drawText(line.translated(0, y), _WRAP, text)
            y += line.height()
        painter.restore()

    def _lines(self, entry: Entry) -> list[tuple[QRect, str, QFont, QColor]]:
        left = theme.em(2.8 if entry.icon else 0.3)
        width = self._view.width() - left - theme.em(0.7)
        if entry.heading:
            styled = [(entry.text, theme.font(theme.text(), theme.BLACK), theme.GOLD)]
        else:
            styled = [(entry.text, theme.font(theme.text(0.95), theme.BOLD), entry.color)]
        styled += [(detail, theme.font(theme.text(0.85)), theme.MUTED) for detail in entry.details]
        lines = []
        for text, font, color in styled:
            if said := _BEFORE_LAST_DIGIT.sub("\N{NO-BREAK SPACE}", say(text)):
                height = _height(said, font.pixelSize(), font.weight(), width)
                lines.append((QRect(left, 0, width, height), said, font, color))
        return lines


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
