"""`tabletop self-test`: plays a little of every game through the real window."""

import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from types import TracebackType

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontInfo
from PySide6.QtTest import QTest

from tabletop.app.home import Home
from tabletop.app.launch import application, install_language
from tabletop.app.window import Window, screens_of
from tabletop.core.errors import Refusal
from tabletop.core.messages import translate
from tabletop.core.terminal import make_folder
from tabletop.engine.worker import stop_worker
from tabletop.games import registry
from tabletop.kit import sound, theme
from tabletop.kit.robot import Robot
from tabletop.storage.paths import Paths


def run(screenshots: Path | None, size: tuple[int, int], language: str) -> int:
    app = application()
    if not install_language(app, QLocale(language)):
        message = translate("cli", "There is no translation for the language {language}.")
        raise Refusal(message.fill(language=language))
    if screenshots:
        make_folder(screenshots)
    errors: list[BaseException] = []

    def caught(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        errors.append(error)  # Qt hands errors in slots to this hook, and carries on.

    hook, sys.excepthook = sys.excepthook, caught
    with TemporaryDirectory() as home:
        window = Window(Paths.inside(Path(home)))
        sound.set_volume(0)
        window.resize(*size)
        try:
            _play(window, Robot(window, screenshots))
        except Exception as error:
            errors.append(error)
        finally:
            sys.excepthook = hook
            window.hide()
            window.database.close()
            stop_worker()
    for failure in errors:
        traceback.print_exception(failure)
    print("self-test failed" if errors else "self-test passed")
    return 1 if errors else 0


def _play(window: Window, robot: Robot) -> None:
    window.show()
    robot.expect(QTest.qWaitForWindowExposed(window), "the window to appear")
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    robot.expect(QFontInfo(theme.font(20)).family().startswith("Nunito"), "the bundled font")
    window.go_home()
    robot.photograph("home")
    for game in registry.GAMES:
        if game.screens:
            screens_of(game).self_test(robot)
            window.go_home()
            robot.settle()
            robot.screen(Home)
            print(f"{game.name}: ok")
