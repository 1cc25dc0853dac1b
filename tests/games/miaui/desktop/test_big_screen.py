"""The window as a table for phones."""

from PySide6.QtCore import Qt

from tabletop.games.miaui.desktop.table.finale import Finale
from tabletop.ui.widgets.buttons import Pressable
from tests.games.miaui.helpers import pass_time, random_game, table
from tests.support.phone_window import PhoneWindow


def test_a_table_of_phones_needs_no_press_even_at_the_slowest_speed(robot, window):
    window.settings.set("miaui.speed", "step")
    hosted = PhoneWindow(window, random_game(1, seats=3, rounds=10).record)
    screen = hosted.screen
    for _ in range(2):
        for seat, phone in enumerate(hosted.phones):
            assert [p.ticked for p in screen.lagoon.picture.players] == [n < seat for n in range(3)]
            assert not screen.curtain.isVisible()
            phone.play()
        assert screen.round_show.timer.isActive()
        assert not any(button.isVisible() for button in screen.round_show.findChildren(Pressable))
        pass_time(robot, screen)
    robot.screen(Finale)


def test_a_mixed_table_has_the_curtain_only_for_the_computer(robot, window):
    hosted = PhoneWindow(window, table().record, at_computer=[1])
    screen = hosted.screen
    robot.click(screen.lagoon.beach.spots[0].cat)
    assert screen.curtain.seat == 1
    robot.click(screen.curtain.button)
    hosted.phones[0].play()
    robot.click(screen.picker.hand.cards[7])
    assert not screen.curtain.button.isVisible()
    hosted.phones[2].play()
    assert hosted.phones[0].page()["unwatched"]
    pass_time(robot, screen)
    assert (hosted.phones[0].page()["state"], screen.curtain.seat) == ("playing", 1)


def test_the_last_round_of_a_mixed_table_waits_for_the_phones_and_for_a_pause(robot, window):
    hosted = PhoneWindow(window, random_game(1, seats=3, rounds=11).record, at_computer=[1])
    screen = hosted.screen
    hosted.phones[0].play()
    hosted.phones[0].post("pause")
    assert not screen.countdown.timer.isActive()
    robot.key(Qt.Key.Key_Return)
    pass_time(robot, screen)
    assert (screen.latest.to_move, screen.controls()) == ({2}, None)
    hosted.phones[2].play()
    pass_time(robot, screen)
    robot.screen(Finale)
