"""Practice: one position after another, with hints, and the missed ones to retry."""

from collections.abc import Collection
from typing import Self

from PySide6.QtGui import QKeyEvent

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.help.legend import Legend
from tabletop.games.hat.desktop.pieces.coach import Remark, Stat, StepList
from tabletop.games.hat.desktop.pieces.display import worked
from tabletop.games.hat.desktop.review.panel import Review
from tabletop.games.hat.desktop.table.live import LiveScreen
from tabletop.games.hat.desktop.table.screen import Key
from tabletop.games.hat.desktop.trainer import Trainer, duration, minutes
from tabletop.games.hat.model.module import Verdict
from tabletop.games.hat.model.solver import solve
from tabletop.games.hat.training import attempt_log, course, lessons
from tabletop.games.hat.words import explain, signs
from tabletop.ui.access.outline import Offer
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import column, row

TITLE = translate("hat", "Practice")
_HINT = translate("hat", "Hint")


class PracticeScreen(LiveScreen):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer, TITLE)
        self.retrying = False
        self.last: Verdict | None = None
        self._time = Stat(translate("hat", "Time"))
        #: Over the count of correct answers in a row.
        self._streak = Stat(translate("hat", "Streak"))
        #: Over the fastest time.
        self._best = Stat(translate("hat", "Best"))
        self.news = Remark()
        self._legend = Legend()
        self.odd_mark = Remark()
        self.hints, self.review = StepList(self.odd_mark, spare=self._legend), Review()
        self.hints.chosen.connect(self.refresh)
        self.review.chosen.connect(self.refresh)
        self._hint = Button(_HINT, self.hint, "bulb", key="H")
        self._retry = Button("", self.toggle_retry, "again", Tone.QUIET, 0.95, key="R")
        stats = row((self._time, 1), (self._streak, 1), (self._best, 1), gap=0.25)
        parts = (
            stats,
            self.news,
            (self.hints, 1),
            (self.review, 1),
            self._hint,
            self._retry,
            self.main_button,
        )
        self.set_coach(column(*parts, gap=0.3, margin=0.6))
        self._take_stock()
        history = trainer.attempt_log.attempts
        self._knows_marks = (
            lessons.TRASH in course.finished(history) or trainer.attempt_log.best_time() is not None
        )
        self.advance()

    def fresh(self) -> Self:
        return type(self)(self.trainer)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.retrying, self.last = old.retrying, old.last
        self.news.repeat(old.news)
        self.odd_mark.repeat(old.odd_mark)
        self._knows_marks = old._knows_marks
        self.hints.set_steps(old.hints.steps, old.hints.current)
        self.review.take_over(old.review)

    def advance(self) -> None:
        self.retrying = self.retrying and bool(self._missed)
        self.arm(solve(self._missed[0]) if self.retrying else self.trainer.dealer.deal())
        self.hints.set_steps(())
        self.news.hide()
        self._explain_marks()
        self.board.deal()
        self.refresh()

    def hint(self) -> None:
        module = self.module
        if module and not self.paused and module.hints < explain.STEPS:
            module.hints += 1
            sound.play("card")
            self.hints.set_steps(explain.steps(module.solution)[: module.hints], module.hints - 1)
            self.refresh()

    def toggle_retry(self) -> None:
        self.retrying, self.paused = not self.retrying, False
        self.advance()

    def judge(self, verdict: Verdict) -> None:
        history, best = self.trainer.attempt_log, self.trainer.attempt_log.best_time()
        history.add_verdict(attempt_log.RETRY if self.retrying else attempt_log.PRACTICE, verdict)
        self.last, self.module = verdict, None
        self._take_stock()
        self.signal(verdict.disarmed)
        if verdict.disarmed:
            self.board.celebrate()
            title = translate("hat", "Disarmed in {time}").fill(time=duration(verdict.seconds))
            lines = []
            if verdict.hints:
                lines.append(translate("hat", "With %n hint(s), so no best.", None, verdict.hints))
            elif history.best_time() != best:
                lines.append(translate("hat", "That is your best time!"))
            if self.retrying and not self._missed:
                lines.append(translate("hat", "No missed positions are left."))
            self.news.tell(title, lines, theme.GOOD)
        self.review.open(verdict.solution, verdict)

    def present(self) -> None:
        module = self.module
        self.hints.setVisible(module is not None)
        self.review.setVisible(module is None)
        self._hint.setVisible(module is not None)
        if module is None:
            self.set_main(translate("hat", "Next position"))
            self.show_module(self.review.display())
        else:
            self.offer_clue()
            self._legend.set_shapes(self.board.shapes)
            if self.paused:
                self.odd_mark.hide()
            for button in self.hints.buttons[: module.hints]:
                button.setVisible(not self.paused)
            spent = translate("hat", "Every step is shown.")
            waiting = translate("hat", "Go on first.") if self.paused else None
            self._hint.set_reason(spent if module.hints == explain.STEPS else waiting)
            self.show_module(worked(module.solution, range(module.hints), self.hints.current))
        self.show_time(self.watch.now())
        retry = translate("hat", "Retry missed (%n)", None, len(self._missed))
        self._retry.set_text(translate("hat", "New positions") if self.retrying else retry)
        none = translate("hat", "Positions that you miss wait here.")
        self._retry.set_reason(None if self._missed or self.retrying else none)

    def show_time(self, now: float) -> None:
        if module := self.module:
            until = module.fuse.lit_at if module.fuse else now
            self._time.figure.set_text(minutes(until - module.dealt_at))

    def status(self) -> Text:
        if self.module is None and self.last:
            if self.last.disarmed:
                message = translate("hat", "Disarmed in {time}. Enter deals the next.")
                return message.fill(time=duration(self.last.seconds))
            return translate("hat", "Strike! Pick a step to see it on the cards.")
        if self.retrying and self.module and not (self.module.fuse or self.paused):
            return translate("hat", "Solve it without hints to take it off the list.")
        return super().status()

    def offers(self) -> list[Offer]:
        usable = (b for b in (self._hint, self._retry) if not b.isHidden() and not b.reason)
        return [*super().offers(), *(Offer(button.label, button.click) for button in usable)]

    def manual_lines(self) -> Collection[str]:
        return () if self.paused else (self.hints if self.module else self.review).lines

    def handle_key(self, event: QKeyEvent) -> bool:
        if keyboard.key_of(event) == Key.Key_H:
            self.hint()
        elif keyboard.key_of(event) == Key.Key_R:
            self._retry.click()
        elif self.module or not self.review.handle_key(event.key()):
            return super().handle_key(event)
        return True

    def _explain_marks(self) -> None:
        """Once, for a newcomer who skipped the lessons: the one mark that the legend leaves odd."""
        self.odd_mark.hide()
        if self.module and not self._knows_marks:
            lines = signs.cut_off_trash(self.module.solution.position)
            if lines:
                self.odd_mark.tell(translate("hat", "New on the cards"), lines, theme.GOLD)
                self._knows_marks = True

    def _take_stock(self) -> None:
        history = self.trainer.attempt_log
        self._missed = history.to_retry()
        self._streak.figure.set_text(str(history.streak()))
        self._best.figure.set_text(duration(history.best_time()))
