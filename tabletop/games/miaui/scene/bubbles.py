"""A few bubbles that rise from the reef now and then, so that a waiting lagoon is not a still."""

from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, QTimer

from tabletop.games.miaui.scene.pieces import Actor
from tabletop.kit import art
from tabletop.kit.stage import ArtPiece, Stage

_PAUSE, _RISE = 5000, 2200
_VENTS = (0.13, 0.86, 0.2, 0.94, 0.05, 0.79)
"""Where they start, as shares of the water's width."""


class Bubbles(QTimer):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, interval=_PAUSE)
        self.water = QRectF()
        self._vents = cycle(_VENTS)
        self._bubbles = [Actor(stage, ArtPiece(stage, "miaui/props/bubble")) for _ in range(3)]
        self.timeout.connect(self._release)

    def _release(self) -> None:
        water, size = self.water, self.water.height() * 0.05
        vent = QPointF(water.left() + water.width() * next(self._vents), water.bottom() - size * 2)
        for index, bubble in enumerate(self._bubbles):
            rise = QPointF((index % 2 - 0.5) * size * 1.6, -water.height() * (0.75 - index * 0.14))
            bubble.go(art.centered(vent, size * 0.3), 0)
            bubble.leave(_RISE + index * 200, art.centered(vent + rise, size * (1 - index * 0.2)))
