"""The way in, as a newcomer meets it."""

from PySide6.QtCore import Qt

from tabletop.games.hat.desktop.lessons.riddle import RiddleLesson
from tabletop.games.hat.desktop.lessons.rules import RuleLesson
from tabletop.games.hat.desktop.lessons.whole import WholeLesson
from tabletop.games.hat.desktop.pieces.gauges import Tally
from tabletop.games.hat.model import notation
from tabletop.games.hat.model.solver import solve
from tabletop.games.hat.training.attempt_log import AttemptLog
from tabletop.games.hat.training.lessons import ONE_CLUE, TRASH, WHOLE
from tabletop.storage.attempts import Attempt

Key = Qt.Key


def test_a_wrong_sum_misleads_all_three_and_the_right_one_tells_them(tour, robot):
    robot.press("Learn")
    screen = robot.screen(RiddleLesson)
    assert screen.party.badges[screen.round.row].look == "?"
    robot.key(Key.Key_0, Key.Key_Return, Key.Key_H, Key.Key_Return)
    assert screen.results == [True, None], "neither bad luck nor Show me is a failure"
    for said, right in (((screen.round.right + 1) % 10, False), (screen.round.right, True)):
        robot.press(str(said))
        assert [screen.party.bubbles[row].look.right for row in (1, 2, 3)] == [right] * 3
        assert screen.over == right


def test_one_clue_sends_up_three_cards_and_the_lesson_is_kept(tour, robot, window):
    tour.open_lesson(ONE_CLUE)
    screen = robot.screen(RiddleLesson)
    robot.key(*[Key.Key_H, Key.Key_Return] * 3)
    before = {place: card.place for place, card in screen.party.cards.items()}
    robot.press("“green” to Alice = 1")
    moved = [place for place, card in screen.party.cards.items() if card.place != before[place]]
    assert moved == [(1, 2), (2, 1), (3, 2)]
    robot.key(Key.Key_Return)
    assert [screen.party.cards[3, slot].look.face for slot in (1, 2, 3)] == [None] * 3
    robot.key(Key.Key_3, Key.Key_Escape)
    stored = AttemptLog(window.database, "Guest", print)
    assert [(a.mode, a.puzzle) for a in stored.attempts] == [("lesson", "one-clue")]
    assert not any(score.tries for score in stored.by_rule())
    robot.press("Learn")
    first = robot.screen(RuleLesson)
    assert [key for key, line in first.manual.entries.items() if line.isVisible()] == [
        "P4",
        "playable",
    ]
    assert len(first.board.cards) == 4


def test_someone_who_has_trained_goes_on_with_whole_positions(tour, robot):
    tour.trainer.attempt_log.attempts.append(Attempt(0, "learn", "", "", True, 1, 0, ("P4",)))
    robot.press("Learn")
    assert all(line.isVisible() for line in robot.screen(WholeLesson).manual.entries.values())


def test_a_new_mark_is_explained_on_its_card(tour, robot):
    tour.open_lesson(TRASH)
    screen = robot.screen(RuleLesson)
    robot.key(Key.Key_H, Key.Key_Return)
    assert "green 5 is trash although" in screen.aim.body.text()
    assert list(screen.board.display.tags) == [(1, 3)]
    robot.key(Key.Key_Down, Key.Key_Down, Key.Key_H, Key.Key_Return)
    assert not screen.aim.isVisible()


def test_practice_explains_odd_trash_to_a_newcomer_once(tour, robot):
    odd = "0,0,2,1,0 | g5x g3/p y3 b5! | y4! p1 p2 b4 | r3 b4 b1x b2 | p3! p5! b3 p2"
    tour.trainer.dealer.deal = lambda: solve(notation.read(odd))
    robot.press("Practice")
    assert "green 5" in robot.shell.current.odd_mark.body.text()
    tour.select_wrong()
    robot.key(Key.Key_Return, Key.Key_Return)
    assert tour.solution and not robot.shell.current.odd_mark.isVisible()


def test_the_order_stays_in_view_the_13_is_shown_and_show_me_is_no_failure(tour, robot):
    tour.open_lesson(WHOLE)
    screen, solution = robot.screen(WholeLesson), tour.solution
    tour.answer(solution.respond_order)
    robot.key(Key.Key_Return)
    assert screen.board.display.order == solution.respond_order
    assert "Respond order: " in screen.solution.body.text()
    robot.key(*[Key.Key_H, Key.Key_Return] * 5)
    assert screen.findChild(Tally).last_line == "? − 13 = ?"
    robot.key(Key.Key_H)
    assert screen.findChild(Tally).last_line == f"{solution.total} − 13 = {solution.clue_value}"
    robot.key(Key.Key_Return, Key.Key_H)
    assert screen.results == [True, *[None] * 7]
    assert screen.status_line.text().endswith("1 of 1.")


def test_a_drill_stays_on_a_right_answer_with_its_clock_stopped(tour, robot):
    robot.press("Drills")
    robot.press("Respond order")
    screen, first = robot.shell.current, tour.solution
    tour.answer(first.respond_order)
    assert screen.board.display.position == first.position
    tour.wait(1)
    tour.wait(2)
    tour.answer(tour.solution.respond_order)
    assert [attempt.seconds for attempt in tour.trainer.attempt_log.attempts] == [0, 2]
