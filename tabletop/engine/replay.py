"""Steps through a finished game."""

from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.record import Record
from tabletop.engine.source import Cause, Source


class Replay(Source):
    def __init__(self, game: Game, match: AnyMatch) -> None:
        super().__init__(game, match)
        self._position = 0

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        return len(self._match.events)

    @property
    def record(self) -> Record:
        return self._match.record

    def seek(self, position: int) -> None:
        """Show the game after that many moves. One step forward is acted out."""
        position = max(0, min(position, self.length))
        step, self._position = position - self._position, position
        if step:
            self._announce(Cause.MOVE if step == 1 else Cause.JUMP)
