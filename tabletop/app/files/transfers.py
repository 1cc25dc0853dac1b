"""Many games at once, in or out: imported folders, and backups."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QTimer

from tabletop.app.files.progress_dialog import ProgressDialog
from tabletop.app.library import people, tasks
from tabletop.app.library.tasks import Progress
from tabletop.app.settings import settings_sheet
from tabletop.app.shell import AppShell
from tabletop.core.errors import about
from tabletop.core.fields import Json
from tabletop.core.messages import Message, translate
from tabletop.storage import backup
from tabletop.ui.charts.statistics import Figure
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import Text, say, together
from tabletop.ui.widgets.basic import Label, Scroller
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, Box, column, row
from tabletop.ui.widgets.sheet import Sheet, question

_MOST_FILES_NAMED = 12
_MOST_CAUSES = 100
_STOPPED = translate("files", "You stopped this part of the way. Run it again to add the rest.")


def import_all(window: AppShell, paths: Sequence[Path]) -> None:
    def done(progress: Progress) -> None:
        #: Under the number of files that could not be imported.
        refused = translate("files", "Refused")
        figures = [*_game_counts(progress), (refused, len(progress.refused))]
        note: Text = ""
        if progress.added:
            note = translate("files", "They stay out of statistics until someone claims them.")
            window.show_history()
        elif not progress.total:
            note = translate("files", "There are no files in this folder.")
        window.show_sheet(_summary(translate("files", "Imported games"), progress, figures, note))

    title = translate("files", "Reading the games")
    window.show_sheet(ProgressDialog(window, title, done, tasks.import_files, list(paths)))


def back_up(window: AppShell, path: Path) -> None:
    def done(progress: Progress) -> None:
        if progress.failure:
            window.tell(progress.failure)
        elif not progress.stopped:
            figures = [
                (translate("files", "Games"), progress.added),
                (translate("files", "Puzzle attempts"), progress.attempts),
            ]
            note = translate("files", "Everything, with the settings, is in {file}.")
            title = translate("files", "Backed up")
            window.show_sheet(_summary(title, progress, figures, note.fill(file=str(path))))

    title, settings = translate("files", "Backing up"), window.settings.everything()
    window.show_sheet(ProgressDialog(window, title, done, tasks.back_up, path, settings))


def ask_to_restore(window: AppShell, path: Path) -> None:
    """Raises a `Refusal` for what is not a backup."""
    with about(path):
        contents = backup.read_contents(path)

    def done(progress: Progress) -> None:
        if progress.failure and not progress.done:
            window.tell(progress.failure)
            return
        window.go_home()
        if not (progress.failure or progress.stopped):
            _restore_settings(window, contents.settings)
        # A restored language or text size builds the screen again; the summary comes after that.
        QTimer.singleShot(0, window.current.window(), partial(sum_up, progress))

    def sum_up(progress: Progress) -> None:
        figures = [
            *_game_counts(progress),
            (translate("files", "Puzzle attempts"), progress.attempts),
        ]
        window.show_sheet(_summary(translate("files", "Restored"), progress, figures, ""))

    def start() -> None:
        title = translate("files", "Restoring")
        window.show_sheet(ProgressDialog(window, title, done, tasks.restore, path))

    made = QDateTime.fromSecsSinceEpoch(int(contents.made))
    text = translate(
        "files",
        "This backup of {date} holds %n game(s). Its games and progress join those here, "
        "and nothing is deleted. Its settings replace the present ones.",
        None,
        contents.games,
    ).fill(date=QLocale().toString(made, QLocale.FormatType.ShortFormat))
    title = translate("files", "Restore this backup?")
    window.show_sheet(question(title, text, translate("files", "Restore"), start))


def _restore_settings(window: AppShell, restored: Json) -> None:
    before = window.settings.everything()
    people.restore_settings(window.settings, restored)
    settings_sheet.apply(window.settings)
    for name in settings_sheet.REBUILDING:
        if name in restored and restored[name] != before.get(name):
            window.change_setting(name, restored[name])


def _game_counts(progress: Progress) -> list[tuple[Message, int]]:
    return [
        (translate("files", "New games"), progress.added),
        #: Under the number of games that were in the history before.
        (translate("files", "Here already"), progress.known),
    ]


def _summary(
    title: Message, progress: Progress, figures: Sequence[tuple[Message, int]], note: Text
) -> Sheet:
    body = column(row(*((Figure(caption, str(n)), 1) for caption, n in figures)), gap=0.8)
    if progress.failure:
        body.add(Label(progress.failure, color=theme.DANGER))
    elif text := _STOPPED if progress.stopped else note:
        body.add(Label(text, color=theme.MUTED))
    body.add(_refusals(progress.refused), STRETCH)
    answers = row(STRETCH)
    sheet = Sheet(title, column((Scroller(body), 1), answers), width=46)
    sheet.first_focus = Button(translate("widgets", "OK"), sheet.dismiss, tone=Tone.MAIN)
    answers.add(sheet.first_focus)
    return sheet


def _refusals(refused: Sequence[tuple[str, Message]]) -> Box:
    """Each cause once, under the files that it kept out."""
    causes: dict[Message, list[str]] = {}
    for name, cause in refused:
        causes.setdefault(cause, []).append(name)
    lines, unnamed = column(gap=0.6), len(refused)
    for cause, names in list(causes.items())[:_MOST_CAUSES]:
        named = names[:_MOST_FILES_NAMED]
        if rest := len(names) - len(named):
            named.append(say(translate("files", "%n more file(s)", None, rest)))
        files = Label(together(named), weight=theme.BOLD, color=theme.DANGER)
        lines.add(column(files, Label(cause, 0.95), gap=0))
        unnamed -= len(names)
    if unnamed:
        lines.add(Label(translate("files", "%n more file(s)", None, unnamed), color=theme.DANGER))
    return lines
