"""What Miaui's table costs to paint and to leave alone: `python benchmarks/miaui_frames.py`."""

import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from PySide6.QtTest import QTest

from tabletop.app.launch import application
from tabletop.app.window import Window
from tabletop.core import dealing
from tabletop.core.record import Record
from tabletop.core.selfplay import play_turns
from tabletop.games import registry
from tabletop.games.miaui.game import GAME
from tabletop.games.miaui.scene.show import SPEED_SETTING
from tabletop.games.miaui.scene.table import MiauiTable
from tabletop.kit import motion, sound
from tabletop.kit.robot import Robot
from tabletop.storage.paths import Paths

NAMES = ("Ada", "Bruno", "Chie", "Dev", "Elif", "Femi")
FRAME_MS, LIMIT_MS = 16, 8
IDLE_SECONDS, IDLE_LIMIT = 6, 0.01


def recorded_game() -> Record:
    """Six people's game, with the moves that casual divers made."""
    match = registry.start(dealing.new_record(GAME, NAMES, {}, number=3, first=0))
    play_turns(match, [GAME.bot("casual")] * len(NAMES))
    return match.record


def show_frames(table: MiauiTable) -> Iterator[float]:
    """Processor milliseconds for each frame of a dive, the first frame of each beat included."""
    tweens, start = table.findChildren(motion.Tween), time.process_time()
    table.play_show()
    while table.round_show.beat:
        spent = time.process_time() - start
        moving = [tween for tween in tweens if tween.running]
        for tween in moving:
            tween.pause()
        start = time.process_time() - spent
        while moving:
            QCoreApplication.processEvents()
            QCoreApplication.processEvents()
            yield (time.process_time() - start) * 1000
            moving = [tween for tween in moving if tween.currentTime() < tween.duration()]
            start = time.process_time()
            for tween in moving:
                tween.setCurrentTime(tween.currentTime() + FRAME_MS)
        start = time.process_time()
        table.round_show.advance()


def idle_share() -> float:
    """The share of a processor that is used while the table waits for a person."""
    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(IDLE_SECONDS * 1000, loop.quit)
    loop.exec()
    return (time.process_time() - start) / IDLE_SECONDS


def main() -> int:
    """Print the figures, and fail if either misses its target."""
    application()
    record, frames = recorded_game(), list[float]()
    with TemporaryDirectory() as home:
        window = Window(Paths.inside(Path(home)))
        sound.set_volume(0)
        window.settings.set(SPEED_SETTING, "step")
        window.resize(1920, 1080)
        window.show()
        QTest.qWaitForWindowExposed(window)
        robot = Robot(window)
        for rounds in range(1, 12):
            window.start(replace(record, moves=record.moves[: rounds * len(NAMES)]))
            robot.settle()
            frames += show_frames(robot.screen(MiauiTable))
        robot.settle()
        idle = idle_share()
        window.hide()
        window.database.close()
    slow = statistics.quantiles(frames, n=100)[-1]
    print(
        f"Miaui, {len(frames)} frames of six divers at 1920x1080: "
        f"median {statistics.median(frames):.1f} ms, 99 % under {slow:.1f} ms (target {LIMIT_MS})"
    )
    print(f"Miaui, waiting for a person: {idle:.2%} of a processor (target {IDLE_LIMIT:.0%})")
    return int(slow >= LIMIT_MS or idle >= IDLE_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
