"""What Hat Guessing's module costs to paint and to press, in processor time at 1920x1080.

python -m benchmarks.hat_frames
"""

import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

from tabletop.app.launch import application
from tabletop.app.window import Window
from tabletop.games.hat.position import Place
from tabletop.games.hat.scene.practice import PracticeScreen
from tabletop.games.hat.scene.tour import Tour
from tabletop.kit import motion
from tabletop.kit.robot import Robot
from tabletop.storage.paths import Paths

MODULES = 20
FRAME_MS = 16
TARGETS_MS = {"the fuse burning": 8, "a deal or a strike": 8, "a press": 16, "Enter": 16}


def measure(robot: Robot) -> dict[str, list[float]]:
    trainer, now = Tour(robot).trainer, 0.0
    trainer.clock = lambda: now
    robot.press("Practice")
    screen = robot.screen(PracticeScreen)
    robot.wait_until(lambda: not screen.board.warming.isActive(), "a first look at the cards")
    costs: dict[str, list[float]] = defaultdict(list)

    def timed(name: str, action: Callable[..., object], *arguments: object) -> None:
        start = time.process_time()
        action(*arguments)
        QCoreApplication.processEvents()
        QCoreApplication.processEvents()
        costs[name].append((time.process_time() - start) * 1000)

    def enter() -> None:
        screen.confirm()
        for tween in tweens:
            if tween.running:
                tween.pause()

    def step(moving: list[motion.Tween]) -> None:
        for tween in moving:
            tween.setCurrentTime(tween.currentTime() + FRAME_MS)

    screen.board.celebrate()  # So that the rocket's tween exists.
    robot.settle()
    tweens = screen.findChildren(motion.Tween)
    for number in range(MODULES):
        assert screen.module
        solution = screen.module.solution
        clue = solution.valid_clues[0]
        right, wrong = solution.position.touched(clue)[0], Place(solution.row % 4 + 1, 1)
        for _ in range(1 + clue.is_color):
            timed("a press", screen.press, wrong if number % 2 else right)
        for _ in range(60):
            now += FRAME_MS / 1000
            timed("the fuse burning", screen.tick)
        for _ in range(1 + number % 2):
            timed("Enter", enter)
            while moving := [t for t in tweens if t.state() == motion.Tween.State.Paused]:
                timed("a deal or a strike", step, moving)
    return costs


def main() -> int:
    application()
    with TemporaryDirectory() as home:
        window = Window(Paths.inside(Path(home)))
        window.change_setting("sound", False)
        window.resize(1920, 1080)
        window.show()
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        window.go_home()
        costs = measure(Robot(window))
        window.hide()
        window.database.close()
    met = True
    for name, target in TARGETS_MS.items():
        slow = statistics.quantiles(costs[name], n=100, method="inclusive")[-1]
        met &= slow < target
        print(
            f"Hat Guessing, {name} ({len(costs[name])} times): median "
            f"{statistics.median(costs[name]):.1f} ms, 99 % under {slow:.1f} ms (target {target})"
        )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
