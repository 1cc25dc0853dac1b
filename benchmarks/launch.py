"""Time from launch to a painted home screen, beside a bare PySide6 window of the same size.

python -m benchmarks.launch
"""

import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.measure import environment, missed, report

RUNS = 11
TARGET_RATIO = 2

# Both programs stop at the same point: once the event loop has painted the exposed window.
_STOP_WHEN_PAINTED = """
import os, time

def until_painted(app):
    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]
    while not window.windowHandle().isExposed():
        app.processEvents()
    app.processEvents()
    print(time.process_time(), window.width(), window.height(), flush=True)
    os._exit(0)
"""
_TABLETOP = """
from tabletop.cli import main, windows

def stopping(begin, launch=windows.launch):
    def both(window):
        from PySide6.QtWidgets import QApplication
        QApplication.exec = until_painted
        begin(window)
    return launch(both)

windows.launch = stopping
main.main([])
"""
_BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); bare = QWidget(); bare.resize({}, {}); bare.show(); until_painted(app)
"""


def _launch(program: str, home: str) -> tuple[float, float, list[str]]:
    """Seconds on the clock and on the processor, and the window's size."""
    command, start = [sys.executable, "-c", _STOP_WHEN_PAINTED + program], time.perf_counter()
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE) as process:
        assert process.stdout
        used, *size = process.stdout.readline().decode().split()
        return time.perf_counter() - start, float(used), size


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        first, _, size = _launch(_TABLETOP, home)
        programs = (_BARE.format(*size), _TABLETOP)
        runs = [[_launch(program, home) for program in programs] for _ in range(RUNS)]
    (bare, bare_cpu), (ours, cpu) = (
        [statistics.median(run[which][kind] for run in runs) for kind in (0, 1)] for which in (0, 1)
    )
    figure = f"{ours / bare:.2f}×: {ours * 1000:.0f} against {bare * 1000:.0f} ms"
    report(
        f"Launch, beside a bare window of {'x'.join(size)}",
        f"{figure} (CPU {cpu / bare_cpu:.2f}×: {cpu * 1000:.0f} ms)",
        f"at most {TARGET_RATIO}×",
        ours / bare <= TARGET_RATIO,
    )
    report("  the first time ever, with no art on disk", f"{first * 1000:.0f} ms")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
