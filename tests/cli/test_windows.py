"""The commands that open a window, and the checks before they do."""

import sys

import pytest

from tabletop.app.home.screen import Home
from tabletop.cli import system, windows
from tabletop.core import system_libraries
from tabletop.games import registry
from tabletop.games.hat.model.dealer import Dealer
from tabletop.storage import saves
from tabletop.ui.engine.replay import ReplayEngine

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs the checks")


@pytest.fixture
def opened(run, window, monkeypatch):
    """Runs a command on the tests' own window, and gives the screen that it opens."""
    monkeypatch.setattr(windows, "launch", lambda begin: begin(window) or 0)

    def opened(*words):
        assert run(*words) == (0, "", "")
        return window.current

    return opened


def test_no_file_opens_the_home_screen(opened):
    assert isinstance(opened(), Home)


def test_an_unfinished_file_goes_on_and_a_finished_one_is_replayed(opened, game_file):
    assert opened(game_file("miaui", 4)).live.position == 4
    assert isinstance(opened(game_file("miaui")).engine, ReplayEngine)


def test_play_seats_the_players_at_the_numbered_deal(opened, window):
    seats = opened("play", "hanabi", "--players", " Ann, Bo,bot:partner", "--seed", 7).engine.seats
    assert [seat.bot.name if seat.bot else seat.name for seat in seats] == ["Ann", "Bo", "partner"]
    (saved,) = saves.unfinished(window.database)
    assert saved.record().setup == registry.find("hanabi").rules.deal(3, {}, 7, 0)


@pytest.mark.parametrize(
    ("players", "seated"),
    [
        ("Owl,bot:partner", [("Owl", 1), ("Fox", 0)]),
        ("owl,bot:partner,Fox", [("owl", 1), ("Rabbit", 2), ("Fox", 0)]),
        ("Rabbit,bot:partner,bot:novice", [("Rabbit", 2), ("Owl", 1), ("Fox", 0)]),
        ("Zoe\u0308,Fox", [("Zo\u00eb", 0), ("Fox", 1)]),
    ],
)
def test_a_computer_player_takes_an_animal_that_nobody_is_called(opened, players, seated):
    seats = opened("play", "hanabi", "--players", players).engine.seats
    assert [(seat.name, seat.color) for seat in seats] == seated


def test_play_opens_an_event(opened, window):
    opened("play", "skyrockets", "--players", "Ann,bot:steady", "--event", 3)
    assert saves.unfinished(window.database)[0].record().options == {"event": 3}


def test_play_opens_hat_guessing(opened):
    screen = opened("play", "hat", "--players", "Ann", "--seed", 7)
    assert (screen.trainer.attempt_log.person, screen.module.solution) == ("Ann", Dealer(7).deal())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hanabi --players Ann", "2 to 6 players, not 1"),
        ("hanabi --players Ann,ann", "Two players are called"),
        ("hanabi --players Zo\u00eb,Zoe\u0308", "Two players are called Zo\u00eb."),
        (f"hanabi --players Ann,{'B' * 300}", "may have 24 characters"),
        (f"hat --players {'B' * 25}", "may have 24 characters"),
        ("hanabi --players Ann,,Bo", "needs a name"),
        ("hanabi --players Ann,bot:expert", "novice, partner, club, oracle"),
        ("miaui --event 1", "has no events"),
        ("skyrockets --event 0", "from 1 to"),
        ("hat --players bot:partner", "no computer players"),
    ],
)
def test_a_table_that_cannot_be_is_refused_before_any_window(run, monkeypatch, line, words):
    monkeypatch.delattr(windows, "launch")
    assert words in run("play", *line.split()).refusal


_LAUNCH = """
import sys
from tabletop.app import launch
from tabletop.app.window.main_window import Window
from tabletop.cli.main import main
from PySide6.QtCore import QTimer

def go_home(window, go=Window.go_home):
    go(window)
    window.settings.set("probe", True)
    QTimer.singleShot(0, window.close)

Window.go_home = go_home
assert main([]) == 0
print(*sys.modules)
"""


def test_the_app_starts_light_and_keeps_to_its_home(python, home, tmp_path, monkeypatch):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(elsewhere))
    ran = python("-c", _LAUNCH)
    assert ran.status == 0, ran.err
    assert not {"pyqtgraph", "PySide6.QtMultimedia", "tabletop.cli.commands"} & {*ran.out.split()}
    assert "probe" in (home / "settings.json").read_text()
    assert not [path for path in elsewhere.rglob("*") if "tabletop" in path.name.lower()]


def test_the_self_test_leaves_the_users_data_alone(python, home, tmp_path):
    shots = tmp_path / "new" / "shots"
    ran = python("-m", "tabletop", "self-test", "--only", "shell", "--screenshots", shots)
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "self-test passed"), ran.err
    assert (shots / "home.png").read_bytes()[16:24] == (1280).to_bytes(4) + (720).to_bytes(4)
    assert not home.exists()


_BROKEN = """
import os, sys
from PySide6.QtCore import QTimer
from tabletop.app.window.main_window import Window
from tabletop.cli.main import main

def fail(*_):
    raise ValueError("the cause")

def fail_then_crash(*_):
    QTimer.singleShot(0, fail)
    QTimer.singleShot(0, os.abort)

{fault}
sys.exit(main(["self-test", "--only", "shell"]))
"""


def test_the_self_test_says_why_the_window_cannot_be_made(python):
    ran = python("-c", _BROKEN.format(fault="Window.__init__ = fail"))
    assert (ran.status, ran.out) == (1, "self-test failed\n")
    assert "ValueError: the cause" in ran.err


def test_the_self_test_says_why_even_if_qt_then_crashes(python, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # A crash leaves the data folder behind.
    ran = python(
        "-c", _BROKEN.format(fault="Window.activateWindow = fail_then_crash"), cwd=tmp_path
    )
    assert ran.status != 0
    assert "ValueError: the cause" in ran.err
    assert "Fatal Python error" in ran.err


@pytest.fixture
def desktop(monkeypatch):
    """A Linux desktop that has every library but those added to the set."""
    missing = set()
    monkeypatch.setattr(system_libraries, "_loads", lambda library: library not in missing)
    monkeypatch.setenv("DISPLAY", "not a display")
    for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    return missing


@linux
@pytest.mark.parametrize("line", ["", "play miaui", "self-test"])
def test_missing_libraries_are_named_with_the_command_that_installs_them(run, desktop, line):
    desktop |= {"libEGL.so.1", "libxcb-cursor.so.0"}
    refusal = run(*line.split()).refusal
    assert "`sudo apt install libegl1 libxcb-cursor0`" in refusal
    assert "`sudo dnf install libglvnd-egl xcb-util-cursor`" in refusal


@linux
def test_wayland_needs_no_x11_libraries(desktop, monkeypatch):
    desktop.add("libxcb-cursor.so.0")
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert system.require_qt() is None


@linux
def test_no_screen_is_a_refusal_not_an_abort(run, desktop, monkeypatch):
    assert '"not a display", does not answer' in run().refusal
    monkeypatch.delenv("DISPLAY")
    assert "DISPLAY is not set" in run().refusal


@linux
def test_a_library_is_looked_for_by_loading_it():
    loads = system_libraries._loads
    assert (loads("libm.so.6"), loads("libtabletop-none.so")) == (True, False)
