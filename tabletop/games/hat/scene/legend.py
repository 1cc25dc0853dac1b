"""What the marks, borders and flares mean, at a glance."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tabletop.core.messages import Message, translate
from tabletop.games.hat.position import Kind, Mark
from tabletop.games.hat.scene.cards import MARK_ART, border_art, flare_art
from tabletop.games.hat.scene.coach import Inset
from tabletop.kit import art, theme
from tabletop.kit.layout import column, row
from tabletop.kit.widgets import Drawing, Label, Picture


class Legend(Inset):
    def __init__(self) -> None:
        self._shapes = True
        entries: list[tuple[Drawing, Message]] = [
            (partial(self._mark, Mark.CRITICAL), translate("hat", "Critical: the last copy")),
            (partial(self._mark, Mark.TRASH), translate("hat", "Trash: no longer needed")),
            (partial(self._border, Kind.PLAY), translate("hat", "Already told to play")),
            (partial(self._border, Kind.DISCARD), translate("hat", "Already told to discard")),
            (partial(self._border, Kind.SAVE), translate("hat", "Already told to save")),
            (partial(self._flare, False), translate("hat", "One press: clue its number")),
            (partial(self._flare, True), translate("hat", "Two presses: clue its colour")),
        ]
        lines = (row(Picture(draw, 2.5), (Label(text, 0.95), 1)) for draw, text in entries)
        super().__init__(column(*lines, gap=0.1, margin=(0.6, 0.5)))

    def set_shapes(self, shapes: bool) -> None:
        if shapes != self._shapes:
            self._shapes = shapes
            self.update()

    def _mark(self, mark: Mark, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, MARK_ART[mark], art.centered(rect.center(), theme.em(1.7)))

    def _border(self, kind: Kind, painter: QPainter, rect: QRectF) -> None:
        frame = art.centered(rect.center(), QSizeF(rect.height() * 0.74, rect.height()))
        art.draw(painter, border_art(kind, self._shapes), frame)

    def _flare(self, green: bool, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, flare_art(green, self._shapes), rect)
