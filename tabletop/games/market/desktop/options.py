"""Miaui Market's part of the set-up: how the game ends, and what a set is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.core import scoring
from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.games.market.desktop.pieces.faces import CardLook, paint_card
from tabletop.games.market.desktop.pieces.layout import in_a_row
from tabletop.games.market.model.cards import price
from tabletop.games.market.model.notation import CARD_BY_NAME
from tabletop.games.market.model.state import MOST_ROUNDS, USUAL_ROUNDS
from tabletop.ui.graphics import paint
from tabletop.ui.shell import OptionsPanel
from tabletop.ui.theme import theme
from tabletop.ui.widgets.basic import Drawing, Label, Line, Picture, heading
from tabletop.ui.widgets.buttons import Choice
from tabletop.ui.widgets.layout import STRETCH, column, row

_TARGETS = (50, 100, 150, 200, 300)
_USUAL_TARGET = 100
_EXAMPLES = (
    ("tuna1 tuna4 tuna5", translate("market", "The same fish")),
    ("kitten3 tiger3 lantern3 puffer3", translate("market", "The same number")),
)


def _example(names: str) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        shown = names.split()
        for name, place in zip(shown, in_a_row(paint.grown(rect, -4), len(shown)), strict=True):
            paint_card(painter, place, CardLook(CARD_BY_NAME[name]))

    return draw


class MarketOptions(OptionsPanel):
    def __init__(self, last: Json) -> None:
        super().__init__()
        ways = (
            ("rounds", translate("market", "After some rounds")),
            ("target", translate("market", "At a target score")),
        )
        self._way = Choice(ways, "target" if last.get("target") else "rounds")
        self._numbers = {
            way: Choice(
                [(n, str(n)) for n in numbers],
                last[way] if last.get(way) in numbers else usual,
                wraps=True,
            )
            for way, numbers, usual in (
                ("rounds", range(1, MOST_ROUNDS + 1), USUAL_ROUNDS),
                ("target", _TARGETS, _USUAL_TARGET),
            )
        }
        page = column(
            heading(translate("market", "The game ends")),
            self._way,
            *self._numbers.values(),
            gap=0.4,
        )
        page.add(heading(translate("market", "Sets to sell")))
        for names, title in _EXAMPLES:
            worth = scoring.score(price(tuple(CARD_BY_NAME[name] for name in names.split())))
            words = column(
                STRETCH,
                Line(title, 1, theme.BOLD),
                Label(worth, 0.9, color=theme.MUTED),
                STRETCH,
                gap=0,
            )
            page.add(row(Picture(_example(names), 17, 6), (words, 1)))
        self.setLayout(page)
        self._way.changed.connect(self._show_numbers)
        self._show_numbers()

    def options(self) -> Json:
        return {self._way.value: self._numbers[self._way.value].value}

    def _show_numbers(self) -> None:
        for way, numbers in self._numbers.items():
            numbers.setVisible(way == self._way.value)
