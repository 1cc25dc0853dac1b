"""Offering and starting a game's tutorial."""

from functools import partial

from tabletop.app.game_screens import match_screens, screens_of
from tabletop.app.shell import AppShell
from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.record import Record
from tabletop.games import registry
from tabletop.ui.widgets.basic import Label, Picture
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, column, row
from tabletop.ui.widgets.sheet import Sheet


class _Unsaved:
    """A lesson is no game to continue or to count."""

    def save(self, record: Record, over: bool) -> None:
        pass


class Tutorials:
    def __init__(self, window: AppShell) -> None:
        self._window = window
        self.offered = True

    def offer_once(self, game: Game) -> None:
        window, key = self._window, f"{game.name}.tutorial_offered"
        if not self.offered or window.settings.get(key, False) or not screens_of(game).lesson():
            return
        window.settings.set(key, True)
        about = translate(
            "tutorial", "Learn it by playing. It takes a few minutes, and an arrow shows the way."
        )
        later = translate("tutorial", "The tutorial is always there under “How to play”.")
        words = column(STRETCH, Label(about, 1.2), Label(later, 0.95), STRETCH)
        answers = row(STRETCH)
        cover = Picture(f"art/boxes/{game.name}", 8, 10.1)
        title = translate("tutorial", "New to {game}?").fill(game=game.title)
        sheet = Sheet(title, column(row(cover, (words, 1), gap=1.4), answers), width=36)
        start = sheet.then(partial(self.start, game))
        sheet.first_focus = Button(translate("tutorial", "Teach me"), start, "bulb", Tone.MAIN, 1.2)
        answers.add(Button(translate("tutorial", "I know the game"), sheet.dismiss))
        answers.add(sheet.first_focus)
        window.show_sheet(sheet)

    def start(self, game: Game) -> None:
        from tabletop.ui.engine.opening import open_engine
        from tabletop.ui.table.screen import TableScreen
        from tabletop.ui.tutorial.tutor import Tutor

        window, screens = self._window, match_screens(game)
        lesson = screens.lesson()
        assert lesson
        engine = open_engine(game, registry.start(lesson.record(game)), _Unsaved())
        engine.computers.hold("lesson", True)
        table = screens.table(window, engine)
        assert isinstance(table, TableScreen)
        table.finale_delay, table.in_lesson, table.offers_undo = None, True, False

        def begin() -> None:
            Tutor(table, lesson, partial(window.open_box, game)).begin()

        window.go(lambda: table, game, partial(self.start, game), begin)
