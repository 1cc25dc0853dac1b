"""Time `tabletop replay` on 1,000 files against 100, and compare their peak memory.

python -m benchmarks.replay_files
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.sample_games import GAMES, played
from tabletop.core import jsonfile

FEW, MANY = 100, 1000
RUNS = 3
TARGET_RATIO = 10
FLAT_MEGABYTES = 3
# The command reports its own peak: what Linux tells a parent starts from the parent's size.
_REPLAY = """
import pathlib, sys
from tabletop.cli.main import main
status, own = main(), pathlib.Path("/proc/self/status")
print(own.read_text().split("VmHWM:")[1].split()[0] if own.exists() else "nan")
sys.exit(status)
"""


def main() -> int:
    games = [played(GAMES[number % len(GAMES)], number) for number in range(FEW)]
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        files = [str(Path(folder, f"{number}.tabletop")) for number in range(MANY)]
        for number, file in enumerate(files):
            jsonfile.write(Path(file), games[number % FEW])
        for count in (FEW, MANY):
            runs = [_replay(files[:count]) for _ in range(RUNS)]
            seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
            figures.append((seconds, megabytes))
            print(f"{count} files: {seconds:.2f} s, {megabytes:.1f} MB (median of {RUNS} runs)")
    ratio, growth = figures[1][0] / figures[0][0], figures[1][1] - figures[0][1]
    print(f"Time: {ratio:.1f}×; target at most {TARGET_RATIO}×")
    print(f"Memory: {growth:+.1f} MB; target flat (under {FLAT_MEGABYTES} MB more)")
    return 1 if ratio > TARGET_RATIO or growth >= FLAT_MEGABYTES else 0


def _replay(files: list[str]) -> tuple[float, float]:
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", _REPLAY, "replay", "--json", *files])
    seconds = time.perf_counter() - start
    *results, kilobytes = output.splitlines()
    if len(results) != len(files):
        sys.exit("Not every file was replayed.")
    return seconds, float(kilobytes) / 1024


if __name__ == "__main__":
    sys.exit(main())
