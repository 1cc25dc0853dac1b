"""Miaui's part of `tabletop self-test`, and the gestures that send a diver."""

from PySide6.QtCore import Qt

from tabletop.core.bots import think
from tabletop.games.miaui.desktop.table.finale import Finale
from tabletop.games.miaui.desktop.table.screen import MiauiTable
from tabletop.games.miaui.words.dive_moments import SPEED_SETTING
from tabletop.selftest.robot import Robot

Key = Qt.Key
_PHOTO_ROUND = 5


def send_by_mouse(robot: Robot, diver: int) -> None:
    table = robot.screen(MiauiTable)
    robot.click(table.picker.hand.cards[diver])
    if not table.has_curtain:
        robot.click(table.picker.page.button)


def send_by_keys(robot: Robot, diver: int) -> None:
    robot.key(*(Key(ord(digit)) for digit in str(diver)), Key.Key_Return)


def run(robot: Robot) -> None:
    """A whole game for two people and a computer diver, by mouse and keys in turn."""
    robot.shell.settings.set(SPEED_SETTING, "step")
    robot.press("Miaui")
    robot.type_into("Deal number", "7")
    robot.photograph("miaui-setup")
    robot.press("How to play")
    robot.photograph("miaui-rules")
    robot.press("Close")
    robot.press("Deal!")
    while not (table := robot.screen(MiauiTable)).latest.over:
        number = table.latest.view.round
        _play_round(robot, table)
        if number == _PHOTO_ROUND:
            _take_a_break(robot, table)
    scores = [seen.score for seen in table.latest.view.seats]
    robot.press("See the finale")
    robot.key(Key.Key_Return)
    counted = [tally.net.look[0] for tally in robot.screen(Finale).tallies]
    robot.expect(counted == scores, "the baskets to be counted")
    robot.photograph("miaui-finale")
    robot.press("Watch the replay")
    robot.key(Key.Key_End, *[Key.Key_PageUp] * _PHOTO_ROUND)
    robot.photograph("miaui-replay")
    robot.press("Review")
    robot.photograph("miaui-review")


def _play_round(robot: Robot, table: MiauiTable) -> None:
    number = table.latest.view.round
    while table.controls() is not table.countdown:
        if not table.latest.to_move & table.engine.people:
            robot.wait_until(
                lambda: table.controls() is table.countdown, "the computer divers to pick"
            )
            break
        robot.click(table.curtain.button)
        update = table.latest
        diver = think(table.engine.game.bot("casual").make, update.view, update.history).move.diver
        if number == _PHOTO_ROUND:
            robot.photograph("miaui")
        (send_by_keys if number % 2 else send_by_mouse)(robot, diver)
    robot.press("Dive!")
    robot.wait_until(lambda: table.latest.view.rounds_done == number, f"round {number} to end")
    if not robot.has_photographed("miaui-dive"):
        robot.key(Key.Key_Right, Key.Key_Right)
        robot.photograph("miaui-dive")
    robot.press("Skip")


def _take_a_break(robot: Robot, table: MiauiTable) -> None:
    lagoon = table.latest.view.lagoon
    robot.photograph("miaui-public")
    robot.key(Key.Key_L)
    robot.photograph("miaui-log")
    robot.key(Key.Key_Escape)
    robot.press("Home")
    robot.press("Continue {game}")
    robot.expect(robot.screen(MiauiTable).latest.view.lagoon == lagoon, "the game to go on")


def hurry_tutorial(robot: Robot) -> None:
    robot.screen(MiauiTable).round_show.advance()
    robot.settle()
