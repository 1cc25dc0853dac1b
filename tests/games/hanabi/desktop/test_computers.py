"""Computer players at the table."""

from concurrent.futures import BrokenExecutor

import pytest
from PySide6.QtCore import Qt

from tabletop.core.match import Match
from tabletop.core.selfplay import ask
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.desktop.table.finale import Finale
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.hanabi.game import GAME
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.state import Play
from tabletop.room.worker import FOR_MOVES, stop_workers
from tabletop.selftest.games.hanabi import move_by_keys
from tabletop.selftest.robot import Robot
from tests.games.hanabi.exposure import faces_on_screen, words
from tests.games.hanabi.helpers import cut, played_by, stacked, with_extras
from tests.support.rooms import InlineWorker

Key = Qt.Key
HANDS = "r1 r2 r3 r4 r5  y4 y3 b2 b3 y1  g4 g2 g3 w4 g1"
SOLO = [None, "partner", "partner"]
NEUTRAL = "reason is shown after the game"


def wait_for_turn(robot, table, turn):
    robot.wait_until(lambda: table.latest.view.turn == turn, f"turn {turn}")


def reasons(robot, table):
    robot.wait_until(lambda: not table.bot_reasons.waiting, "the reasons")
    return "\n".join(words(robot))


def test_alone_with_computers_there_is_no_curtain_and_the_view_stays(robot, sit):
    match = stacked(HANDS, Clue(1, rank=1), Clue(2, rank=1), players=3)
    table = sit(match, bots=["partner", "novice", None])
    viewers = set()
    table.engine.changed.connect(lambda update: viewers.add(update.viewer))
    move_by_keys(robot, Clue(0, rank=5))
    wait_for_turn(robot, table, 5)
    robot.key(Key.Key_Escape, Key.Key_F1, Key.Key_Escape)
    assert viewers == {2} and not faces_on_screen(table) & set(match.state.hands[2])
    assert [hand.afloat for hand in table.board.plan.hands] == [False, False, True]


def test_chop_and_newest_go_by_age_and_only_at_partners_table(robot, sit):
    match = stacked(HANDS, Clue(1, rank=1), Clue(0, rank=1), Clue(1, rank=4), players=3)
    match.add_aside({"seat": 1, "order": [6, 5, 9, 8, 7]})
    table = sit(match, bots=[None, None, "partner"])
    tags = {card: str(table.board.cards[card].look.tag) for card in range(5, 10)}
    assert tags == {5: "", 6: "chop", 7: "", 8: "newest", 9: ""}
    robot.press("Playing with Partner")
    assert "Discard your chop" in words(robot)
    robot.key(Key.Key_Escape)
    table = sit(match, bots=[None, None, "novice"])
    assert not any(card.look.tag for card in table.board.cards)


def test_reasons_are_private_and_all_are_shown_after_the_game(robot, sit):
    table = sit(stacked(HANDS, Clue(1, rank=1), players=3), bots=["partner", None, None])
    asking = "Asking Bruno to play the yellow 1"
    assert asking not in reasons(robot, table) and NEUTRAL not in reasons(robot, table)
    robot.key(Key.Key_Return)
    assert NEUTRAL in reasons(robot, table) and asking not in reasons(robot, table)
    robot.key(Key.Key_Escape, Key.Key_3, Key.Key_Return)
    assert asking in reasons(robot, table)
    record = with_extras(played_by("partner", 3), bots=SOLO)
    robot.shell.show_replay(record)
    table = robot.screen(HanabiTable)
    assert NEUTRAL not in reasons(robot, table)
    match = Match(RULES, record)
    assert table.log.log.lines[2].details[-1] == ask(match, GAME.bot("partner").make(), 1, 1).reason


def test_a_hint_picks_partners_move_says_why_and_marks_the_game(robot, sit):
    match = stacked(HANDS, players=3)
    table, decision = sit(match, bots=SOLO), ask(match, GAME.bot("partner").make(), 0)
    robot.press("Hint")
    robot.wait_until(lambda: table.player.picked.clue, "a hint")
    assert (table.player.picked.clue, table.latest.view.turn) == (decision.move, 0)
    assert table.dock.words() == ("Hint: give this clue", str(decision.reason))
    table.live.room.abandon()
    assert table.live.finished_record().extras["used_hints"]


