"""The history's table: a row for each game, under headings that sort it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QScroller,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from tabletop.app.history import rows, wording
from tabletop.app.history.query import Column
from tabletop.core.messages import translate
from tabletop.storage.listings import Listing
from tabletop.ui.graphics import art
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, draw_line, say, tooltip, width_of
from tabletop.ui.widgets.buttons import CONFIRM_KEYS, Pressable
from tabletop.ui.widgets.layout import row
from tabletop.ui.widgets.log import ROOT, Index

_Role = Qt.ItemDataRole
_HEADINGS = {
    Column.GAME: translate("history", "Game"),
    Column.PLAYERS: translate("history", "Players"),
    Column.RESULT: translate("history", "Result"),
    Column.DATE: translate("history", "Date"),
}
_SHARES = (24, 39, 21, 16)


class GamesModel(QAbstractTableModel):
    games: Sequence[Listing] = ()

    def show(self, games: Sequence[Listing]) -> None:
        self.beginResetModel()
        self.games = games
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, along: Qt.Orientation, role: int = 0) -> str | None:
        named = along is Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return say(_HEADINGS[Column(section)]) if named else None

    def data(self, index: Index, role: int = 0) -> str | None:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        listing = self.games[index.row()]
        lines = (
            (wording.title(listing), wording.remarks(listing)),
            (wording.names(listing),),
            wording.result(listing),
            wording.when(listing),
        )[index.column()]
        if role == _Role.ToolTipRole:
            return tooltip(*lines)
        return "\n".join(filter(None, map(say, lines)))


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: "GamesTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, cell = self._table, QRectF(option.rect)
        listing = table.games.games[index.row()]
        whole = QRectF(0, cell.top(), table.viewport().width(), cell.height())
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        focused = table.hasFocus() and table.currentIndex().row() == index.row()
        painter.save()
        painter.setRenderHints(art.SMOOTH)
        painter.setClipRect(cell)
        rows.draw_plate(painter, whole, chosen, focused)
        rows.CELLS[index.column()](painter, cell, listing)
        painter.restore()


class GamesTable(QTableView):
    opened = Signal()
    """Enter, or a double click."""
    chose = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.games = GamesModel(self)
        self.setModel(self.games)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(say(translate("history", "History")))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setStyleSheet("QTableView { selection-background-color: transparent; }")
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.doubleClicked.connect(self.opened)
        self.selectionModel().selectionChanged.connect(self.chose)

    def chosen(self) -> list[Listing]:
        return [self.games.games[place] for place in self.places()]

    def places(self) -> list[int]:
        """The chosen rows. `selectedRows` would call into Python for every cell."""
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({n for span in spans for n in range(span.top(), span.bottom() + 1)})

    def choose(self, place: int) -> None:
        """Choose that row, or the nearest that there is."""
        if count := len(self.games.games):
            index = self.games.index(max(0, min(place, count - 1)), 0)
            flag = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
            self.scrollTo(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height, width = theme.em(1.1) + theme.text(2.7), self.viewport().width()
        self.verticalHeader().setDefaultSectionSize(height)
        self.verticalScrollBar().setSingleStep(height // 3)
        for column in Column:
            start, end = (width * sum(_SHARES[:n]) // 100 for n in (column, column + 1))
            self.setColumnWidth(column, end - start)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in CONFIRM_KEYS and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.opened.emit()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(0 if key == Qt.Key.Key_Home else len(self.games.games))
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Typing must not walk through ten thousand rows."""


class _Heading(Pressable):
    descending: bool | None = None

    def sizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.text(1.8))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        sorts, font = self.descending is not None, theme.font(theme.text(0.95), theme.BLACK)
        color = theme.GOLD if sorts else theme.CREAM if self.underMouse() else theme.MUTED
        rect.adjust(theme.em(0.6), 0, -theme.text(1.1), 0)
        draw_line(painter, rect, self.label, font, color, LEFT)
        if sorts:
            after = min(rect.width(), width_of(self.label, font)) + theme.text(0.65)
            painter.translate(rect.left() + after, rect.center().y())
            painter.rotate(90 if self.descending else -90)
            art.draw_icon(painter, "next", art.centered(QPointF(), theme.text(0.9)), color)


class Headings(QWidget):
    """Buttons, since a table's own header cannot be reached by keyboard."""

    pressed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._buttons = {
            column: _Heading(text, partial(self.pressed.emit, column))
            for column, text in _HEADINGS.items()
        }
        for column, button in self._buttons.items():
            button.setObjectName(f"Sort by {column.name.lower()}")
            button.setAccessibleDescription(say(translate("history", "Sort by this column")))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(*zip(self._buttons.values(), _SHARES, strict=True), gap=0))

    def show_order(self, sorted_by: Column, descending: bool) -> None:
        for column, button in self._buttons.items():
            button.descending = descending if column is sorted_by else None
        self.update()
