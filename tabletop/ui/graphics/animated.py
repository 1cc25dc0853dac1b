"""Pieces that come and go, jump and fly apart."""

import math
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from tabletop.ui.graphics import art
from tabletop.ui.graphics.stage import ArtPiece, Piece, Stage
from tabletop.ui.theme import motion

LINEAR = QEasingCurve.Type.Linear


class PieceAnimator:
    """Brings a piece on and off the stage. Zero milliseconds always means at once."""

    def __init__(self, stage: Stage, piece: Piece[Any]) -> None:
        self.piece, self.on_stage = piece, False
        self._exit = motion.Tween(stage)
        # Actors grow and tilt on their way, which would redraw a picture cached in screen pixels.
        piece.setCacheMode(QGraphicsItem.CacheMode.ItemCoordinateCache)
        piece.hide()

    def go(self, place: QRectF, milliseconds: int, entrance: QRectF | None = None) -> None:
        """Move there, coming from `entrance` if the piece is not yet on the stage."""
        if self.on_stage and milliseconds and place.toRect() == self.piece.place.toRect():
            return
        self._exit.stop()
        if not self.on_stage:
            self.piece.put(entrance or place)
        self.on_stage = True
        self.piece.setOpacity(1)
        self.piece.show()
        self.piece.glide(place, milliseconds)

    def leave(self, milliseconds: int = 0, towards: QRectF | None = None) -> None:
        if not self.on_stage and (milliseconds or not self.piece.isVisible()):
            return
        self.on_stage = False
        if towards and towards.width() < self.piece.rect().width():
            self.piece.shrink_into(towards, milliseconds)
        else:
            self.piece.glide(towards or self.piece.place, milliseconds)
        self._exit.run(self._fade, milliseconds, QEasingCurve.Type.InQuart)

    def _fade(self, done: float) -> None:
        self.piece.setOpacity(1 - done)
        self.piece.setVisible(done < 1)


def speck(place: QRectF) -> QRectF:
    """Where something that pops up at `place` starts from."""
    return art.centered(place.center(), place.size() * 0.15)


class Figure(ArtPiece):
    """Art that can jump."""

    def __init__(self, stage: Stage, look: str, z: float) -> None:
        super().__init__(stage, look, z)
        self._jump = motion.Tween(stage)

    def hop(self, milliseconds: int, times: int = 1) -> None:
        def step(done: float) -> None:
            lift = abs(math.sin(done * math.pi * times)) * self.place.height() * 0.14
            self.setTransform(QTransform.fromTranslate(0, -round(lift)))

        self._jump.run(step, milliseconds, LINEAR)


class Burst:
    """A handful of small pictures that fly apart from a point and fade."""

    def __init__(self, stage: Stage, name: str, count: int, z: float) -> None:
        self._bits = [PieceAnimator(stage, ArtPiece(stage, name, z)) for _ in range(count)]

    def scatter(self, bit: QRectF, reach: float, milliseconds: int) -> None:
        """Fly off all round `bit`, growing to its size."""
        for index, actor in enumerate(self._bits):
            angle = 2 * math.pi * (index + 0.5) / len(self._bits)
            actor.go(speck(bit), 0)
            flight = QPointF(math.sin(angle), math.cos(angle)) * reach
            actor.leave(milliseconds, bit.translated(flight))

    def rise(self, bit: QRectF, surface: float, milliseconds: int) -> None:
        """Float up from `bit` to the surface, the smaller ones lagging behind."""
        for index, actor in enumerate(self._bits):
            share = 1 - index / (len(self._bits) + 1)
            lift = QPointF((-1) ** index * bit.width() * 0.6, (surface - bit.top()) * share)
            actor.go(speck(bit), 0)
            actor.leave(milliseconds, art.centered(bit.center() + lift, bit.size() * share))
