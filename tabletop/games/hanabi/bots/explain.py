"""Why a move was made, in one sentence, as far as plain facts explain it."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.core.messages import Message, translate
from tabletop.games.hanabi.bots.masks import FACES
from tabletop.games.hanabi.bots.table import Table
from tabletop.games.hanabi.cards import Clue
from tabletop.games.hanabi.state import Discard, Move, Play
from tabletop.games.hanabi.wording import card_name

SURE = translate("reasons", "The clues prove that {name}’s card fits.")
COUNTED = translate("reasons", "Counting the cards in sight proves that {name}’s card fits.")
LAST_TRY = translate("reasons", "It is {name}’s last turn, and a wrong guess costs nothing.")
USELESS = translate("reasons", "The clues prove that {name}’s card is no longer needed.")
SPARE = translate("reasons", "{name} can tell that the team can do without this card.")
CHOP = translate("reasons", "{name} wins a clue token with the oldest card that has no clue.")
LOCKED = translate("reasons", "All of {name}’s cards have clues, so the least valuable one goes.")
MAKES_SURE = translate("reasons", "Now {other} can be sure that the {card} fits.")
POINTS_OUT = translate("reasons", "Telling {other} more about the {card}, which fits right now.")
SAVE = translate("reasons", "Saving {other}’s {card}: it was next in line to be discarded.")
FOR_LATER = translate("reasons", "Telling {other} about the {card}, which will be needed later.")
MUST_CLUE = translate("reasons", "{name} may not discard with all 8 clue tokens there, so clues.")
STALL = translate("reasons", "{name} gives a harmless clue, since a discard would cost more.")


class Reason(NamedTuple):
    sentence: Message
    seat: int
    other: int = 0
    face: int = 0
    third: int = 0
    shared: bool = False
    """Whether it rests only on things that a seat other than `other` and `third` sees too."""

    def worded(self, players: Sequence[str]) -> Message:
        gaps: dict[str, Message | str] = {
            "name": players[self.seat],
            "other": players[self.other],
            "third": players[self.third],
            "card": card_name(FACES[self.face]) if self.face else "",
        }
        source = self.sentence.source
        return self.sentence.fill(**{k: v for k, v in gaps.items() if f"{{{k}}}" in source})


def plain_move(table: Table, seat: int, move: Move) -> Reason:
    """The reason for a move that `seat` is about to make."""
    if isinstance(move, Play):
        return plain_play(table, seat, move.card)
    if isinstance(move, Discard):
        return plain_discard(table, seat, move.card)
    return plain_clue(table, seat, move)


def plain_play(table: Table, seat: int, card: int) -> Reason:
    if not table.told[card] & table.alive & ~table.playable:
        return Reason(SURE, seat, shared=True)
    hand = table.hands[seat]
    counted = card in hand and not table.certain(seat)[hand.index(card)] & ~table.playable
    return Reason(COUNTED if counted else LAST_TRY, seat)


def plain_discard(table: Table, seat: int, card: int) -> Reason:
    if not table.told[card] & table.useful:
        return Reason(USELESS, seat, shared=True)
    chop = table.chop(seat)
    if card == chop:
        return Reason(CHOP, seat, shared=True)
    needed = table.certain(seat)[table.hands[seat].index(card)] & table.useful
    return Reason(LOCKED if chop is None and needed else SPARE, seat)


def plain_clue(table: Table, seat: int, clue: Clue) -> Reason:
    reach, other = table.reach(clue), clue.to
    news = []
    for card in table.hands[other]:
        face, before = table.faces[card], table.told[card] & table.alive
        after = before & (reach if face & reach else ~reach)
        if face & table.playable and before & ~table.playable and not after & ~table.playable:
            return Reason(MAKES_SURE, seat, other, face, shared=True)
        if face & reach & table.useful and after != before:
            news.append(face)
    if not news:
        return Reason(STALL if table.may_discard else MUST_CLUE, seat)
    nearest, chop = min(news, key=table.steps_away), table.chop(other)
    if nearest & table.playable:
        return Reason(POINTS_OUT, seat, other, nearest, shared=True)
    if chop is not None and table.faces[chop] & reach & table.critical:
        return Reason(SAVE, seat, other, table.faces[chop], shared=True)
    return Reason(FOR_LATER, seat, other, nearest, shared=True)
