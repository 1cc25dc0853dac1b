"""The Windows installer, built and tried on Linux with conda-forge's Windows Python under Wine."""

import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from installers import windows
from installers.environment import PIP, REQUIREMENTS
from installers.tools import empty, pyinstaller, require, run

_PYTHON = "3.11"  # From 3.12, `platform` makes a WMI query that Wine 8 cannot answer.
# pip reads environment markers for the system that it runs on, and so would leave these out.
_WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


def build(work: Path, out: Path) -> list[Path]:
    require(wine="wine wine64", makensis="nsis", micromamba="micromamba")
    _prepare(work / "python")
    # conda keeps SQLite and other libraries here. The trial must not see them.
    libraries = PureWindowsPath("Z:", work / "python" / "Library" / "bin")
    _python(work, *pyinstaller(work), WINEPATH=str(libraries))
    return [windows.installer(work, out, "amd64-unicode")]  # 64-bit Wine runs nothing else.


def trial(work: Path, downloads: list[Path]) -> None:
    _python(work, windows.TRIAL, "--wine", *downloads)


def _prepare(folder: Path) -> None:
    stamp, wanted = folder / "installed", f"{_PYTHON}\n{REQUIREMENTS.read_text()}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    empty(folder).rmdir()
    conda = (
        "--yes",
        "--quiet",
        "--platform=win-64",
        "--channel=conda-forge",
        "--override-channels",
    )
    run("micromamba", "create", *conda, "--prefix", folder, f"python={_PYTHON}")
    wheels = ("--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:")
    place = ("--no-compile", "--target", folder / "Lib" / "site-packages")
    run(sys.executable, *PIP, "install", *wheels, *place, "-r", REQUIREMENTS, *_WINDOWS_ONLY)
    stamp.write_text(wanted)


def _python(work: Path, *arguments: str | Path, **variables: str) -> None:
    """Run the Windows Python, in a Wine prefix that is made first if need be."""
    prefix = work / "prefix"
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env |= {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to install .NET or a browser, no entries in the Linux menus, no debugger.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "WINEQT_QPA_PLATFORM": "offscreen",  # Qt's own Windows plugin does not run under Wine 8.
        **variables,
    }
    try:
        if not (prefix / "ready").exists():
            run("wine", "winecfg", "-v", "win10", env=env)
            (prefix / "ready").touch()
        # Python under Wine cannot start with a plain file for a standard stream, so it gets pipes.
        command = ["wine", work / "python" / "python.exe", "-u", *arguments]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as wine:
            for line in wine.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        if wine.returncode:
            sys.exit(f"Python under Wine failed with status {wine.returncode}.")
    finally:
        subprocess.run(["wineserver", "--kill"], env=env, check=False)
