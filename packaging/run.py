"""Runs Tabletop from a checkout, first installing what it needs into `.venv`.

python3 packaging/run.py [ARGUMENTS]          the same as `tabletop [ARGUMENTS]`
python3 packaging/run.py --test [ARGUMENTS]   the tests; the arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=quiet).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if succeeds(PYTHON, "-c", "import pip", quiet=True):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            "Python could not make a virtual environment. "
            "On Debian or Ubuntu run `sudo apt install python3-venv`, then try again."
        )


def install(extra: str, *pip_options: str) -> bool:
    """Install the project with one of its extras, unless that was done for this pyproject.toml."""
    stamp = VENV / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.is_file() and stamp.read_text() == wanted:
        return True
    print(f"Installing the {extra or 'app'} packages into {VENV} ...", file=sys.stderr)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, *pip_options, "--editable", f".[{extra}]" if extra else "."):
        return False
    stamp.write_text(wanted)
    return True


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tabletop needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["--test"]
    make_environment()
    if not install("test" if testing else ""):
        sys.exit("The packages could not be installed; pip's message is above.")
    if not testing:
        return subprocess.call([PYTHON, "-m", "tabletop", *arguments])
    if not install("reference", "--only-binary", "open_spiel"):
        print("OpenSpiel has no build for this system, so its test is skipped.", file=sys.stderr)
    if not succeeds(PYTHON, "-m", "tabletop.cli.system"):
        return 2
    return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
