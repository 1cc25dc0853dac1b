"""Leads a learner through a lesson: a light on the thing to press, an arrow, and a few words."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QApplication, QGraphicsItem, QWidget

from tabletop.core.messages import translate
from tabletop.ui.access.outline import announce
from tabletop.ui.graphics import paint
from tabletop.ui.theme import motion, sound, theme
from tabletop.ui.tutorial.lesson import Lesson, Step
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.basic import Label, Line, Painted, Panel, Picture
from tabletop.ui.widgets.buttons import CONFIRM_KEYS, Button, Tone
from tabletop.ui.widgets.layout import STRETCH, boxed, column, row
from tabletop.ui.widgets.screen import Screen

_POLL_MILLISECONDS = 40
_ARROW = 3.4
_PASSED_ON = (Qt.Key.Key_F1, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class _Bubble(Panel):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.plate(painter, rect, theme.em(), 1, theme.GOLD)


class Tutor(Painted):
    """Lies over a table and takes all its input. Only a press on the lit spot gets through."""

    def __init__(self, table: Screen, lesson: Lesson, done: Callable[[], object]) -> None:
        super().__init__(table)
        self.lesson, self._table, self._done = lesson, table, done
        self._steps = lesson.steps(table)
        self.step: Step | None = None
        self.spot = QRectF()
        self._polls = 0
        self._words = Label("", 1.2, theme.BOLD)
        self._how = Line("", 0.9, color=theme.GOLD)
        self.next = Button(translate("tutorial", "Next"), self._advance, "next", Tone.MAIN, 1.1)
        self._skip = Button(
            translate("tutorial", "Skip the tutorial"), done, tone=Tone.QUIET, size=0.9
        )
        self._owl = boxed(column(Picture("art/avatars/1", 4), STRETCH))
        self._below = boxed(row(self._skip, STRETCH, self._how, self.next))
        above = row(self._owl, (self._words, 1), gap=0.9)
        self._bubble = _Bubble(column(above, self._below, margin=0.9))
        self._bubble.setParent(self)
        self._bubble.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(self.next.label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._poll = QTimer(self)
        self._poll.setInterval(_POLL_MILLISECONDS)
        self._poll.timeout.connect(self.look)
        table.installEventFilter(self)
        table.setFocusProxy(self)

    def begin(self) -> None:
        self.setGeometry(self._table.rect())
        self.show()
        self._poll.start()
        self._advance()

    def look(self) -> None:
        """See whether the step is done, and follow what it points at."""
        step = self.step
        if step and step.until and step.until():
            self._advance()
            return
        self._polls += 1
        focus = self.focusWidget() if self.hasFocus() else QApplication.focusWidget()
        if focus and self._table.isAncestorOf(focus) and not self.isAncestorOf(focus):
            self.setFocus()
        if self._find_spot() != self.spot:
            self._place()
        elif self._pressing and not motion.reduced():
            self.update(paint.grown(self._arrow().boundingRect(), theme.em()).toAlignedRect())

    @property
    def _pressing(self) -> bool:
        return self.step is not None and self.step.pressed

    def _advance(self) -> None:
        step = self.step = next(self._steps, None)
        if step is None:
            self._poll.stop()
            sound.play("win")
            text = translate("tutorial", "Well done! You know enough to play.")
            self.next.set_text(translate("tutorial", "Play for real"))
            self.next.clicked.disconnect()
            self.next.clicked.connect(self._done)
            self._skip.hide()
        else:
            text = step.text
        self._words.set_text(text)
        self._how.set_text(translate("tutorial", "Press it, or Enter") if self._pressing else "")
        self.next.setVisible(step is None or not (step.until or step.pressed))
        watching = step is not None and step.until is not None and not step.pressed
        for part in (self._owl, self._below):  # Small words leave the show in sight.
            part.setVisible(not watching)
        self.setAccessibleName(self._words.text())
        announce(self, text, self._how.text())
        self.raise_()
        self.setFocus()
        self._place()

    def _find_spot(self) -> QRectF:
        found = self.step.at() if self.step and self.step.at else QRectF()
        if isinstance(found, QWidget):
            return QRectF(QRect(found.mapTo(self._table, found.rect().topLeft()), found.size()))
        if isinstance(found, QGraphicsItem):
            return found.mapToScene(found.shape()).boundingRect()
        return found

    def _place(self) -> None:
        """Put the words beside the spot, on the side with the most room."""
        self.spot, whole, layout = self._find_spot(), QRectF(self.rect()), self._bubble.layout()
        assert layout
        margin, gap = theme.em(0.6), theme.em(_ARROW + 0.9 if self._pressing else 1.2)
        width = min(theme.text(32), self.width() - 2 * margin)
        layout.invalidate()
        place = QRectF(0, 0, width, layout.totalHeightForWidth(width))
        place.moveCenter(whole.center())
        if not self.spot.isNull():
            places = [QRectF(place) for _ in range(4)]
            for each in places:
                each.moveCenter(self.spot.center())
            near, far = places[:2] if self._from_above else places[1::-1]
            places[0].moveBottom(self.spot.top() - gap)
            places[1].moveTop(self.spot.bottom() + gap)
            places[2].moveLeft(self.spot.right() + theme.em(1.2))
            places[3].moveRight(self.spot.left() - theme.em(1.2))
            inside = [_inside(p, paint.grown(whole, -margin)) for p in (near, far, *places[2:])]
            if self._pressing and self.lesson.words_beside:
                inside = inside[2:] + inside[:2]
            place = min(inside, key=lambda each: _area(each.intersected(self.spot)))
        elif self.step and self.step.until:
            place.moveBottomRight(whole.bottomRight() - QPointF(margin, margin))
        room = self.lesson.room_for_words(self._table)
        if not self.spot.isNull() and room.width() >= theme.text(19):
            room.setLeft(
                room.right()
                - min(width, max(room.width(), self._below.sizeHint().width() + theme.em(1.8)))
            )
            room.setTop(room.bottom() - layout.totalHeightForWidth(round(room.width())))
            place = room
        self._bubble.setGeometry(place.toRect())
        self.update()

    @property
    def _from_above(self) -> bool:
        return self.spot.center().y() > self.height() / 2

    def _arrow(self) -> QPolygonF:
        size, way = theme.em(_ARROW), -1 if self._from_above else 1
        bob = 0 if motion.reduced() else abs(math.sin(self._polls * 0.16)) * theme.em(0.5)
        edge = self.spot.top() if self._from_above else self.spot.bottom()
        tip = QPointF(self.spot.center().x(), edge + way * (theme.em(0.3) + bob))
        half = ((0.42, 0.48), (0.17, 0.48), (0.17, 0.95))
        shape = ((0, 0), *half, *((-x, y) for x, y in reversed(half)))
        return QPolygonF([tip + QPointF(x, y * way) * size for x, y in shape])

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        lit, radius = paint.grown(self.spot, theme.em(0.35)), theme.em(0.8)
        if self.step is None or self._pressing or not self.step.until:
            shade = QPainterPath()
            shade.addRect(rect)
            if not self.spot.isNull():
                shade.addRoundedRect(lit, radius, radius)
            if self._pressing:  # It must not overlap the spot.
                shade.addRoundedRect(self.lesson.undimmed(self._table), radius, radius)
            painter.fillPath(shade, theme.faded(theme.NIGHT, 0.5))
        if not self.spot.isNull():
            paint.outline(painter, lit, radius, theme.GOLD, 3)
        if self._pressing:
            arrow = self._arrow()
            pen = QPen(theme.INK, 2.5)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.setBrush(paint.top_down(arrow.boundingRect(), theme.CREAM, theme.GOLD))
            painter.drawPolygon(arrow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._table.rect())
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressing and paint.grown(self.spot, theme.em(0.35)).contains(event.position()):
            self._press_spot()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() not in _PASSED_ON)
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self._done()
        elif self._pressing and (event.key() in CONFIRM_KEYS or self._is_its_key(event)):
            self._press_spot()
        elif event.key() in CONFIRM_KEYS and self.next.isVisible():
            self.next.click()

    def _is_its_key(self, event: QKeyEvent) -> bool:
        """Whether this is the key that is written on the button to press."""
        spot = self.step.at() if self.step and self.step.at else None
        return isinstance(spot, Button) and spot.key == keyboard.character_of(event) != ""

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep the keyboard inside the lesson."""
        stops = [stop for stop in (self, self.next, self._skip) if stop.isVisible()]
        here = next((index for index, stop in enumerate(stops) if stop.hasFocus()), 0)
        stops[(here + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _press_spot(self) -> None:
        step, middle = self.step, self._find_spot().center()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, True)
        widget = self._table.childAt(middle.toPoint())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        if widget is None or step is None:
            return
        local, left = widget.mapFrom(self._table, middle), Qt.MouseButton.LeftButton
        on_screen, plain = widget.mapToGlobal(local), Qt.KeyboardModifier.NoModifier
        for kind, held in (
            (QEvent.Type.MouseButtonPress, left),
            (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton),
        ):
            QApplication.sendEvent(widget, QMouseEvent(kind, local, on_screen, left, held, plain))
        if step.until is None or step.until():
            self._advance()


def _inside(rect: QRectF, whole: QRectF) -> QRectF:
    left = max(whole.left(), min(rect.left(), whole.right() - rect.width()))
    top = max(whole.top(), min(rect.top(), whole.bottom() - rect.height()))
    return QRectF(QPointF(left, top), rect.size())


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
