"""A change of language or text size builds the screen again, and loses nothing."""

import pytest
from PySide6.QtCore import Qt

from tabletop.games.hat.desktop.menu import Menu
from tabletop.games.hat.game import GAME

Key = Qt.Key


@pytest.fixture
def change(robot, window):
    def change(name="text_size", value=150):
        before = window.current
        window.change_setting(name, value)
        robot.wait_until(lambda: window.current is not before, "a new screen")
        assert type(window.current) is type(before) and not window.sheets
        return window.current

    return change


def test_a_bomb_goes_on(tour, robot, change):
    robot.press("Bomb")
    robot.press("Sparkler")
    tour.select_wrong()
    tour.wait(3)
    screen = change()
    tour.wait(100)
    assert (screen.countdown.reading, screen.countdown.strikes) == ("9:57", 1)
    assert screen.review.isVisible() and screen.board.display.wrong_clue
    robot.key(Key.Key_Return)
    solution = tour.solution
    tour.select_right()
    screen = change("language", "de")
    tour.wait(100)
    assert (screen.paused, screen.countdown.reading, tour.solution) == (True, "9:57", solution)
    assert screen.news.title.text() != "Sparkler"
    robot.key(Key.Key_Return)
    tour.wait(3)
    assert screen.bomb.disarmed == 1


@pytest.mark.parametrize(
    ("path", "keys"),
    [
        (["All lessons", "A whole module"], [Key.Key_H, Key.Key_Return, Key.Key_2]),
        (["All lessons", "A whole module"], [Key.Key_H, Key.Key_Return, Key.Key_H]),
        (["All lessons", "Borders"], [Key.Key_H, Key.Key_Return, Key.Key_2]),
        (["Practice"], [Key.Key_H, Key.Key_H]),
        (["Practice"], [Key.Key_1, Key.Key_1, Key.Key_Return, Key.Key_Down]),
        (["Drills", "Respond order"], [Key.Key_4, Key.Key_3, Key.Key_2, Key.Key_1]),
        (["Solver"], [Key.Key_Right, Key.Key_Return, Key.Key_Down]),
    ],
)
def test_every_mode_goes_on(tour, robot, window, change, path, keys):
    for label in path:
        robot.press(label)
    robot.key(*keys)
    before = (window.current.board.display, window.current.narrate())
    screen = change()
    if getattr(screen, "paused", False):
        robot.key(Key.Key_Return)
    assert (screen.board.display, screen.narrate()) == before


def test_the_riddle_goes_on(tour, robot, window, change):
    robot.press("Learn")
    robot.key(Key.Key_1, Key.Key_Return, Key.Key_0)
    before = (window.current.round, window.current.mistake.words)
    screen = change()
    assert (screen.round, screen.mistake.words, screen.results) == (*before, [True, False])


def test_the_guest_keeps_their_progress_in_another_language(tour, robot, window, change):
    assert change("language", "de").trainer.attempt_log.person == "Gast"
    robot.press("Practice")
    robot.key(Key.Key_1, Key.Key_1, Key.Key_Return)
    window.go_home()
    change("language", "fr")
    window.open_box(GAME)
    trainer = robot.screen(Menu).trainer
    assert (trainer.people, len(trainer.attempt_log.attempts)) == (["Gast"], 1)
