"""A drill: a right answer brings the next question in a moment, and a wrong one is explained."""

from statistics import median
from typing import Self

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.pieces.coach import Stat, StepList
from tabletop.games.hat.desktop.pieces.gauges import TopicBars
from tabletop.games.hat.desktop.table.quiz import QuizScreen
from tabletop.games.hat.desktop.trainer import Trainer, duration
from tabletop.games.hat.training.attempt_log import WINDOW
from tabletop.games.hat.training.drills import Drill
from tabletop.games.hat.training.questions import Answer
from tabletop.games.hat.words import manual
from tabletop.ui.theme import theme
from tabletop.ui.widgets.layout import column, row

TITLE = translate("hat", "Drills")
_LINGER_SECONDS = 0.7


class DrillScreen(QuizScreen):
    def __init__(self, trainer: Trainer, drill: Drill) -> None:
        super().__init__(trainer, drill.title)
        self.drill = drill
        self.results: list[bool] = []
        self._times: list[float] = []
        #: Over the count of correct answers.
        self._score = Stat(translate("hat", "Right"))
        self._streak = Stat(translate("hat", "Streak"))
        #: Over the usual time for an answer.
        self._pace = Stat(translate("hat", "Pace"))
        stats = row((self._score, 1), (self._streak, 1), (self._pace, 1), gap=0.25)
        self._topics = TopicBars()
        notes = StepList(self.mistake, self.solution, spare=self._topics)
        parts = (stats, self.pips, self.prompt, (notes, 1), self.pads, self.main_button)
        self.set_coach(column(*parts, gap=0.4, margin=0.6))
        self._topics.set_scores(drill.scores(trainer.attempt_log.attempts))
        self.advance()

    def fresh(self) -> Self:
        return type(self)(self.trainer, self.drill)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.results, self._times = old.results, old._times

    def advance(self) -> None:
        self.ask(self.drill.next_question(self.trainer.dealer, self.trainer.attempt_log.attempts))
        self.mistake.hide()
        how = [manual.WHY] if self.question.heard else []
        self.solution.tell(self.drill.title, [self.drill.summary, *how])
        self.board.deal()
        self.refresh()

    def answered(self, answer: Answer, right: bool, seconds: float) -> None:
        self.trainer.attempt_log.add_answer(self.drill.mode, self.question, answer, seconds)
        self.results.append(right)
        self._topics.set_scores(self.drill.scores(self.trainer.attempt_log.attempts))
        self.explain(right)
        if right:
            self._times.append(seconds)
            title = translate("hat", "Right, in {time}").fill(time=duration(seconds))
            self.solution.tell(title, color=theme.GOOD)
            self.linger(_LINGER_SECONDS)

    def present(self) -> None:
        super().present()
        results = self.results
        latest = results[1 - WINDOW :]
        self.pips.set_results(latest, WINDOW, len(latest) - (self.module is None))
        self._score.figure.set_text(f"{sum(results)} / {len(results)}")
        self._streak.figure.set_text(str([*reversed(results), False].index(False)))
        self._pace.figure.set_text(duration(median(self._times[-WINDOW:]) if self._times else None))
