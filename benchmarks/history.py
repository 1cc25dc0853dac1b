"""The history with 10,000 stored games: opening it, start-up, saving, and jumps in a replay.

python -m benchmarks.history [GAMES]
"""

import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import launch
from benchmarks.measure import (
    Cost,
    costs_apart,
    hand_back,
    median,
    missed,
    report_time,
    report_times,
    timed,
)
from benchmarks.real_app import LOOK_MS, drive, first_frame, painted, wait
from tabletop.app.window.main_window import Window
from tabletop.core.record import Record
from tabletop.games import registry
from tabletop.storage import listings
from tabletop.storage.database import Database
from tabletop.storage.paths import Paths
from tabletop.storage.saves import SavedGame, SaveSlot
from tests.support.sample_games import GAMES, played

STORED = 10_000
OPEN_MS, JUMP_MS, RESPONSE_MS = 500, 30, 16
_NAMES = ("Ada", "Bruno", "Cleo", "Dara", "Emil", "Femi", "Gus", "Hana")
_DEALS, _RUNS = 12, 5


def fill(database: Database, count: int) -> None:
    """Whole games of each kind, by eight people in every mix, over three years."""
    from tabletop.app.library import indexing  # Not at the top: opening a page pays for this.

    chance, games = Random(1), []
    records = [Record.from_json(played(name, n)) for name in GAMES for n in range(_DEALS)]
    described = [indexing.describe(SavedGame.from_file(record)) for record in records]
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


def open_pages(what: str) -> None:
    """In a new process, so that nothing is loaded beforehand."""

    def work(window: Window) -> None:
        wait(LOOK_MS)
        if what == "history":
            hand_back(painted(window.show_history, "History"))
            return
        hand_back(painted(window.show_statistics, "Statistics, the first time"))
        page: Any = window.current
        for game in registry.GAMES:
            if game.rules:
                hand_back(painted(partial(page.show_game, game.name), f"  then {game.name}"))
        painted(window.go_home)
        hand_back(painted(window.show_statistics, "  and again"))

    drive(work)


def jump_about() -> None:
    def work(window: Window) -> None:
        chance = Random(1)
        for name in GAMES:
            record = Record.from_json(played(name))
            painted(partial(window.show_replay, record))
            wait(LOOK_MS)
            table: Any = window.current
            places = [chance.randrange(len(record.moves) + 1) for _ in range(40)]
            what = f"The slowest of {len(places)} jumps in {name}"
            hand_back(max(first_frame(partial(table.engine.seek, at), what) for at in places))

    drive(work)


def _saves(database: Database) -> list[Cost]:
    costs = []
    for record in [Record.from_json(played(name)) for name in GAMES] * 20:
        slot = SaveSlot(database)
        for moves in range(len(record.moves)):
            so_far = replace(record, moves=record.moves[:moves])
            costs.append(timed(partial(slot.save, so_far, False)))
    return costs


def main(count: int = STORED) -> int:
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        with closing(Database(Paths.inside(full).database)) as database:
            fill(database, count)
        print(f"With {count:,} games, until painted; medians of {_RUNS} new processes", flush=True)
        starts = [[launch.once(home)[0] for home in (empty, full)] for _ in range(1 + _RUNS)]
        without, with_games = map(median, zip(*starts[1:], strict=True))
        report_time("Launch, within a tenth of that with no games", with_games, without.wall * 1.1)
        for limit, *call in (
            (OPEN_MS, open_pages, "history"),
            (OPEN_MS, open_pages, "statistics"),
            (JUMP_MS, jump_about),
        ):
            for costs in zip(*(costs_apart(full, *call) for _ in range(_RUNS)), strict=True):
                report_time(costs[0].what, median(costs), limit)
        with closing(Database(Paths.inside(full).database)) as database:
            report_times("A save after each move", _saves(database), RESPONSE_MS)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
