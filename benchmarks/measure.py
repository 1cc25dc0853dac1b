"""What the timing benchmarks share: the stopwatch, fresh processes and the printed row."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

SIZE = (1920, 1080)
missed: list[str] = []
"""The rows that this process has printed as missing their target."""


class Cost(NamedTuple):
    """Milliseconds on the wall clock and of the processor's time, and what took them."""

    wall: float
    cpu: float
    what: str = ""


def timed(action: Callable[[], object], what: str = "") -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    action()
    return Cost((time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000, what)


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(statistics.median(c.wall for c in costs), statistics.median(c.cpu for c in costs))


def report(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"{'ok  ' if met else 'MISS'} {target}" if target else ""
    print(f"{name:<50} {figure:<62} {verdict}".rstrip(), flush=True)
    if not met:
        missed.append(name)


def report_time(name: str, cost: Cost, limit: float) -> None:
    figure = f"{cost.wall:.1f} ms (CPU {cost.cpu:.1f})"
    report(name, figure, f"under {limit:.0f} ms", cost.wall < limit)


def report_times(name: str, costs: Sequence[Cost], limit: float) -> None:
    """The 99th percentile. With SLOWEST=N in the environment, also the N that took most CPU."""
    rank = -1 - len(costs) // 100
    wall, cpu = sorted(c.wall for c in costs)[rank], sorted(c.cpu for c in costs)[rank]
    figure = f"99 % of {len(costs)} in {wall:.1f} ms (CPU {cpu:.1f}); "
    figure += f"median {median(costs).wall:.1f}, most {max(costs).wall:.0f}"
    report(name, figure, f"under {limit:.0f} ms", wall < limit)
    by_cpu = sorted(enumerate(costs), key=lambda entry: -entry[1].cpu)
    for number, cost in by_cpu[: int(os.environ.get("SLOWEST", 0))]:
        print(f"    #{number}: {cost.wall:.1f} ms (CPU {cost.cpu:.1f}) {cost.what}", flush=True)


def environment(home: Path | str) -> dict[str, str]:
    made = {**os.environ, "TABLETOP_HOME": str(home)}
    made.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
    return made


def _calling(function: Callable[..., object], arguments: Sequence[object]) -> list[str]:
    """A command that calls the function, and fails if that printed a row which missed."""
    module = sys.modules[function.__module__].__spec__
    assert module
    program = (
        f"import sys, {module.name} as part, benchmarks.measure as measure;"
        f"part.{function.__name__}(*{list(arguments)!r}); sys.exit(bool(measure.missed))"
    )
    return [sys.executable, "-c", program]


def run_apart(home: Path | str, function: Callable[..., object], *arguments: object) -> None:
    """Call a function in a new process with this data folder, so that nothing is loaded yet."""
    if subprocess.run(_calling(function, arguments), env=environment(home)).returncode:
        missed.append(function.__name__)


def costs_apart(
    home: Path | str, function: Callable[..., object], *arguments: object
) -> list[Cost]:
    """The same, for a function that hands its costs back with `hand_back`."""
    output = subprocess.check_output(_calling(function, arguments), env=environment(home))
    lines = (line.split(maxsplit=2) for line in output.decode().splitlines())
    return [Cost(float(wall), float(cpu), what) for wall, cpu, what in lines]


def hand_back(cost: Cost) -> None:
    print(*cost, flush=True)


def megabytes(field: str, process: int | str = "self") -> float:
    """`VmRSS` for now and `VmHWM` for the peak. Linux only."""
    status = Path(f"/proc/{process}/status")
    if not status.exists():
        return float("nan")
    return int(status.read_text().split(f"{field}:")[1].split()[0]) / 1024
