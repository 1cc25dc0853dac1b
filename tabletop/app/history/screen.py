"""The history: every game, finished or not."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tabletop.app.history import loading, pictures
from tabletop.app.history.claims import ClaimSheet
from tabletop.app.history.details import Details
from tabletop.app.history.filters import Filters
from tabletop.app.history.games_list import GamesTable, Headings
from tabletop.app.history.page import HISTORY, Page, empty_state
from tabletop.app.history.query import Column, Query, Result
from tabletop.app.library import indexing
from tabletop.app.shell import AppShell
from tabletop.core.messages import translate
from tabletop.games import registry
from tabletop.storage import listings
from tabletop.storage.database import Database, StorageError
from tabletop.storage.listings import Listing
from tabletop.storage.saves import SavedGame
from tabletop.ui.charts.preload import preload_charts
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import CENTER
from tabletop.ui.widgets.basic import Label, Line, Panel, Scroller
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, Holder, boxed, column, row
from tabletop.ui.widgets.sheet import Sheet

WAITING = Query(result=Result.BEING_PLAYED)
_deleted: WeakKeyDictionary[Database, list[list[SavedGame]]] = WeakKeyDictionary()
"""Each deletion can be undone for as long as the app runs."""


class History(Page):
    offers_undo = True

    def __init__(
        self,
        window: AppShell,
        games: list[Listing],
        query: Query | None = None,
        chosen: int | None = None,
    ) -> None:
        super().__init__(window, HISTORY)
        self.games, self._bin = games, _deleted.setdefault(window.database, [])
        self._details: Details | None = None
        self._chosen = chosen
        self.filters = Filters(window, games, query or Query(), self._sift)
        self._headings = Headings()
        self._headings.pressed.connect(self._sort)
        self.table = GamesTable()
        self.table.chose.connect(self._show_details)
        self.table.opened.connect(self._open)
        self._side = Holder()
        if games or self._bin:
            self.fill(self._body())
            self._sift(chosen)
        else:
            self.fill(self._welcome())

    def enter(self) -> None:
        preload_charts(self)  # For Statistics.
        super().enter()
        if self.table.isVisible():
            self.table.setFocus()
            self.table.scrollTo(self.table.currentIndex())

    def come_back(self) -> None:
        loading.show(self.shell, partial(History, query=self.filters.query, chosen=self._chosen))

    def reload(self) -> None:
        """Show what is saved now, and keep the place in the table."""
        place = min(self.table.places(), default=0)
        try:
            self.games = indexing.everything(self.shell.database)
        except StorageError as error:
            self.shell.tell(error.message)
        self._sift(self._chosen, place)
        self.table.setFocus()

    def claim(self, chosen: Sequence[Listing]) -> None:
        people = loading.everyone(self.shell, self.games)
        self.shell.show_sheet(ClaimSheet(self.shell, chosen, self.games, people, self.come_back))

    def delete(self, chosen: Sequence[Listing]) -> None:
        try:
            if removed := listings.delete(self.shell.database, [each.id for each in chosen]):
                self._bin.append(removed)
        except StorageError as error:
            self.shell.tell(error.message)
        self.reload()

    def ask_undo(self) -> None:
        if not self._bin:
            return
        try:
            self._chosen, *_ = listings.put_back(self.shell.database, self._bin[-1])
        except StorageError as error:
            self.shell.tell(error.message)
        else:
            self._bin.pop()
            self.come_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if self.table.hasFocus() and not event.isAutoRepeat():
                self.delete(self.table.chosen())
        else:
            super().keyPressEvent(event)

    def _body(self) -> QWidget:
        self._count = Line("", 0.92, color=theme.MUTED)
        self._undo = Button("", self.ask_undo, "undo", Tone.MAIN, 0.85)
        foot = row((self._count, 1), self._undo, margin=(0.4, 0))
        nothing = Label(translate("history", "No game fits these filters."), 1.3, align=CENTER)
        everything = Button(translate("history", "Show all games"), self.filters.clear)
        self._nothing = boxed(column(STRETCH, nothing, row(STRETCH, everything, STRETCH), STRETCH))
        parts = (self._headings, (self.table, 1), (self._nothing, 1), foot)
        listed = Panel(column(*parts, gap=0.1, margin=(0.6, 0.4)))
        middle = row((column(self.filters, (listed, 1), gap=0.4), 1))
        if theme.large_text():
            foot.add(Button(translate("history", "More…"), self._open, "menu", size=0.85))
        else:
            middle.add(Panel(column(self._side), width=20 * theme.scale.zoom))
        return boxed(column(middle))

    def _welcome(self) -> QWidget:
        return empty_state(
            pictures.boxes(registry.GAMES),
            translate("history", "Your games will be kept here"),
            translate("history", "Play one, and come back to watch it again or try another way."),
            Button(
                translate("history", "Pick a game"), self.shell.go_home, "dice", Tone.MAIN, 1.15
            ),
            Button(
                translate("files", "Import a folder of games"),
                self.shell.files.open_folder,
                "folder",
            ),
        )

    def _sort(self, column: Column) -> None:
        query = self.filters.query
        descending_at_first = column in (Column.RESULT, Column.DATE)
        descending = not query.descending if column is query.column else descending_at_first
        self.filters.query = replace(query, column=column, descending=descending)
        self._sift()

    def _sift(self, chosen: int | None = None, place: int = 0) -> None:
        query = self.filters.query
        shown = query.sift(self.games)
        self.table.games.show(shown)
        self.table.choose(next((n for n, each in enumerate(shown) if each.id == chosen), place))
        self._nothing.setVisible(not shown)
        self.table.setHidden(not shown)
        self._headings.show_order(query.column, query.descending)
        self._count.set_text(translate("history", "%n game(s)", None, len(shown)))
        self._undo.setVisible(bool(self._bin))
        if self._bin:
            text = translate("history", "Bring back %n deleted game(s)", None, len(self._bin[-1]))
            self._undo.set_text(text)
        if not shown:
            self._show_details()

    def _show_details(self) -> None:
        chosen = self.table.chosen()
        self._chosen = chosen[0].id if chosen else None
        self._details = Details(self, chosen) if chosen else None
        if self._details and not theme.large_text():
            facts, buttons = self._details.facts(True), self._details.buttons(lambda do: do)
            self._side.hold(boxed(column((Scroller(facts), 1), buttons, gap=0.3, margin=0.8)))
        else:
            self._side.hold(QWidget())

    def _open(self) -> None:
        details = self._details
        if details and theme.large_text():
            body = row(gap=1.5)
            sheet = Sheet(details.title, body, width=40)
            body.add((details.facts(False), 1), (details.buttons(sheet.then).add(STRETCH), 1))
            sheet.first_focus = sheet.findChildren(Button)[1]
            self.shell.show_sheet(sheet)
        elif details and details.opens:
            details.actions[0].do()
