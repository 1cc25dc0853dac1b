"""Replay, looking back, what if and review, on screen."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLabel

from tabletop.games import registry
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.hanabi.display.aids import Aids
from tabletop.games.hanabi.display.looks import Picked, hand_looks
from tabletop.games.hanabi.model.cards import Clue, Color
from tabletop.games.hanabi.model.state import Discard, Play
from tabletop.selftest.games.hanabi import move_by_keys
from tabletop.storage import saves
from tabletop.ui.theme import theme
from tests.games.hanabi.exposure import faces_on_screen
from tests.games.hanabi.helpers import played_by, stacked

Key = Qt.Key
HANDS = "r1 r5 g3 y4 w4  b1 b2 y3 g4 w3"
MOVES = (Clue(1, color=Color.BLUE), Play(5), Clue(1, rank=3), Clue(0, rank=5), Discard(1), Play(6))


@pytest.fixture
def record():
    match = stacked(HANDS, *MOVES)
    match.abandon()
    return match.record


@pytest.fixture
def replay(robot, record):
    robot.shell.show_replay(record)
    robot.settle()
    return robot.screen(HanabiTable)


def click_row(robot, log, row):
    log.scrollTo(log.log.index(row))
    middle = log.visualRect(log.log.index(row)).center()
    robot.click(log.viewport().mapTo(robot.window, middle).toPointF())


def test_stepping_and_jumping_show_the_same_table(robot, replay):
    robot.key(*[Key.Key_Right] * 5)
    stepped = [(card.look, card.pos()) for card in replay.board.cards if card.isVisible()]
    robot.key(Key.Key_End, Key.Key_Home)
    click_row(robot, replay.log, 5)
    assert replay.engine.position == 5
    robot.key(Key.Key_Left, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert stepped == [(card.look, card.pos()) for card in replay.board.cards if card.isVisible()]


def test_a_replay_is_seen_by_any_seat_or_with_everything_shown(robot, replay):
    assert faces_on_screen(replay) == set(range(10))
    robot.press("Bruno")
    assert faces_on_screen(replay) == set(range(5))
    assert replay.board.cards[5].look.can_be


def test_looking_back_stays_in_ones_own_seat_and_changes_nothing(robot, sit):
    table = sit(stacked(HANDS, *MOVES))
    robot.key(Key.Key_Return)
    now = table.latest.view
    robot.press("Look back")
    robot.key(Key.Key_Home, Key.Key_1, Key.Key_P)
    assert table.latest.view.turn == 0 and faces_on_screen(table) == set(range(5, 10))
    assert not any(map(robot.buttons, ("Everything", "Bruno", "Review", "What if?")))
    robot.press("Back to the game")
    assert table.latest.view == now


def test_a_what_if_starts_with_that_turns_tokens_and_leaves_the_original(robot, replay, record):
    robot.key(*[Key.Key_Right] * 4)
    robot.press("What if?")
    robot.click(robot.buttons("Partner")[1])
    robot.shell.settings.set("computer_pace", 0)
    robot.press("Play on")
    table = robot.screen(HanabiTable)
    assert (table.latest.view.turn, table.latest.view.clues, table.latest.seat) == (4, 5, 0)
    move_by_keys(robot, Play(0))
    robot.wait_until(lambda: table.latest.view.turn == 6, "the computer to move")
    table.live.room.abandon()
    branch = table.live.finished_record()
    assert branch.extras["what_if"] and branch.moves[:5] == (*record.moves[:4], {"play": 0})
    assert record.moves[4] == {"discard": 1}


def test_the_review_and_the_replay_follow_each_other(robot, replay):
    robot.press("Review")
    review = replay.review
    robot.wait_until(lambda: review.analysis, "the analysis")
    point = review.moments.log.lines[1]
    assert str(point.text) == "Move 5: Ada discards the red 5"
    assert any(str(each).startswith("Partner would have") for each in point.details)
    click_row(robot, review.moments, 1)
    assert (replay.engine.position, review.timeline.needle.value()) == (4, 4)
    robot.key(Key.Key_Left)
    assert review.timeline.needle.value() == 3
    robot.click(review.timeline.view)
    assert replay.engine.position == review.timeline.needle.value() > 0


def test_the_review_of_a_flawless_game_says_who_did_what(robot):
    match = stacked("r1 r3 r5 y4 w4  r2 r4 y3 g4 w3", *map(Play, (0, 5, 1, 6, 2)), Clue(0, rank=4))
    match.abandon()
    robot.shell.show_replay(match.record)
    robot.press("Review")
    log = robot.screen(HanabiTable).review.moments.log
    assert [log.index(row).data() for row in range(4, log.rowCount())] == [
        "Ada\nPlayed: 3 · Clues: 0 · Discarded: 0",
        "Bruno\nPlayed: 2 · Clues: 1 · Discarded: 0",
        "Fireworks completed",
        "Move 5: Ada plays the red 5",
    ]


def test_moves_are_tried_face_up_and_taken_back_and_nothing_is_kept(robot, replay, record):
    robot.key(*[Key.Key_Right] * 4, Key.Key_T)
    assert faces_on_screen(replay) >= set(range(5))
    robot.click(replay.board.cards[0])
    robot.press("Play")
    assert replay.latest.view.fireworks[0] == 1 and replay.latest.view.turn == 5
    robot.key(Key.Key_Backspace)
    assert replay.latest.view.fireworks[0] == 0
    robot.click(replay.board.cards[0])
    robot.press("Play")
    robot.key(Key.Key_Escape)
    assert (replay.engine.position, replay.engine.length) == (4, len(record.moves))
    assert not saves.ids(robot.shell.database)


def test_no_moves_are_tried_once_the_game_is_over(robot, replay):
    robot.key(Key.Key_End, Key.Key_T)
    assert replay.latest.over and replay.engine.trying_from is None


def test_a_partners_seat_in_a_replay_shows_what_it_believed(robot):
    record = stacked(HANDS, Clue(1, rank=1), Play(5), Clue(1, color=Color.BLUE)).record
    robot.shell.show_replay(replace(record, extras={"bots": [None, "partner"]}))
    robot.key(Key.Key_End)
    robot.press("Bruno")
    look = robot.screen(HanabiTable).board.cards[6].look
    assert [str(face) for face in look.can_be] == ["b2"]


def test_numbers_for_practised_players_are_off_until_asked_for(robot, record):
    def shown():
        robot.shell.show_replay(record)
        robot.key(Key.Key_Right, Key.Key_Right)
        table = robot.screen(HanabiTable)
        labels = [each.text() for each in table.findChildren(QLabel) if each.isVisible()]
        return str(table.log.log.lines[2].text), [text for text in labels if "Efficiency" in text]

    assert shown() == ("Bruno plays the blue 1", [])
    Aids.store(robot.shell.settings, {"expert": True})
    assert shown() == (
        "2. Bruno plays the blue 1 (slot 5)",
        ["Turn 3  ·  Efficiency 2.00, 0.82 needed"],
    )


@pytest.mark.parametrize(("note", "drawn"), [(" R5", "r5"), ("b1", None), ("keep r5", None)])
def test_a_note_that_names_a_possible_card_is_drawn_as_that_card(note, drawn):
    match = stacked(HANDS, *MOVES[:4])
    match.add_aside({"seat": 0, "card": 1, "note": note})
    look = hand_looks(RULES.view(match.state, 0), Aids.read({}), Picked(), False)[1]
    assert (look.noted and str(look.noted)) == drawn


def test_with_large_text_the_review_stands_beside_the_board(robot, record):
    theme.set_legibility(200, False)
    try:
        robot.shell.show_replay(record)
        robot.press("Review")
        robot.press("Turning points")
        table = robot.screen(HanabiTable)
        assert table.review.moments.isVisible() and not table.review.timeline.isVisible()
        assert all(card.place.right() < table.review.x() for card in table.board.cards)
    finally:
        theme.set_legibility(100, False)


def test_the_board_leaves_no_old_pictures_when_the_review_moves_it(robot, replay):
    def shown():
        return robot.window.screen().grabWindow(robot.window.winId()).toImage()

    robot.button("Review").click()
    robot.button("Review").repaint()
    robot.settle()
    before = shown()
    replay.stage.viewport().update()
    robot.settle()
    board = QRect(0, 0, replay.review.x(), before.height())
    assert not before.isNull() and shown().copy(board) == before.copy(board)


def test_games_that_people_played_replay_and_review_on_screen(robot, shared_data):
    paths = sorted((shared_data / "hanabi-live/human").glob("*.json"))
    for path in paths[::25]:
        match = registry.load(path)
        robot.shell.show_replay(match.record)
        robot.key(Key.Key_End)
        robot.press("Review")
        table = robot.screen(HanabiTable)
        assert str(table.board.centre.score.look[0]) == f"Score {sum(match.state.fireworks)} / 25"
        assert any(str(e.text).startswith("Efficiency") for e in table.review.moments.log.lines)


def test_no_line_of_the_log_overlaps_the_next_after_the_review_was_open(robot):
    robot.shell.show_replay(played_by("partner", 2))
    robot.settle()
    log = robot.screen(HanabiTable).log
    robot.press("Review")
    robot.press("Bruno")
    robot.press("Review")
    rows = range(log.log.rowCount())
    tops = [log.visualRect(log.log.index(row)).top() for row in rows]
    assert [b - a for a, b in pairwise(tops)] == [log.sizeHintForRow(row) for row in rows[:-1]]
