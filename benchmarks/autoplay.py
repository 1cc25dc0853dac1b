"""The real app, playing by itself until it is killed: `benchmarks.kills` starts it."""

import json
import random
import sys
import time
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.tables import join_phones
from tabletop.app import launch
from tabletop.app.window.main_window import Window
from tabletop.core import dealing
from tabletop.core.game import Game
from tabletop.core.seating import Seat
from tabletop.games import registry
from tabletop.games.hat.desktop.modes.practice import PracticeScreen
from tabletop.storage import saves
from tabletop.ui.engine.timed import TimedEngine
from tabletop.ui.table.screen import TableScreen
from tests.support.phones import FakePhone

_HURRY = 6


def report(**shown: int | None) -> None:
    print(json.dumps(shown), flush=True)


def sit_down(window: Window, game: Game, phones: list[FakePhone] | None) -> None:
    """Go on with the game that the last run was killed in, if it had not ended.

    With a list for them, the people join by phone.
    """
    waiting = saves.unfinished(window.database)
    saved = next((saved for saved in waiting if saved.record().game == game.name), None)
    if saved:
        record, slot = saved.record(), saved.slot(window.database)
    else:
        bots = [None, None, game.default_bot]
        record = dealing.new_record(game, ["Ada", "Bo", "Cleo"], {}, bots=bots)
        slot = saves.SaveSlot(window.database)
    window.open_match(registry.start(record), slot, on_phones=phones is not None)
    if phones is not None:
        phones[:] = join_phones(window)
    table: Any = window.current
    if isinstance(table.live, TimedEngine):
        table.live.clock.monotonic = lambda: time.monotonic() * _HURRY
    table.live.changed.connect(lambda update: report(row=slot.row, moves=len(update.history)))


def act(window: Window, game: Game, chance: random.Random, phones: list[FakePhone] | None) -> None:
    screen = window.current
    if isinstance(screen, PracticeScreen):
        keys = [Qt.Key(Qt.Key.Key_1 + chance.randrange(4)) for _ in range(2)]
        for key in (*keys, Qt.Key.Key_Return):
            QTest.keyClick(screen, key)
        report(attempts=len(screen.trainer.attempt_log.attempts))
    elif not isinstance(screen, TableScreen) or screen.latest.over:
        sit_down(window, game, phones)
    elif phones:
        phone = chance.choice(phones)
        view = phone.view()
        if view["moves"]:
            phone.play(chance.choice(view["moves"]))
        elif view["state"] == "paused":
            phone.post("resume")
    elif offers := screen.lists.offers:
        chance.choice(offers).action()


def main(name: str, seed: int, on_phones: bool) -> int:
    game, chance = registry.find(name), random.Random(seed)
    phones: list[FakePhone] | None = [] if on_phones else None

    def begin(window: Window) -> None:
        window.settings.set("computer_pace", 0)
        window.change_setting("lists", True)
        window.phones.address, window.phones.port = "127.0.0.1", 0
        window.go_home()
        if game.rules is None:
            window.quick_start(game, [Seat("Ada", 0)], {}, seed)
        timer = QTimer(window)
        timer.setInterval(5)
        timer.timeout.connect(lambda: act(window, game, chance, phones))
        timer.start()

    return launch.run(begin)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2]), sys.argv[3:] == ["phones"]))
