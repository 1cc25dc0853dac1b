"""Steps through a finished game."""

from PySide6.QtCore import QObject

from tabletop.core.match import AnyMatch
from tabletop.core.rules import Audience
from tabletop.engine.source import Cause, Source


class Replay(Source):
    def __init__(self, match: AnyMatch, parent: QObject | None = None) -> None:
        super().__init__(match, Audience.REVEALED, parent)
        self._position = 0

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        return len(self._match.events)

    def seek(self, position: int) -> None:
        """Show the game after that many moves. One step forward is acted out."""
        position = max(0, min(position, self.length))
        step, self._position = position - self._position, position
        if step:
            self._announce(Cause.MOVE if step == 1 else Cause.JUMP)
