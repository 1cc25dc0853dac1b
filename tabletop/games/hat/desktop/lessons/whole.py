"""The last lesson: one whole position, step by step, with as many tries as each step takes."""

from collections.abc import Collection
from typing import Self

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.lessons.frame import Links
from tabletop.games.hat.desktop.lessons.guided import GuidedScreen
from tabletop.games.hat.desktop.modes.practice import PracticeScreen
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.training import attempt_log, questions
from tabletop.games.hat.training.lessons import WHOLE
from tabletop.games.hat.training.questions import Answer, AnswerKind
from tabletop.games.hat.words import manual, signs
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets.buttons import Button, Tone

_ADVICE = {
    AnswerKind.ROWS: translate(
        "hat",
        "Count each player’s blue borders. Whoever has fewest responds first; if they are tied, "
        "the higher row does.",
    ),
    AnswerKind.INSTRUCTION: translate(
        "hat",
        "Compare the hand with the fireworks on top, then go down the manual from P1 until a "
        "line fits.",
    ),
    AnswerKind.VALUE: translate(
        "hat", "Add the four values, then take away 13 as often as you can."
    ),
    AnswerKind.CLUE: translate(
        "hat",
        "Find the row and the kind of clue in part 4 of the manual. Then press a card once to "
        "clue its number, or twice to clue its colour.",
    ),
}
_BACKWARDS = translate("hat", "Instructions are handed out backwards, from the last to respond.")
_AIM = translate(
    "hat",
    "Your one clue must tell all four players what to do. Find each one’s instruction, add them "
    "up, and give the clue that stands for the sum.",
)


class WholeLesson(GuidedScreen):
    def __init__(self, trainer: Trainer, links: Links) -> None:
        practise = Button(
            translate("hat", "On to Practice"),
            lambda: trainer.shell.show_screen(PracticeScreen(trainer)),
            "play",
            Tone.QUIET,
        )
        super().__init__(trainer, links, WHOLE.title, practise)
        self._practise = practise
        self.advance()

    def fresh(self) -> Self:
        return type(self)(self.trainer, self.links)

    def advance(self) -> None:
        if self.finished:
            tried = self.trainer.attempt_log.of_mode(attempt_log.LEARN)
            learnt = {topic for attempt in tried if attempt.correct for topic in attempt.topics}
            solution = questions.next_position(self.trainer.dealer, learnt)
            self.questions, self.results = questions.step_by_step(solution), []
        self.ask_next()
        question = self.question
        advice = [_ADVICE[question.ask]]
        if question.responding:
            advice = [self.questions[self.number - 1].step.headline, _BACKWARDS]
        elif question.row:
            odd = signs.cut_off_trash(question.solution.position, question.row)
            advice += odd or [manual.PLAYABLE, manual.PAIR]
        self.solution.tell(translate("hat", "How to find it"), advice)
        self.refresh()

    def first_answer(self, answer: Answer, seconds: float) -> None:
        self.trainer.attempt_log.add_answer(attempt_log.LEARN, self.question, answer, seconds)

    def present(self) -> None:
        super().present()
        step = translate("hat", "Step {number} of {count}")
        self.counter.set_text(step.fill(number=self.number + 1, count=len(self.questions)))
        if self.finished:
            self.aim.tell(manual.WHY_TITLE, [manual.WHY], theme.GOLD)
        elif self.results:
            self.aim.hide()
        else:
            self.aim.tell(translate("hat", "What you are doing"), [_AIM], theme.GOLD)
        self._practise.setVisible(self.finished)
        if self.finished:
            self.set_main(translate("hat", "Another position"))

    def status(self) -> Text:
        if not self.finished:
            return super().status()
        tried = [result for result in self.results if result is not None]
        if not tried:
            return translate("hat", "That is the whole way. Try the next one yourself!")
        message = translate("hat", "Disarmed! Steps right first time: {right} of {count}.")
        return message.fill(right=sum(tried), count=len(tried))

    def manual_lines(self) -> Collection[str]:
        """A line that would give the answer away is lit only afterwards."""
        general = {AnswerKind.INSTRUCTION: (manual.FIRST_FIT,), AnswerKind.CLUE: (manual.RECEIVER,)}
        if self.module and self.question.ask in general:
            return general[self.question.ask]
        return self.question.step.lines
