"""Inside the box: the five modes, and progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from tabletop.core.memory import no_collecting
from tabletop.core.messages import Message, translate
from tabletop.games.hat.desktop.lessons import navigation
from tabletop.games.hat.desktop.lessons.frame import ALL_LESSONS, place_in_course
from tabletop.games.hat.desktop.modes import bomb, drill, pickers, practice, solver
from tabletop.games.hat.desktop.pieces.board import BACKDROP
from tabletop.games.hat.desktop.table.screen import ENTER, digit
from tabletop.games.hat.desktop.trainer import Trainer, duration
from tabletop.games.hat.model.bomb import PRESETS
from tabletop.games.hat.training import attempt_log, course, lessons
from tabletop.games.hat.training.drills import DRILLS, weakest
from tabletop.ui.graphics import art, paint, picture_cache
from tabletop.ui.graphics.warm_up import WarmUp
from tabletop.ui.table.menu import tool
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import CENTER, Text, draw_line, draw_outlined, draw_wrapped, say
from tabletop.ui.widgets.basic import Line, Picture
from tabletop.ui.widgets.buttons import Button, Pressable
from tabletop.ui.widgets.layout import STRETCH, Part, column, row
from tabletop.ui.widgets.screen import Screen

PROGRESS = translate("hat", "Progress")


class _Tile(Pressable):
    def __init__(
        self,
        emblem: str,
        title: Message,
        blurb: Message,
        record: Text,
        action: Callable[[], object],
    ) -> None:
        super().__init__(title, action)
        self._emblem, self._blurb, self._record = emblem, blurb, record
        self.suggested = False
        self.setAccessibleDescription(f"{say(blurb)}\n{say(record)}")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        if theme.scale.zoom > 1:
            return QSize(theme.em(37), max(theme.em(11.5), theme.room(7.1)))
        return QSize(theme.em(19.5), theme.em(16.8))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit, lit = theme.em(), self.underMouse()
        plate = paint.grown(rect, -unit * 0.4)
        with paint.only_around(painter, plate, unit):
            if self.suggested:
                paint.glow(painter, plate, unit, theme.GOLD, unit * 0.4)
            else:
                paint.shadow(painter, plate, unit, unit * 0.28)
        paint.plate(painter, plate, unit, 1, theme.GOLD if lit or self.suggested else None)
        if theme.scale.zoom > 1:
            size, middle = unit * 0.04, QPointF(unit * 5, rect.center().y())
            words = plate.adjusted(unit * 9, unit * 0.3, -unit * 0.6, -unit * 0.3)
        else:
            size, middle = unit * 0.051, QPointF(rect.center().x(), unit * 4.9)
            words = plate.adjusted(unit * 0.7, unit * 8.6, -unit * 0.7, -unit * 0.5)
        size *= 1.06 if lit and not self.isDown() else 1
        art.draw(painter, f"hat/mode-{self._emblem}", art.centered(middle, QSizeF(200, 160) * size))

        def band(top: float, height: float) -> QRectF:
            tall = words.height()
            return QRectF(words.left(), words.top() + tall * top, words.width(), tall * height)

        draw_line(painter, band(0, 0.32), self.label, theme.font(theme.room(1.7), theme.BLACK))
        blurb, record = theme.font(theme.text(0.98)), theme.font(theme.text(), theme.BOLD)
        draw_wrapped(painter, band(0.32, 0.44), self._blurb, blurb, theme.MUTED)
        draw_line(painter, band(0.76, 0.24), self._record, record, theme.GOLD)


class Menu(Screen):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(BACKDROP)
        self.trainer = trainer
        shell, game = trainer.shell, trainer.game
        self._tiles = tiles = self._make_tiles()
        tiles[0].suggested = course.next_lesson(trainer.attempt_log.attempts) is not lessons.WHOLE
        across = 2 if theme.scale.zoom > 1 else 3
        person = Button(trainer.attempt_log.person, self._choose_person, "people")
        person.set_hint(translate("hat", "Change who is training"))
        tools = (
            tool(ALL_LESSONS, partial(navigation.choose, trainer), "flag", "L"),
            tool(translate("hat", "How to play"), partial(shell.show_rules, game), "book", "F1"),
            tool(translate("hat", "Settings"), partial(shell.show_settings, game), "menu", "F10"),
        )
        home = tool(translate("hat", "Home"), shell.go_home, "home", "Esc")
        self._keys = {Qt.Key.Key_L: tools[0], Qt.Key.Key_F10: tools[2], Qt.Key.Key_Escape: home}
        title = Picture(self._draw_title, 30, 4)
        top: list[Part]
        if theme.scale.zoom > 1:
            top = [row(home, title, STRETCH, person, *tools, gap=0.1)]
        else:
            tagline = Line(game.tagline, 1.2, theme.BOLD, align=CENTER)
            bar = row(home, STRETCH, person, *tools, gap=0.1)
            top = [bar, STRETCH, row(STRETCH, title, STRETCH), tagline]
        self.set_page(
            column(
                *top,
                STRETCH,
                *(
                    row(STRETCH, *tiles[first : first + across], STRETCH, gap=0.3)
                    for first in range(0, len(tiles), across)
                ),
                STRETCH,
                STRETCH,
                gap=0.1,
                margin=(0.8, 0.5),
            )
        )

    def enter(self) -> None:
        super().enter()
        WarmUp(self, after=100).run(self.trainer.dealer.deal_ahead())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = digit(event)
        if number and number <= len(self._tiles):
            self._tiles[number - 1].click()
        elif event.key() in ENTER and self._tiles[0].suggested and not event.isAutoRepeat():
            self._tiles[0].click()
        elif button := self._keys.get(Qt.Key(event.key())):
            if not event.isAutoRepeat():
                button.click()
        else:
            super().keyPressEvent(event)

    def _draw_title(self, painter: QPainter, rect: QRectF) -> None:
        title, font = say(self.trainer.game.title), theme.font(theme.em(3.5), theme.BLACK)
        draw = partial(draw_outlined, text=title, font=font, color=theme.GOLD)
        picture_cache.draw(painter, rect, ("hat title", title), draw)

    def _make_tiles(self) -> list[_Tile]:
        trainer, shell, history = self.trainer, self.trainer.shell, self.trainer.attempt_log
        best, modules = history.best_time(), history.modules()
        defused = sum(history.best_bomb(preset) is not None for preset in PRESETS)
        drilled = len(history.of_mode(*(each.mode for each in DRILLS)))
        right = translate("hat", "{percent} % right")
        advice: Text = ""
        if weak := weakest(history.attempts):
            advice = translate("hat", "Work on “{topic}”").fill(topic=weak[1])
        elif drilled:
            advice = translate("hat", "%n question(s) answered", None, drilled)
        lesson = course.next_lesson(history.attempts)
        learn_blurb = translate("hat", "From a riddle to the whole module, one rule at a time.")
        learn_record: Text = place_in_course(lesson)
        if lesson is lessons.RIDDLE:
            learn_record = translate("hat", "New here? Start with this.")
        elif lesson is lessons.WHOLE:
            learn_blurb, learn_record = lesson.summary, ""
        return [
            _Tile(
                "learn",
                translate("hat", "Learn"),
                learn_blurb,
                learn_record,
                partial(navigation.go_on, trainer),
            ),
            _Tile(
                "practice",
                practice.TITLE,
                translate("hat", "Module after module, with a hint when you want one."),
                "" if best is None else translate("hat", "Best {time}").fill(time=duration(best)),
                lambda: shell.show_screen(practice.PracticeScreen(trainer)),
            ),
            _Tile(
                "bomb",
                bomb.TITLE,
                translate("hat", "Beat the countdown. Three strikes and it explodes."),
                translate("hat", "%n of {all} bombs defused", None, defused).fill(all=len(PRESETS)),
                lambda: shell.show_sheet(pickers.bomb_picker(trainer)),
            ),
            _Tile(
                "drills",
                drill.TITLE,
                translate("hat", "One skill, quick-fire, aimed at what you miss."),
                advice,
                lambda: shell.show_sheet(pickers.drill_picker(trainer)),
            ),
            _Tile(
                "solver",
                solver.TITLE,
                translate("hat", "Enter any position and see it worked through."),
                "",
                lambda: shell.show_screen(solver.SolverScreen(trainer)),
            ),
            _Tile(
                "progress",
                PROGRESS,
                translate("hat", "Your speed and accuracy, and the rules to work on."),
                right.fill(percent=round(attempt_log.accuracy(modules))) if modules else "",
                self._show_progress,
            ),
        ]

    def _choose_person(self) -> None:
        self.trainer.shell.show_sheet(pickers.person_picker(self.trainer))

    @no_collecting()
    def _show_progress(self) -> None:
        from tabletop.games.hat.desktop.modes.progress import ProgressScreen  # Loads pyqtgraph.

        self.trainer.shell.show_screen(ProgressScreen(self.trainer))
