"""The log, newest first. In a private view it starts with what happened since that seat's turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tabletop.core.messages import Message, translate
from tabletop.engine.source import Sight
from tabletop.games.hanabi import wording
from tabletop.games.hanabi.cards import Face
from tabletop.games.hanabi.scene.card import Named
from tabletop.games.hanabi.scene.looks import named
from tabletop.games.hanabi.scene.reference import ACTIONS
from tabletop.games.hanabi.state import Clued, Discarded, Event, Misplayed, Played
from tabletop.games.hanabi.view import View
from tabletop.kit import art, faces, theme
from tabletop.kit.layout import column
from tabletop.kit.log import Entry, LogView
from tabletop.kit.widgets import Drawing, Panel, Still

Reasons = Mapping[int, Message | None]
"""What may be said of computer players' moves, by the move's index."""
_MARGIN = 0.4
_MOVES = (Clued, Played, Misplayed, Discarded)


class JournalPanel(Panel):
    """Only as long as what it says, so that it hides no more night than it must."""

    def __init__(self, table: QWidget) -> None:
        self.log, self._room = LogView(), QRect()
        super().__init__(column(self.log, margin=_MARGIN), 0.9)
        self.setParent(table)

    def put(self, room: QRectF) -> None:
        self._room = room.toRect()
        self._fit()

    def show_entries(self, lines: Sequence[Entry]) -> None:
        if lines != self.log.log.entries:
            self.log.show_entries(lines)
            self._fit()

    def _fit(self) -> None:
        place, margins = QRect(self._room), 2 * theme.em(_MARGIN)
        self.log.resize(place.width() - margins, self.log.height())  # Its lines wrap to that.
        needed = margins + 2
        for line in range(self.log.log.rowCount()):
            if needed >= place.height():
                break
            needed += self.log.sizeHintForRow(line)
        place.setHeight(min(needed, place.height()))
        self.setGeometry(place)


def entries(sight: Sight[View, Event], whole: bool, reasons: Reasons) -> list[Entry]:
    view, history = sight.view, sight.history
    moves = list(reversed(range(len(history))))

    def lines(indexes: Sequence[int]) -> list[Entry]:
        return [_entry(history[index], view, reasons.get(index)) for index in indexes]

    if not history:
        return _first_page()
    if sight.seat is None:
        shown = moves if whole else moves[: len(view.players) - 1]
        return [Entry(translate("hanabi", "What happened"), heading=True), *lines(shown)]
    own = (n for n, index in enumerate(moves) if _mover(history[index]) == sight.seat)
    since = next(own, len(moves))
    recent = sorted(moves[:since], key=lambda index: not _clues(history[index], sight.seat))
    title = translate("hanabi", "Since {name}’s last turn").fill(name=view.players[sight.seat])
    if since == len(moves):
        title = translate("hanabi", "Since the deal")
    found = [Entry(title, heading=True), *lines(recent)] if recent else []
    if not recent and not whole:
        found = [Entry(translate("hanabi", "What happened"), heading=True), *lines(moves[:1])]
    if whole and moves[since:]:
        title = translate("hanabi", "Earlier") if recent else translate("hanabi", "What happened")
        found += [Entry(title, heading=True), *lines(moves[since:])]
    return found


def replay_entries(end: Sight[View, Event], reasons: Reasons) -> list[Entry]:
    """A whole game from its first move on, for jumping about in it."""
    moves = (_entry(events, end.view, reasons.get(n)) for n, events in enumerate(end.history))
    deal = Entry(translate("hanabi", "The deal"), heading=True, at=0)
    return [deal, *(replace(entry, at=number) for number, entry in enumerate(moves, 1))]


def icon(event: Event) -> Drawing | None:
    if isinstance(event, Clued):
        return Still(_draw_chip, (named(event.clue),))
    if isinstance(event, Played | Misplayed | Discarded):
        badge = {Misplayed: "art/tokens/fuse-boom", Discarded: "art/marks/trash"}.get(type(event))
        return Still(_draw_tile, (event.face, badge))
    return None


def _first_page() -> list[Entry]:
    """Until there is something to tell, the log's place shows the three actions."""
    actions = (
        Entry(title, (text,), Still(_draw_art, (picture,))) for picture, title, text in ACTIONS
    )
    return [Entry(translate("hanabi", "On a turn, do one of these"), heading=True), *actions]


def _mover(events: Sequence[Event]) -> int | None:
    return events[0].seat if isinstance(events[0], _MOVES) else None


def _clues(events: Sequence[Event], seat: int | None) -> bool:
    return isinstance(events[0], Clued) and events[0].clue.to == seat


def _entry(events: Sequence[Event], view: View, reason: Message | None) -> Entry:
    for_viewer = isinstance(view.viewer, int) and _clues(events, view.viewer)
    return _worded(tuple(events), view.players, for_viewer, reason)


@lru_cache(maxsize=512)
def _worded(
    events: tuple[Event, ...], players: tuple[str, ...], for_viewer: bool, reason: Message | None
) -> Entry:
    """Kept, since the whole log is listed again after every move."""
    first, *rest = events
    text = wording.describe(first, players)
    details = (*(wording.describe(event, players) for event in rest), *filter(None, [reason]))
    if isinstance(first, Clued):
        color = theme.GOLD if for_viewer else theme.CREAM
        return Entry(text, details, icon(first), first.touched, color)
    if isinstance(first, Played | Misplayed | Discarded):
        color = theme.DANGER if isinstance(first, Misplayed) else theme.CREAM
        return Entry(text, details, icon(first), (first.card,), color)
    return Entry(text, details)


def _draw_art(painter: QPainter, rect: QRectF, name: str) -> None:
    art.draw(painter, name, art.centered(rect.center(), rect.width()))


def _draw_chip(painter: QPainter, rect: QRectF, clue: Named) -> None:
    faces.paint_chip(painter, art.centered(rect.center(), rect.width() * 0.92), clue)


def _draw_tile(painter: QPainter, rect: QRectF, face: Face, badge: str | None) -> None:
    tile = rect.adjusted(rect.width() * 0.1, 0, -rect.width() * 0.1, 0)
    faces.paint_tile(painter, tile, face.letter, face.rank)
    if badge:
        side = rect.width() * 0.5
        art.draw(
            painter,
            badge,
            QRectF(rect.right() - side * 0.7, rect.bottom() - side * 0.8, side, side),
        )
