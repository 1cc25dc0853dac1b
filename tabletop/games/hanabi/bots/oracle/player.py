"""`oracle` as a computer player."""

from tabletop.core.bots import Decision, History
from tabletop.core.messages import translate
from tabletop.games.hanabi.bots import explain
from tabletop.games.hanabi.bots.conventional.player import ConventionalPlayer
from tabletop.games.hanabi.bots.explain import Reason
from tabletop.games.hanabi.bots.memory import Memory
from tabletop.games.hanabi.bots.oracle.choice import choose
from tabletop.games.hanabi.bots.oracle.observer import OracleObserver
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.state import FUSE_TOKENS, Discard, Move, Play
from tabletop.games.hanabi.model.variants.twists import Heard, NumberClue
from tabletop.games.hanabi.model.view import View

CODED_CLUE = translate(
    "reasons", "{name}’s clue is a code that tells every other player about their own hand."
)
CODED_PLAY = translate("reasons", "The coded clues show that {name}’s card can be played.")
CODED_DISCARD = translate(
    "reasons", "The coded clues show that this card of {name}’s will be missed least."
)
CORNERED = translate(
    "reasons", "{name} may not discard and no clue fits the code, so a card has to be tried."
)


def code_applies(options: Options) -> bool:
    """The code needs open plays, full hands, and a free choice among colours and numbers."""
    variant, twists = options.variant, options.variant.twists
    if options.all_or_nothing or variant.inverted or twists.face_down or twists.alternating:
        return False
    numbers = twists.number_clue is NumberClue.EXACT and not (twists.blind or twists.mute)
    return numbers and twists.heard is Heard.ALL and len(variant.colors) > 2


class Oracle:
    """Plays as `partner` with two seats, on the last fuse, and where the code is of no use."""

    def __init__(self) -> None:
        self._memory = Memory(OracleObserver)
        self._partner = ConventionalPlayer()

    def decide(self, view: View, history: History) -> Decision:
        if code_applies(view.options) and len(view.players) > 2 and view.misplays < FUSE_TOKENS - 1:
            observer = self._memory.recall(view, history)
            if not observer.broken:
                move = choose(observer)
                return Decision(move, _reason(observer, move).worded(view))
        return self._partner.decide(view, history)


def _reason(observer: OracleObserver, move: Move) -> Reason:
    table = observer.table
    if isinstance(move, Play):
        if not observer.known(table.me)[table.hands[table.me].index(move.card)] & ~table.playable:
            return Reason(CODED_PLAY, table.me)
        return Reason(explain.LAST_TRY if table.last_round else CORNERED, table.me)
    if isinstance(move, Discard):
        return Reason(CODED_DISCARD, table.me)
    return Reason(CODED_CLUE, table.me)
