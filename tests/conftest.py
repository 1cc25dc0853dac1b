"""Fixtures for all tests. No test touches the user's data or needs a display."""

import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.update(LANGUAGE="en", LC_ALL="C.UTF-8")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("TABLETOP_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the games with known results are not in ../shared/data")
    return folder


@pytest.fixture
def open_window(qtbot, home):
    """Opens the real window on the home screen; call it again for another start of the app."""
    from PySide6.QtCore import QCoreApplication, QEvent

    from tabletop.app.window import Window
    from tabletop.kit import sound, theme
    from tabletop.storage.paths import Paths

    opened = []

    def start(size=(1024, 640)):
        theme.install()
        window = Window(Paths.inside(home))
        sound.set_volume(0)
        window.tutorials.offered = False
        opened.append(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.go_home()
        return window

    yield start
    for window in opened:
        window.current.leave()
        window.database.close()
        window.hide()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def robot(window):
    from tabletop.kit.robot import Robot

    return Robot(window)
