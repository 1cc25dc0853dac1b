"""The virtual environment that holds the pinned packages, and nothing that could slip in."""

import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.macos import OLDEST_MACOS
from installers.product import PACKAGING
from installers.tools import run

REQUIREMENTS = PACKAGING / "requirements.txt"
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def prepare(folder: Path) -> Path:
    """Make the environment unless it is up to date, and return its Python."""
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit(f"The installers need Python 3.11 to 3.13; this is {platform.python_version()}.")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, wanted = folder / "installed", f"{sys.version}\n{REQUIREMENTS.read_text()}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return python
    print(f"Installing the build's packages into {folder} ...", flush=True)
    run(sys.executable, "-m", "venv", "--clear", folder)
    wheels = ("--only-binary=:all:", "--requirement", REQUIREMENTS)
    if sys.platform == "darwin":
        # Left alone, pip takes wheels that need the build machine's own version of macOS.
        oldest = f"--platform=macosx_{OLDEST_MACOS.replace('.', '_')}_{platform.machine()}"
        with TemporaryDirectory() as chosen:
            run(python, *PIP, "download", oldest, "--dest", chosen, *wheels)
            run(python, *PIP, "install", "--no-index", "--find-links", chosen, *wheels)
    else:
        run(python, *PIP, "install", "--no-compile", *wheels)
    stamp.write_text(wanted)
    return python
