"""The history with 10,000 stored games: opening it, start-up, saving, and jumps in a replay.

python -m benchmarks.history [GAMES]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles

from tabletop.storage.database import Database
from tabletop.storage.paths import Paths

STORED = 10_000
OPEN_MS, JUMP_MS, RESPONSE_MS = 500, 50, 16
_NAMES = ("Ada", "Bruno", "Cleo", "Dara", "Emil", "Femi", "Gus", "Hana")
_DEALS, _RUNS = 12, 5
_SIZE = (1920, 1080)


def fill(database: Database, count: int) -> None:
    """Whole games of each kind, by eight people in every mix, over three years."""
    from benchmarks.sample_games import GAMES, played
    from tabletop.app.library import catalogue
    from tabletop.core.record import Record
    from tabletop.storage import listings
    from tabletop.storage.saves import SavedGame

    chance, games = Random(1), []
    records = [Record.from_json(played(name, n)) for name in GAMES for n in range(_DEALS)]
    described = [catalogue.describe(SavedGame.from_file(record)) for record in records]
    for number in range(count):
        names = ("Ada", *chance.sample(_NAMES[1:], 2))
        record, listing = records[number % len(records)], described[number % len(records)]
        at = time.time() - (count - number) * 9000
        saved = SavedGame.from_file(replace(record, players=names))
        saved = saved._replace(id=number + 1, imported=False, updated=at)
        seats = zip(listing.players, names, strict=True)
        players = tuple(player._replace(name=name, person=name) for player, name in seats)
        games.append((saved, listing._replace(at=at, marks=frozenset(), players=players)))
    listings.add_restored(database, games)


def _timed(action: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds by the clock, and of this thread's CPU."""
    wall, cpu = time.perf_counter(), time.thread_time()
    action()
    return (time.perf_counter() - wall) * 1000, (time.thread_time() - cpu) * 1000


def _measure(what: str) -> dict[str, tuple[float, float]]:
    """In a new process, so that nothing is loaded or cached beforehand."""
    wall, cpu = time.perf_counter(), time.thread_time()
    from PySide6.QtCore import QCoreApplication

    from tabletop.app import pages
    from tabletop.app.launch import application
    from tabletop.app.window import Window

    application()
    window = Window(Paths.of_user())

    def painted(action: Callable[[], object]) -> tuple[float, float]:
        def both() -> None:
            action()
            QCoreApplication.processEvents()
            QCoreApplication.processEvents()

        return _timed(both)

    window.resize(*_SIZE)
    window.show()
    painted(window.go_home)
    if what == "start":
        return {what: ((time.perf_counter() - wall) * 1000, (time.thread_time() - cpu) * 1000)}
    if what == "history":
        return {what: painted(partial(pages.show_history, window))}
    from tabletop.games import registry

    if what == "statistics":
        found = {"statistics, first time": painted(partial(pages.show_statistics, window))}
        for game in registry.GAMES:
            if game.rules:
                found[f"then {game.name}"] = painted(partial(window.current.show_game, game.name))
        painted(window.go_home)
        return found | {"statistics again": painted(partial(pages.show_statistics, window))}
    from PySide6.QtTest import QTest

    from benchmarks.sample_games import GAMES, played
    from tabletop.core.record import Record

    found, chance = {}, Random(1)
    for name in GAMES:
        record = Record.from_json(played(name))
        painted(partial(window.show_replay, record))
        QTest.qWait(1000)  # What the table does after opening is not part of a jump.
        places = [chance.randrange(len(record.moves) + 1) for _ in range(40)]
        jumps = [painted(partial(window.current.source.seek, place)) for place in places]
        found[f"slowest jump in {name}"] = tuple(map(max, zip(*jumps, strict=True)))
    return found


def _in_new_processes(what: str, home: Path) -> dict[str, tuple[float, ...]]:
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "TABLETOP_HOME": str(home)}
    command = [sys.executable, "-m", "benchmarks.history", "--measure", what]
    runs = [
        json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
        for _ in range(_RUNS)
    ]
    return {
        name: tuple(map(median, zip(*(run[name] for run in runs), strict=True))) for name in runs[0]
    }


def _saves(database: Database) -> tuple[float, float]:
    """The 99th percentile of saving a game after each of its moves."""
    from benchmarks.sample_games import GAMES, played
    from tabletop.core.record import Record
    from tabletop.storage.saves import Slot

    times = []
    for record in [Record.from_json(played(name)) for name in GAMES] * 20:
        slot = Slot(database)
        for moves in range(len(record.moves)):
            times.append(
                _timed(partial(slot.save, replace(record, moves=record.moves[:moves]), False))
            )
    wall, cpu = (quantiles(each, n=100)[-1] for each in zip(*times, strict=True))
    return wall, cpu


def main(count: int = STORED) -> int:
    met = True

    def report(name: str, figures: tuple[float, ...], target: float) -> None:
        nonlocal met
        met &= figures[0] < target
        print(f"  {name}: {figures[0]:.1f} ms ({figures[1]:.1f} of CPU); target {target:.0f} ms")

    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        with closing(Database(Paths.inside(full).database)) as database:
            fill(database, count)
        print(f"With {count} games, at 1920x1080, until painted; medians of {_RUNS} new processes:")
        without, with_games = (_in_new_processes("start", home)["start"] for home in (empty, full))
        print(f"  start-up with no games: {without[0]:.1f} ms ({without[1]:.1f} of CPU)")
        report("start-up, within a tenth of that", with_games, without[0] * 1.1)
        for what, target in (("history", OPEN_MS), ("statistics", OPEN_MS), ("jumps", JUMP_MS)):
            for name, figures in _in_new_processes(what, full).items():
                report(name, figures, target)
        with closing(Database(Paths.inside(full).database)) as database:
            report("a save, 99th percentile", _saves(database), RESPONSE_MS)
    return 0 if met else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        print(json.dumps(_measure(sys.argv[2])), flush=True)
        os._exit(0)
    sys.exit(main(*map(int, sys.argv[1:])))
