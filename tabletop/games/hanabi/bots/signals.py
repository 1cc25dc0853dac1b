"""Play for variants in which clues cannot prove that a card fits, so a clue is a signal.

A clue that touches the oldest unclued card says "keep it". Any other asks for the newest card
that it touches. Where number clues touch nothing, the number n asks for the nth newest card.
"""

from tabletop.core.bots import Decision, History
from tabletop.core.messages import translate
from tabletop.games.hanabi.bots import explain
from tabletop.games.hanabi.bots.common import cheapest_card, last_resort, last_turn_play
from tabletop.games.hanabi.bots.explain import Reason
from tabletop.games.hanabi.bots.memory import Memory, Observer
from tabletop.games.hanabi.model.cards import Clue, ClueKind
from tabletop.games.hanabi.model.knowledge import Knowledge, Opening
from tabletop.games.hanabi.model.state import Action, Clued, Discard, Move, Play
from tabletop.games.hanabi.model.variants.twists import Heard
from tabletop.games.hanabi.model.variants.variant import Variant
from tabletop.games.hanabi.model.view import View

ASKED = translate("reasons", "A clue was the signal for {name} to play this card.")
ASKS = translate("reasons", "Signalling to {other} to play the {card}.")


def are_needed(variant: Variant) -> bool:
    """Whether colour clues or number clues tell nothing, and nothing makes up for that."""
    twists = variant.twists
    lacks_a_kind = twists.blind or (twists.mute and not twists.ranks_have_colors)
    return bool(lacks_a_kind) or twists.heard is not Heard.ALL


class SignalObserver(Observer):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.called: set[int] = set()

    def observe(self, action: Action) -> None:
        if isinstance(action, Clued):
            if (card := called_card(self.table, action.clue, action.touched)) is not None:
                self.called.add(card)
        else:
            self.called.discard(action.card)
        super().observe(action)


class Signaller:
    def __init__(self) -> None:
        self._memory = Memory(SignalObserver)

    def decide(self, view: View, history: History) -> Decision:
        observer = self._memory.recall(view, history)
        move, reason = _call(observer) or _without_a_call(observer)
        return Decision(move, reason.worded(view))


def called_card(table: Knowledge, clue: Clue, touched: tuple[int, ...]) -> int | None:
    hand = table.hands[clue.to]
    if ClueKind.RANK in table.variant.twists.blind:
        return hand[-clue.rank] if clue.rank and clue.rank <= len(hand) else None
    return None if table.chop(clue.to) in touched else max(touched, default=None)


def _call(observer: SignalObserver) -> tuple[Move, Reason] | None:
    """Answer a signal, or give one."""
    table, me = observer.table, observer.table.me
    for card, mask in zip(table.hands[me], table.certain(me), strict=True):
        if not mask & ~table.playable:
            return Play(card), explain.plain_play(table, me, card)
        if card in observer.called and mask & table.playable:
            return Play(card), Reason(ASKED, me)
    coming = sum({table.faces[card] for card in observer.called})
    for seat in table.still_to_move():
        for clue, asks in _clues(table, seat):
            if asks is not None and (face := table.faces[asks] & table.playable & ~coming):
                return clue, Reason(ASKS, me, seat, face)
    return None


def _without_a_call(observer: SignalObserver) -> tuple[Move, Reason]:
    table, me = observer.table, observer.table.me
    masks = table.certain(me)
    if guess := last_turn_play(table, masks):
        return guess, Reason(explain.LAST_TRY, me)
    harmless = [clue for s in table.others(me) for clue, asks in _clues(table, s) if asks is None]
    for clue in harmless:
        chop = table.chop(clue.to)
        if chop is not None and (face := table.faces[chop] & table.critical & table.reach(clue)):
            return clue, Reason(explain.SAVE, me, clue.to, face)
    if table.may_discard and table.hands[me]:
        chop = table.chop(me)
        card = cheapest_card(table, masks) if chop is None else chop
        return Discard(card), explain.plain_discard(table, me, card)
    if harmless:
        fewest = min(harmless, key=lambda c: len(table.touching(c.to, table.reach(c))))
        return fewest, Reason(explain.STALL if table.may_discard else explain.MUST_CLUE, me)
    move = last_resort(table)
    return move, explain.plain_move(table, me, move)


def _clues(table: Knowledge, seat: int) -> list[tuple[Clue, int | None]]:
    """Each clue that may be given to a seat, with the card that it would ask for."""
    if table.clues < 1:
        return []
    clues = [*(clue for clue, _ in table.clues_to(seat)), *table.empty_clues_to(seat)]
    return [(c, called_card(table, c, table.touching(seat, table.reach(c)))) for c in clues]
