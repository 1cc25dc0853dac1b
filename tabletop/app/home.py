"""The home screen: the boxes on the table, and the games that wait."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from tabletop.app.box import GameBox
from tabletop.app.waiting import ContinueCard, Waiting, all_waiting, load
from tabletop.core.messages import translate
from tabletop.games import registry
from tabletop.kit import theme
from tabletop.kit.buttons import Button, Tone
from tabletop.kit.layout import STRETCH, column, row
from tabletop.kit.screen import Screen
from tabletop.kit.widgets import Line, Picture
from tabletop.storage import saves
from tabletop.storage.database import StorageError

if TYPE_CHECKING:
    from tabletop.app.window import Window

_OFFERED = 2


class Home(Screen):
    def __init__(self, shell: "Window") -> None:
        super().__init__("art/home/room", dim=0.12)
        self._shell, self._resume = shell, shell.open_match
        name = Line("Tabletop", 2.8, theme.BLACK)
        motto = Line(translate("home", "Pick a box, and pull up a chair."), 1.1, color=theme.GOLD)
        tools = row(
            Button(translate("home", "Open a file"), shell.files.open_file, "folder", Tone.QUIET),
            Button(translate("home", "Settings"), shell.show_settings, "settings", Tone.QUIET),
            gap=0.2,
        )
        top = row(Picture("art/home/logo", 5), column(name, motto, gap=0), STRETCH, tools, gap=1)
        boxes = row(*(GameBox(g, partial(shell.open_box, g)) for g in registry.GAMES), gap=0.2)
        self.setLayout(column(top, (boxes, 1), self._waiting(), gap=0.3, margin=(2.4, 1.5)))

    def _waiting(self) -> QLayout:
        try:
            games = saves.unfinished(self._shell.database)
        except StorageError as error:
            self._shell.tell(error.message)
            games = []
        strip = row(STRETCH, Picture(lambda *_: None, 0.1, 5), gap=0.5)
        for waiting in map(load, games[:_OFFERED]):
            if isinstance(waiting, Waiting):
                resume = partial(self._resume, waiting.match, waiting.saved.slot)
                strip.add(ContinueCard(waiting, resume))
        if games:

            def show_all() -> None:
                self._shell.show_sheet(all_waiting(self._shell, games, self._resume))

            text = translate("home", "%n unfinished game(s)", None, len(games))
            strip.add(Button(text, show_all, "menu", Tone.QUIET))
        return strip.add(STRETCH)