def test_the_pace_can_be_set_during_a_game(robot, sit):
    table = sit(stacked(HANDS, players=3), bots=SOLO)
    robot.shell.show_settings(GAME)
    robot.button("Slow").click()
    robot.key(Key.Key_Escape)
    assert table.live.computers.pace == 3200


def test_undo_in_mid_thought_drops_the_answer_and_goes_back_to_the_person(robot, sit):
    table = sit(stacked(HANDS, players=3), bots=SOLO)
    start = table.latest.view
    table.live.play(Clue(1, rank=1))
    table.live.undo()
    assert table.latest.view == start
    move_by_keys(robot, Play(0))
    wait_for_turn(robot, table, 3)
    assert [events[0].seat for events in table.latest.history] == [0, 1, 2]
    assert "Bruno plays the yellow 1" not in reasons(robot, table)
    robot.press("Undo")
    robot.press("Take it back")
    assert table.latest.view == start


@pytest.mark.parametrize("answer", [Key.Key_Return, Key.Key_Escape])
def test_a_computer_player_whose_worker_keeps_dying_is_tried_again(robot, sit, monkeypatch, answer):
    dying = InlineWorker()
    dying.errors = [BrokenExecutor()] * 2
    monkeypatch.setattr(FOR_MOVES, "submit", dying.submit)
    table = sit(stacked(HANDS, players=3), bots=SOLO)
    table.live.play(Clue(1, rank=1))
    robot.wait_until(lambda: robot.window.sheets, "the message")
    assert robot.button("Try again").hasFocus() and table.engine.length == 1
    robot.key(answer)
    wait_for_turn(robot, table, 3)


def test_leaving_in_mid_thought_loses_nothing(robot, sit):
    table = sit(stacked(HANDS, players=3), bots=SOLO)
    table.live.play(Clue(1, rank=1))
    robot.shell.go_home()
    robot.settle()
    robot.press("Continue {game}")
    table = robot.screen(HanabiTable)
    wait_for_turn(robot, table, 3)
    assert table.latest.history[0][0].clue == Clue(1, rank=1) and table.latest.seat == 0


def test_nor_does_quitting_in_mid_thought(robot, sit, open_window):
    sit(stacked(HANDS, players=3), bots=SOLO).live.play(Clue(1, rank=1))
    robot.window.close()
    stop_workers()
    robot = Robot(open_window())
    robot.press("Continue {game}")
    wait_for_turn(robot, robot.screen(HanabiTable), 3)


def test_own_cards_are_hidden_while_they_are_dealt(window):
    window.start(with_extras(stacked(HANDS, players=3).record, bots=SOLO))
    table = window.current
    assert table.board.cards[4].pos() == table.board.centre.deck.pos()
    assert faces_on_screen(table) == set(range(5, 15))


def test_a_table_of_computers_can_be_watched_paused_and_its_par_too(robot, sit):
    record = played_by("partner", 3)
    robot.shell.settings.set("computer_pace", 3200)
    table = sit(cut(record, -6), bots=["partner"] * 3)
    assert len(faces_on_screen(table)) >= 12
    robot.key(Key.Key_P)
    late = table.latest.view.turn
    assert table.status_line.text().startswith("Paused")
    robot.shell.settings.set("computer_pace", 0)
    table.live.computers.pace = 0
    assert NEUTRAL not in reasons(robot, table) and table.latest.view.turn == late
    robot.press("Pause")
    robot.wait_until(lambda: table.latest.over, "the end")
    assert table.live.finished_record().moves == record.moves
    table.finish()
    par = robot.screen(Finale).par
    robot.wait_until(lambda: par.reason is None, "par")
    label = par.label
    robot.click(par)
    robot.key(Key.Key_End)
    replay = robot.screen(HanabiTable)
    assert label.startswith(f"Par: {replay.latest.view.score}.")
    assert {seat.bot.name for seat in replay.engine.seats} == {"oracle"}
