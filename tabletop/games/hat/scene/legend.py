"""What the marks, borders and flares mean, at a glance."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from tabletop.core.messages import Message, translate
from tabletop.games.hat.position import Card, Kind, Mark
from tabletop.games.hat.scene import cards
from tabletop.games.hat.scene.captions import MEANINGS
from tabletop.games.hat.scene.coach import SpareList
from tabletop.games.hat.scene.thrift import kept
from tabletop.kit import art, faces, theme
from tabletop.kit.text import LEFT, draw_wrapped, say

_TALLEST = 4.2
# Each entry shows a card, or a flare by whether it is green.
_ENTRIES: tuple[tuple[Card | bool, Message], ...] = (
    (Card("p", 5, Mark.CRITICAL), MEANINGS[Mark.CRITICAL]),
    (Card("y", 1, Mark.TRASH), MEANINGS[Mark.TRASH]),
    (Card("g", 2, border=Kind.PLAY), MEANINGS[Kind.PLAY]),
    (Card("y", 1, Mark.TRASH, Kind.DISCARD), MEANINGS[Kind.DISCARD]),
    (Card("p", 5, Mark.CRITICAL, Kind.SAVE), MEANINGS[Kind.SAVE]),
    (False, translate("hat", "One press clues the number")),
    (True, translate("hat", "Two presses clue the colour")),
)


class Legend(SpareList):
    def __init__(self) -> None:
        super().__init__(len(_ENTRIES), _TALLEST)
        self._shapes = True

    def set_shapes(self, shapes: bool) -> None:
        if shapes != self._shapes:
            self._shapes = shapes
            self.update()

    def draw_entry(self, painter: QPainter, rect: QRectF, index: int) -> None:
        """It is painted again with every step, and hardly ever changes."""
        key = ("legend", say(_ENTRIES[index][1]), theme.text(10), self._shapes)
        draw = partial(self._draw_anew, index)
        picture = kept(key, rect.size(), self.devicePixelRatioF(), draw)
        painter.drawImage(rect.topLeft().toPoint(), picture)

    def _draw_anew(self, index: int, painter: QPainter, rect: QRectF) -> None:
        shown, text = _ENTRIES[index]
        largest = QSizeF(1, 1) * theme.room(_TALLEST)
        draw = partial(self._draw_sign, shown)
        sign = kept((shown, self._shapes), largest, self.devicePixelRatioF(), draw)
        side = round(rect.height() * self.devicePixelRatioF())
        sign = sign.scaledToHeight(side, Qt.TransformationMode.SmoothTransformation)
        painter.drawImage(rect.topLeft(), sign)
        words = rect.adjusted(rect.height() + theme.em(0.4), 0, 0, 0)
        draw_wrapped(painter, words, text, theme.font(theme.text(0.98)), align=LEFT)

    def _draw_sign(self, shown: Card | bool, painter: QPainter, rect: QRectF) -> None:
        if isinstance(shown, Card):
            card = art.centered(rect.center(), QSizeF(1 / faces.ASPECT, 1) * rect.height() * 0.76)
            art.draw(painter, f"art/cards/{shown.face}", card)
            cards.paint_signs(painter, card, shown.mark, shown.border, self._shapes, mark_size=44)
        else:
            flare = art.centered(rect.center(), rect.height() * 0.85)
            art.draw(painter, cards.flare_art(shown, self._shapes), flare)
