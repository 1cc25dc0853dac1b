"""The first two lessons, played at a party table: the riddle with numbers, and with cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QResizeEvent

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.lessons import frame
from tabletop.games.hat.desktop.lessons.frame import Links, Result
from tabletop.games.hat.desktop.pieces.coach import Pips, Remark, StepList
from tabletop.games.hat.desktop.pieces.party import Party
from tabletop.games.hat.desktop.table.screen import ENTER, Key, digit
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.model import riddle
from tabletop.games.hat.model.riddle import Round, Task
from tabletop.games.hat.training import course
from tabletop.games.hat.training.lessons import RIDDLE, Lesson
from tabletop.games.hat.words import riddle as words
from tabletop.ui.access.outline import announce
from tabletop.ui.table.input_guard import InputGuard
from tabletop.ui.table.menu import tool
from tabletop.ui.table.screen import BAR
from tabletop.ui.theme import sound, theme
from tabletop.ui.theme.text import CENTER, Text, say
from tabletop.ui.widgets import keyboard
from tabletop.ui.widgets.basic import Label, Line, Panel, heading
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import Box, boxed, column, row
from tabletop.ui.widgets.screen import Screen

_GAP, _COACH_WIDTH, _COACH_HEIGHT = 0.6, 21, 33


class RiddleLesson(Screen):
    def __init__(self, trainer: Trainer, links: Links, lesson: Lesson) -> None:
        super().__init__()
        self.trainer, self.links, self.lesson = trainer, links, lesson
        self.rounds = (
            riddle.with_numbers(trainer.dealer) if lesson is RIDDLE else riddle.with_cards()
        )
        self.number = 0
        self.given: int | None = None
        """The latest answer in this round."""
        self.results: list[Result] = []
        self._guard = InputGuard(self)
        self.party = Party(self)
        self.party.card_pressed.connect(self._press_card)
        self.status_line = Line("", 1.15, theme.BOLD, align=CENTER)
        self._settings = partial(trainer.shell.show_settings, trainer.game)
        bar = row(
            tool(translate("hat", "All modes"), trainer.show_menu, "back", "Esc"),
            row(heading(lesson.title, 1.3), margin=(0.5, 0)),
            (row(self.status_line, margin=(0.6, 0.2)), 1),
            links.button(),
            tool(translate("hat", "Settings"), self._settings, "menu", "F10"),
            gap=0.1,
            margin=(0.3, 0),
        )
        self._bar, self._coach = Panel(bar, opacity=1), self._make_coach()
        self._bar.setParent(self)
        self._coach.setParent(self)

    @property
    def round(self) -> Round:
        return self.rounds[self.number]

    @property
    def over(self) -> bool:
        """Whether this round is: any guess ends one, and otherwise only the right answer."""
        guessed = self.round.task is Task.GUESS and self.given is not None
        return guessed or self.given == self.round.right

    @property
    def finished(self) -> bool:
        return self.over and self.number == len(self.rounds) - 1

    def answer(self, number: int) -> None:
        if not self.over and number in self.round.choices:
            right, guess = number == self.round.right, self.round.task is Task.GUESS
            if len(self.results) == self.number:
                self.results.append(right or guess)
            sound.play("chime" if right else "token" if guess else "wrong")
            self._take(number)

    def reveal(self) -> None:
        if not self.over and self.round.task is not Task.GUESS:
            self.results[self.number :] = [None]
            self._take(self.round.right)

    def advance(self) -> None:
        if self.finished:
            self.links.open(course.after(self.lesson))
        elif self.over:
            self.number, self.given = self.number + 1, None
            sound.play("card")
            self._guard.arm()
            self._present()

    def enter(self) -> None:
        super().enter()
        self._guard.watch(self.window().windowHandle())
        self._present()

    def renewed(self) -> Screen:
        twin = RiddleLesson(self.trainer, self.links, self.lesson)
        twin.rounds, twin.number = self.rounds, self.number
        twin.given, twin.results = self.given, self.results
        return twin

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap, bar = theme.em(_GAP), theme.room(BAR)
        self.party.setGeometry(self.rect())
        self._bar.setGeometry(gap, gap // 2, self.width() - 2 * gap, bar)
        area = self.rect().adjusted(gap, bar + gap + gap // 2, -gap, -gap)
        width, height = theme.room(_COACH_WIDTH), min(area.height(), theme.text(_COACH_HEIGHT))
        self._coach.setGeometry(area.right() + 1 - width, area.bottom() + 1 - height, width, height)
        self.party.lay_out(QRectF(area.adjusted(0, 0, -width - gap, 0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[Key, Callable[[], object]] = {
            **dict.fromkeys(ENTER, self.advance),
            Key.Key_H: self.reveal,
            Key.Key_L: self.links.choose,
            Key.Key_Escape: self.trainer.show_menu,
            Key.Key_F10: self._settings,
        }
        if event.isAutoRepeat():
            return
        if (number := digit(event)) is not None:
            self.answer(number)
        elif action := actions.get(keyboard.key_of(event)):
            action()
        else:
            super().keyPressEvent(event)

    def _make_coach(self) -> Panel:
        self.pips, self.note, self.mistake = Pips(), Remark(1.15 / theme.scale.zoom**0.2), Remark()
        self.prompt = Label("", 1.4, theme.BLACK, align=CENTER)
        self._show = frame.show_me(self.reveal)
        self.main_button = Button("", self.advance, tone=Tone.MAIN, size=1.1, key="Enter")
        self._pads = [boxed(self._make_pad(each)) for each in self.rounds]
        return Panel(
            column(
                self.pips,
                Line(frame.place_in_course(self.lesson), 0.95, color=theme.MUTED, align=CENTER),
                self.prompt,
                (StepList(self.mistake, self.note), 1),
                *self._pads,
                self._show,
                self.main_button,
                gap=0.4,
                margin=0.6,
            ),
            opacity=1,
        )

    def _make_pad(self, now: Round) -> Box:
        clues = now.table is not None and now.task is Task.TELL
        size, across = (1.0, 1 + theme.large_text()) if clues else (1.6 / theme.scale.zoom**0.5, 5)
        buttons = [
            (Button(words.choice(now, n), partial(self.answer, n), size=size), 1)
            for n in now.choices
        ]
        lines = (row(*buttons[n : n + across], gap=0.1) for n in range(0, len(buttons), across))
        return column(*lines, gap=0.1)

    def _press_card(self, row: int, slot: int) -> None:
        if self.round.task is not Task.TELL and row == self.round.row:
            self.answer(slot)

    def _take(self, given: int) -> None:
        self.given = given
        self._guard.arm()
        if self.finished:
            sound.play("win")
            self.trainer.attempt_log.add_lesson(self.lesson.key)
        self._present()
        if self.over and self.round.task in (Task.TELL, Task.WORK_OUT):
            self.party.celebrate()

    def _present(self) -> None:
        now, given, over = self.round, self.given, self.over
        self.party.present(now, given, over)
        self.pips.set_results(self.results, len(self.rounds), self.number)
        self.prompt.set_text(words.prompt(now))
        said: list[Text]
        if over and given is not None:
            title, text = words.outcome(now, given)
            found = self.results[self.number] is not None and given == now.right
            self.note.tell(title, [text], theme.GOOD if found else theme.SKY)
            said = [title, text]
        else:
            self.note.tell(translate("hat", "How it goes"), [words.note(now)])
            said = [words.note(now), *words.scene(now), words.prompt(now)]
            self.party.setAccessibleName("\n".join(map(say, words.scene(now))))
        if given is None or over:
            self.mistake.hide()
        else:
            said = [words.objection(now, given)]
            self.mistake.tell(translate("hat", "Not quite"), said, theme.DANGER)
        self.setFocus()  # Before the button that has it is hidden.
        for number, pad in enumerate(self._pads):
            pad.setVisible(number == self.number and not over)
        self._show.setVisible(not over and now.task is not Task.GUESS)
        self.main_button.setVisible(over)
        self.main_button.set_text(frame.NEXT_LESSON if self.finished else translate("hat", "Next"))
        self.status_line.set_text(self._status())
        announce(self, *said)

    def _status(self) -> Text:
        if self.finished:
            return frame.farewell(self.lesson)
        if self.over:
            return translate("hat", "Enter goes on.")
        if self.round.table and self.round.task is not Task.TELL:
            return translate("hat", "Press the card, or type its slot.")
        return translate("hat", "Press a number, or type it.")
