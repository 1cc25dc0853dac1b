"""Ways to paint and lay out less."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QLayout, QScrollArea

from tabletop.kit import art, paint
from tabletop.kit.widgets import Drawing


def kept(key: Hashable, size: QSizeF, ratio: float, draw: Drawing) -> QImage:
    """A drawing that is made once for each key and size, since it is needed again and again."""
    rect = QRectF(QPointF(), size)
    return art.kept_picture(rect, ratio, ("hat", key), lambda painter: draw(painter, QRectF(rect)))


@contextmanager
def around(painter: QPainter, solid: QRectF, radius: float) -> Iterator[None]:
    """Leave out what a solid plate with corners of that radius will cover."""
    outside = QRegion(painter.viewport()) - QRegion(paint.grown(solid, -radius).toRect())
    painter.save()
    painter.setClipRegion(outside, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()


@contextmanager
def at_once(layouts: Sequence[QLayout]) -> Iterator[None]:
    """Lay these out afterwards, in this order, and not each time that a widget is shown."""
    held = [layout for layout in layouts if layout.isEnabled()]
    for layout in held:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in held:
            layout.setEnabled(True)
        for layout in held:
            layout.activate()


def settle(scrollers: Sequence[QScrollArea]) -> None:
    """Finish what Qt has put off. A stage paints early, and the rest would be painted twice."""
    for _ in range(3):  # A request travels up one widget at a time.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for scroller in scrollers:
            QCoreApplication.sendPostedEvents(scroller, QEvent.Type.MetaCall)  # Its scroll bar.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)
