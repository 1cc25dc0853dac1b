"""Passing one computer around: few actions, and no trace of a pick."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QCursor

from tabletop.core.rules import Audience
from tabletop.games.miaui.desktop.table import picker
from tabletop.games.miaui.desktop.table.finale import Finale
from tabletop.games.miaui.model.state import Dive
from tests.games.miaui.helpers import open_table, pass_time, random_game, table

Key = Qt.Key


def click_with_the_pointer(robot, target):
    """The robot's own clicks leave the desktop's pointer where it was."""
    QCursor.setPos(robot.window.mapToGlobal(robot.point(target)))
    robot.settle()
    robot.click(target)


def pointer(robot):
    return robot.window.mapFromGlobal(QCursor.pos())


def place_of(robot, widget):
    return QRect(widget.mapTo(robot.window, QPoint()), widget.size())


def test_three_people_finish_in_at_most_80_actions(robot):
    wanted, actions = random_game(4, seats=3), []
    screen = open_table(robot, random_game(4, seats=3, rounds=0), speed="usual")
    robot.send = lambda gesture: actions.append(gesture())
    for divers in wanted.state.dived[:-1]:
        for seat, diver in enumerate(divers):
            assert not place_of(robot, screen.curtain.button).contains(pointer(robot))
            click_with_the_pointer(robot, screen.curtain.button)
            assert screen.latest.viewer == seat
            click_with_the_pointer(robot, screen.picker.hand.cards[diver])
            assert screen.latest.viewer is Audience.PUBLIC
        pass_time(robot, screen)
    finale = robot.screen(Finale)
    while finale.timer.isActive():
        finale.count()
    assert tuple(tally.net.look[0] for tally in finale.tallies) == wanted.state.scores
    assert len(actions) == 66


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_neither_the_pointer_nor_the_button_shows_which_diver_was_sent(open_window, size):
    from tabletop.selftest.robot import Robot

    robot, traces = Robot(open_window(size)), set()
    for diver in (1, 4, 7, 9, 12):
        screen = open_table(robot, table())
        click_with_the_pointer(robot, screen.curtain.button)
        click_with_the_pointer(robot, screen.picker.hand.cards[diver])
        assert (screen.latest.viewer, screen.latest.to_move) == (Audience.PUBLIC, {1, 2})
        button, rest = place_of(robot, screen.curtain.button), pointer(robot)
        assert not button.contains(rest)
        assert not screen.picker.hand.region.contains(QPointF(screen.mapFrom(robot.window, rest)))
        traces.add((button.getRect(), rest.toTuple()))
    assert len(traces) == 1


@pytest.mark.parametrize("pause", [0.05, 1])
@pytest.mark.parametrize("diver", [1, 6, 12])
def test_a_second_click_on_a_diver_opens_and_sends_nothing(robot, diver, pause):
    screen = open_table(robot, table())
    robot.click(screen.curtain.button)
    card = screen.picker.hand.cards[diver]
    click_with_the_pointer(robot, card)
    robot.pause = pause
    robot.click(card)
    robot.click(QPointF(screen.mapFromGlobal(QCursor.pos())))
    assert (screen.latest.viewer, screen.latest.to_move) == (Audience.PUBLIC, {1, 2})


@pytest.fixture
def stuck(robot, monkeypatch):
    """Ada has clicked diver 7, on a desktop that does not let an app move the pointer."""
    screen = open_table(robot, table())
    robot.key(Key.Key_Return)
    card = screen.picker.hand.cards[7]
    QCursor.setPos(robot.window.mapToGlobal(robot.point(card)))

    class Stuck:
        pos = staticmethod(QCursor.pos)
        setPos = staticmethod(lambda _point: None)

    monkeypatch.setattr(picker, "QCursor", Stuck)
    robot.click(card)
    return screen


def test_where_the_pointer_cannot_be_moved_only_the_button_sends(robot, stuck):
    robot.key(Key.Key_Return)
    assert (stuck.latest.viewer, stuck.latest.to_move) == (0, {0, 1, 2})
    click_with_the_pointer(robot, stuck.picker.page.button)
    assert (stuck.latest.viewer, stuck.latest.to_move) == (Audience.PUBLIC, {1, 2})
    assert not place_of(robot, stuck.curtain.button).contains(pointer(robot))


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Escape])
def test_the_pointer_is_not_left_on_the_diver(robot, stuck, monkeypatch, key):
    monkeypatch.setattr(picker, "QCursor", QCursor)
    robot.key(key)
    assert stuck.latest.viewer is Audience.PUBLIC
    assert not stuck.picker.hand.region.contains(QPointF(stuck.mapFromGlobal(QCursor.pos())))


def test_alone_a_click_only_chooses(robot):
    screen = open_table(robot, table(), bots=[None, "casual", "casual"])
    robot.click(screen.picker.hand.cards[7])
    assert (screen.picker.hand.choice, 0 in screen.latest.to_move) == (7, True)


def test_the_count_before_a_dive_waits_for_a_dialog_and_shows_nothing_early(robot):
    match = table()
    match.play(Dive(1, 3))
    match.play(Dive(2, 5))
    screen = open_table(robot, match, speed="usual")
    robot.key(Key.Key_Return, Key.Key_9, Key.Key_Return, Key.Key_F1)
    assert not screen.countdown.timer.isActive()
    robot.key(Key.Key_Escape)
    for _ in range(3):
        assert screen.countdown.timer.isActive()
        assert {player.pick for player in screen.lagoon.picture.players} == {None}
        screen.countdown.tick()
    assert screen.round_show.line.text() == "Round 1: Ada 9, Bruno 3 and Cleo 5"


@pytest.mark.parametrize(("rounds", "extras"), [(1, {"dive_waits": True}), (11, {})])
def test_a_continued_game_does_not_dive_before_anyone_is_there(robot, rounds, extras):
    screen = open_table(robot, random_game(1, rounds=rounds), speed="usual", **extras)
    assert (screen.controls(), screen.countdown.timer.isActive()) == (screen.countdown, False)
