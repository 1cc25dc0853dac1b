"""Learn, the drills, the solver and progress."""

import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from tabletop.games.hat.desktop.lessons.whole import WholeLesson
from tabletop.games.hat.desktop.menu import Menu
from tabletop.games.hat.desktop.modes.drill import DrillScreen
from tabletop.games.hat.desktop.modes.practice import PracticeScreen
from tabletop.games.hat.desktop.modes.progress import ProgressScreen
from tabletop.games.hat.desktop.modes.solver import SolverScreen
from tabletop.games.hat.model import notation
from tabletop.games.hat.model.position import Card, Instruction, Kind, Mark, Place
from tabletop.games.hat.training.drills import DRILLS
from tabletop.games.hat.training.lessons import WHOLE
from tabletop.games.hat.words import manual
from tabletop.storage import attempts
from tabletop.storage.attempts import Attempt

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def keys(text: str) -> list[Qt.Key]:
    return [Key(ord(letter.upper())) for letter in text]


def test_the_self_test_plays_every_mode(tour, qtbot, qapp) -> None:
    with qtbot.assertNotEmitted(qapp.focusWindowChanged):  # As by a part shown with no parent.
        tour.run()
    modes = {attempt.mode for attempt in tour.trainer.attempt_log.attempts}
    assert modes == {
        "lesson",
        "learn",
        "practice",
        "bomb",
        "whole bomb",
        *(drill.mode for drill in DRILLS),
    }


def test_a_lesson_by_keyboard_lights_the_line_in_use(tour, robot) -> None:
    tour.open_lesson(WHOLE)
    screen, solution = robot.screen(WholeLesson), tour.solution
    assert screen.manual.lit == [manual.RESPOND]
    robot.key(*keys("".join(map(str, solution.respond_order))), Key.Key_Return)
    robot.key(*keys(str(solution.turns[0].row)), Key.Key_Return)
    for turn in solution.turns:
        assert screen.manual.lit == [manual.FIRST_FIT]
        robot.key(*keys(f"{turn.instruction.slot or ''}{turn.instruction.kind[0]}"))
        assert screen.manual.lit == [turn.rule]
        assert screen.board.display.turns[-1] == turn
        robot.key(Key.Key_Return)
    robot.key(*keys(str(solution.clue_value)), Key.Key_Return, Key.Key_Return)
    clue = solution.valid_clues[0]
    row, slot = solution.position.touched(clue)[0]
    robot.key(*keys(f"{row}{slot}{' ' * clue.is_color}"), Key.Key_Return)
    assert screen.results == [True] * 8
    assert solution.clue_rule in screen.manual.lit
    robot.key(Key.Key_Return)
    assert (screen.results, tour.solution == solution) == ([], False)


def test_a_wrong_step_is_explained_and_asked_again(tour, robot) -> None:
    tour.open_lesson(WHOLE)
    screen = robot.screen(WholeLesson)
    for _ in range(2):
        robot.press("Show me")
        robot.press("Next")
    turn = tour.solution.turns[0]
    bordered = next(one.place for one in turn.standings if one.card.border)
    tour.answer(Instruction(Kind.SAVE, bordered.slot))
    assert "has a border" in screen.mistake.body.text()
    assert screen.board.display.flagged == (bordered,)
    tour.answer(turn.instruction)
    assert (screen.module, screen.mistake.isVisible()) == (None, False)
    assert [(a.correct, a.topics) for a in tour.trainer.attempt_log.attempts] == [
        (False, (turn.rule,))
    ]


def test_decoding_shows_nothing_of_the_hidden_hand_until_a_miss(tour, robot) -> None:
    robot.press("Drills")
    robot.press("Decode")
    screen = robot.screen(DrillScreen)
    question = screen.question
    own = [card for place, card in screen.board.cards.items() if place.row == question.row]
    assert [card.look.face for card in own] == [None] * 4
    assert all("face down" in line for line in screen.board.describe(own))
    assert robot.button("Copy the position").reason
    touched = [place for place, card in screen.board.cards.items() if card.look.clue]
    assert touched == list(question.solution.position.touched(question.heard))
    tour.answer(Instruction.worth((question.right[0].value + 1) % 13))
    assert all(card.look.face for card in own)
    assert screen.results == [False]


@pytest.fixture
def solver(tour, robot) -> SolverScreen:
    robot.press("Solver")
    QGuiApplication.clipboard().setText("\ufeff" + notation.EXAMPLE.upper().replace("|", "\r\n"))
    robot.key(Key.Key_V, modifier=CONTROL)
    return robot.screen(SolverScreen)


def test_a_pasted_position_is_worked_through(solver) -> None:
    assert solver.board.display.position == notation.read(notation.EXAMPLE)
    assert solver.steps.buttons[-1].label == "Clue 2 or 3 to Cathy (row 3)"


