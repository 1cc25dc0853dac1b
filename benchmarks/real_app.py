"""The app as `tabletop` starts it, sound and all, for a benchmark to work on."""

import os
import sys
import traceback
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from benchmarks.measure import SIZE, Cost, timed
from tabletop.app.window.main_window import Window
from tabletop.cli import windows
from tabletop.games import registry

LOOK_MS = 1500
"""How long a person takes over a new screen before pressing anything."""


def drive(work: Callable[[Window], object]) -> None:
    """Open the home screen at 1920x1080, and do the work from inside the event loop."""

    def begin(window: Window) -> None:
        window.resize(*SIZE)
        window.go_home()
        QTimer.singleShot(0, lambda: run(window))

    def run(window: Window) -> None:
        sys.excepthook = fail
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        for game in registry.GAMES:
            window.settings.set(f"{game.name}.tutorial_offered", True)
        paint()
        work(window)
        window.current.leave()
        window.database.close()
        QCoreApplication.exit()

    def fail(*error: object) -> None:
        traceback.print_exception(error[1])  # type: ignore[call-overload]
        os._exit(2)

    windows.launch(begin)


def paint() -> None:
    """Handle whatever is pending, and wait until the display has what was painted."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QCoreApplication.processEvents()
    QGuiApplication.sync()


def painted(action: Callable[[], object], what: str = "") -> Cost:
    def act_and_paint() -> None:
        action()
        paint()

    return timed(act_and_paint, what)


def first_frame(action: Callable[[], object], what: str = "") -> Cost:
    """Until the window is painted and sent to the display. `painted` runs what follows too."""

    def act_and_paint() -> None:
        action()
        send_posted_events()

    return timed(act_and_paint, what)


def send_posted_events() -> None:
    for _ in range(3):  # A change takes that many rounds to be painted.
        QCoreApplication.sendPostedEvents()


def wait(milliseconds: int) -> None:
    """Leave the app to itself."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
