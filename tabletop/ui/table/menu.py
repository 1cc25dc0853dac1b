"""The buttons in a table's bar, and the questions that they ask."""

from collections.abc import Callable
from functools import partial

from tabletop.core.errors import IllegalMove
from tabletop.core.messages import translate
from tabletop.room.update import Failure
from tabletop.ui.engine.base import Engine
from tabletop.ui.engine.live import LiveEngine
from tabletop.ui.engine.replay import ReplayEngine
from tabletop.ui.phones import PLAY_WITH_PHONES
from tabletop.ui.shell import Shell
from tabletop.ui.table.finale import COPY_LINK
from tabletop.ui.table.phone_seats import PHONES
from tabletop.ui.theme.text import Text
from tabletop.ui.widgets.basic import Label
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, column, row
from tabletop.ui.widgets.sheet import Sheet, question


def tool(text: Text, action: Callable[[], object], icon: str, key: str = "") -> Button:
    """A small button for the bar."""
    return Button(text, action, icon, Tone.QUIET, bare=True, key=key)


class TableMenu:
    def __init__(self, shell: Shell, engine: Engine) -> None:
        self._shell, self._engine = shell, engine
        self._live = engine if isinstance(engine, LiveEngine) else None
        self.undo = tool(translate("table", "Undo"), self._ask_undo, "undo", "Ctrl+Z")
        rules = partial(shell.show_rules, engine.game)
        self.left = row(tool(translate("table", "Home"), shell.go_home, "home"), self.undo, gap=0.1)
        if isinstance(engine, ReplayEngine):
            self.left.add(tool(translate("table", "Back"), shell.go_back, "back"))
        self.right = row(
            tool(translate("table", "How to play"), rules, "book", "F1"),
            tool(translate("table", "Menu"), self.open, "menu", "F10"),
            gap=0.1,
        )

    def refresh(self) -> None:
        self.undo.setVisible(self._live is not None and self._live.room.undo_allowed)
        if self._live:
            self.undo.set_reason(self._live.why_not_undo())

    def open(self) -> None:
        shell, engine, entries = self._shell, self._engine, column(gap=0.4)
        sheet = Sheet(engine.game.title, entries, width=24)

        def entry(text: Text, action: Callable[[], object], icon: str, tone: Tone) -> Button:
            button = Button(text, sheet.then(action), icon, tone, 1.15)
            entries.add(button)
            return button

        back = translate("table", "Back to the table")
        sheet.first_focus = entry(back, sheet.dismiss, "play", Tone.MAIN)
        settings = partial(shell.show_settings, engine.game)
        entry(translate("table", "Settings"), settings, "settings", Tone.PLAIN)
        if isinstance(engine, ReplayEngine):
            export = partial(shell.export, engine.record)
            entry(translate("table", "Save to a file"), export, "save", Tone.PLAIN)
            if engine.game.formats:
                entry(COPY_LINK, partial(shell.copy_link, engine.record), "globe", Tone.PLAIN)
        if self._live and not self._live.finished_record():
            if engine.people and shell.phones.can_manage:
                text = PHONES if engine.phones else PLAY_WITH_PHONES
                entry(text, shell.phones.manage, "phone", Tone.PLAIN)
            entry(translate("table", "Go on another time"), shell.go_home, "home", Tone.PLAIN)
            entry(translate("table", "Give up"), self._ask_give_up, "flag", Tone.DANGER)
        else:
            entry(translate("table", "Home"), shell.go_home, "home", Tone.PLAIN)
        shell.show_sheet(sheet)

    def before_leaving(self, leave: Callable[[], object]) -> bool:
        """Do not let a game that could not be saved go without an offer to write it elsewhere."""
        live = self._live
        if live and live.room.unsaved:
            live.room.save()
        record = live.rescue_record() if live else None
        if record is None:
            return True
        text = translate(
            "table",
            "This game could not be saved in the usual place. "
            "Save it to a file to keep it. The file shows every card.",
        )
        answers = row(STRETCH)
        body = column(Label(text, 1.05), answers, gap=1.2)
        sheet = Sheet(translate("table", "Keep this game?"), body)
        save = sheet.then(lambda: self._shell.export(record) and leave())
        sheet.first_focus = Button(translate("table", "Save to a file"), save, "save", Tone.MAIN)
        drop = Button(translate("table", "Leave without it"), sheet.then(leave), tone=Tone.DANGER)
        answers.add(drop, sheet.first_focus)
        self._shell.show_sheet(sheet)
        return False

    def show_trouble(self, trouble: Failure) -> None:
        if trouble.try_again is None:
            self._shell.tell(trouble.message)
            return
        answers = row(STRETCH)
        body = column(Label(trouble.message, 1.05), answers, gap=1.2)
        sheet = Sheet(translate("window", "Something went wrong"), body)
        again = sheet.then(trouble.try_again)
        sheet.first_focus = Button(translate("table", "Try again"), again, "again", Tone.MAIN)
        later = Button(translate("table", "Go on another time"), sheet.then(self._shell.go_home))
        answers.add(later, sheet.first_focus)
        self._shell.show_sheet(sheet)

    def _ask_undo(self) -> None:
        title = translate("table", "Take back the last move?")
        text = translate(
            "table", "Ask everyone first. The game will be marked as having used undo."
        )
        answer = translate("table", "Take it back")
        self._shell.show_sheet(question(title, text, answer, self._undo))

    def _ask_give_up(self) -> None:
        self._shell.show_sheet(give_up_question(self._give_up))

    def _undo(self) -> None:
        if self._live and not self._live.why_not_undo():  # Phones play on behind the question.
            self._live.undo()
            self._shell.phones.announce(translate("phones", "The last move was taken back."))

    def _give_up(self) -> None:
        if self._live and not self._live.finished_record():
            try:
                self._live.room.abandon()
            except IllegalMove as illegal:
                self._shell.tell(illegal.message)
            else:
                self._shell.phones.announce(translate("phones", "The game was given up."))


def give_up_question(action: Callable[[], object]) -> Sheet:
    title = translate("table", "Give up this game?")
    text = translate("table", "It ends here, as lost, and cannot be continued.")
    return question(title, text, translate("table", "Give up"), action, Tone.DANGER)
