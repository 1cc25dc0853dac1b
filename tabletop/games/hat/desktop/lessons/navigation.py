"""Opening a lesson, and the sheet that lists them all."""

from functools import partial

from tabletop.core.messages import translate
from tabletop.games.hat.desktop.lessons.frame import ALL_LESSONS, Links
from tabletop.games.hat.desktop.lessons.riddle import RiddleLesson
from tabletop.games.hat.desktop.lessons.rules import RuleLesson
from tabletop.games.hat.desktop.lessons.whole import WholeLesson
from tabletop.games.hat.desktop.modes.pickers import Entry
from tabletop.games.hat.desktop.trainer import Trainer
from tabletop.games.hat.training import course
from tabletop.games.hat.training.lessons import LESSONS, WHOLE, Lesson
from tabletop.ui.theme import theme
from tabletop.ui.widgets.layout import STRETCH, column, spread
from tabletop.ui.widgets.sheet import Sheet

# Each lesson's art, with its width over its height.
_ART = (
    ("hat/hat-1", 1.25),
    ("art/hanabi/clue", 1.0),
    ("art/hanabi/rocket", 0.375),
    ("hat/trash", 1.0),
    ("art/marks/critical", 1.0),
    ("art/cards/y2", 0.714),
    ("hat/border-play-sign", 1.0),
    ("hat/hat-4", 1.25),
    ("hat/hat-2", 1.25),
    ("hat/flare-green", 1.0),
    ("hat/module-disarmed", 1.0),
)


def go_on(trainer: Trainer) -> None:
    open_lesson(trainer, course.next_lesson(trainer.attempt_log.attempts))


def open_lesson(trainer: Trainer, lesson: Lesson) -> None:
    links = Links(partial(open_lesson, trainer), partial(choose, trainer))
    if lesson is WHOLE:
        trainer.shell.show_screen(WholeLesson(trainer, links))
    else:
        screen = RuleLesson if lesson.exercises else RiddleLesson
        trainer.shell.show_screen(screen(trainer, links, lesson))


def choose(trainer: Trainer) -> None:
    """Every lesson is open from the start."""
    history = trainer.attempt_log.attempts
    done, suggested = course.finished(history), course.next_lesson(history)
    halves = [column(gap=0.3), column(gap=0.3)]
    sheet = Sheet(ALL_LESSONS, spread(*((half, 1) for half in halves), gap=0.3), width=68)
    for index, (lesson, picture) in enumerate(zip(LESSONS, _ART, strict=True)):
        title = translate("hat", "{number}. {lesson}").fill(number=index + 1, lesson=lesson.title)
        record = translate("hat", "Go on here") if lesson is suggested else ""
        texts = (title, lesson.summary, translate("hat", "Done") if lesson in done else record)
        entry = Entry(picture, texts, sheet.then(partial(open_lesson, trainer, lesson)))
        entry.setObjectName(lesson.title.source)
        halves[2 * index > len(LESSONS)].add(entry)
        if lesson is suggested:
            sheet.first_focus = entry
    if not theme.large_text():
        halves[1].add(STRETCH)
    trainer.shell.show_sheet(sheet)
