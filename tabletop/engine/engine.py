"""Runs a game that people are playing."""

from PySide6.QtCore import QObject, Signal

from tabletop.core.errors import IllegalMove
from tabletop.core.fields import Json
from tabletop.core.match import AnyMatch
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.core.rules import Audience, Viewer
from tabletop.engine.source import Cause, Source
from tabletop.storage.database import StorageError
from tabletop.storage.saves import Slot


class Engine(Source):
    """Takes moves from whoever is behind the curtain, saves them, and only then shows them.

    It starts on the public table and goes back there with every move, in the same signal, so no
    frame can show a new position through an old private view.
    """

    save_failed = Signal(object)

    def __init__(self, match: AnyMatch, slot: Slot, parent: QObject | None = None) -> None:
        super().__init__(match, Audience.PUBLIC, parent)
        self._slot = slot
        self.unsaved = False

    @property
    def undo_allowed(self) -> bool:
        return self._match.record.extras.get("undo") is not False

    def finished_record(self) -> Record | None:
        """The record, which holds every secret, once the game is over."""
        return self._match.record if self._match.over else None

    def look(self, viewer: Viewer) -> None:
        if viewer is Audience.REVEALED:
            raise ValueError("a game in progress is never shown with all hands open")
        super().look(viewer)

    def why_not(self, move: object) -> Message | None:
        """Why the viewer may not make this move now, or None if they may."""
        rules, state = self._match.rules, self._match.state
        if self._match.over:
            return translate("engine", "The game is over.")
        mover = rules.mover(state, move)
        if mover is not None and mover != self._viewer:
            return translate("engine", "It is {name}’s turn.").fill(name=self.players[mover])
        try:
            rules.apply(state, move)
        except IllegalMove as illegal:
            return illegal.message
        return None

    def play(self, move: object) -> None:
        """Make the viewer's move, or raise `IllegalMove`."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        self._match.play(move)
        self._publish(Cause.MOVE)

    def add_aside(self, aside: Json) -> None:
        """Record something that the viewer does without taking a turn."""
        self._match.add_aside({**aside, "seat": self._viewer})
        self.save()
        self._announce(Cause.ASIDE)

    def why_not_undo(self) -> Message | None:
        if not self.undo_allowed:
            return translate("engine", "Undo was turned off for this game.")
        if self._match.over:
            return translate("engine", "The game is over.")
        if self._match.rules.undo_point(self._match.states) is None:
            return translate("engine", "There is no move to take back yet.")
        if self._viewer is not Audience.PUBLIC:
            return translate("engine", "Undo is asked for when everyone is looking.")
        return None

    def undo(self) -> None:
        """Go back to the last decision, behind the curtain, and mark the game as having done so."""
        if reason := self.why_not_undo():
            raise IllegalMove(reason)
        self._match.rewind(self._match.rules.undo_point(self._match.states) or 0)
        self._match.annotate(used_undo=True)
        self._publish(Cause.JUMP)

    def abandon(self) -> None:
        self._match.abandon()
        self._publish(Cause.MOVE)

    def save(self) -> None:
        """Write the whole game. If that fails, play goes on and the next save tries again."""
        try:
            self._slot.save(self._match.record, self._match.over)
        except StorageError as error:
            self.unsaved = True
            self.save_failed.emit(error.message)
        else:
            self.unsaved = False

    def _publish(self, cause: Cause) -> None:
        self._viewer = Audience.PUBLIC
        self.save()
        self._announce(cause)
