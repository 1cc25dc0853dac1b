"""One game of the history in full, and what can be done with it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from tabletop.app.history import comparison, pictures, wording
from tabletop.app.shell import AppShell
from tabletop.core import dealing
from tabletop.core.errors import Refusal
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.messages import Message, translate
from tabletop.core.names import tidy
from tabletop.games import registry
from tabletop.storage import saves
from tabletop.storage.listings import Listing, Mark
from tabletop.ui.graphics import art, paint
from tabletop.ui.table.finale import COPY_LINK
from tabletop.ui.table.menu import give_up_question
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import CENTER, Text, draw_outlined, say
from tabletop.ui.widgets.basic import Label, Line, Painted, Picture
from tabletop.ui.widgets.buttons import Button, Tone
from tabletop.ui.widgets.layout import STRETCH, Box, column, row
from tabletop.ui.widgets.sheet import question

_EXPORT = translate("history", "Save to a file")
_DELETE = translate("history", "Delete")
_CLAIM = translate("history", "Who played?")


class Action(NamedTuple):
    text: Message
    do: Callable[[], object]
    icon: str


class GameList(Protocol):
    """The history screen, as one game's details need it."""

    shell: AppShell
    games: list[Listing]

    def claim(self, chosen: Sequence[Listing]) -> None: ...

    def delete(self, chosen: Sequence[Listing]) -> None: ...

    def reload(self) -> None: ...


