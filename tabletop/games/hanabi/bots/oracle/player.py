"""`oracle` as a computer player."""

from tabletop.core.bots import Decision, History
from tabletop.games.hanabi.bots.memory import Memory
from tabletop.games.hanabi.bots.oracle.choice import choose
from tabletop.games.hanabi.bots.oracle.mind import OracleMind
from tabletop.games.hanabi.bots.partner.player import Partner
from tabletop.games.hanabi.view import View


class Oracle:
    def __init__(self) -> None:
        self._memory = Memory(OracleMind)
        self._partner = Partner()

    def decide(self, view: View, history: History) -> Decision:
        if len(view.players) == 2:
            return self._partner.decide(view, history)
        return Decision(choose(self._memory.recall(view, history)))
