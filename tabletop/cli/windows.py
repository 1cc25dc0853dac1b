"""The commands that open a window. Each checks its input before it loads Qt."""

import builtins
import gc
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.cli.system import require_qt
from tabletop.core import names
from tabletop.core.bots import PREFIX
from tabletop.core.errors import Refusal, about
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.seating import Seat
from tabletop.games import registry

if TYPE_CHECKING:
    from tabletop.app.window.main_window import Window


def open_app(file: Path | None) -> int:
    match = None
    if file:
        with about(file):
            match = registry.load(file)
    return launch(lambda window: window.files.open_match(match) if match else window.go_home())


def play(arguments: Namespace) -> int:
    game, seats, options = new_table(arguments)
    return launch(lambda window: window.quick_start(game, seats, options, arguments.seed))


def new_table(arguments: Namespace) -> tuple[Game, list[Seat] | None, Json]:
    """The game, seats and options that `play` or `host` was given. Refuses what cannot be dealt."""
    game = registry.find(arguments.game)
    if game.screens is None:
        message = translate("cli", "{game} cannot be played in this version of Tabletop.")
        raise Refusal(message.fill(game=game.title))
    options = game.table_options(arguments.event, arguments.variant)
    seats = None if arguments.players is None else _seats(game, arguments.players)
    if game.rules:
        game.rules.deal(len(seats or ()) or game.seats[0], options, 0, 0)  # Refuses a bad event.
    return game, seats, options


def self_test(arguments: Namespace) -> int:
    require_qt(headless_allowed=True)
    from tabletop.selftest.run import run

    return run(
        arguments.screenshots,
        arguments.size,
        arguments.language,
        arguments.text_size,
        arguments.high_contrast,
        arguments.only,
    )


def launch(begin: Callable[["Window"], object]) -> int:
    require_qt()
    gc.disable()  # Starting makes many objects and no garbage. `run` turns this on again.
    _import_plainly()
    from tabletop.app.launch import run

    return run(begin)


def _import_plainly() -> None:
    """PySide reads the source of each imported module for its `__feature__`, which we never use."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _seats(game: Game, players: str) -> list[Seat]:
    """The seats that `--players` lists. A computer player is named after its animal."""
    seats = []
    for color, entry in enumerate(name.strip() for name in players.split(",")):
        if entry.startswith(PREFIX):
            seats.append(Seat("", color, game.bot(entry.removeprefix(PREFIX))))
        else:
            seats.append(Seat(entry, color))
    game.check_seats(len(seats))
    game.check_bots([seat.bot.name if seat.bot else None for seat in seats])
    people = iter(names.checked([seat.name for seat in seats if not seat.bot]))
    return [seat if seat.bot else Seat(next(people), seat.color) for seat in seats]
