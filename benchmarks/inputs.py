"""Input to visible response with saving, and the memory that a game takes.

Each game plays its part of the self-test by clicks and keys, in a new process.
"""

import multiprocessing

from benchmarks.measure import megabytes, report, report_times
from benchmarks.real_app import drive
from benchmarks.timing_robot import TimingRobot
from tabletop.app.window.main_window import Window
from tabletop.games import registry
from tabletop.selftest.games import script_for

LIMIT, RESPONSE_LIMIT, JUMP_LIMIT, OTHER_LIMIT, MEGABYTES = 16, 50, 30, 200, 220


def measure(name: str) -> None:
    def work(window: Window) -> None:
        game, robot = registry.find(name), TimingRobot(window)
        script_for(game).run(robot)
        title = game.title.source
        report_times(f"{title}: a pick or a move", robot.moves, LIMIT)
        report_times("  pointing, and holding a button down", robot.responses, RESPONSE_LIMIT)
        if robot.jumps:
            report_times("  keys and clicks in a replay", robot.jumps, JUMP_LIMIT)
        report_times("  any other press, to the whole screen", robot.others, OTHER_LIMIT)
        worker = sum(megabytes("VmHWM", c.pid or 0) for c in multiprocessing.active_children())
        figure = f"{robot.most_without_charts:.0f} MB, and {worker:.0f} MB in the worker process"
        target, most = f"under {MEGABYTES} MB", megabytes("VmHWM")
        name_of_row = f"{title}: most memory in a game"
        report(name_of_row, figure, target, robot.most_without_charts < MEGABYTES)
        report("  once a chart has loaded pyqtgraph", f"{most:.0f} MB", target, most < MEGABYTES)

    drive(work)
