"""Skyrockets' part of the self-test: one show won and one lost, on a clock wound by hand."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt

from tabletop.games.skyrockets.bots.partner import Partner
from tabletop.games.skyrockets.bots.senses import SKILLS
from tabletop.games.skyrockets.desktop.campaign.festival_map import FestivalMap
from tabletop.games.skyrockets.desktop.campaign.finale import Finale
from tabletop.games.skyrockets.desktop.review.replay import ReplayTable
from tabletop.games.skyrockets.desktop.table.screen import SkyrocketsTable
from tabletop.games.skyrockets.model.pieces import Play
from tabletop.room.clock import FakeClock
from tabletop.room.real_time import COUNT_FROM
from tabletop.selftest.robot import Robot

_LONGEST_STRIDE = 2.0


class SkyrocketsDriver:
    """Plays the table that is on screen through the window, and makes its time pass."""

    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.table = robot.screen(SkyrocketsTable)
        assert self.table.timed
        self.engine = self.table.timed
        self.engine.room.pause()
        self.time = FakeClock(self.engine.clock)

    def start(self) -> None:
        """Press Space, and wait out the count."""
        self.robot.key(Qt.Key.Key_Space)
        for _ in range(COUNT_FROM):
            self.robot.sit_through(1)
            self.wait(1)

    def wait(self, seconds: float) -> None:
        """Let real time pass."""
        while seconds > 0:
            stride = min(seconds, _LONGEST_STRIDE)
            self.time.seconds += stride
            seconds -= stride
            self.engine.tick()

    def wait_until(self, at: int) -> None:
        self.wait((at - self.engine.now) / 1000 / self.engine.clock.rate)

    def play_well(self, until: Callable[[], object] = lambda: False) -> None:
        """Play the people's cards as a sharp partner would, by key and by click in turn."""
        table = self.table
        while not (table.latest.over or until()):
            update = table.latest
            seat = min(update.to_move & self.engine.at_computer, default=None)
            if seat is None:
                self.wait(0.5)
                continue
            if table.has_curtain and update.seat is None:
                self.robot.click(table.curtain.button)
                continue
            move = (
                Partner(SKILLS["sharp"])
                .decide(replace(update.view, seat=seat), update.history)
                .move
            )
            self.wait_until(max(move.at, self.engine.now + 1))
            if isinstance(move, Play) and move.slot is not None and table.latest is update:
                self.press_card(seat, move.slot, by_key=len(update.history) % 2 == 0)
                self.robot.expect(table.latest is not update, "the card to be played")

    def press_card(self, seat: int, slot: int, by_key: bool) -> None:
        view = self.table.latest.view
        if by_key:
            row = view.config.seating.at_computer.index(seat)
            self.robot.key(Qt.Key(self.table.keys.keys[row, slot].key))
        else:
            self.robot.settle()
            piece = self.table.board.hands.piece_at(seat % len(view.hands), slot)
            assert piece
            self.robot.click(piece)

    def see_finale(self) -> Finale:
        self.robot.settle()
        if self.robot.shell.current is self.table:
            self.robot.key(Qt.Key.Key_Return)
        return self.robot.screen(Finale)


def run(robot: Robot) -> None:
    robot.press("Skyrockets")
    robot.screen(FestivalMap)
    for button, name in (("Your own show", "custom"), ("How to play", "rules")):
        robot.press(button)
        robot.photograph(f"skyrockets-{name}")
        robot.key(Qt.Key.Key_Escape)
    robot.click(robot.screen(FestivalMap).stops[0])
    robot.photograph("skyrockets-players")
    robot.press("Done")
    robot.photograph("skyrockets-event")
    robot.press("Light the fuse!")
    driver = SkyrocketsDriver(robot)
    robot.photograph("skyrockets-paused")
    driver.start()
    driver.play_well(until=lambda: driver.engine.now > 65_000)
    robot.key(Qt.Key.Key_1)
    robot.key(Qt.Key.Key_Right)
    robot.photograph("skyrockets")
    driver.play_well()
    won = driver.see_finale().stars
    robot.expect(won, "the first event to be won")
    robot.photograph("skyrockets-finale")
    robot.press("Watch the replay")
    replay = robot.screen(ReplayTable).replay
    replay.seek_time(replay.end * 2 // 3)
    robot.photograph("skyrockets-replay")
    robot.press("Review")
    robot.photograph("skyrockets-review")
    robot.shell.show_finale(replay.record)
    robot.settle()

    robot.press("Next event")
    robot.press("Light the fuse!")
    driver = SkyrocketsDriver(robot)
    driver.start()
    while not driver.table.latest.over:
        driver.wait(10)
    robot.expect(not driver.see_finale().stars, "a show that nobody plays to be lost")
    robot.photograph("skyrockets-lost")
    robot.press("The map")
    robot.expect(robot.screen(FestivalMap).stops[0].stars == won, "the stars on the map")
    robot.photograph("skyrockets-map")
    robot.press("Score card")
    robot.photograph("skyrockets-score-card")
    robot.key(Qt.Key.Key_Escape)


def hurry_tutorial(robot: Robot) -> None:
    engine = robot.screen(SkyrocketsTable).timed
    assert engine
    engine.clock.stop(engine.now + 2_000)
    engine.clock.start()
    engine.tick()
