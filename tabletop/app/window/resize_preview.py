"""While the window's edge is dragged, a stretched picture stands in for what the window holds."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tabletop.ui.graphics.warm_up import WarmUp

_REST = 160
"""Milliseconds without a change of size after which a drag counts as over."""
_SMALL_STEP = 48
"""In pixels."""


class ResizePreview(QWidget):
    """Laying a table out and drawing it anew takes several frames, so that waits for a rest."""

    rested = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._picture = window, QPixmap()
        self.rest_timer = QTimer(self, singleShot=True)
        self.rest_timer.setInterval(_REST)
        self.rest_timer.timeout.connect(self.end)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def is_drag(self, step: QSize) -> bool:
        """Note a change of size, and say whether it is one of many rather than a single leap."""
        small = max(abs(step.width()), abs(step.height())) <= _SMALL_STEP
        soon = self.rest_timer.isActive()
        self.rest_timer.start()
        return small or soon

    def begin(self, picture: QPixmap) -> None:
        self._picture = picture
        self.raise_()
        self.show()

    def end(self) -> None:
        if not self.isHidden():
            self._picture = QPixmap()
            self.hide()
            self.rested.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.drawPixmap(self.rect(), self._picture)
        self.rest_timer.start()  # On a slow machine, the time that a frame took is no rest.
        WarmUp.hold_all(_REST)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.end()
