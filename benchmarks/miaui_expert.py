"""How long the expert diver thinks. Run it as `python -m benchmarks.miaui_expert`."""

import statistics
import sys
import time

from tabletop.core import dealing
from tabletop.core.selfplay import ask
from tabletop.games import registry
from tabletop.games.miaui.game import GAME

GAMES = 10
LIMIT_MS = 50


def thinking_times(seats: int, no_fighting: bool) -> list[float]:
    """Processor milliseconds for each move at tables of experts, each asked with no cache."""
    times = []
    for number in range(GAMES):
        names = [f"Expert {seat}" for seat in range(seats)]
        options = {"no_fighting": no_fighting}
        match = registry.start(dealing.new_record(GAME, names, options, number=number, first=0))
        while not match.over:
            seat = min(match.rules.to_move(match.state))
            start = time.process_time()
            decision = ask(match, GAME.bot("expert").make(), seat)
            times.append((time.process_time() - start) * 1000)
            match.play(decision.move)
    return times


def main() -> int:
    """Print a line for each table, and fail if any mean is over the limit."""
    means = []
    for seats in (4, 6):
        for no_fighting in (False, True):
            times = thinking_times(seats, no_fighting)
            means.append(statistics.mean(times))
            rules = "No Fighting" if no_fighting else "with Kiti"
            print(f"{seats} seats, {rules}: mean {means[-1]:.1f} ms, slowest {max(times):.1f} ms")
    return int(max(means) >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
