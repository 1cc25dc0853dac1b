"""The module itself, in Practice."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from tabletop.games.hat.desktop.modes.practice import PracticeScreen
from tabletop.games.hat.desktop.pieces.display import Lamp
from tabletop.games.hat.desktop.screens import SCREENS
from tabletop.games.hat.game import GAME
from tabletop.games.hat.model import notation
from tabletop.games.hat.model.dealer import Dealer
from tabletop.games.hat.model.position import Clue, Place
from tabletop.games.hat.words import explain

Key = Qt.Key


@pytest.fixture
def screen(tour, robot) -> PracticeScreen:
    robot.press("Practice")
    return robot.screen(PracticeScreen)


def test_the_fuse_burns_down_and_disarms(tour, screen) -> None:
    tour.wait(12.5)
    tour.select_right()
    tour.wait(1)
    assert screen.board.fuse.look.share == pytest.approx(1.95 / 3)
    tour.wait(1.64)
    assert (screen.last, screen.board.lamp.look) == (None, "hat/lamp-off")
    tour.wait(0.02)
    assert screen.board.lamp.look == "hat/lamp-disarmed"
    assert [(a.correct, a.seconds) for a in tour.trainer.attempt_log.attempts] == [(True, 12.5)]


def test_each_press_switches_the_flare_and_adds_time(tour, screen) -> None:
    tour.press_card(Place(1, 1))
    assert screen.board.fuse.look.flare == "hat/flare-red"
    tour.wait(1)
    tour.press_card(Place(1, 1))
    assert screen.board.fuse.look[:2] == (pytest.approx(2.15 / 3), "hat/flare-green")
    tour.press_card(Place(1, 1))
    assert screen.board.fuse.look[:2] == (pytest.approx(2.35 / 3), "hat/flare-red")
    tour.wait(1.95)
    assert screen.last is None
    tour.wait(0.02)
    assert screen.last


def test_a_double_click_is_two_presses(tour, robot, screen) -> None:
    tour.wait(5)
    robot.settle()
    tour.press_card(Place(2, 2))
    robot.pause = 0.05
    tour.press_card(Place(2, 2))
    assert screen.module.fuse.green


def test_a_change_of_card_gives_the_last_cards_clue(tour, screen) -> None:
    position = tour.solution.position
    tour.press_card(Place(1, 1))
    tour.wait(2)
    tour.press_card(Place(3, 2))
    assert [place for place, card in screen.board.cards.items() if card.look.flare] == [(3, 2)]
    tour.wait(3)
    assert screen.last.given == Clue(3, position.card(Place(3, 2)).color)
    assert screen.last.seconds == 0


def test_row_then_slot_and_arrows(robot, screen) -> None:
    robot.key(Key.Key_4, Key.Key_Backspace, Key.Key_2)
    assert (screen.board.display.focus_row, screen.module.fuse) == (2, None)
    robot.key(Key.Key_3)
    assert screen.module.fuse[1:3] == ((2, 3), False)
    robot.key(Key.Key_Space)
    assert screen.module.fuse[1:3] == ((2, 3), True)
    robot.key(Key.Key_Down, Key.Key_Left, Key.Key_Space)
    assert screen.module.fuse[1:3] == ((3, 2), False)


def test_a_held_key_presses_once(robot, screen) -> None:
    robot.key(Key.Key_1, Key.Key_1)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ", True)
    QGuiApplication.sendEvent(screen, held)
    assert not screen.module.fuse.green


def test_a_strike_shows_the_answer_and_names_the_slip(tour, robot, screen) -> None:
    screen.arm(solution := tour.trainer.dealer.deal(clue_value=5))
    right = solution.valid_clues[0]
    tour.press_card(solution.position.touched(right)[0], 1 if right.is_color else 2)
    tour.wait(3)
    display, review = screen.board.display, screen.review
    assert (display.lamp, display.clues) == (Lamp.STRIKE, solution.valid_clues)
    assert list(review.given.clues) == [display.wrong_clue] == [screen.last.given]
    assert review.slip.isVisible()
    assert "Wrong flare" in review.slip.title.text() + review.slip.body.text()
    robot.key(Key.Key_Down, Key.Key_Down)
    assert screen.board.display.focus_row == solution.turns[0].row
    assert screen.manual.lit == [solution.turns[0].rule]
    robot.key(Key.Key_Return)
    assert tour.solution != solution


def test_enter_submits_and_a_second_deals_the_next(tour, robot, screen) -> None:
    first = tour.solution
    robot.key(Key.Key_Return)
    assert (tour.solution, screen.status_line.text()) == (first, "Press a card first.")
    tour.select_right()
    robot.key(Key.Key_Return)
    assert screen.last.disarmed
    tour.wait(100)
    assert (screen.board.display.position, screen.board.display.lamp) == (
        first.position,
        Lamp.DISARMED,
    )
    assert screen.news.isVisible() and screen.module is None
    robot.key(Key.Key_Return)
    assert not screen.news.isVisible()
    assert tour.solution != first
    assert screen.module.fuse is None


def test_a_second_enter_does_not_skip_the_answer(tour, robot, screen) -> None:
    tour.select_wrong()
    robot.pause = 0.1
    robot.key(Key.Key_Return, Key.Key_Return)
    assert screen.review.isVisible()


def test_hints_come_one_step_at_a_time_and_set_no_best(tour, robot, screen) -> None:
    shown = []
    for _ in range(explain.STEPS):
        robot.key(Key.Key_H)
        display = screen.board.display
        shown.append((len(display.turns), bool(display.clues)))
    assert shown == [*((n, False) for n in (0, 1, 2, 3, 4, 4)), (4, True)]
    tour.select_right()
    robot.press("Give this clue")
    assert screen.last.disarmed
    assert tour.trainer.attempt_log.best_time() is None


def test_a_missed_position_can_be_retried(tour, robot, screen) -> None:
    missed = tour.solution
    tour.select_wrong()
    robot.key(Key.Key_Return)
    robot.press("Retry missed (1)")
    assert tour.solution == missed
    tour.select_right()
    robot.key(Key.Key_Return)
    robot.key(Key.Key_Return)
    assert robot.button("Retry missed (0)").reason
    assert not screen.retrying


def test_a_dialog_pauses_the_clock_and_the_fuse(tour, robot, screen) -> None:
    tour.wait(4)
    robot.key(Key.Key_H, Key.Key_H)
    tour.select_right()
    robot.key(Key.Key_F1)
    tour.wait(100)
    robot.key(Key.Key_Escape)
    assert (screen.paused, screen.last) == (True, None)
    assert not any(button.isVisible() for button in screen.hints.buttons)
    robot.click(screen.board.shutter)
    tour.wait(3)
    assert (screen.last.disarmed, screen.last.seconds) == (True, 4)


def test_an_expert_can_turn_the_shapes_off(tour, robot, screen) -> None:
    def bordered():
        piece = next(card for card in screen.board.cards.values() if card.look.border)
        return robot.picture().copy(piece.sceneBoundingRect().toRect())

    shaped = bordered()
    robot.key(Key.Key_F10)
    robot.press("Tell borders and flares apart by shape")
    robot.key(Key.Key_Escape, Key.Key_Return)
    assert not screen.paused
    assert bordered() != shaped
    tour.press_card(Place(1, 1))
    assert screen.board.fuse.look.flare == "hat/flare-red-plain"


def test_the_position_is_copied_and_the_manual_stays_folded(tour, robot, screen) -> None:
    robot.key(Key.Key_C, modifier=Qt.KeyboardModifier.ControlModifier)
    assert notation.read(QGuiApplication.clipboard().text()) == tour.solution.position
    assert screen.manual.isVisible()
    robot.press("Fold the manual")
    robot.press("All modes")
    robot.press("Practice")
    assert robot.screen(PracticeScreen).manual.isHidden()


def test_play_opens_practice_for_a_person_and_a_seed(window, robot) -> None:
    SCREENS.quick_start(window, GAME, ["Ann"], 7)
    screen = robot.screen(PracticeScreen)
    assert (screen.trainer.attempt_log.person, screen.module.solution) == ("Ann", Dealer(7).deal())
