"""Small drawings that come back turn after turn, painted from pictures that are made once."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from tabletop.kit import art, paint, theme

Drawing = Callable[..., None]
"""Takes a painter, a rectangle, and then what to draw. It must draw no translated words."""


def draw(painter: QPainter, rect: QRectF, reach: float, drawing: Drawing, *what: Hashable) -> None:
    """`reach` is how far the drawing goes beyond `rect`, as a share of its width."""
    size = (round(rect.width()), round(rect.height()), math.ceil(rect.width() * reach) + 1)
    ratio = painter.device().devicePixelRatioF()
    picture = _picture(drawing, what, *size, ratio, theme.scale.high_contrast)
    painter.drawImage(rect.topLeft() - QPointF(size[2], size[2]), picture)


@lru_cache(maxsize=96)
def _picture(
    drawing: Drawing,
    what: tuple[Hashable, ...],
    width: int,
    height: int,
    margin: int,
    ratio: float,
    _high_contrast: bool,
) -> QImage:
    inside = QRectF(margin, margin, width, height)
    made = art.blank((paint.grown(inside, margin).size() * ratio).toSize())
    made.setDevicePixelRatio(ratio)
    with QPainter(made) as painter:
        painter.setRenderHints(art.SMOOTH)
        drawing(painter, inside, *what)
    return made
