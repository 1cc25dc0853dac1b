"""Fetches computer players' reasons for the log."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from tabletop.core.messages import Message
from tabletop.core.rules import Viewer
from tabletop.engine.source import Cause, Sight, Source
from tabletop.engine.worker import Job
from tabletop.games.hanabi import review
from tabletop.games.hanabi.state import Clued, Discard, Discarded, Event, Misplayed, Play, Played
from tabletop.games.hanabi.view import View


class Commentary(QObject):
    """While a game has secrets, each seat gets reasons worked out from its own views alone."""

    arrived = Signal()

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._source = source
        self._known: dict[Viewer | None, dict[int, Message | None]] = {}
        self._filling: dict[int, Message | None] = {}
        self.waiting = False
        self._job = Job(self)
        self._job.done.connect(self._answered)

    def reasons(self, sight: Sight[View, Event]) -> dict[int, Message | None]:
        """The reasons known so far, by move. Those missing are asked for, and then `arrived`."""
        source = self._source
        if source.has_secrets and sight.seat is None:
            return {}
        known = self._known.setdefault(sight.viewer if source.has_secrets else None, {})
        history = source.earlier(source.length).history
        questions = {
            index: question
            for index, events in enumerate(history)
            if index not in known and (question := self._question(index, events))
        }
        if questions:
            self._filling, self.waiting = known, True
            self._job.start(review.reasons, questions)
        return known

    def notice(self, sight: Sight[View, Event]) -> None:
        """Forget the reasons for moves that were taken back."""
        if sight.cause is Cause.JUMP:
            self._job.cancel()
            self.waiting = False
            for known in self._known.values():
                for index in [index for index in known if index >= self._source.length]:
                    del known[index]

    def _question(self, index: int, events: Sequence[Event]) -> review.Question | None:
        source, event = self._source, events[0]
        if not isinstance(event, Clued | Played | Misplayed | Discarded):
            return None
        kind = source.seats[event.seat].bot
        if kind is None or kind.name == "oracle" or index < source.seated_since:
            return None
        before = source.earlier(index, None if source.has_secrets else event.seat)
        if isinstance(event, Clued):
            return review.Question(kind.name, event.clue, before.view, before.history)
        move = Discard(event.card) if isinstance(event, Discarded) else Play(event.card)
        return review.Question(kind.name, move, before.view, before.history)

    def _answered(self, reasons: dict[int, Message | None]) -> None:
        self._filling.update(reasons)
        self.waiting = False
        self.arrived.emit()
