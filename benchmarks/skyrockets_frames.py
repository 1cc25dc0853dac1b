"""What Skyrockets' table costs to paint with all six timers running, and a replay to jump in."""

import gc
import random
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QAbstractAnimation, QCoreApplication, Qt
from PySide6.QtTest import QTest

from tabletop.app.launch import application
from tabletop.app.window import Window
from tabletop.core import dealing
from tabletop.core.record import Record
from tabletop.engine.realtime import play_on_simulated_time
from tabletop.games import registry
from tabletop.games.skyrockets.game import GAME
from tabletop.games.skyrockets.scene.rehearsal import Stagehand
from tabletop.games.skyrockets.scene.replay_table import ReplayTable
from tabletop.kit import motion, sound
from tabletop.kit.robot import Robot
from tabletop.storage.paths import Paths

NAMES = ("Ada", "Bruno", "Chie", "Dev", "Elif")
EVENTS = (14, 28)
"""Smoke in one; wind and gates in the other."""
FROM_MS, UNTIL_MS, FRAME_MS = 26_000, 42_000, 16
"""A stretch with a step and its rocket in it."""
FRAME_LIMIT, PRESS_LIMIT, JUMP_LIMIT = 8, 16, 50
Cost = tuple[float, float]
"""Milliseconds on the wall clock, and of the processor's time."""


def dealt(event: int, bot: str | None) -> Record:
    return dealing.new_record(GAME, NAMES, {"event": event}, number=3, first=0, bots=[bot] * 5)


def painted(start: Cost) -> Cost:
    """Let the window paint, and say what that has cost since an earlier reading."""
    QCoreApplication.processEvents()
    QCoreApplication.processEvents()
    return since(start)


def since(start: Cost) -> Cost:
    end = now()
    return end[0] - start[0], end[1] - start[1]


def now() -> Cost:
    return time.perf_counter() * 1000, time.process_time() * 1000


def frames(robot: Robot, event: int) -> Iterator[tuple[Cost, Cost]]:
    """Five sharp partners play with open hands: each frame's painting, and the whole frame."""
    robot.shell.start(dealt(event, "sharp"))
    hand = Stagehand(robot)
    hand.start()
    hand.wait_until(FROM_MS)
    robot.settle()
    while hand.engine.now < UNTIL_MS:
        tweens = hand.table.findChildren(motion.Tween)
        moving = [tween for tween in tweens if tween.state() != QAbstractAnimation.State.Stopped]
        start = now()
        for tween in moving:
            tween.pause()
            tween.setCurrentTime(tween.currentTime() + FRAME_MS)
        hand.wait(FRAME_MS / 1000)
        yield painted(now()), since(start)


def presses(robot: Robot) -> Iterator[Cost]:
    """From a card's key to the first painted frame of its flip, with the save between them."""
    record = dealt(3, None)
    match = registry.start(record)
    play_on_simulated_time(match, [GAME.bot("sharp")] * len(NAMES))
    robot.shell.start(record)
    hand = Stagehand(robot)
    hand.start()
    for move in (move for move in match.record.moves if "card" in move):
        hand.wait_until(move["at"])
        robot.settle()
        key = hand.table.keys.keys[move["player"], move["slot"]].key
        start = now()
        QTest.keyClick(robot.window.windowHandle(), Qt.Key(key))
        yield painted(start)


def jumps(robot: Robot) -> Iterator[Cost]:
    match = registry.start(dealt(28, "sharp"))
    play_on_simulated_time(match, [GAME.bot("sharp")] * len(NAMES))
    robot.shell.show_replay(match.record)
    robot.press("Review")
    replay, chance = robot.screen(ReplayTable).replay, random.Random(1)
    for _ in range(50):
        start = now()
        replay.seek_time(chance.randrange(replay.end))
        yield painted(start)


def report(what: str, costs: list[Cost], limit: int) -> bool:
    wall, processor = (
        statistics.quantiles(each, n=100, method="inclusive") for each in zip(*costs, strict=True)
    )
    print(
        f"Skyrockets, {len(costs)} {what} at 1920x1080: median {wall[49]:.1f} ms, "
        f"99 % under {wall[-1]:.1f} ms (target {limit}); "
        f"processor time {processor[49]:.1f} and {processor[-1]:.1f} ms"
    )
    return wall[-1] < limit


def main() -> int:
    """Print the figures, and fail if any misses its target."""
    application()
    with TemporaryDirectory() as home:
        window = Window(Paths.inside(Path(home)))
        sound.set_volume(0)
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        gc.freeze()  # As `tabletop` does once it has started.
        robot = Robot(window)
        costs = [cost for event in EVENTS for cost in frames(robot, event)]
        met = [
            report("frames painted", [painting for painting, _ in costs], FRAME_LIMIT),
            report("frames with moves and saving", [whole for _, whole in costs], FRAME_MS),
            report("cards played by key", list(presses(robot)), PRESS_LIMIT),
            report("jumps in a replay with its review", list(jumps(robot)), JUMP_LIMIT),
        ]
        window.current.leave()
        window.hide()
        window.database.close()
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
