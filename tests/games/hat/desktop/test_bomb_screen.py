import pytest
from PySide6.QtCore import Qt

from tabletop.games.hat.desktop.menu import Menu
from tabletop.games.hat.desktop.modes.bomb import BombScreen
from tabletop.games.hat.model.bomb import PRESETS, Ending
from tabletop.games.hat.model.position import Place

Key = Qt.Key


@pytest.fixture
def screen(tour, robot) -> BombScreen:
    robot.press("Bomb")
    robot.press("Sparkler")
    return robot.screen(BombScreen)


def test_defusing_sets_a_best(tour, robot, screen) -> None:
    for _ in range(3):
        tour.wait(20)
        tour.select_right()
        robot.key(Key.Key_Return)
        assert screen.module.fuse, "Enter must not cut the fuse short"
        tour.wait(3)
        tour.wait(2)
    assert screen.bomb.ending is Ending.DEFUSED
    assert tour.trainer.attempt_log.best_bomb(PRESETS[0]) == pytest.approx(68.649, abs=0.001)
    assert "best time" in screen.news.body.text()
    robot.press("Another bomb")
    assert robot.screen(BombScreen).countdown.reading == "10:00"


def test_the_countdown_waits_on_a_solved_module(tour, screen) -> None:
    solved = tour.solution.position
    tour.select_right()
    tour.wait(3)
    tour.wait(1.5)
    assert (screen.board.display.position, screen.countdown.reading) == (solved, "9:57")
    tour.wait(0.5)
    assert (tour.solution.position != solved, screen.countdown.reading) == (True, "9:57")


def test_no_module_is_dealt_behind_a_dialog(tour, robot, screen) -> None:
    tour.select_right()
    tour.wait(3)
    robot.press("Settings")
    tour.wait(100)
    assert (screen.module, screen.countdown.reading) == (None, "9:57")


def test_three_strikes_explode_and_each_can_be_read(tour, robot, screen) -> None:
    missed = []
    for strike in (1, 2, 3):
        missed.append(tour.solution.position)
        tour.select_wrong()
        tour.wait(3)
        reading = screen.countdown.reading
        tour.wait(1000)
        assert (screen.countdown.strikes, screen.countdown.reading) == (strike, reading)
        assert screen.review.isVisible()
        if strike < 3:
            robot.key(Key.Key_Return)
    assert screen.bomb.ending is Ending.STRUCK_OUT
    robot.press("Strike 1")
    assert screen.board.display.position == missed[0]
    assert tour.trainer.attempt_log.to_retry() == missed


def test_time_runs_out_under_a_burning_fuse(tour, screen) -> None:
    tour.wait(599)
    tour.select_right()
    assert screen.countdown.reading == "0:01"
    tour.wait(5)
    assert (screen.bomb.ending, screen.bomb.disarmed) == (Ending.TIMED_OUT, 0)
    assert screen.board.display.clues
    assert len(tour.trainer.attempt_log.attempts) == 1


def test_a_press_just_too_late_does_not_light_the_next_fuse(tour, robot, screen) -> None:
    tour.select_right()
    place = screen.module.fuse.place
    tour.wait(3)
    robot.pause = 0.1
    tour.press_card(place)
    tour.wait(2)
    assert (screen.bomb.disarmed, screen.module.fuse) == (1, None)


def test_pausing_hides_the_position(tour, robot, screen) -> None:
    tour.wait(30)
    robot.key(Key.Key_Escape)
    paused = robot.picture()
    screen.module.solution = tour.trainer.dealer.deal()
    screen.refresh()
    assert robot.picture() == paused
    assert screen.board.accessibleDescription() == ""
    assert robot.button("Copy the position").reason
    tour.wait(900)
    robot.key(Key.Key_1, Key.Key_1)
    robot.press("Go on")
    assert (screen.countdown.reading, screen.module.fuse) == ("9:30", None)
    assert screen.board.cards[Place(1, 1)].isVisible()


def test_leaving_asks_first(robot, screen) -> None:
    robot.press("All modes")
    robot.press("Cancel")
    assert robot.screen(BombScreen).paused
    robot.press("All modes")
    robot.press("Leave it")
    robot.screen(Menu)
