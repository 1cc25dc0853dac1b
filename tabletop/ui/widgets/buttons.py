"""Buttons, switches and choices."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolTip, QWidget

from tabletop.core.messages import Message
from tabletop.ui.graphics import art, paint, picture_cache
from tabletop.ui.graphics.picture_cache import CachedDrawing
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, Text, draw_line, say, tooltip, width_of
from tabletop.ui.widgets.basic import Drawing
from tabletop.ui.widgets.layout import flow

T = TypeVar("T")
CONFIRM_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Tone(Enum):
    """A button's top colour, bottom colour and lettering."""

    MAIN = ("#ffdb85", "#f0a232", "#2a1602")
    PLAIN = ("#414db0", "#2b3585", "#fff4dc")
    DANGER = ("#b52f48", "#96203c", "#fff4dc")
    QUIET = ("#232c70", "#171e52", "#fff4dc")

    def colors(self) -> tuple[QColor, QColor, QColor]:
        top, bottom, ink = map(QColor, self.value)
        if theme.scale.high_contrast and self is not Tone.MAIN:
            return bottom.darker(170), bottom.darker(170), theme.CREAM
        return top, bottom, ink


class Pressable(QAbstractButton):
    """Something to press that draws itself.

    One that is not allowed stays pressable and says why, since a tooltip alone would reach
    neither the keyboard nor a finger. Its `objectName` is its untranslated text.
    """

    refused = Signal(object)
    draws_pressed = False
    """Whether `draw` shows that it is held down. If not, the whole drawing shrinks a little."""

    def __init__(self, text: Text, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.label = ""
        self.reason: Message | None = None
        self._action, self._hint, self._focus_shown = action, "", False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.set_text(text)
        self.clicked.connect(self._pressed)
        theme.scale.changed.connect(self.updateGeometry)

    def set_text(self, text: Text) -> None:
        # Not `setText`, which would take an ampersand in a name for a shortcut.
        self.setObjectName(text if isinstance(text, str) else text.source)
        if (label := say(text)) != self.label:
            self.label = label
            self.setAccessibleName(label)
            self.updateGeometry()
            self.update()

    def set_hint(self, hint: Text) -> None:
        self._hint = say(hint)
        self._explain()

    def set_reason(self, reason: Message | None) -> None:
        """Show this as not allowed, for that reason; or, with None, as allowed."""
        if reason != self.reason:
            self.reason = reason
            self._explain()
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.save()
            if self.isDown() and not self.draws_pressed:
                inset = min(theme.em(0.35), self.width() * 0.05)
                share = 1 - 2 * inset / self.width()
                painter.translate(inset, self.height() * (1 - share) / 2)
                painter.scale(share, share)
            self.draw(painter, QRectF(self.rect()))
            painter.restore()
            if self.hasFocus() and self._focus_shown:
                ring = paint.grown(QRectF(self.rect()), -1.25)
                paint.outline(painter, ring, theme.em(0.8), theme.SKY, 2.5)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_shown = event.reason() in (*_KEYBOARD, Qt.FocusReason.ShortcutFocusReason)
        if event.reason() in _KEYBOARD and self.toolTip() and self.isVisible():
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.setDown(True)
            self.repaint()  # What it does may take a moment.
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def nextCheckState(self) -> None:
        if not self.reason:
            super().nextCheckState()

    def hideEvent(self, event: QEvent) -> None:
        self.setDown(False)

    def _explain(self) -> None:
        self.setToolTip(tooltip(self.reason or self._hint))
        self.setAccessibleDescription(say(self.reason or self._hint))

    def _pressed(self) -> None:
        if self.reason:
            QToolTip.showText(self.mapToGlobal(QPoint(0, -theme.em(3.5))), self.toolTip(), self)
            self.refused.emit(self.reason)
        elif self._action:
            self._action()


class Button(Pressable):
    """`icon` is an icon's name or a drawing. A `bare` one shows its icon alone."""

    draws_pressed = True

    def __init__(
        self,
        text: Text,
        action: Callable[[], object] | None = None,
        icon: str | Drawing | None = None,
        tone: Tone = Tone.PLAIN,
        size: float = 1.0,
        bare: bool = False,
        key: str = "",
    ) -> None:
        self._picture, self._tone, self._size, self._bare, self.key = icon, tone, size, bare, key
        super().__init__(text, action)
        wide = QSizePolicy.Policy.Fixed if bare else QSizePolicy.Policy.Preferred
        self.setSizePolicy(wide, QSizePolicy.Policy.Fixed)
        if bare:
            self.set_hint(f"{self.label} ({key})" if key else self.label)

    @property
    def picture(self) -> str | Drawing | None:
        return self._picture

    @picture.setter
    def picture(self, picture: str | Drawing | None) -> None:
        if picture != self._picture:
            self._picture = picture
            self.updateGeometry()
            self.update()

    @property
    def tone(self) -> Tone:
        return self._tone

    @tone.setter
    def tone(self, tone: Tone) -> None:
        if tone is not self._tone:
            self._tone = tone
            self.update()

    def sizeHint(self) -> QSize:
        side = theme.em(2.6 * self._size)
        if self._bare:
            return QSize(side, side)
        height = side + theme.text(1.2 * self._size) - theme.em(1.2 * self._size)
        return QSize(int(self._content() + side * 0.75), height)

    def minimumSizeHint(self) -> QSize:
        size = self.sizeHint()
        return QSize(min(size.width(), size.height() * 2), size.height())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        tone = Tone.QUIET if self.reason else Tone.MAIN if self.isChecked() else self.tone
        lit = self.underMouse() and not self.reason
        if callable(self.picture) and not isinstance(self.picture, CachedDrawing):
            self._draw_as(tone, lit, painter, rect)  # The picture may have changed.
        else:
            words = (self.label, self.key, self.picture, self._size, self._bare)
            look = ("button", tone, lit, self.isDown(), bool(self.reason), words)
            picture_cache.draw(painter, rect, look, partial(self._draw_as, tone, lit))

    def _draw_as(self, tone: Tone, lit: bool, painter: QPainter, rect: QRectF) -> None:
        top, bottom, ink = tone.colors()
        if lit:
            top, bottom = top.lighter(112), bottom.lighter(112)
        unit = theme.em(self._size)
        body, lip, radius = paint.grown(rect, -2), unit * 0.2, unit * 0.7
        paint.fill(painter, body.adjusted(0, lip, 0, 0), radius, bottom.darker(190))
        face = body.adjusted(0, 0, 0, -lip).translated(0, lip * 0.8 if self.isDown() else 0)
        paint.fill(painter, face, radius, paint.top_down(face, top, bottom))
        if theme.scale.high_contrast:
            paint.outline(painter, paint.grown(face, -1), radius, theme.EDGE, 2, bool(self.reason))
        else:
            paint.outline(painter, paint.grown(face, -0.5), radius, QColor(255, 255, 255, 46), 1)
        painter.setOpacity(0.55 if self.reason else 1)
        self._draw_content(painter, face, ink)

    def _draw_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        unit = theme.em(self._size)
        if self._bare:
            side = unit * (1.35 if isinstance(self.picture, str) else 1.75)
            self._draw_icon(painter, art.centered(face.center(), side), ink)
            return
        width = min(self._content(), face.width() - unit * 0.6)
        rest = QRectF(face.center().x() - width / 2, face.top(), width, face.height())
        if self.picture:
            icon = art.centered(QPointF(rest.left() + unit * 0.7, face.center().y()), unit * 1.35)
            self._draw_icon(painter, icon, ink)
            rest.setLeft(rest.left() + unit * 1.8)
        if self.key and (width >= self._content() - unit * 0.8):  # The words come first.
            cap = QRectF(0, 0, self._cap(), max(16, theme.text(self._size * 1.1)))
            cap.moveCenter(QPointF(rest.right() - cap.width() / 2, face.center().y()))
            paint.fill(painter, cap, 4, theme.faded(ink, 0.16))
            draw_line(painter, cap, self.key, self._cap_font(), ink)
            rest.setRight(cap.left() - unit * 0.4)
        draw_line(painter, rest.adjusted(0, 0, 1, 0), self.label, self._font(), ink, LEFT)

    def _draw_icon(self, painter: QPainter, rect: QRectF, ink: QColor) -> None:
        if isinstance(self.picture, str):
            art.draw_icon(painter, self.picture, rect, ink)
        elif self.picture:
            self.picture(painter, rect)

    def _font(self) -> QFont:
        return theme.font(theme.text(self._size), theme.BOLD)

    def _cap_font(self) -> QFont:
        return theme.font(theme.text(self._size * 0.68), theme.BOLD)

    def _cap(self) -> float:
        return width_of(self.key, self._cap_font()) + theme.em(0.6)

    def _content(self) -> float:
        unit = theme.em(self._size)
        cap = self._cap() + unit * 0.4 if self.key else 0
        return width_of(self.label, self._font()) + (unit * 1.8 if self.picture else 0) + cap


class Switch(Pressable):
    """On or off, with its name and, under that, what it does."""

    def __init__(
        self, text: Text, on: bool, changed: Callable[[bool], object] | None = None, note: Text = ""
    ) -> None:
        super().__init__(text)
        self._note = say(note)
        self.setAccessibleDescription(self._note)
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if changed:
            self.toggled.connect(changed)

    def sizeHint(self) -> QSize:
        text = max(width_of(self.label, self._font(1)), width_of(self._note, self._font(0.87)))
        return QSize(theme.em(4.2) + int(text), theme.text(2.9 if self._note else 2.2))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), self.sizeHint().height())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit, on = theme.em(), self.isChecked()
        track = QRectF(unit * 0.35, rect.center().y() - unit * 0.75, unit * 2.7, unit * 1.5)
        paint.fill(painter, track, unit * 0.75, theme.AMBER if on else theme.NIGHT)
        paint.outline(painter, track, unit * 0.75, theme.GOLD if on else theme.EDGE, 1.5)
        knob = art.centered(track.center() + QPointF(unit * (0.6 if on else -0.6), 0), unit * 1.14)
        paint.fill(painter, knob, unit, theme.CREAM if on else theme.MUTED.darker(130))
        if on:
            art.draw_icon(painter, "check", paint.grown(knob, -unit * 0.16), theme.INK)
        text = rect.adjusted(unit * 3.7, 0, 0, 0)
        if self._note:
            unit = theme.text()
            below = text.adjusted(0, unit * 1.4, 0, -unit * 0.15)
            draw_line(painter, below, self._note, self._font(0.87), theme.MUTED, LEFT)
            text.adjust(0, unit * 0.15, 0, -unit * 1.25)
        draw_line(painter, text, self.label, self._font(1), theme.CREAM, LEFT)

    @staticmethod
    def _font(size: float) -> QFont:
        return theme.font(theme.text(size), theme.BOLD if size == 1 else theme.REGULAR)


class Choice(QWidget, Generic[T]):
    """A row of buttons of which one is chosen. An unknown `value` gives the first."""

    changed = Signal(object)

    def __init__(
        self, options: Sequence[tuple[T, Text]], value: object, size: float = 1, wraps: bool = False
    ) -> None:
        super().__init__()
        self.buttons = {
            option: Button(text, partial(self.choose, option), tone=Tone.QUIET, size=size)
            for option, text in options
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self.setLayout(flow(*self.buttons.values(), gap=0.15, always=wraps))
        self.value: T = next((option for option, _ in options if option == value), options[0][0])
        self.show_value(self.value)

    def choose(self, value: T) -> None:
        self.show_value(value)
        self.changed.emit(value)

    def show_value(self, value: T) -> None:
        """Mark a value as chosen without announcing it."""
        self.value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)
