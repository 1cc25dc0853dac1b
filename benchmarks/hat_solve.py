"""Time `tabletop hat solve` on a file of 10,000 positions, start-up included."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNT = 10_000
RUNS = 5
TARGET_SECONDS = 3.0
HAT = [sys.executable, "-m", "tabletop", "hat"]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "positions.txt"
        file.write_bytes(subprocess.check_output([*HAT, "deal", f"--count={COUNT}", "--seed=1"]))
        times = [_solve(file) for _ in range(RUNS)]
    median = statistics.median(times)
    print(
        f"{COUNT} positions: median {median:.2f} s of {RUNS} runs"
        f" ({min(times):.2f} to {max(times):.2f}); target under {TARGET_SECONDS:.0f} s"
    )
    return 0 if median < TARGET_SECONDS else 1


def _solve(file: Path) -> float:
    start = time.perf_counter()
    output = subprocess.check_output([*HAT, "solve", "--file", str(file), "--json"])
    seconds = time.perf_counter() - start
    if len(output.splitlines()) != COUNT:
        sys.exit("Not every position was solved.")
    return seconds


if __name__ == "__main__":
    sys.exit(main())
