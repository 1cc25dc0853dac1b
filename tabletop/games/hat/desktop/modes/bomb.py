"""Bomb: several modules against the countdown, with no hints and no way past the fuse."""

import math
from collections.abc import Callable, Collection
from functools import partial
from typing import Self

from PySide6.QtGui import QKeyEvent

from tabletop.core.messages import Message, translate
from tabletop.games.hat.desktop.pieces.coach import Remark
from tabletop.games.hat.desktop.pieces.countdown import Countdown
from tabletop.games.hat.desktop.pieces.display import Display
from tabletop.games.hat.desktop.pieces.gauges import Rack
from tabletop.games.hat.desktop.review.panel import Review
from tabletop.games.hat.desktop.table.live import LiveScreen
from tabletop.games.hat.desktop.table.screen import digit
from tabletop.games.hat.desktop.trainer import Trainer, minutes
from tabletop.games.hat.model.bomb import STRIKES, Bomb, Ending, Preset
from tabletop.games.hat.model.module import Verdict
from tabletop.games.hat.training import attempt_log
from tabletop.ui.access.outline import announce
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import column, row
from tabletop.ui.widgets.sheet import question

TITLE = translate("hat", "Bomb")
_LAST_SECONDS = 10
_LINGER_SECONDS = 1.7
_ENDINGS = {
    Ending.DEFUSED: translate("hat", "Defused!"),
    Ending.STRUCK_OUT: translate("hat", "Boom! Three strikes."),
    Ending.TIMED_OUT: translate("hat", "Boom! Time ran out."),
}


def terms(preset: Preset) -> Message:
    message = translate("hat", "%n module(s) in {minutes} minutes", None, preset.modules)
    return message.fill(minutes=preset.minutes)


def best_of(trainer: Trainer, preset: Preset) -> Message:
    best = trainer.attempt_log.best_bomb(preset)
    if best is None:
        return translate("hat", "Not defused yet")
    return translate("hat", "Best {time}").fill(time=minutes(best))


