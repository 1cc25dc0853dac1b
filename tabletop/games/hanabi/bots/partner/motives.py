"""Why a move was made, in the terms of the conventions."""

from tabletop.core.messages import translate
from tabletop.games.hanabi.bots import explain
from tabletop.games.hanabi.bots.explain import Reason
from tabletop.games.hanabi.bots.partner.beliefs import Beliefs, Via
from tabletop.games.hanabi.bots.partner.conventions import Kind, Reader
from tabletop.games.hanabi.cards import Clue
from tabletop.games.hanabi.state import Discard, Move, Play

CALLED = translate("reasons", "{other}’s clue asked {name} to play this card.")
PROMPTED = translate(
    "reasons", "{other}’s clue needs another card first, and {name}’s clued card should be it."
)
FINESSED = translate(
    "reasons", "{other}’s clue needs another card first, and {name}’s newest card should be it."
)
GOOD_TOUCH = translate(
    "reasons", "Clued cards are needed cards, and every needed card that {name}’s could be fits."
)
GAMBLE = translate("reasons", "Time is running out, so {name} risks a spare fuse on a likely card.")
PLAY_NOW = translate("reasons", "Asking {other} to play the {card}, which fits right now.")
PLAY_LATER = translate(
    "reasons", "Asking {other} to play the {card} once the clued cards below it are down."
)
PROMPT = translate(
    "reasons", "A prompt: pointing at {other}’s {card} asks {third} to play a clued card first."
)
FINESSE = translate(
    "reasons", "A finesse: pointing at {other}’s {card} asks {third} to play the newest card first."
)
FIX = translate("reasons", "Stopping {other} from playing a card that does not fit.")


def conventional_move(beliefs: Beliefs, seat: int, move: Move) -> Reason:
    """The reason for a move that `seat` is about to make."""
    if isinstance(move, Play):
        return _play(beliefs, seat, move.card)
    if isinstance(move, Discard):
        return _discard(beliefs, seat, move.card)
    return _clue(beliefs, seat, move)


def _play(beliefs: Beliefs, seat: int, card: int) -> Reason:
    table = beliefs.table
    plain = explain.plain_play(table, seat, card)
    if plain.sentence == explain.SURE or card not in table.hands[seat]:
        return plain
    if beliefs.of(seat)[table.hands[seat].index(card)] & ~table.playable:
        return Reason(GAMBLE, seat) if table.deck_left else plain
    if card in beliefs.owed:
        blind = beliefs.owed[card].via is Via.FINESSE
        return Reason(FINESSED if blind else PROMPTED, seat, beliefs.called[card])
    if card in beliefs.called:
        return Reason(CALLED, seat, beliefs.called[card], shared=True)
    return plain if plain.sentence == explain.COUNTED else Reason(GOOD_TOUCH, seat)


def _discard(beliefs: Beliefs, seat: int, card: int) -> Reason:
    table = beliefs.table
    plain = explain.plain_discard(table, seat, card)
    needed = beliefs.of(seat)[table.hands[seat].index(card)] & table.useful
    return plain if plain.shared or needed else Reason(explain.SPARE, seat)


def _clue(beliefs: Beliefs, seat: int, clue: Clue) -> Reason:
    table, other = beliefs.table, clue.to
    reach = table.reach(clue)
    touched = tuple(card for card in table.hands[other] if table.faces[card] & reach)
    meaning = Reader(beliefs, seat).meaning(clue, touched)
    if meaning.kind is Kind.FIX:
        return Reason(FIX, seat, other)
    face = table.faces[meaning.focus] if meaning.focus >= 0 else 0
    if face & meaning.saves & ~table.playable:
        return Reason(explain.SAVE, seat, other, face, shared=True)
    for reading in meaning.readings:
        if reading.face == face:
            for via, sentence in ((Via.FINESSE, FINESSE), (Via.PROMPT, PROMPT)):
                for link in reading.links:
                    if link.via is via:
                        return Reason(sentence, seat, other, face, link.seat)
            if reading.links:
                return Reason(PLAY_LATER, seat, other, face)
            return Reason(PLAY_NOW, seat, other, face, shared=True)
    plain = explain.plain_clue(table, seat, clue)
    return plain._replace(shared=plain.sentence == explain.MAKES_SURE)
