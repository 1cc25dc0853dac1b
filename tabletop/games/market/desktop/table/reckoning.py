"""The end of a round, acted out: one seat after another shows its hand and pays."""

from PySide6.QtCore import QTimer, Signal

from tabletop.core.messages import Message
from tabletop.games.market.model.state import Reckoned
from tabletop.games.market.words import wording
from tabletop.ui.table.prompt import Prompt
from tabletop.ui.theme import sound

SEAT_PAUSE, READING_PAUSE = 1100, 5000
"""Milliseconds: for each seat's turn to pay, and for reading the bills where nobody presses."""


class Reckoning(Prompt):
    """The dock's page meanwhile. Its button first shows every bill, and then goes on."""

    stepped = Signal()
    ended = Signal()

    def __init__(self, by_itself: bool) -> None:
        super().__init__(self.go_on)
        self._by_itself = by_itself
        self.reckoned: Reckoned | None = None
        self.shown = 0
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.step)

    def start(self, reckoned: Reckoned, answer: Message) -> None:
        self.reckoned, self.shown = reckoned, 0
        self.ask("market/fish/puffer", wording.describe(reckoned, ()), wording.HOW_COSTS_WORK)
        self.offer(answer)
        self.timer.start(SEAT_PAUSE)

    def stop(self) -> None:
        self.reckoned = None
        self.timer.stop()

    def step(self) -> None:
        bills = self.reckoned.bills if self.reckoned else ()
        if self.shown >= len(bills):
            self.stop()
            self.ended.emit()
            return
        sound.play("island/sounds/ouch" if bills[self.shown].cost else "island/sounds/meow")
        self.shown += 1
        self.timer.stop()
        if self.shown < len(bills) or self._by_itself:
            self.timer.start(SEAT_PAUSE if self.shown < len(bills) else READING_PAUSE)
        self.stepped.emit()

    def go_on(self) -> None:
        if self.reckoned:
            self.shown = max(self.shown, len(self.reckoned.bills) - 1)
            self.step()
