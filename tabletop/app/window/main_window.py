"""The main window, which leads from one screen to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent

from tabletop.app.files.actions import Files
from tabletop.app.game_screens import match_screens, screens_of
from tabletop.app.home.screen import Home
from tabletop.app.home.tutorials import Tutorials
from tabletop.app.phones.host import PhoneHost
from tabletop.app.settings import settings_sheet
from tabletop.app.window.frame import Frame
from tabletop.app.window.menus import Menus
from tabletop.app.window.screen_fit import ScreenFit
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.memory import no_collecting
from tabletop.core.messages import translate
from tabletop.core.record import Record
from tabletop.core.seating import Seat, named
from tabletop.games import registry
from tabletop.storage.database import Database
from tabletop.storage.paths import Paths
from tabletop.storage.saves import SaveSlot
from tabletop.storage.settings import Settings
from tabletop.ui.theme.text import say
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from tabletop.ui.engine.live import LiveEngine


class Window(Frame):
    """The `AppShell` that screens talk to. Screens are imported on first use, to start quickly."""

    def __init__(self, paths: Paths) -> None:
        super().__init__()
        self.settings = Settings(paths.settings, self.tell)
        self.database = Database(paths.database, self.tell)
        self.files = Files(self)
        self.phones = PhoneHost(self, self, paths)
        self.tutorials = Tutorials(self)
        self.game: Game | None = None
        """The game whose screen is shown."""
        self._again: Callable[[], object] = self.go_home
        self._back: Callable[[], object] = self.go_home
        self._table: tuple[Screen, LiveEngine] | None = None
        self.setAcceptDrops(True)
        settings_sheet.apply(self.settings)
        self._menus = Menus(self, self)
        self._menus.build()
        self.changed.connect(self._follow_screen)

    def go(
        self,
        make: Callable[[], Screen],
        game: Game | None,
        again: Callable[[], object],
        then: Callable[[], object] | None = None,
    ) -> None:
        """Show a screen. `again` shows it anew, when the language or the text size changes.

        It is made only once the current screen has saved what it had, so it reads nothing stale.
        """
        if self._free_to(partial(self.go, make, game, again, then)):
            self._leave_anyway(partial(self.show_screen, make()))
            self._arrive(game, again)
            if then:
                then()

    def go_home(self) -> None:
        self.go(partial(Home, self), None, self.go_home)

    def go_back(self) -> None:
        self._back()

    def open_box(self, game: Game) -> None:
        if self._free_to(partial(self.open_box, game)):
            self._leave_anyway(partial(screens_of(game).open, self, game))
            self._arrive(game, partial(self.open_box, game))
            self.tutorials.offer_once(game)

    def set_up(self, game: Game, options: Json | None = None) -> None:
        from tabletop.app.home.setup import SetUp

        make = partial(SetUp, self, game, match_screens(game), options or {})
        self.go(make, game, partial(self.set_up, game, options))

    def quick_start(
        self, game: Game, seats: Sequence[Seat] | None, options: Json, number: int | None
    ) -> None:
        """Straight to a table, with last time's players unless others are given."""
        if game.rules is None:
            names = [seat.name for seat in seats] if seats else None
            screens_of(game).quick_start(self, game, names, number)
            self._arrive(game, partial(self.open_box, game))
        else:
            from tabletop.storage.last_seats import last_seats
            from tabletop.ui.setup.roster import deal_for

            seats = named(game, seats or last_seats(self.settings, game), say)
            self.start(deal_for(game, seats, options, number=number, first=0))

    def start(self, record: Record, on_phones: bool = False) -> None:
        self.open_match(registry.start(record), SaveSlot(self.database), on_phones)

    @no_collecting()
    def open_match(
        self, match: AnyMatch, slot: SaveSlot | None = None, on_phones: bool = False
    ) -> None:
        """Go on with a game, or replay it if it is over.

        A game without a slot came from a file, and joins the saved games with its first change.
        With `on_phones`, every person's seat is a phone's.
        """
        from tabletop.ui.engine.opening import open_engine

        game = registry.find(match.record.game)
        if match.over:
            self.show_replay(match.record)
            return
        kept_in = slot or SaveSlot(self.database, imported=True)

        def make() -> Screen:
            seat = partial(self.phones.seat_phones, slot=kept_in, everyone=on_phones)
            engine = open_engine(game, match, kept_in, seat)
            table = self._table_for(engine)
            if slot and slot.row is None:
                engine.room.save()
            return table

        self._back = self.go_home
        self.go(make, game, self._renew_table)

    def show_finale(self, record: Record) -> None:
        game = registry.find(record.game)
        make = partial(match_screens(game).finale, self, game, registry.start(record))
        self.go(make, game, partial(self.show_finale, record))

    @no_collecting()
    def show_replay(self, record: Record) -> None:
        from tabletop.ui.engine.replay import ReplayEngine

        game = registry.find(record.game)
        make = partial(match_screens(game).table, self, ReplayEngine(game, registry.start(record)))
        if not self.current.is_table:
            self._back = self._again
        self.go(make, game, partial(self.show_replay, record))

    def show_history(self, waiting: bool = False) -> None:
        from tabletop.app.history import loading
        from tabletop.app.history.screen import WAITING, History

        loading.show(self, partial(History, query=WAITING if waiting else None))

    def show_statistics(self, person: str | None = None) -> None:
        from tabletop.app.history import loading
        from tabletop.app.history.statistics import Statistics

        loading.show(self, partial(Statistics, who=frozenset({person}) if person else None))

    def show_people(self) -> None:
        from tabletop.app.history import loading
        from tabletop.app.history.people import People

        loading.show(self, People)

    def show_tonight(self) -> None:
        from tabletop.app.tonight.screen import Tonight

        self.go(partial(Tonight, self), None, self.show_tonight)

    def show_rules(self, game: Game) -> None:
        from tabletop.ui.widgets.rule_book import rule_book

        title = translate("window", "How to play {game}").fill(game=game.title)
        screens = screens_of(game)

        def learn() -> None:
            sheet.dismiss()
            self.tutorials.start(game)

        tools = [Button(translate("menu", "Keys"), self.show_shortcuts, "menu")]
        if screens.lesson():
            tools.append(Button(translate("tutorial", "Play the tutorial"), learn, "bulb"))
        options = self.current.rule_options() if game is self.game else None
        special = () if options is None else screens.special_rules(options)
        sheet = rule_book(title, [*special, *screens.rule_book()], tools)
        self.show_sheet(sheet)

    def show_shortcuts(self) -> None:
        from tabletop.app.window import shortcuts

        own = screens_of(self.game).shortcuts(self.settings) if self.game else ()
        self.show_sheet(shortcuts.sheet(self.game.title if self.game else "", own))

    def show_about(self) -> None:
        from tabletop.app.window import about

        self.show_sheet(about.sheet())

    def show_settings(self, game: Game | None = None) -> None:
        self.show_sheet(settings_sheet.SettingsSheet(self.settings, self.change_setting, game))

    def change_setting(self, name: str, value: object) -> None:
        self.settings.set(name, value)
        settings_sheet.apply(self.settings)
        self._follow_screen()
        if name in settings_sheet.REBUILDING:
            QTimer.singleShot(0, self, self._rebuild)  # Not under the button that was pressed.

    def restore_size(self) -> None:
        """Take last time's size and place, and from now on keep inside the screen."""
        stored = QByteArray.fromBase64(self.settings.get("window", "").encode(errors="ignore"))
        fit = ScreenFit(self)
        if not self.restoreGeometry(stored):
            self.resize(fit.first_size())

    def export(self, record: Record) -> bool:
        return self.files.export(record)

    def copy_link(self, record: Record) -> None:
        self.files.copy_link(record)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.sheets and self.files.accepts(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if event.isAccepted():
            self.settings.set("window", bytes(self.saveGeometry().toBase64().data()).decode())
            self.phones.close()
            self.database.close()

    def _table_for(self, engine: "LiveEngine") -> Screen:
        table = match_screens(engine.game).table(self, engine)
        engine.reseated.connect(self._renew_table, Qt.ConnectionType.QueuedConnection)
        self._table = (table, engine)
        return table

    def _renew_table(self) -> None:
        """Build the table anew around the running game: for other seats, or another language."""
        if self._table:
            engine = self._table[1]
            self._leave_anyway(partial(self.show_screen, self._table_for(engine.renewed())))
            self._arrive(engine.game, self._renew_table)

    def _arrive(self, game: Game | None, again: Callable[[], object]) -> None:
        self.game, self._again = game, again
        if self._table and self._table[0] is not self.current:
            self._table = None
        self.phones.follow(game, self._table[1] if self._table else None)
        self._menus.refresh()

    def _follow_screen(self) -> None:
        self.current.show_lists(self.settings.get("lists", False))
        self._menus.refresh()

    def _rebuild(self) -> None:
        setting = any(isinstance(sheet, settings_sheet.SettingsSheet) for sheet in self.sheets)
        for sheet in reversed(self.sheets):
            sheet.dismiss()
        self._menus.build()
        self.current.interrupt()
        if twin := self.current.renewed():
            self._leave_anyway(partial(self.show_screen, twin))
        else:
            self._again()
        if setting:
            self.show_settings()
