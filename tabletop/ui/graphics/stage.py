"""A scene that fills its widget, pixel for pixel, and the pieces that move about on it."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPointF,
    QRectF,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGraphicsItem,
    QGraphicsObject,
    QGraphicsScene,
    QGraphicsSceneMouseEvent,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from tabletop.ui.graphics import art, paint, picture_cache
from tabletop.ui.graphics.picture_cache import Drawing
from tabletop.ui.theme import motion, theme

Look = TypeVar("Look", bound=Hashable)


class _Scene(QGraphicsScene):
    def event(self, event: QEvent) -> bool:
        """A changed scene paints the window early: have the widgets ready, or they paint twice."""
        if event.type() == QEvent.Type.MetaCall:
            paint.finish_layouts()
        return super().event(event)


class Stage(QGraphicsView):
    """Never scrolls or zooms: a point of the scene is that point of the screen that holds it."""

    def __init__(self, backdrop: str | Drawing, dim: float, screen: QWidget) -> None:
        super().__init__(screen)
        self._backdrop, self._dim, self._screen = backdrop, dim, screen
        self.table = _Scene(self)
        self.table.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHints(art.SMOOTH)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        whole = QRectF(self._screen.rect())
        painter.setRenderHints(art.SMOOTH)
        if isinstance(self._backdrop, str):
            art.draw_cover(painter, self._backdrop, whole)
        else:
            self._backdrop(painter, whole)
        painter.fillRect(whole, theme.backdrop_dim(self._dim))
        picture_cache.forget_backdrops()  # The view keeps this one itself.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.geometry()))
        self.resetCachedContent()
        super().resizeEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A cursor for each piece would have Qt search the scene whenever one of them changed."""
        super().mouseMoveEvent(event)
        under = self.items(event.position().toPoint())
        clickable = any(item.acceptedMouseButtons() for item in under)
        shape = Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def showEvent(self, event: QShowEvent) -> None:
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """Free the pictures now, before the next screen makes its own."""
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.resetCachedContent()
        QPixmapCache.clear()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Piece(QGraphicsObject, Generic[Look]):
    """Something on a stage, positioned by its centre and drawn from one immutable `look`.

    Its picture is cached, shadows and all, until the look or the size changes. Pieces are made
    once and hidden when not needed, so no animation can outlive its item.
    """

    clicked = Signal()
    dragged = Signal(QPointF)
    dropped = Signal(QPointF)

    overhang = 0.0
    """How far drawing may reach beyond the piece's rectangle, as a share of its shorter side."""
    footer = 0.0
    """How much further it may reach below, as a share of its width."""
    cache_looks = False
    """Whether to keep the pictures of past looks too. `draw` must then depend on nothing else."""

    def __init__(self, stage: Stage, look: Look, z: float = 0) -> None:
        super().__init__()
        self.look = look
        self.draggable = False
        self.place = QRectF()
        """Where the piece rests, or will once it has stopped moving."""
        self._size, self._rect, self._bounds = QSizeF(), QRectF(), QRectF()
        self._margin = 0
        self._grip: QPointF | None = None
        self._dragging = False
        self._travel = motion.Tween(stage)
        self.setZValue(z)
        if not self.cache_looks:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        stage.table.addItem(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def drawn_by(self) -> Hashable:
        """The function that draws it. Pieces with the same one share their cached looks."""
        return type(self).draw

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def set_clickable(self, clickable: bool) -> None:
        self.setAcceptedMouseButtons(
            Qt.MouseButton.LeftButton if clickable else Qt.MouseButton.NoButton
        )

    def put(self, place: QRectF) -> None:
        """Be there at once."""
        self.glide(place, 0)

    def glide(self, place: QRectF, milliseconds: int = motion.STEADY, delay: int = 0) -> None:
        """Move there from wherever the piece is, growing or shrinking on the way."""
        place = QRectF(place.toRect())
        if place == self.place and (milliseconds if self._travel.running else self._rests()):
            return
        start_width = self._size.width() * self.scale()
        self.place = place
        if place.size() != self._size:
            self.prepareGeometryChange()
            self._size, self._rect = place.size(), art.centered(QPointF(), place.size())
            self._margin = round(min(place.width(), place.height()) * self.overhang) + 1
            self._bounds = paint.grown(self._rect, self._margin)
            self._bounds.adjust(0, 0, 0, round(place.width() * self.footer))
            self.update()
        if self._dragging:
            return
        start_scale = start_width / place.width() if start_width > 0 < place.width() else 1
        self._travel_to_place(start_scale, 1, milliseconds, delay)

    def shrink_into(self, place: QRectF, milliseconds: int) -> None:
        """Like `glide`, for a piece on its way out: it keeps its picture, and is not drawn anew."""
        self.place = QRectF(place.toRect())
        self._travel_to_place(self.scale(), place.width() / self._size.width(), milliseconds)

    def _travel_to_place(
        self, start_scale: float, end_scale: float, milliseconds: int, delay: int = 0
    ) -> None:
        start, end = self.pos(), self.place.center()

        def step(done: float) -> None:
            self.setPos(start * (1 - done) + end * done)
            self.setScale(start_scale * (1 - done) + end_scale * done)

        still = start == end and start_scale == end_scale
        self._travel.run(step, 0 if still else milliseconds, QEasingCurve.Type.OutCubic, delay)

    @property
    def dragging(self) -> bool:
        return self._dragging

    def let_go(self) -> None:
        """End a press or a drag with no click or drop."""
        self._grip, self._dragging = None, False

    def _rests(self) -> bool:
        return self.pos() == self.place.center() and self.scale() == 1 and self._size.isValid()

    def rect(self) -> QRectF:
        return QRectF(self._rect)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addRect(self.rect())
        return path

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._rect.isEmpty():
            return
        painter.setRenderHints(art.SMOOTH)
        if self.cache_looks:
            picture_cache.draw(
                painter, self._rect, (self.drawn_by(), self.look), self.draw, self._margin
            )
        else:
            self.draw(painter, self.rect())

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._grip = event.scenePos() - self.pos()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._grip is None or not self.draggable:
            return
        moved = event.scenePos() - event.buttonDownScenePos(Qt.MouseButton.LeftButton)
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self._travel.finish()
            self.setPos(event.scenePos() - self._grip)
            self.dragged.emit(event.scenePos())

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        pressed, dragged = self._grip is not None, self._dragging
        self.let_go()
        if dragged:
            self.dropped.emit(event.scenePos())
        elif pressed and self.boundingRect().contains(event.pos()):
            self.clicked.emit()


class ArtPiece(Piece[str]):
    """A piece whose look is the name of its art."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        art.draw(painter, self.look, rect)


class TwoSided(Piece[Look]):
    """A piece that turns over to show another look."""

    def __init__(self, stage: Stage, look: Look, z: float = 0) -> None:
        super().__init__(stage, look, z)
        self._side = look
        self._effect = motion.Tween(stage)

    def turn_to(self, side: Look, animate: bool) -> None:
        if side == self._side:
            return
        self._side = side

        def step(done: float) -> None:
            if done >= 0.5:
                self.set_look(side)
            swell = 1 + 1.6 * done * (1 - done)
            self.setTransform(QTransform.fromScale(max(0.05, abs(1 - 2 * done)) * swell, swell))

        self._effect.run(step, motion.STEADY if animate else 0, QEasingCurve.Type.InOutQuad)


class Token(TwoSided[str]):
    """A coin, whose look is the name of its art."""

    overhang = 0.25

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        disc = paint.grown(rect, -rect.width() * 0.08)
        paint.shadow(painter, disc, rect.width(), rect.width() * 0.14)
        art.draw(painter, self.look, rect)
