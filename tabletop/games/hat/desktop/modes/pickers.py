"""The sheets that choose a bomb, a drill and a person."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from tabletop.core.errors import Refusal
from tabletop.core.messages import Message, translate
from tabletop.core.names import MAX_NAME, checked
from tabletop.games.hat.desktop.modes import bomb
from tabletop.games.hat.desktop.modes.drill import DrillScreen
from tabletop.games.hat.desktop.pieces.coach import paint_well
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.model.bomb import PRESETS, Preset
from tabletop.games.hat.training import attempt_log
from tabletop.games.hat.training.drills import DRILLS, Drill
from tabletop.ui.graphics import art, paint
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, RIGHT, Text, draw_line, say
from tabletop.ui.widgets.basic import Field, Label, Scroller
from tabletop.ui.widgets.buttons import Button, Pressable, Tone
from tabletop.ui.widgets.layout import STRETCH, column, row
from tabletop.ui.widgets.screen import step_with_arrows
from tabletop.ui.widgets.sheet import Sheet

_PRESET_ART = tuple((f"art/bursts/{color}", 1.0) for color in "wgbyr")
_DRILL_ART = (
    ("hat/hat-1", 1.25),
    ("art/hanabi/rocket", 0.375),
    ("art/marks/critical", 1.0),
    ("hat/flare-green", 1.0),
    ("art/cards/back-hanabi", 0.714),
)


class Entry(Pressable):
    """`picture` is the art's name, and its width over its height."""

    def __init__(
        self, picture: tuple[str, float], texts: Sequence[Text], action: Callable[[], object]
    ) -> None:
        self._picture, (title, self._note, self._record) = picture, texts
        super().__init__(title, action)
        self.setAccessibleDescription(f"{say(self._note)}\n{say(self._record)}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(1.3) + theme.text(3.5))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit, (name, aspect) = theme.em(), self._picture
        paint_well(painter, paint.grown(rect, -2), theme.GOLD if self.underMouse() else theme.EDGE)
        middle = QRectF(0, 0, unit * 5.6, rect.height()).center()
        art.draw(painter, name, art.centered(middle, QSizeF(aspect, 1) * unit * 3.5))
        text = theme.text()
        top = QRectF(unit * 5.6, unit * 0.7, rect.width() - unit * 6.8, text * 1.9)
        left, right = (
            top.adjusted(0, 0, -top.width() * 0.45, 0),
            top.adjusted(top.width() * 0.56, 0, 0, 0),
        )
        draw_line(painter, left, self.label, theme.font(text * 1.3, theme.BLACK), theme.CREAM, LEFT)
        draw_line(painter, right, self._record, theme.font(text, theme.BOLD), theme.GOLD, RIGHT)
        below = top.translated(0, text * 1.6)
        draw_line(painter, below, self._note, theme.font(text), theme.MUTED, LEFT)


class _Entries(Scroller):
    """The arrow keys step from one entry to the next, which scrolls if it has to."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not step_with_arrows(self, event):
            event.ignore()


def bomb_picker(trainer: Trainer) -> Sheet:
    def start(preset: Preset) -> None:
        trainer.shell.show_screen(bomb.BombScreen(trainer, preset))

    options = [
        (
            (preset.title, bomb.terms(preset), bomb.best_of(trainer, preset)),
            partial(start, preset),
        )
        for preset in PRESETS
    ]
    return _picker(translate("hat", "Choose a bomb"), _PRESET_ART, options)


def drill_picker(trainer: Trainer) -> Sheet:
    def start(drill: Drill) -> None:
        trainer.shell.show_screen(DrillScreen(trainer, drill))

    def record(drill: Drill) -> Text:
        tried = trainer.attempt_log.of_mode(drill.mode)
        #: The share of %n questions that were answered correctly.
        message = translate("hat", "{percent} % of %n", None, len(tried))
        return message.fill(percent=round(attempt_log.accuracy(tried))) if tried else ""

    options = [((d.title, d.summary, record(d)), partial(start, d)) for d in DRILLS]
    return _picker(translate("hat", "Choose a drill"), _DRILL_ART, options)


def person_picker(trainer: Trainer) -> Sheet:
    def choose(name: str) -> None:
        try:
            if name not in trainer.people:  # An earlier release took names that are now refused.
                (name,) = checked([name])
        except Refusal as refusal:
            trouble.set_text(refusal.message)
            field.setFocus()
            return
        sheet.dismiss()
        trainer.choose(name)
        trainer.show_menu()

    known = [Button(name, partial(choose, name), "people") for name in trainer.people]
    known[0].tone = Tone.MAIN
    field = Field(translate("hat", "Name"), translate("hat", "Someone new"), MAX_NAME)
    add = Button(translate("hat", "Add"), lambda: choose(field.text()), "plus")
    field.returnPressed.connect(add.click)
    trouble = Label("", 0.95, color=theme.DANGER)
    note = Label(translate("hat", "Times, bests and missed positions are kept for each person."))
    people = Scroller(column(*known, STRETCH, gap=0.2))
    body = column(note, (people, 1), row((field, 1), add), trouble)
    sheet = Sheet(translate("hat", "Who is training?"), body, width=28)
    sheet.first_focus = field
    return sheet


def _picker(
    title: Message,
    pictures: Sequence[tuple[str, float]],
    options: Sequence[tuple[Sequence[Text], Callable[[], None]]],
) -> Sheet:
    body = column(gap=0.2)
    page = _Entries(body)
    page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    sheet = Sheet(title, page, width=38)
    entries = [
        Entry(picture, texts, sheet.then(action))
        for picture, (texts, action) in zip(pictures, options, strict=True)
    ]
    body.add(*entries)
    sheet.first_focus = entries[0]
    return sheet
