"""The engine, with the one shortcut that Miaui's last round needs."""

from tabletop.engine.engine import Engine
from tabletop.engine.source import Cause
from tabletop.games.miaui.state import Dive


class LagoonEngine(Engine):
    def send_last_divers(self) -> None:
        """Play for every person who has one diver left, without anybody's private view."""
        match = self._match
        for seat in sorted(match.rules.to_move(match.state) & self.people):
            hand = match.state.hand(seat)
            if len(hand) == 1:
                match.play(Dive(seat, hand[0]))
                self._publish(Cause.MOVE)
