"""Curves over the course of a game, with a cursor. This loads pyqtgraph: import it on first use."""

from collections.abc import Sequence
from functools import partial
from typing import cast

import pyqtgraph as pg  # type: ignore[import-untyped]
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QGridLayout

from tabletop.kit import theme
from tabletop.kit.layout import STRETCH, Box, row
from tabletop.kit.plots import Chart, Ticks, round_steps
from tabletop.kit.review import Curve
from tabletop.kit.text import Text
from tabletop.kit.widgets import Line, Picture

Style = Qt.PenStyle
# Curves differ by their dashes too, since colour never stands alone.
_STYLES = (Style.SolidLine, Style.DashLine, Style.DotLine, Style.DashDotLine, Style.DashDotDotLine)


class Timeline(Chart):
    sought = Signal(float)
    """The point along the bottom that was pressed or dragged to."""

    def __init__(
        self, title: Text, curves: Sequence[Curve], ticks: Ticks, marks: Sequence[float]
    ) -> None:
        super().__init__(title, "")
        legend = QGridLayout()
        legend.setSpacing(0)
        for index, curve in enumerate(curves):
            pen = QPen(curve.color, max(2, theme.em(0.15)), _STYLES[index % len(_STYLES)])
            pen.setCosmetic(True)
            self.plot.addItem(
                pg.PlotCurveItem(list(curve.xs), list(curve.ys), pen=pen, antialias=True)
            )
            sample = Picture(partial(_draw_sample, pen), 2, 1)
            legend.addLayout(
                row(sample, Line(curve.name, 0.87), STRETCH, gap=0.3), *divmod(index, 2)
            )
        cast(Box, self.layout()).add(legend)
        values = [y for curve in curves for y in curve.ys]
        low, high = min(0, *values), max(1, *values)
        end = max(1, *(x for curve in curves for x in curve.xs))
        self.frame((0, end), high, ticks, [(step, str(step)) for step in round_steps(high)])
        self.plot.setYRange(low - 0.04 * high, 1.06 * high, padding=0)
        self.plot.getAxis("left").setWidth(theme.em(2))
        for mark in marks:
            self.plot.addItem(pg.InfiniteLine(mark, pen=pg.mkPen(theme.faded(theme.DANGER, 0.6))))
        self.needle = pg.InfiniteLine(0, pen=pg.mkPen(theme.CREAM, width=2))
        self.needle.addMarker("v", 1, theme.em(0.6))
        self.plot.addItem(self.needle)
        self.view.setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.buttons() & Qt.MouseButton.LeftButton:
            point = self.plot.vb.mapSceneToView(self.view.mapToScene(event.position().toPoint()))
            self.sought.emit(point.x())
        return isinstance(event, QMouseEvent)


def _draw_sample(pen: QPen, painter: QPainter, rect: QRectF) -> None:
    painter.setPen(pen)
    painter.drawLine(QPointF(0, rect.center().y()), QPointF(rect.right(), rect.center().y()))
