"""A lesson that brings in one rule at a time, on a small board, while the manual grows."""

from collections.abc import Collection
from dataclasses import replace
from typing import Self

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.lessons import frame
from tabletop.games.hat.desktop.lessons.frame import Links
from tabletop.games.hat.desktop.lessons.guided import GuidedScreen
from tabletop.games.hat.desktop.pieces.display import Display
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.model.solver import Rule
from tabletop.games.hat.training import course
from tabletop.games.hat.training.lessons import Lesson
from tabletop.games.hat.training.questions import AnswerKind
from tabletop.games.hat.words import signs
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import Text

#: A tag of about nine letters, on a card whose mark has not been seen before.
_NEW = translate("hat", "new")


class RuleLesson(GuidedScreen):
    def __init__(self, trainer: Trainer, links: Links, lesson: Lesson) -> None:
        super().__init__(trainer, links, lesson.title, rows=lesson.rows)
        self.lesson, self._pages = lesson, course.pages(lesson)
        self.questions = [page.question for page in self._pages]
        self.counter.set_text(frame.place_in_course(lesson))
        self.advance()

    @property
    def page(self) -> course.Page:
        return self._pages[self.number]

    def fresh(self) -> Self:
        return type(self)(self.trainer, self.links, self.lesson)

    def advance(self) -> None:
        if self.finished:
            self.links.open(course.after(self.lesson))
            return
        self.ask_next()
        new = translate("hat", "A new rule") if self.page.new_lines else self.lesson.title
        order = [self.questions[self.number - 1].step.headline] if self.question.responding else []
        self.solution.tell(new, [*order, self.page.note])
        self.refresh()

    def complete(self) -> None:
        super().complete()
        sound.play("win")
        self.trainer.attempt_log.add_lesson(self.lesson.key)

    def present(self) -> None:
        super().present()
        page, position = self.page, self.question.solution.position
        self.manual.limit_to(page.lines)
        self.limit_kinds({rule.kind for rule in Rule if rule in page.lines})
        self.legend.limit_to({sign.shown for sign in page.signs})
        if page.new_signs and self.module:
            lines = [signs.explanation(position, at, sign) for sign, at in page.new_signs.items()]
            self.aim.tell(translate("hat", "New on the cards"), lines, theme.GOLD)
        else:
            self.aim.hide()
        if self.finished:
            self.set_main(frame.NEXT_LESSON)

    def show_module(self, display: Display) -> None:
        if self.module:
            display = replace(display, tags=dict.fromkeys(self.page.new_signs.values(), _NEW))
        super().show_module(display)

    def status(self) -> Text:
        if self.finished:
            return frame.farewell(self.lesson)
        if (
            self.module
            and self.question.ask is AnswerKind.INSTRUCTION
            and Rule.C not in self.page.lines
        ):
            return translate("hat", "Pick a card, and what to do with it.")
        return super().status()

    def manual_lines(self) -> Collection[str]:
        return self.page.new_lines if self.module else self.question.step.lines
