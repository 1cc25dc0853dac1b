"""Hat Guessing, as the window knows it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.games.hat.scene import guide, keys
from tabletop.games.hat.scene.board import BACKDROP
from tabletop.games.hat.scene.menu import Menu
from tabletop.games.hat.scene.practice import PracticeScreen
from tabletop.games.hat.scene.trainer import SHAPES, Trainer
from tabletop.kit.buttons import Switch
from tabletop.kit.rule_book import Section
from tabletop.kit.shell import GameScreens, Shell, Shortcut
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.kit.robot import Robot


class HatScreens(GameScreens):
    backdrop = BACKDROP

    def open(self, shell: Shell, game: Game) -> None:
        Trainer(shell, game, Menu).show_menu()

    def quick_start(
        self, shell: Shell, game: Game, players: Sequence[str] | None, seed: int | None
    ) -> None:
        trainer = Trainer(shell, game, Menu, players[0] if players else None, seed)
        shell.show_screen(PracticeScreen(trainer))

    def rule_book(self) -> Sequence[Section]:
        return guide.sections()

    def shortcuts(self, settings: Settings) -> Sequence[Shortcut]:
        return keys.shortcuts()

    def preferences(self, settings: Settings) -> QWidget:
        return Switch(
            translate("hat", "Tell borders and flares apart by shape"),
            settings.get(SHAPES, True),
            partial(settings.set, SHAPES),
            translate("hat", "Turn this off to go by colour alone, as on the bomb"),
        )

    def self_test(self, robot: "Robot") -> None:
        from tabletop.games.hat.scene.tour import Tour

        Tour(robot).run()


SCREENS = HatScreens()
