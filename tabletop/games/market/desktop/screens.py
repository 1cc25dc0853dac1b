"""Miaui Market as the window knows it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.messages import translate
from tabletop.games.market.desktop.options import MarketOptions
from tabletop.games.market.desktop.review.replay import MarketReplay
from tabletop.games.market.desktop.table.finale import Finale
from tabletop.games.market.desktop.table.screen import LOG_TITLE, MarketTable
from tabletop.games.market.model.state import Draw, Pass, Source
from tabletop.games.market.words import wording
from tabletop.games.market.words.rules_text import ART, RULES
from tabletop.storage.settings import Settings
from tabletop.ui.engine.base import Engine
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.graphics import art
from tabletop.ui.setup.pace import pace_choice
from tabletop.ui.shell import MatchScreens, OptionsPanel, Shell, Shortcut
from tabletop.ui.widgets.layout import boxed
from tabletop.ui.widgets.rule_book import Section
from tabletop.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from tabletop.ui.tutorial.lesson import Lesson

_SHORTCUTS: tuple[Shortcut, ...] = (
    ("Enter", translate("market", "Open the curtain, confirm the move, or go on")),
    ("C", wording.move_name(Draw(Source.DECK))),
    ("B", wording.move_name(Draw(Source.PILE))),
    ("P", wording.move_name(Pass())),
    ("1 – 7", translate("market", "Pick that card of the hand")),
    (translate("market", "Arrows"), translate("market", "Pick another move")),
    ("H", wording.HINT),
    ("S", wording.SORT),
    ("R", wording.LAST_RECKONING),
    ("L", LOG_TITLE),
    ("PgUp  PgDn", translate("market", "In a replay: one round back or on")),
)


def _side_by_side(names: Sequence[str], painter: QPainter, rect: QRectF) -> None:
    place = QRectF(rect.topLeft(), QSizeF(rect.width() / len(names), rect.height()))
    for index, name in enumerate(names):
        art.draw_fitted(painter, name, place.translated(index * place.width(), 0))


class MarketScreens(MatchScreens):
    backdrop = "market/harbour/whole"

    def options_panel(self, settings: Settings, last: Json) -> OptionsPanel:
        return MarketOptions(last)

    def table(self, shell: Shell, engine: Engine) -> Screen:
        return (MarketTable if isinstance(engine, LiveEngine) else MarketReplay)(shell, engine)

    def finale(self, shell: Shell, game: Game, match: AnyMatch) -> Screen:
        return Finale(shell, game, match)

    def rule_book(self) -> Sequence[Section]:
        pictured = zip(RULES, ART, strict=True)
        return [Section(*topic, partial(_side_by_side, names)) for topic, names in pictured]

    def lesson(self) -> "Lesson":
        from tabletop.games.market.desktop.lesson import MarketLesson

        return MarketLesson()

    def shortcuts(self, settings: Settings) -> Sequence[Shortcut]:
        return _SHORTCUTS

    def preferences(self, settings: Settings) -> QWidget:
        return boxed(pace_choice(settings))


SCREENS = MarketScreens()
