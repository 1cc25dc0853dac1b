"""Time from launch to a painted home screen, beside a bare PySide6 window of the same size.

python -m benchmarks.launch
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 11
TARGET_RATIO = 2

# Both programs stop at the same point: once the event loop has painted the exposed window.
_STOP_WHEN_PAINTED = """
import os, time
from PySide6.QtWidgets import QApplication, QWidget

def until_painted(app):
    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]
    while not window.windowHandle().isExposed():
        app.processEvents()
    app.processEvents()
    print(time.process_time(), window.width(), window.height(), flush=True)
    os._exit(0)

QApplication.exec = until_painted
"""
_TABLETOP = "from tabletop.cli.main import main; main([])"
_BARE = "app = QApplication([]); bare = QWidget(); bare.resize({}, {}); bare.show(); app.exec()"


def _launch(program: str, home: str) -> tuple[float, float, list[str]]:
    """Seconds on the clock and on the processor, and the window's size."""
    environment = {**os.environ, "TABLETOP_HOME": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app has its bytecode.
    command, start = [sys.executable, "-c", _STOP_WHEN_PAINTED + program], time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        used, *size = process.stdout.readline().split()
        return time.perf_counter() - start, float(used), size


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        first, _, size = _launch(_TABLETOP, home)
        programs = (_BARE.format(*size), _TABLETOP)
        runs = [[_launch(program, home) for program in programs] for _ in range(RUNS)]
    print(f"Launch to a painted window of {'x'.join(size)}, median of {RUNS} runs")
    ratios = []
    for kind, name in enumerate(("Clock", "Processor")):
        bare, ours = (statistics.median(run[which][kind] for run in runs) for which in (0, 1))
        ratios.append(ours / bare)
        print(f"  {name}: {ours:.3f} s against a bare window's {bare:.3f} s, {ours / bare:.2f}×")
    print(f"  Target: at most {TARGET_RATIO}× on the clock")
    print(f"  The very first launch, which renders the art for the cache: {first:.3f} s")
    return int(ratios[0] > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