class BombScreen(LiveScreen):
    """The countdown stands still between modules, since a solved or failed position is spent."""

    may_hurry = False

    def __init__(self, trainer: Trainer, preset: Preset) -> None:
        super().__init__(trainer, TITLE)
        self.bomb = Bomb(preset)
        self.countdown, self.modules, self.news = Countdown(), Rack(preset.modules), Remark()
        self.review = Review()
        self.review.chosen.connect(self.refresh)
        self._reviewing = False
        #: A strike is a wrong clue; three explode the bomb. This button shows one again.
        label = translate("hat", "Strike {number}")
        self._strikes = [
            Button(label.fill(number=n + 1), partial(self.show_strike, n), None, Tone.QUIET, 0.9)
            for n in range(STRIKES)
        ]
        top = (self.countdown, self.news)
        rest = ((self.modules, 1), (self.review, 1), row(*self._strikes, gap=0.1), self.main_button)
        self.set_coach(column(*top, *rest, gap=0.3, margin=0.6))
        self.news.tell(preset.title, [terms(preset), best_of(trainer, preset)])
        self.advance()

    def fresh(self) -> Self:
        return type(self)(self.trainer, self.bomb.preset)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.bomb, self._reviewing = old.bomb, old._reviewing
        self.news.repeat(old.news)
        self.review.take_over(old.review)

    def advance(self) -> None:
        if self.bomb.ending:
            self.shell.show_screen(self.fresh())
            return
        self._reviewing = False
        self.arm(self.trainer.dealer.deal())
        self.board.deal()
        self.refresh()

    def judge(self, verdict: Verdict) -> None:
        assert self.module and self.module.fuse
        self.bomb.settle(verdict, self.module.fuse.ends_at)
        if self.bomb.ending is Ending.TIMED_OUT:
            self._end()
            return
        self.trainer.attempt_log.add_verdict(attempt_log.BOMB, verdict)
        self.module = None
        self.signal(verdict.disarmed)
        self._reviewing = not verdict.disarmed
        self.review.open(verdict.solution, verdict)
        if self.bomb.ending:
            self._end()
        elif verdict.disarmed:
            self.board.celebrate()
            self.linger(_LINGER_SECONDS)
        else:
            self.watch.stop()

    def show_strike(self, number: int) -> None:
        verdict = self.bomb.misses[number]
        self.review.open(verdict.solution, verdict)
        self._reviewing = True
        self.refresh()

    def show_time(self, now: float) -> None:
        bomb, before = self.bomb, self.countdown.reading
        if self.module:
            bomb.advance(now)
            if bomb.ending:
                self._end()
                self.refresh()
        self.countdown.set_reading(bomb.left(now), len(bomb.misses), bomb.ending is Ending.DEFUSED)
        if self.module and self.countdown.reading != before:
            left = math.ceil(bomb.left(now))
            if left <= _LAST_SECONDS:
                sound.play("token")
            if left % 60 == 0 or left in (30, _LAST_SECONDS):
                announce(self, self.countdown.accessibleName())

    def present(self) -> None:
        bomb = self.bomb
        self.show_time(self.watch.now())
        self.modules.set_disarmed(bomb.disarmed)
        self.review.setVisible(self._reviewing)
        self.modules.setVisible(not self._reviewing)
        self.news.setVisible(bool(bomb.ending) or not self._reviewing)
        for number, button in enumerate(self._strikes):
            button.setVisible(bool(bomb.ending) and number < len(bomb.misses))
        self.main_button.setVisible(self.paused or not self.module)
        again, go_on = translate("hat", "Another bomb"), translate("hat", "Go on")
        self.set_main(again if bomb.ending else go_on)
        live = self.module
        self.show_module(Display(live.solution.position) if live else self.review.display())

    def status(self) -> Text:
        if self.bomb.ending:
            return _ENDINGS[self.bomb.ending]
        if self.module is None and not self._reviewing:
            return translate("hat", "Disarmed! The countdown waits for the next module.")
        if self.module is None:
            return translate("hat", "Strike! The countdown waits while you read the answer.")
        return super().status()

    def narrate(self) -> list[Text]:
        return [self.modules.accessibleName(), *super().narrate()]

    def manual_lines(self) -> Collection[str]:
        return self.review.lines if self._reviewing else ()

    def handle_key(self, event: QKeyEvent) -> bool:
        number = digit(event)
        if self.bomb.ending and number and number <= len(self.bomb.misses):
            self.show_strike(number - 1)
            return True
        stepped = self._reviewing and self.review.handle_key(event.key())
        return stepped or super().handle_key(event)

    def before_leaving(self, leave: Callable[[], object]) -> bool:
        if self.bomb.ending:
            return True
        title = translate("hat", "Leave this bomb?")
        text = translate(
            "hat", "It cannot be continued. The modules that you finished still count."
        )
        answer = translate("hat", "Leave it")
        self.shell.show_sheet(question(title, text, answer, leave, Tone.DANGER))
        return False

    def _end(self) -> None:
        bomb, history = self.bomb, self.trainer.attempt_log
        assert bomb.ending
        best = history.best_bomb(bomb.preset)
        history.add_bomb(bomb)
        self.watch.stop()
        if self.module:
            self.review.open(self.module.solution, None)
            self.module, self._reviewing = None, True
        if bomb.ending is Ending.DEFUSED:
            took = translate("hat", "%n module(s) in {time}.", None, bomb.disarmed)
            record = translate("hat", "That is your best time!")
            if best is not None and best <= bomb.ended_at:
                record = best_of(self.trainer, bomb.preset)
            lines = [took.fill(time=minutes(bomb.ended_at)), record]
            self.news.tell(_ENDINGS[bomb.ending], lines, theme.GOOD)
            self.board.grand_display()
            sound.play("win")
        else:
            self.news.tell(_ENDINGS[bomb.ending], color=theme.DANGER)
            self.board.explode()
            sound.play("boom")
