"""Works the real window with simulated clicks and keys, for `self-test` and the tests."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QGraphicsItem,
    QGraphicsView,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from tabletop.ui.graphics import picture_cache
from tabletop.ui.shell import Shell
from tabletop.ui.table.input_guard import InputGuard
from tabletop.ui.theme import motion
from tabletop.ui.theme.text import cut_short
from tabletop.ui.tutorial.tutor import Tutor
from tabletop.ui.widgets.buttons import Pressable
from tabletop.ui.widgets.screen import Screen
from tabletop.ui.widgets.sheet import Sheet

S = TypeVar("S", bound=Screen)
Target = QWidget | QGraphicsItem | QPointF
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_PATIENCE_SECONDS = 60


class RobotError(AssertionError):
    """The window did not do what was expected of it."""


class Robot:
    """Events enter at the window, as a person's do, so whatever is on top gets them.

    It also takes over the curtain guard's clock, where each gesture takes `pause` seconds.
    """

    def __init__(self, window: QWidget, screenshots: Path | None = None) -> None:
        self.window, self.shell = window, cast(Shell, window)
        self.pause = 1.0
        self._screenshots, self._now = screenshots, 0.0
        self.cut_short: dict[str, str] = {}
        """Each text that did not fit in a photograph, with that photograph's name."""
        self._photographed: set[str] = set()
        InputGuard.clock = staticmethod(lambda: self._now)

    def expect(self, condition: object, what: str) -> None:
        if not condition:
            raise RobotError(f"expected {what}")

    def screen(self, kind: type[S]) -> S:
        """The current screen, which must be of this kind."""
        current = self.shell.current
        if not isinstance(current, kind):
            raise RobotError(f"expected {kind.__name__}, not {type(current).__name__}")
        return current

    def sheet(self) -> Sheet | None:
        """The dialog on top, if there is one."""
        return next((s for s in reversed(self.window.findChildren(Sheet)) if s.isVisible()), None)

    def buttons(self, name: str) -> list[Pressable]:
        """The visible buttons with this untranslated text, or with this text as shown."""
        found = (self.sheet() or self.shell.current).findChildren(Pressable)
        return [b for b in found if b.isVisible() and name in (b.objectName(), b.label)]

    def button(self, name: str) -> Pressable:
        found = self.buttons(name)
        self.expect(found, f"a button called {name!r}")
        return found[0]

    def press(self, name: str) -> None:
        self.click(self.button(name))

    def click(self, target: Target) -> None:
        if isinstance(target, QWidget):
            for area in self.window.findChildren(QScrollArea):
                if area.isAncestorOf(target):
                    area.ensureWidgetVisible(target, 0, 0)
        self._now += self.pause
        self.send_click(self.point(target))
        self.settle()

    def drag(self, target: Target, to: Target, drop: bool = True) -> None:
        self._now += self.pause
        handle, start, end = self.window.windowHandle(), self.point(target), self.point(to)
        self.send(partial(QTest.mousePress, handle, _LEFT, _PLAIN, start))
        for point in ((start + end) / 2, end):
            self.send(partial(QTest.mouseMove, handle, point))
        if drop:
            self.send(partial(QTest.mouseRelease, handle, _LEFT, _PLAIN, end))
        self.settle()

    def key(self, *keys: Qt.Key, modifier: Qt.KeyboardModifier = _PLAIN) -> None:
        for key in keys:
            self._now += self.pause
            self.send(partial(QTest.keyClick, self.window.windowHandle(), key, modifier))
            self.settle()

    def send_click(self, point: QPoint) -> None:
        self.send(partial(QTest.mouseClick, self.window.windowHandle(), _LEFT, _PLAIN, point))

    def send(self, gesture: Callable[[], object]) -> None:
        """Every click, key and step of a drag passes through here, so that it can be timed."""
        gesture()

    def sit_through(self, seconds: float) -> None:
        """Time that a player must wait, and the app may use. Only a benchmark really waits."""

    def type(self, text: str) -> None:
        """Type ASCII text into whatever has the focus."""
        QTest.keyClicks(QApplication.focusWidget() or self.window, text)
        self.settle()

    def type_into(self, name: str, text: str) -> None:
        """Click the field with this untranslated name, and type."""
        field = (self.sheet() or self.shell.current).findChild(QLineEdit, name)
        if field is None:
            raise RobotError(f"expected a field called {name!r}")
        self.click(field)
        self.type(text)

    def point(self, target: Target) -> QPoint:
        """Where a widget's or a piece's middle, or a point of the screen, is in the window."""
        if isinstance(target, QPointF):
            return self.shell.current.mapTo(self.window, target.toPoint())
        if isinstance(target, QWidget):
            return target.mapTo(self.window, target.rect().center())
        view = target.scene().views()[0]
        return view.mapTo(self.window, view.mapFromScene(target.sceneBoundingRect().center()))

    def settle(self) -> None:
        """Let pending events through and bring every animation to its end."""
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        motion.settle(self.window)
        QCoreApplication.processEvents()

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        """For answers from the worker process."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            self.expect(time.monotonic() < deadline, what)
            QTest.qWait(2)
        self.settle()

    def choose(self, name: str) -> None:
        """Pick the menu bar's entry with this untranslated text."""
        action = next((a for a in self.window.actions() if a.objectName() == name), None)
        if action is None or not action.isEnabled():
            raise RobotError(f"expected the menus to offer {name!r}")
        action.trigger()
        self.settle()

    def follow_tutorial(
        self, photographs: str = "", hurry: Callable[["Robot"], object] = settle
    ) -> int:
        """Do only what the pointer says, to the end, and count the steps.

        With a name in `photographs`, each step is photographed under it and its number.
        `hurry` is called again and again during a step in which the learner only watches.
        """
        tutor, steps = self.shell.current.findChild(Tutor), 0
        if tutor is None:
            raise RobotError("expected a tutorial")
        while (step := tutor.step) is not None:
            steps += 1
            self.settle()
            tutor.look()
            if photographs and tutor.step is step:
                self.photograph(f"{photographs}-{steps:02}")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while tutor.step is step:
                self.expect(time.monotonic() < deadline, f"to get past the step “{step.text}”")
                if step.pressed:
                    self.click(tutor.spot.center())
                elif step.until:
                    hurry(self)
                else:
                    self.click(tutor.next)
                if tutor.step is step:
                    tutor.look()
        self.click(tutor.next)
        return steps

    def picture(self) -> QImage:
        self.settle()
        return self.window.grab().toImage()

    def has_photographed(self, name: str) -> bool:
        return name in self._photographed

    def photograph(self, name: str) -> None:
        """Paint the window, and save the picture if screenshots were asked for."""
        self.settle()
        cut_short.clear()
        picture_cache.forget_drawings()
        for view in self.window.findChildren(QGraphicsView):
            for item in view.items():
                item.update()  # Or its cached picture would not be checked.
        picture = self.picture()
        for said in cut_short:
            self.cut_short.setdefault(said, name)
        self._photographed.add(name)
        if self._screenshots:
            path = self._screenshots / f"{name}.png"
            self.expect(picture.save(str(path)), f"to be able to write {path}")