def test_a_position_is_entered_by_clicks_and_keys(robot, solver) -> None:
    robot.click(solver.board.cards[Place(4, 4)])
    for button in (solver.editor.colors["y"], solver.editor.ranks[5]):
        robot.click(button)
    robot.press("white border")
    assert solver.editor.position.card(Place(4, 4)) == Card("y", 5, Mark.CRITICAL, Kind.SAVE)
    robot.key(*keys(" 1"), Key.Key_Up, *keys("b2/"))
    text = solver.text.toPlainText().splitlines()
    assert (text[0], text[4]) == ("1,2,1,3,2", "b2x/p r3 b4! y5!/s")
    assert Place(4, 1) in solver.board.display.flagged


def test_an_impossible_position_is_refused_by_row_and_card(robot, solver) -> None:
    QGuiApplication.clipboard().setText(notation.EXAMPLE.replace("p4 p4", "r5! r5!"))
    robot.key(Key.Key_V, modifier=CONTROL)
    robot.key(Key.Key_Return)
    assert solver.editing
    assert solver.news.body.text().startswith("Row 2, card 4 (red 5")


def test_progress_plots_each_persons_own_attempts(tour, robot) -> None:
    now = time.time()
    tour.trainer.attempt_log.attempts += [
        Attempt(now - 86400 * days, "practice", "", "", right, seconds, hints, ("P2",))
        for days, right, seconds, hints in (
            (5, 1, 40, 0),
            (5, 0, 9, 0),
            (0, 1, 5, 2),
            (0, 1, 20, 0),
        )
    ]
    robot.press("Progress")
    screen = robot.screen(ProgressScreen).charts

    def plotted(chart) -> list[list[float]]:
        return [list(item.getData()[1]) for item in chart.plot.items if hasattr(item, "getData")]

    assert plotted(screen.times) == [[5], [40, 20], [40, 30]]
    assert plotted(screen.accuracy)[0] == pytest.approx([100, 50, 200 / 3, 75])
    assert "P2: 2 / 3" in screen.rules.accessibleDescription()
    robot.press("By day")
    assert (plotted(screen.times)[0], plotted(screen.accuracy)[0]) == ([40, 20], [50, 100])

    robot.key(Key.Key_Escape)
    robot.press("Guest")
    robot.press("Add")
    assert robot.sheet(), "an empty name is refused"
    robot.type("<b>Al</b> & co")
    robot.key(Key.Key_Return)
    assert robot.screen(Menu).trainer.people == ["<b>Al</b> & co"]
    robot.press("Progress")
    assert not robot.screen(ProgressScreen).charts.times.view.isVisible()


def test_a_finished_lesson_leads_on_to_practice(tour, robot) -> None:
    tour.open_lesson(WHOLE)
    screen = robot.screen(WholeLesson)
    assert screen.aim.isVisible()
    robot.key(*[Key.Key_H, Key.Key_Return] * 7, Key.Key_H)
    assert screen.aim.title.text() == "Why it works"
    assert screen.board.lamp.look == "hat/lamp-off", "being shown an answer is not getting it right"
    robot.press("On to Practice")
    robot.screen(PracticeScreen)


def test_progress_leads_to_the_drill_for_the_weakest_rule(tour, robot) -> None:
    results = [("P2", False), ("D1", False), ("D1", True), ("D1", False)]
    tour.trainer.attempt_log.attempts += [
        Attempt(0, "learn", "", "", r, 1, 0, (t,)) for t, r in results
    ]
    robot.press("Progress")
    robot.press("Drill “D1: one of a pair”")
    assert robot.screen(DrillScreen).drill.key == "discard"


def test_the_rules_chart_keeps_its_room_beside_an_empty_one(tour, robot) -> None:
    tour.trainer.attempt_log.attempts.append(Attempt(0, "practice", "", "", False, 1, 0, ("P2",)))
    robot.press("Progress")
    charts = robot.screen(ProgressScreen).charts
    assert charts.rules.height() == pytest.approx(charts.times.height(), abs=2)


def test_escape_pauses_and_then_leads_back(tour, robot) -> None:
    robot.press("Practice")
    robot.key(Key.Key_Escape)
    assert robot.screen(PracticeScreen).paused
    robot.key(Key.Key_Escape)
    robot.screen(Menu)


def test_statistics_count_neither_a_lesson_nor_a_whole_bomb_as_an_answer(robot, window) -> None:
    position = notation.EXAMPLE
    for attempt in (
        Attempt(1, "lesson", "riddle", "", True, 0),
        Attempt(2, "bomb", position, "1 r", True, 9),
        Attempt(3, "bomb", position, "1 y", False, 9),
        Attempt(4, "whole bomb", "3/10", "timed out", False, 600),
    ):
        attempts.add(window.database, "hat", "Eve", attempt)
    robot.press("Statistics")
    said = [label.text() for label in window.findChildren(QLabel) if "so far" in label.text()]
    assert said == ["1 of 2 answers right so far."]
