"""Memory from the 10th to the 110th game of one run.

The games take turns. Each is a new deal, whose last moves are played on its table, and goes on
to its finale and the home screen.
"""

from itertools import cycle, islice
from typing import Any

from PySide6.QtCore import Qt

from benchmarks.measure import megabytes, report
from benchmarks.real_app import LOOK_MS, drive, wait
from benchmarks.tables import half_played, join_phones, sit_down, until, whole_game
from tabletop.app.window.main_window import Window
from tabletop.games import registry
from tabletop.selftest.robot import Robot

FROM, GAMES, LAST_MOVES = 10, 110, 3
GROWTH, MEGABYTES = 10, 220
_CHOOSING_MS = 800
"""Time on the home screen between games, in which the app collects its garbage."""


def _play(window: Window, robot: Robot, name: str, number: int) -> None:
    rules = registry.find(name).rules
    if rules is None:
        sit_down(window, name)
        robot.key(Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_Return)
        return
    record = whole_game(name, number)
    window.start(until(record, -LAST_MOVES))
    robot.settle()
    table: Any = window.current
    if name == "skyrockets":
        from tabletop.selftest.games.skyrockets import SkyrocketsDriver

        hand = SkyrocketsDriver(robot)
        hand.start()
        while not table.latest.over:
            hand.wait(10)
    else:
        for data in record.moves[-LAST_MOVES:]:
            table.live.look(data.get("player", min(table.latest.to_move)))
            robot.settle()
            table.live.play(rules.read_move(data))
    robot.settle()
    table.finish()
    robot.expect(window.current is not table, "the finale")


def _see_a_chart_and_phones(window: Window, robot: Robot) -> None:
    window.show_replay(whole_game("hanabi"))
    robot.settle()
    robot.press("Review")
    window.phones.address, window.phones.port = "127.0.0.1", 0
    window.start(half_played("hanabi"), on_phones=True)
    for phone in join_phones(window):
        phone.page()
    wait(LOOK_MS)
    window.phones.close()


def measure(*names: str) -> None:
    def work(window: Window) -> None:
        robot, sizes = Robot(window), []
        for number, name in enumerate(islice(cycle(names), GAMES)):
            _play(window, robot, name, number)
            robot.settle()
            window.go_home()
            robot.settle()
            wait(LOOK_MS if number + 1 in (FROM, GAMES) else _CHOOSING_MS)
            sizes.append(megabytes("VmRSS"))
        _see_a_chart_and_phones(window, robot)
        growth, most = sizes[-1] - sizes[FROM - 1], megabytes("VmHWM")
        figure = f"{growth:+.1f} MB, from {sizes[FROM - 1]:.0f} MB"
        name = f"Memory from game {FROM} to game {GAMES}"
        report(name, figure, f"under {GROWTH} MB", growth < GROWTH)
        name = "  the most, with a chart and phones"
        report(name, f"{most:.0f} MB", f"under {MEGABYTES} MB", most < MEGABYTES)

    drive(work)
