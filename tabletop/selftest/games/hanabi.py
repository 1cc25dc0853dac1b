"""Hanabi's part of `tabletop self-test`, and the gestures that make a move."""

from PySide6.QtCore import Qt

from tabletop.core.bots import think
from tabletop.games.hanabi.desktop.review.panel import HanabiReview
from tabletop.games.hanabi.desktop.table.finale import Finale
from tabletop.games.hanabi.desktop.table.keys import clue_key
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.hanabi.display.aids import Aids
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.state import Move, Play
from tabletop.games.hanabi.words import wording
from tabletop.selftest.games import hanabi_variants
from tabletop.selftest.robot import Robot

Key = Qt.Key
_PHOTO_TURN = 28


def move_by_mouse(robot: Robot, move: Move, drag: bool = False) -> None:
    board = robot.screen(HanabiTable).board
    if isinstance(move, Clue):
        choose_clue_by_mouse(robot, move)
        robot.press("Tell")
    elif not board.cards[move.card].isVisible():
        robot.click(board.centre.deck)
        robot.press("Play")
    elif drag:
        zone = board.play_zone if isinstance(move, Play) else board.discard_zone
        robot.drag(board.cards[move.card], zone.place.center())
    else:
        robot.click(board.cards[move.card])
        robot.press("Play" if isinstance(move, Play) else "Discard")


def choose_clue_by_mouse(robot: Robot, clue: Clue) -> None:
    robot.click(robot.screen(HanabiTable).board.plan.hands[clue.to].name.center())
    name = wording.clue_name(clue, robot.screen(HanabiTable).latest.view.variant)
    robot.press(name if isinstance(name, str) else name.source)


def move_by_keys(robot: Robot, move: Move) -> None:
    view = robot.screen(HanabiTable).latest.view
    if isinstance(move, Clue):
        robot.key(*[Key.Key_C] * ((move.to - view.seat) % len(view.players)))
        robot.key(Key(ord(clue_key(move))), Key.Key_Return)
    else:
        found = view.find(move.card)
        robot.key(Key(Key.Key_1 + found[1]) if found else Key.Key_Left)
        robot.key(Key.Key_P if isinstance(move, Play) else Key.Key_D)


def run(robot: Robot) -> None:
    """A whole game for three, by mouse and keys in turn, with a break at the home screen."""
    robot.press("Hanabi")
    robot.press("Add a player")
    robot.type("Cleo")
    robot.press("Cleo")
    robot.type_into("Deal number", "7")
    robot.photograph("hanabi-setup")
    robot.press("How to play")
    robot.photograph("hanabi-rules")
    robot.press("Close")
    robot.press("Deal!")
    robot.photograph("hanabi-curtain")
    while not (table := robot.screen(HanabiTable)).latest.over:
        _take_turn(robot, table)
        if table.latest.view.turn == _PHOTO_TURN:
            _take_a_break(robot, table)
    score = table.latest.view.score
    robot.press("See the finale")
    robot.expect(robot.screen(Finale).score.text() == str(score), "the finale to show the score")
    par = robot.screen(Finale).par
    robot.wait_until(lambda: par.reason is None, "the worker process to work out par")
    robot.photograph("hanabi-finale")
    Aids.store(robot.shell.settings, {"expert": True})
    robot.press("Watch the replay")
    robot.key(Key.Key_End, Key.Key_Left, Key.Key_Left)
    robot.photograph("hanabi-replay")
    robot.press("Review")
    review = robot.screen(HanabiTable).review
    robot.wait_until(lambda: isinstance(review, HanabiReview) and review.analysis, "the analysis")
    robot.photograph("hanabi-review")
    robot.key(*[Key.Key_Left] * 9, Key.Key_T, Key.Key_Right)
    robot.photograph("hanabi-trying")
    robot.press("Back to the replay")
    robot.press("What if?")
    for button in robot.buttons("Partner")[1:]:
        robot.click(button)
    robot.photograph("hanabi-what-if")
    robot.shell.settings.set("computer_pace", 0)
    robot.press("Play on")
    _play_with_computers(robot, robot.screen(HanabiTable))
    Aids.store(robot.shell.settings, {"expert": False})
    robot.key(Key.Key_F4)
    robot.photograph("hanabi-partner-page")
    robot.key(Key.Key_Escape)
    hanabi_variants.run(robot)


def _play_with_computers(robot: Robot, table: HanabiTable) -> None:
    """One round on hints, with two computer partners thinking in the worker process."""
    player = table.player
    assert player
    for _ in range(2):
        robot.wait_until(
            lambda: table.latest.over or 0 in table.latest.to_move, "computers to move"
        )
        if table.latest.over:
            return
        robot.key(Key.Key_H)
        robot.wait_until(lambda: player.picked.seat is not None, "a hint")
        robot.wait_until(lambda: not table.bot_reasons.waiting, "the computers’ reasons")
        robot.photograph("hanabi-computers")
        update = table.latest
        move = think(table.engine.game.bot("partner").make, update.view, update.history).move
        robot.key(Key.Key_Backspace)
        move_by_keys(robot, move)


def _take_turn(robot: Robot, table: HanabiTable) -> None:
    turn = table.latest.view.turn
    robot.expect(not any(c.face for hand in table.latest.view.hands for c in hand), "hidden hands")
    robot.click(table.curtain.button)
    update = table.latest
    move = think(table.engine.game.bot("partner").make, update.view, update.history).move
    if turn >= _PHOTO_TURN and isinstance(move, Clue) and not robot.has_photographed("hanabi"):
        choose_clue_by_mouse(robot, move)
        robot.photograph("hanabi")
    if turn % 2:
        robot.key(Key.Key_Backspace)
        move_by_keys(robot, move)
    else:
        move_by_mouse(robot, move, drag=turn % 4 == 0)
    robot.expect(table.latest.view.turn == turn + 1, f"move {turn + 1} to be made")


def _take_a_break(robot: Robot, table: HanabiTable) -> None:
    view = table.latest.view
    robot.photograph("hanabi-public")
    robot.key(Key.Key_F2)
    robot.photograph("hanabi-reference")
    robot.key(Key.Key_Escape, Key.Key_F10)
    robot.press("Settings")
    robot.photograph("hanabi-settings")
    robot.key(Key.Key_Escape)
    robot.press("Home")
    robot.photograph("home-continue")
    robot.press("Continue {game}")
    robot.expect(robot.screen(HanabiTable).latest.view == view, "the game to go on where it was")
