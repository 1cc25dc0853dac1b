"""Miaui through the real window."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel

from tabletop.core.rules import Audience
from tabletop.games.miaui.desktop.table.finale import Finale
from tabletop.games.miaui.desktop.table.screen import MiauiTable
from tabletop.games.miaui.model.state import Dive
from tabletop.selftest.games.miaui import send_by_keys, send_by_mouse
from tabletop.ui.theme.motion import Tween
from tabletop.ui.widgets.log import LogView
from tests.games.miaui.helpers import dive, open_table, random_game, table

Key = Qt.Key


def lines_of_show(robot, screen):
    lines = []
    while screen.round_show.moment:
        lines.append(screen.round_show.line.text())
        robot.key(Key.Key_Right)
    return list(dict.fromkeys(lines))


def counted(robot):
    return tuple(tally.net.look[0] for tally in robot.screen(Finale).tallies)


def test_a_whole_game_by_mouse(robot):
    wanted = random_game(4, seats=3, no_fighting=True)
    screen = open_table(robot, random_game(4, seats=3, rounds=0, no_fighting=True))
    for divers in wanted.state.dived[:-1]:
        for seat in (2, 0, 1):
            robot.click(screen.lagoon.beach.spots[seat].cat)
            robot.click(screen.curtain.button)
            send_by_mouse(robot, divers[seat])
        robot.press("Dive!")
        robot.press("Skip")
    for button in ("Dive!", "Skip", "See the finale", "Count them all"):
        robot.press(button)
    assert counted(robot) == wanted.state.scores


def test_a_whole_game_by_keyboard(robot):
    wanted = random_game(9, seats=4)
    open_table(robot, random_game(9, seats=4, rounds=0))
    for divers in wanted.state.dived[:-1]:
        for seat in (3, 2, 1, 0):
            robot.key(Key(Key.Key_1 + seat), Key.Key_Return)
            send_by_keys(robot, divers[seat])
        robot.key(Key.Key_Return, Key.Key_Escape)
    robot.key(Key.Key_Return, Key.Key_Escape, Key.Key_Return, Key.Key_Return)
    assert counted(robot) == wanted.state.scores


def test_the_set_up_reaches_the_game(robot):
    for button in ("Miaui", "Open Baskets", "Ginger", "Deal!"):
        robot.press(button)
    screen = robot.screen(MiauiTable)
    assert (tuple(screen.latest.view.options), screen.latest.view.kiti) == ((True, False), 1)
    assert [seat.bot and seat.bot.name for seat in screen.engine.seats] == [None, None, "casual"]


def test_arrows_skip_used_divers_and_typing_a_used_one_sends_nothing(robot):
    match = table()
    dive(match, (2, 1, 1), (5, 2, 2))
    screen = open_table(robot, match)
    robot.key(Key.Key_Return, Key.Key_Right, Key.Key_Right)
    assert screen.picker.hand.choice == 3
    robot.key(Key.Key_Down)
    assert screen.picker.hand.choice == 7
    robot.key(Key.Key_5, Key.Key_Return)
    assert screen.latest.to_move == {0, 1, 2}


def test_the_reveal_waits_for_everyone_and_can_be_shown_again(robot):
    match = table("tuna15 tiger7 kitten1")
    match.play(Dive(0, 9))
    match.play(Dive(1, 3))
    screen = open_table(robot, match)
    assert [player.ticked for player in screen.lagoon.picture.players] == [True, True, False]
    robot.key(Key.Key_Return)
    send_by_keys(robot, 9)
    robot.key(Key.Key_R, Key.Key_L)
    assert (screen.round_show.moment, robot.sheet()) == (None, None)
    assert "Bottom: Emperor Tuna 15" in map(str, screen.outline().table)
    robot.press("Dive!")
    lines = lines_of_show(robot, screen)
    assert lines[:4] == [
        "Round 1: Ada 9, Bruno 3 and Cleo 9",
        "A tie! Ada and Cleo dived 9. Follow Kiti’s star…",
        "Ada and Cleo dived 9; Kiti’s star came to Ada first",
        "Ada catches the Emperor Tuna 15",
    ]
    robot.key(Key.Key_R)
    assert lines_of_show(robot, screen) == lines


def test_the_show_runs_by_itself_faster_on_request_and_waits_for_a_dialog(robot):
    screen = open_table(robot, random_game(1, rounds=1))
    timer = screen.round_show.timer
    robot.key(Key.Key_R)
    assert not timer.isActive()
    robot.press("Normal")
    usual = timer.interval()
    robot.press("Fast")
    assert timer.isActive()
    assert timer.interval() < usual
    robot.key(Key.Key_F1)
    assert not timer.isActive()
    robot.key(Key.Key_Escape)
    robot.wait_until(
        lambda: timer.setInterval(0) or not screen.round_show.moment, "the show to end"
    )


def test_the_gull_and_the_jellyfish_are_acted_out(robot):
    match = table("jelly10 tuna15 kitten1 jelly10 tiger9 kitten2 jelly15 gull")
    dive(match, (12, 2, 1), (11, 3, 2), (10, 4, 3))
    screen = open_table(robot, match)
    robot.key(Key.Key_R)
    escapes, seen = screen.lagoon.escapes, {}
    while screen.round_show.moment:
        if escapes.gull.isVisible():
            seen[screen.round_show.line.text()] = str(escapes.gull.look[0])
        if jellyfish := sum(jelly.isVisible() for jelly in escapes.swarm):
            seen[screen.round_show.line.text()] = jellyfish
        robot.key(Key.Key_Right)
    assert seen == {
        "Three Jellyfish! They escape from Ada’s basket": 3,
        "The Seagull flies off with Bruno’s Tigerfish 9": "tiger9",
    }


def test_the_last_round_opens_no_private_view(robot):
    screen = open_table(robot, random_game(2, rounds=11))
    viewers = []
    screen.engine.changed.connect(lambda update: viewers.append(update.viewer))
    robot.press("Dive!")
    assert set(viewers) == {Audience.PUBLIC}
    assert screen.latest.over
    assert screen.round_show.moment
    assert {player.score for player in screen.lagoon.picture.players} == {None}


def test_one_person_has_no_curtain_and_the_experts_think_in_the_worker(robot):
    screen = open_table(robot, table(), bots=[None, "expert", "expert"])
    robot.key(Key.Key_7)
    robot.wait_until(lambda: screen.latest.to_move == {0}, "the experts to pick")
    robot.key(Key.Key_Return)
    assert screen.round_show.line.text().startswith("Round 1: Ada 7,")
    robot.key(Key.Key_Escape)
    assert (screen.latest.viewer, screen.picker.hand.choice) == (0, None)


def test_a_hint_chooses_a_diver_says_why_and_goes_with_the_curtain(robot):
    screen = open_table(robot, table("tuna15 jelly10 jelly15", seats=4))
    robot.key(Key.Key_Return, Key.Key_H)
    robot.wait_until(lambda: screen.picker.hand.choice, "the hint")

    def reasons():
        return [label for label in screen.findChildren(QLabel) if "Diver 12 " in label.text()]

    assert (screen.picker.hand.choice, len(reasons())) == (12, 1)
    robot.key(Key.Key_Escape, Key.Key_2, Key.Key_Return)
    assert (screen.picker.hand.choice, reasons()) == (None, [])


def test_undo_starts_the_round_again_behind_the_curtain(robot):
    match = table()
    dive(match, (1, 2, 3))
    match.play(Dive(1, 9))
    match.play(Dive(2, 9))
    screen = open_table(robot, match)
    robot.press("Undo")
    robot.key(Key.Key_Return)
    assert (screen.latest.view.round, screen.latest.to_move) == (2, {0, 1, 2})
    assert screen.curtain.isVisible()


def test_a_game_goes_on_in_mid_round_after_a_restart(robot, open_window):
    open_table(robot, random_game(6, rounds=3))
    robot.key(Key.Key_Return, Key.Key_Right, Key.Key_Return)
    before = robot.screen(MiauiTable).latest.view
    again = type(robot)(open_window())
    again.settle()
    again.press("Continue {game}")
    assert again.screen(MiauiTable).latest.view == before
    assert before.seats[0].ready


def test_a_dive_waits_through_a_restart_until_it_is_watched(robot, open_window):
    def restart():
        again = type(robot)(open_window())
        again.settle()
        again.press("Continue {game}")
        return again, again.screen(MiauiTable)

    match = table("tuna15 tiger7 kitten1")
    match.play(Dive(0, 9))
    match.play(Dive(2, 3))
    first = open_table(robot, match, bots=[None, None, "casual"])
    robot.key(Key.Key_Return)
    send_by_keys(robot, 5)
    robot.wait_until(lambda: first.latest.to_move == {0, 1}, "the computer to pick again")
    again, screen = restart()
    assert screen.controls() is screen.countdown
    assert "Bottom: Emperor Tuna 15" in map(str, screen.outline().table)
    again.press("Dive!")
    assert screen.round_show.line.text() == "Round 1: Ada 9, Bruno 5 and Cleo 3"
    assert restart()[1].curtain.isVisible()


def test_undo_and_giving_up_leave_no_dive_waiting(robot):
    def pick_last():
        match = random_game(1, seats=3, rounds=1)
        for seat in (1, 2):
            match.play(Dive(seat, match.state.hand(seat)[0]))
        screen = open_table(robot, match)
        robot.key(Key.Key_Return, Key.Key_Right, Key.Key_Return)
        assert screen.controls() is screen.countdown
        return screen

    screen = pick_last()
    screen.live.undo()
    assert (screen.latest.view.round, screen.curtain.isVisible()) == (2, True)
    engine = pick_last().live
    engine.room.abandon()
    assert engine.finished_record().extras == {}


@pytest.mark.parametrize(("open_baskets", "rounds"), [(False, 1), (True, 3)])
def test_the_log_holds_earlier_rounds_only_with_open_baskets(robot, open_baskets, rounds):
    open_table(robot, random_game(1, rounds=3, open_baskets=open_baskets))
    robot.key(Key.Key_L)
    assert sum(entry.heading for entry in robot.sheet().findChild(LogView).log.lines) == rounds


@pytest.mark.parametrize(("open_baskets", "shown"), [(False, 0), (True, 1)])
def test_another_basket_opens_only_with_open_baskets(robot, open_baskets, shown):
    screen = open_table(robot, random_game(1, rounds=3, open_baskets=open_baskets))
    robot.key(Key.Key_Return)
    robot.click(screen.lagoon.beach.spots[1].basket)
    assert [seat for seat, tray in enumerate(screen.baskets.trays) if tray.isVisible()] == [shown]


def test_baskets_are_counted_fish_by_fish_and_a_shared_win_crowns_both(robot):
    match = next(game for game in map(random_game, range(999)) if len(game.state.winners) == 2)
    robot.shell.show_finale(match.record)
    finale = robot.screen(Finale)
    finale.timer.stop()
    finale.count()
    assert counted(robot) == tuple(p[-1].fish.points if p else 0 for p in match.state.piles)
    assert not any(tally.crown.on_stage for tally in finale.tallies)
    robot.key(Key.Key_Return)
    crowned = tuple(seat for seat, tally in enumerate(finale.tallies) if tally.crown.on_stage)
    assert crowned == match.state.winners
    assert "share the win" in finale.headline.text()


def test_giving_up_in_mid_show_crowns_nobody(robot):
    open_table(robot, random_game(1, rounds=2))
    robot.key(Key.Key_R, Key.Key_F10)
    for button in ("Give up", "Give up", "See the finale", "Count them all"):
        robot.press(button)
    assert robot.screen(Finale).headline.text() == "The game was given up"


def test_nothing_runs_while_a_person_is_waited_for(robot):
    screen = open_table(robot, random_game(1, rounds=2))
    robot.wait_until(lambda: not screen.warming.isActive(), "the art to be ready")
    for keys in ((), (Key.Key_R, Key.Key_Escape), (Key.Key_Return, Key.Key_Right)):
        robot.key(*keys)
        assert not any(timer.isActive() for timer in screen.findChildren(QTimer))
        assert not any(tween.running for tween in screen.findChildren(Tween))


def test_divers_that_catch_nothing_swim_home(robot):
    match = table(seats=5)
    dive(match, (5, 2, 12, 9, 7))
    screen = open_table(robot, match)
    robot.key(Key.Key_R)
    assert lines_of_show(robot, screen)[-1] == "No catch for Ada and Elif this time"


def test_with_reduced_motion_a_dive_is_a_row_of_stills(robot):
    robot.window.change_setting("reduce_motion", True)
    screen = open_table(robot, random_game(3, seats=6, rounds=6))
    screen.play_show()
    while screen.round_show.moment:
        assert not any(tween.running for tween in screen.findChildren(Tween))
        screen.round_show.advance()
    robot.window.change_setting("reduce_motion", False)
    screen.play_show()
    assert any(tween.running for tween in screen.findChildren(Tween))


def test_picked_divers_lie_face_down_and_an_empty_berth_calls_its_player(robot):
    match = table()
    match.play(Dive(1, 9))
    screen = open_table(robot, match)
    cards = [diver.card for diver in screen.lagoon.divers]
    assert [card.look for card in cards] == ["empty", "back", "empty"]
    robot.click(cards[2])
    robot.press("I am Cleo")
    assert screen.latest.viewer == 2
    assert not any(card.isVisible() for card in cards)


@pytest.mark.parametrize("open_baskets", [False, True])
def test_rivals_used_divers_stay_beside_the_hand_only_with_open_baskets(robot, open_baskets):
    match = table(open_baskets=open_baskets)
    dive(match, (1, 7, 12))
    rivals = open_table(robot, match).baskets.rivals
    robot.key(Key.Key_2, Key.Key_Return)
    assert rivals.isVisible() == open_baskets
    assert rivals.look == (((0, (1,)), (2, (12,))) if open_baskets else ())


def test_the_best_three_baskets_get_medals_once_they_are_counted(robot):
    match = random_game(8, seats=6)
    assert match.state.scores == (-7, -2, 4, 45, 20, 24)
    robot.shell.show_finale(match.record)
    medals = [tally.medal for tally in robot.screen(Finale).tallies]
    assert not any(medal.on_stage for medal in medals)
    robot.key(Key.Key_Return)
    assert [medal.on_stage and medal.piece.look for medal in medals] == [0, 0, 0, 1, 3, 2]
