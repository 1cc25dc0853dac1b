"""Loads what a game will need while people look at the home screen, so that launch need not."""

import gc
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtWidgets import QGraphicsView

from tabletop.app.home.screen import Home
from tabletop.app.window.frame import Frame
from tabletop.core import memory
from tabletop.games import registry
from tabletop.ui.graphics.warm_up import WarmUp
from tabletop.ui.theme import motion, sound

_AFTER = 100
_SHARED = (
    "ui.engine.live",
    "ui.graphics.stage",
    "ui.widgets.log",
    "ui.table.screen",
    "app.home.setup",
)


def begin(window: Frame) -> None:
    WarmUp(window, _AFTER).run(_steps(window))


def _steps(window: Frame) -> Iterator[None]:
    modules = [f"tabletop.{name}" for name in _SHARED]
    for module in modules + [game.screens for game in registry.GAMES if game.screens]:
        while isinstance(window.current, Home) and motion.moving(window):
            yield
        if not isinstance(window.current, Home):
            break
        with memory.no_collecting():
            import_module(module)
        gc.freeze()  # Or each full collection would walk through all that code, in mid-frame.
        yield
    if isinstance(window.current, Home):
        QGraphicsView().viewport()  # The first time, PySide sets up every kind of widget for this.
    yield from sound.loading()