class Details:
    """For the games chosen in the table. The first of `actions` is the usual one."""

    def __init__(self, history: GameList, chosen: Sequence[Listing]) -> None:
        self._history, self._shell, self._chosen = history, history.shell, chosen
        self._listing = chosen[0]
        self._match: AnyMatch | None = None
        self.title: Text = wording.title(chosen[0])
        self.actions: list[Action] = []
        self._summary: Text = ""
        if len(chosen) > 1:
            self.title = translate("history", "%n game(s)", None, len(chosen))
            csv = translate("history", "Save as a spreadsheet")
            self.actions = [Action(csv, partial(self._shell.files.export_csv, chosen), "chart")]
        else:
            self._load()
        if any(Mark.IMPORTED in listing.marks for listing in chosen):
            self.actions.append(Action(_CLAIM, partial(history.claim, chosen), "people"))
        self.actions.append(Action(_DELETE, partial(history.delete, chosen), "discard"))

    @property
    def opens(self) -> bool:
        """Whether the usual action is harmless enough for a double click."""
        return self._match is not None

    def facts(self, with_banner: bool) -> Box:
        listing, game = self._listing, wording.game_of(self._listing)
        body = column(gap=0.35)
        if len(self._chosen) > 1:
            games = [g for g in registry.GAMES if any(g.name == c.game for c in self._chosen)]
            if with_banner:
                body.add(row(STRETCH, Picture(pictures.boxes(games), 18, 10), STRETCH))
                body.add(Line(self.title, 1.6, theme.BLACK, theme.GOLD, CENTER))
            return body.add(STRETCH)
        if game and with_banner:
            body.add(_Banner(game))
        body.add(Label(self._summary, 1.02, theme.BOLD))
        if game:
            body.add(column(*(self._seat(game, n) for n in range(len(listing.players))), gap=0.1))
        body.add(Label(self._small_print(), 0.88, color=theme.MUTED))
        theirs = comparison.around(listing, self._history.games) if with_banner else []
        return body.add((comparison.Comparison(listing, theirs), 1) if theirs else STRETCH)

    def buttons(self, wrap: Callable[[Callable[[], object]], Callable[[], object]]) -> Box:
        body = column(gap=0.1)
        for place, (text, do, icon) in enumerate(self.actions):
            main = self.opens and not place
            body.add(
                Button(text, wrap(do), icon, *((Tone.MAIN, 1.15) if main else (Tone.PLAIN, 0.92)))
            )
        return body

    def _load(self) -> None:
        shell, listing = self._shell, self._listing
        try:
            found = saves.load(shell.database, [listing.id])
            if not found:
                raise Refusal(translate("history", "It was deleted in another window."))
            match = self._match = registry.start(found[0].record())
        except Refusal as refusal:
            text = translate("history", "This game cannot be opened. {cause}")
            self._summary = text.fill(cause=refusal.message)
            return
        self._slot, self._summary = found[0].slot(shell.database), match.rules.summary(match.state)
        self._secret = found[0].waiting and not match.over
        if self._secret:
            resume = partial(shell.open_match, match, self._slot)
            self.actions = [
                Action(translate("history", "Continue"), resume, "play"),
                Action(translate("history", "Give up"), partial(self._ask_give_up, match), "flag"),
                Action(_EXPORT, partial(self._warn_of_export, match), "save"),
            ]
            return
        replay, again = partial(shell.show_replay, match.record), partial(self._again, match)
        self.actions = [
            Action(translate("history", "Watch the replay"), replay, "play"),
            Action(translate("history", "Same deal again"), again, "again"),
            Action(_EXPORT, partial(shell.export, match.record), "save"),
        ]
        if match.over and registry.find(listing.game).formats:
            self.actions.append(Action(COPY_LINK, partial(shell.copy_link, match.record), "globe"))
        if not match.over:
            play = Action(translate("history", "Play on"), partial(shell.open_match, match), "next")
            self.actions.insert(1, play)

    def _seat(self, game: Game, seat: int) -> QLayout:
        player, outcome = self._listing.players[seat], self._listing.outcome
        name = player.shown
        if player.shown != tidy(player.name):
            #: A person here, and the name under which they played in an imported game.
            both = translate("history", "{person} (as {name})")
            name = say(both.fill(person=player.shown, name=tidy(player.name)))
        won = seat in outcome.winners
        color = theme.GOLD if won else theme.CREAM
        face = Picture(partial(pictures.portrait, player=player, characters=game.characters), 1.8)
        line = row(face, (Line(name, 1, theme.BOLD, color), 1), gap=0.45)
        if kind := next((kind for kind in game.bots if kind.name == player.bot), None):
            line.add(Line(kind.title, 0.85, color=theme.MUTED))
        if won:
            line.add(Picture(lambda p, rect: art.draw_icon(p, "star", rect, theme.GOLD), 1.1))
        if outcome.scores:
            line.add(Line(str(outcome.scores[seat]), 1.05, theme.BLACK, color))
        return line

    def _small_print(self) -> str:
        listing = self._listing
        facts: list[Text] = [wording.remarks(listing)]
        told = self._match if self._match and not self._secret else None
        if told and (number := dealing.deal_number(told.record)) is not None:
            facts.append(translate("history", "Deal number {number}").fill(number=number))
        if Mark.WAITING in listing.marks:
            facts.append(translate("history", "Its replay unlocks when it ends."))
        elif Mark.IMPORTED in listing.marks and not listing.people:
            facts.append(translate("history", "It counts in nobody’s statistics."))
        return "\n".join(filter(None, map(say, facts)))

    def _again(self, match: AnyMatch) -> None:
        names = tuple(player.shown for player in self._listing.players)
        self._shell.start(dealing.same_deal(replace(match.record, players=names)))

    def _ask_give_up(self, match: AnyMatch) -> None:
        def give_up() -> None:
            try:
                match.abandon()
                self._slot.save(match.record, over=True)
            except Refusal as refusal:
                self._shell.tell(refusal.message)
            self._history.reload()

        self._shell.show_sheet(give_up_question(give_up))

    def _warn_of_export(self, match: AnyMatch) -> None:
        title = translate("history", "This game is still being played")
        text = translate(
            "history", "The file holds every card. Whoever opens it can see all the secrets."
        )
        answer, export = translate("history", "Save it anyway"), self._shell.export
        self._shell.show_sheet(
            question(title, text, answer, partial(export, match.record), Tone.DANGER)
        )


class _Banner(Painted):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(7))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em(3.6))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        pictures.cover(painter, rect, self._game, theme.em(0.7))
        font = theme.font(theme.em(2.3), theme.BLACK)
        draw_outlined(painter, paint.grown(rect, -theme.em(0.6)), self._game.title, font)
