"""The ways from one screen to the next."""

from collections.abc import Sequence
from importlib import import_module

from PySide6.QtGui import QCloseEvent

from tabletop.app import preferences
from tabletop.app.files import Files
from tabletop.app.frame import Frame
from tabletop.app.home import Home
from tabletop.app.setup import SetUp
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.messages import translate
from tabletop.core.record import Record
from tabletop.core.seating import Seat
from tabletop.engine.replay import Replay
from tabletop.games import registry
from tabletop.kit.roster import deal_for, last_seats
from tabletop.kit.rule_book import rule_book
from tabletop.kit.shell import GameScreens, MatchScreens
from tabletop.storage.database import Database
from tabletop.storage.paths import Paths
from tabletop.storage.saves import Slot
from tabletop.storage.settings import Settings


def screens_of(game: Game) -> GameScreens:
    """Load a game's screens."""
    assert game.screens
    screens: GameScreens = import_module(game.screens).SCREENS
    return screens


def match_screens(game: Game) -> MatchScreens:
    screens = screens_of(game)
    assert isinstance(screens, MatchScreens)
    return screens


class Window(Frame):
    """The `Shell` that screens talk to."""

    def __init__(self, paths: Paths) -> None:
        super().__init__()
        self.settings = Settings(paths.settings, self.tell)
        self.database = Database(paths.database)
        self.files = Files(self)
        preferences.apply(self.settings)

    def go_home(self) -> None:
        self.show_screen(Home(self))

    def open_box(self, game: Game) -> None:
        screens_of(game).open(self, game)

    def set_up(self, game: Game, options: Json | None = None) -> None:
        self.show_screen(SetUp(self, game, match_screens(game), options or {}))

    def quick_start(
        self, game: Game, seats: Sequence[Seat] | None, options: Json, number: int | None
    ) -> None:
        """Straight to a table, with last time's players unless others are given."""
        if game.rules is None:
            names = [seat.name for seat in seats] if seats else None
            screens_of(game).quick_start(self, game, names, number)
        else:
            seats = seats or last_seats(self.settings, game)
            self.start(deal_for(game, seats, options, number=number, first=0))

    def start(self, record: Record) -> None:
        self.open_match(registry.start(record), Slot(self.database))

    def open_match(self, match: AnyMatch, slot: Slot | None = None) -> None:
        """Go on with a game, or replay it if it is over.

        A game without a slot came from a file, and joins the saved games with its first change.
        """
        game = registry.find(match.record.game)
        screens = match_screens(game)
        if match.over:
            self.show_replay(match.record)
            return
        engine = screens.engine(game, match, slot or Slot(self.database, imported=True))
        table = screens.table(self, engine)
        if slot and slot.row is None:
            engine.save()
        self.show_screen(table)

    def show_finale(self, record: Record) -> None:
        game = registry.find(record.game)
        self.show_screen(match_screens(game).finale(self, game, registry.start(record)))

    def show_replay(self, record: Record) -> None:
        game = registry.find(record.game)
        self.show_screen(match_screens(game).table(self, Replay(game, registry.start(record))))

    def show_rules(self, game: Game) -> None:
        title = translate("window", "How to play {game}").fill(game=game.title)
        self.show_sheet(rule_book(title, screens_of(game).rule_book()))

    def show_settings(self, game: Game | None = None) -> None:
        own = screens_of(game).preferences(self.settings) if game else None
        self.show_sheet(preferences.sheet(self.settings, own))

    def export(self, record: Record) -> bool:
        return self.files.export(record)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if event.isAccepted():
            self.database.close()
