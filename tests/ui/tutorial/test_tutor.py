from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt

from tabletop.app.home.setup import SetUp
from tabletop.storage import saves
from tabletop.ui.graphics.stage import ArtPiece
from tabletop.ui.tutorial.tutor import Tutor

Key = Qt.Key


@pytest.fixture
def tutor(pebbles, window, robot):
    window.tutorials.start(pebbles)
    robot.settle()
    return window.current.findChild(Tutor)


def test_following_the_pointer_ends_at_the_set_up_and_saves_nothing(tutor, window, robot):
    assert robot.follow_tutorial() >= 3
    robot.screen(SetUp)
    assert not saves.unfinished(window.database)


def test_only_the_lit_spot_can_be_pressed(tutor, window, robot):
    table = window.current
    robot.click(table.curtain.button)
    assert table.latest.seat is None
    robot.click(tutor.next)
    robot.click(table.curtain.button)
    assert table.latest.seat == 0
    robot.click(table.buttons[2])
    robot.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert table.latest.view.left == 7
    robot.click(table.buttons[1])
    assert table.latest.view.left == 6
    robot.key(Key.Key_Z, modifier=Qt.KeyboardModifier.ControlModifier)
    assert robot.sheet() is None


def test_enter_presses_what_is_pointed_at(tutor, window, robot):
    robot.key(Key.Key_Return, Key.Key_Return, Key.Key_Return)
    assert window.current.latest.view.left == 6


def test_a_private_step_survives_a_look_at_another_window(tutor, window, robot):
    robot.key(Key.Key_Return, Key.Key_Return)
    window.current.interrupt()
    robot.key(Key.Key_Return)
    assert window.current.latest.view.left == 6


@pytest.mark.parametrize("by_key", [True, False])
def test_it_can_always_be_skipped(tutor, robot, by_key):
    robot.click(tutor.next)
    robot.key(Key.Key_Escape) if by_key else robot.press("Skip the tutorial")
    robot.screen(SetUp)


def test_it_is_offered_on_first_play_only_and_stays_in_the_rules(pebbles, window, robot):
    window.tutorials.offered = True
    robot.press("Pebbles")
    robot.press("I know the game")
    robot.choose("Home")
    robot.press("Pebbles")
    assert robot.sheet() is None
    robot.key(Key.Key_F1)
    robot.press("Play the tutorial")
    assert window.current.findChild(Tutor)


def test_the_light_falls_on_the_piece_that_a_step_points_at(tutor, window, robot):
    piece = ArtPiece(window.current.stage, "art/marks/trash")
    piece.put(QRectF(300, 200, 40, 40))
    tutor.step = replace(tutor.step, at=lambda: piece)
    tutor.look()
    assert window.current.mapTo(window, tutor.spot.center().toPoint()) == robot.point(piece)


def test_it_begins_after_the_question_about_a_game_that_could_not_be_saved(
    pebbles_table, pebbles, window, robot, monkeypatch
):
    room = pebbles_table.live.room
    monkeypatch.setattr(room, "save", lambda: None)
    room.unsaved = True
    window.tutorials.start(pebbles)
    robot.settle()
    assert window.current is pebbles_table
    robot.press("Leave without it")
    assert robot.follow_tutorial() >= 3
