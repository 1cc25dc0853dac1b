"""Starts the application."""

import gc
import os
import signal
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication

from tabletop import __version__
from tabletop.app import warm_up
from tabletop.app.error_log import ErrorLog
from tabletop.app.files.open_events import Application
from tabletop.app.window import second_copy
from tabletop.app.window.main_window import Window
from tabletop.core import memory
from tabletop.storage.paths import Paths
from tabletop.ui.graphics import art, picture_cache
from tabletop.ui.theme import theme

_FEW_CORES = 4
"""With no more than this, waking Qt's painting threads costs a frame more than they save it."""


def application() -> QCoreApplication:
    app = QApplication.instance() or Application()
    app.setApplicationName("Tabletop")
    app.setApplicationVersion(__version__)
    theme.install()
    QApplication.setWindowIcon(QIcon(QPixmap(art.image("art/home/logo", 128, 128))))
    return app


def run(begin: Callable[[Window], object]) -> int:
    """Open the window, let `begin` choose its first screen, and run until it is closed."""
    memory.give_back_large_blocks()
    paths = Paths.of_user()
    picture_cache.folder = paths.cache
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Charts load NumPy, and need no threads.
    if (os.cpu_count() or 1) <= _FEW_CORES:
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app = application()
    # Until the window is up, there is nothing to save.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.freeze()
    window = Window(paths)
    ErrorLog(paths.logs, window.tell).install()
    window.restore_size()
    try:
        window.show()
        begin(window)
        _lock = second_copy.check(window)
        if isinstance(app, Application):
            app.open_files_with(window.files.open_path)
        gc.enable()
        warm_up.begin(window)
        QTimer.singleShot(0, window, partial(_stop_on_signals, window))
        return app.exec()
    finally:
        from tabletop.room.worker import stop_workers

        window.phones.close()
        stop_workers()


def _stop_on_signals(window: Window) -> None:
    from tabletop.app.stop_signals import StopSignals

    def stop(number: int) -> None:
        window.current.leave()
        window.database.close()
        QCoreApplication.exit(128 + number)

    StopSignals(window, stop)
