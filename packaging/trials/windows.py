"""Tries the Windows installer for the current user: windows.py [--wine] SETUP

It installs, upgrades and uninstalls for real, so run it only where Tabletop is not installed.
"""

import os
import shutil
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

assert sys.platform == "win32"
import winreg  # noqa: E402

PROGRAM = Path(os.environ["LOCALAPPDATA"], "Programs", "Tabletop")
GAMES = Path(os.environ["LOCALAPPDATA"], "Tabletop")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Tabletop.lnk")
CONSOLE, WINDOWED = PROGRAM / "tabletop.exe", PROGRAM / "tabletopw.exe"
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
OPEN = r"Software\Classes\Tabletop.Game\shell\open\command"
_GUI_SUBSYSTEM, _CONSOLE_SUBSYSTEM = 2, 3


def expect(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"FAILED: expected {what}")


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 180
    while not condition():
        expect(time.monotonic() < deadline, what)
        time.sleep(0.5)


def run(*command: str | Path, status: int = 0) -> str:
    done = subprocess.run(command, input="", capture_output=True, text=True, errors="replace")
    said = done.stdout + done.stderr
    expect(done.returncode == status, f"{status}, not {done.returncode}, from {command}\n{said}")
    return done.stdout.strip()


@contextmanager
def running(command: str, **variables: str) -> Iterator[None]:
    with subprocess.Popen(command, env=os.environ | variables) as process:
        try:
            yield
        finally:
            process.kill()


def registry(key: str, name: str = "") -> str:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, name)[0])
    except FileNotFoundError:
        return ""


def user_path() -> str:
    return registry("Environment", "Path")


def set_user_path(value: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        winreg.SetValueEx(key, "Path", 0, winreg.REG_EXPAND_SZ, value)


def subsystem(program: Path) -> int:
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return int(struct.unpack_from("<H", image, header + 0x5C)[0])


def stored(folder: Path) -> bytes:
    try:
        return b"".join(path.read_bytes() for path in sorted(folder.glob("*")) if path.is_file())
    except OSError:  # The app is writing.
        return b""


def uninstall() -> None:
    run(PROGRAM / "uninstall.exe", "/S")  # It returns at once, and a copy of it does the work.
    wait_for(lambda: not registry(ENTRY, "DisplayName"), "the entry in Apps to go")
    wait_for(lambda: not PROGRAM.exists(), "the program's folder to go")


def try_install(setup: Path, path: str) -> None:
    print("== Silent install")
    expect(b'level="asInvoker"' in setup.read_bytes(), "no request for an administrator")
    run(setup, "/S")
    expect(b"tabletopw.exe" in SHORTCUT.read_bytes(), "a Start menu entry")
    expect(subsystem(WINDOWED) == _GUI_SUBSYSTEM, "the app to open no console")
    expect(subsystem(CONSOLE) == _CONSOLE_SUBSYSTEM, "the command line to have a console")
    expect(user_path() == f"{path};{PROGRAM}", f"our folder at the end of PATH: {user_path()}")
    version = registry(ENTRY, "DisplayVersion")
    expect(run(CONSOLE, "--version") == f"tabletop {version}", "one version everywhere")


def try_files(scratch: Path) -> None:
    print("== The command line, and a game file's association")
    folder = scratch / "Zoë's games"
    games = ["--players", "3", "--bots", "random", "--games", "4", "--seed", "1", "--jobs", "2"]
    run(CONSOLE, "simulate", "miaui", *games, "--records", folder)
    game = next(folder.iterdir())
    expect('"over": true' in run(CONSOLE, "replay", "--json", game), "a finished game")
    run(CONSOLE, "replay", scratch / "missing.tabletop", status=2)
    expect(registry(r"Software\Classes\.tabletop") == "Tabletop.Game", "the file type")
    home = scratch / "clicked"
    with running(registry(OPEN).replace("%1", str(game)), TABLETOP_HOME=str(home)):
        wait_for(lambda: b"s games" in stored(home), "the app to remember the file's folder")


def try_upgrade(setup: Path, path: str) -> None:
    print("== Start a game, then upgrade in place")
    stale = PROGRAM / "_internal" / "stale.dll"
    stale.touch()
    with running(f'"{WINDOWED}" play hanabi --players Ann,Zacharias'):
        wait_for(lambda: b"Zacharias" in stored(GAMES), "a saved game")
        run(setup, "/S", status=2)
        expect(stale.exists(), "nothing to be removed while the app runs")
    # The app's worker process may outlive it by a moment.
    wait_for(lambda: subprocess.call([setup, "/S"]) == 0, "the upgrade, once the app has ended")
    expect(not stale.exists(), "the old version's files to go")
    expect(user_path() == f"{path};{PROGRAM}", "our folder in PATH just once")


def try_self_test() -> None:
    print("== self-test")
    print(run(CONSOLE, "self-test"))
    print("== self-test, with no console")
    translated = (PROGRAM / "_internal/tabletop/translations/tabletop_de.qm").exists()
    command = (WINDOWED, "self-test", "--language", "de" if translated else "en")
    no_streams = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
    expect(subprocess.call(command, startupinfo=no_streams) == 0, "it to pass with no console")


def try_uninstall(setup: Path, path: str) -> None:
    print("== Silent uninstall")
    games = stored(GAMES)
    uninstall()
    expect(not SHORTCUT.exists(), "the Start menu entry to go")
    expect(not registry(OPEN) and not registry(r"Software\Classes\.tabletop"), "no file type")
    expect(user_path() == path, f"PATH as it was: {user_path()}")
    expect(b"Zacharias" in games and stored(GAMES) == games, "the player's games to stay")

    print("== A PATH that is too long for NSIS is left alone")
    long = ";".join(rf"C:\Folder {number}" for number in range(700))
    set_user_path(long)
    run(setup, "/S")
    expect(user_path() == long, "the installer to leave it")
    uninstall()
    expect(user_path() == long, "the uninstaller to leave it")


def main() -> None:
    setup = Path(sys.argv[-1]).resolve()
    if "--wine" in sys.argv:  # The prefix is the build's own, and may hold the last trial.
        for folder in (PROGRAM, GAMES):
            shutil.rmtree(folder, ignore_errors=True)
    expect(not PROGRAM.exists() and not GAMES.exists(), "a user who has never had Tabletop")
    os.environ.pop("TABLETOP_HOME", None)
    original, path = user_path(), r"%USERPROFILE%\bin;C:\Outils généraux"
    scratch = Path(mkdtemp())
    set_user_path(path)
    try:
        try_install(setup, path)
        try_files(scratch)
        try_upgrade(setup, path)
        try_self_test()
        try_uninstall(setup, path)
    finally:
        set_user_path(original)
        shutil.rmtree(scratch, ignore_errors=True)
    print("The Windows trial passed.")


if __name__ == "__main__":
    main()
