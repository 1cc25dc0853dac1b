"""A robot that times each click and key until it is painted, and each frame of what follows."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from benchmarks.measure import Cost, megabytes, timed
from benchmarks.real_app import LOOK_MS, first_frame, paint, painted, send_posted_events, wait
from tabletop.selftest.robot import Robot, Target
from tabletop.ui.graphics.stage import Stage
from tabletop.ui.theme import motion
from tabletop.ui.widgets.screen import Screen

FRAME_MS = 16
_BETWEEN_INPUTS_MS = 30
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def _shows_play(screen: Screen) -> bool:
    return screen.findChild(Stage) is not None and type(screen).__name__ != "Finale"


class TimingRobot(Robot):
    def __init__(self, window: QWidget, animate: bool = False) -> None:
        super().__init__(window)
        self.animate = animate
        """Whether `settle` paints every frame, rather than skip to the last."""
        self.frames: list[Cost] = []
        self.paintings: list[Cost] = []
        """The same frames without the game's own work: rules, planning, saving, a new update."""
        self.responses: list[Cost] = []
        """A click's first steps: the pointer arrives, and the button goes down."""
        self.moves: list[Cost] = []
        """Every other input that stays on a game in play, or on one of Hat Guessing's puzzles."""
        self.jumps: list[Cost] = []
        """Those that stay on a replay as it is laid out."""
        self.others: list[Cost] = []
        self.most_without_charts = 0.0
        """The peak of memory, in megabytes, up to the first chart."""
        self._seen: object = None
        self._what = ""

    def click(self, target: Target) -> None:
        self._what = getattr(target, "label", type(target).__name__)
        self._look()
        super().click(target)

    def drag(self, target: Target, to: Target, drop: bool = True) -> None:
        self._what = "a drag"
        super().drag(target, to, drop)

    def key(self, *keys: Qt.Key, modifier: Qt.KeyboardModifier = _PLAIN) -> None:
        for key in keys:
            self._what = key.name
            self._look()
            super().key(key, modifier=modifier)

    def send_click(self, point: QPoint) -> None:
        handle = self.window.windowHandle()
        for step, gesture in (
            ("pointing at", partial(QTest.mouseMove, handle, point)),
            ("holding", partial(QTest.mousePress, handle, _LEFT, _PLAIN, point)),
        ):
            self.responses.append(painted(gesture, f"{step} {self._what}"))
        self.send(partial(QTest.mouseRelease, handle, _LEFT, _PLAIN, point))

    def send(self, gesture: Callable[[], object]) -> None:
        screen, sheet = self.shell.current, self.sheet()
        review = getattr(screen, "review", None)
        cost = first_frame(gesture, f"{self._what} on {type(sheet or screen).__name__}")
        rest = timed(paint)
        stays = screen is self.shell.current and not (sheet or self.sheet())
        if not (stays and _shows_play(screen)) or review is not getattr(screen, "review", None):
            self.others.append(Cost(cost.wall + rest.wall, cost.cpu + rest.cpu, cost.what))
        else:
            (self.jumps if getattr(screen, "replay_bar", None) else self.moves).append(cost)
        if "pyqtgraph" not in sys.modules:
            self.most_without_charts = megabytes("VmHWM")

    def sit_through(self, seconds: float) -> None:
        wait(round(seconds * 1000))

    def settle(self) -> None:
        while self.animate and self.frame():
            pass
        super().settle()

    def frame(self, also: Callable[[], object] | None = None) -> bool:
        """Move everything on by a frame and paint it, if anything moves."""
        moving = motion.moving(self.window)

        def step() -> None:
            for tween in moving:
                if tween.running:
                    tween.setCurrentTime(tween.currentTime() + FRAME_MS)
            send_posted_events()  # No timers, so that Qt does not move the tweens on as well.

        if moving or also:
            work, drawn = timed(also or (lambda: None)), timed(step, f"{len(moving)} tweens")
            self.frames.append(Cost(work.wall + drawn.wall, work.cpu + drawn.cpu, drawn.what))
            self.paintings.append(drawn)
        return bool(moving)

    def take_frames(self) -> list[Cost]:
        frames, self.frames, self.paintings = self.frames, [], []
        return frames

    def photograph(self, name: str) -> None:
        self._photographed.add(name)

    def _look(self) -> None:
        fresh, self._seen = self.shell.current is not self._seen, self.shell.current
        wait(LOOK_MS if fresh else _BETWEEN_INPUTS_MS)
        paint()
