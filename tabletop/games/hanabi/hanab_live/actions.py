"""The site's deck and actions. Its files record what a move did, and ours what was chosen."""

from collections.abc import Sequence

from tabletop.core import fields
from tabletop.core.errors import BadFile, Refusal
from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.core.record import ABANDON, at_move
from tabletop.games.hanabi.model import notation
from tabletop.games.hanabi.model.cards import START, Clue, Face
from tabletop.games.hanabi.model.state import Discard, Move, Play
from tabletop.games.hanabi.model.variants import catalogue
from tabletop.games.hanabi.model.variants.variant import Variant

PLAY, DISCARD, COLOR_CLUE, RANK_CLUE, END, END_BY_VOTE = range(6)


def read_deck(value: object, variant: Variant) -> list[Face]:
    deck = []
    for index, data in enumerate(fields.array(value, "deck")):
        try:
            deck.append(_read_card(fields.mapping(data, "card"), variant))
        except Refusal as refusal:
            message = translate("hanabi", "deck index {index}: {cause}")
            raise BadFile(message.fill(index=index, cause=refusal.message)) from None
    return deck


def _read_card(card: Json, variant: Variant) -> Face:
    suits = len(variant.suits)
    if variant is catalogue.PLAIN and card.get("suitIndex") == suits:
        raise BadFile(
            translate(
                "hanabi",
                "The deck has six suits, but the file names no variant that has. "
                'Name it under "options", such as "variant": "6 Suits".',
            )
        )
    suit = fields.within(card.get("suitIndex"), "suitIndex", 0, suits - 1)
    rank = fields.whole(card.get("rank"), "rank")
    if rank != START or START not in variant.ranks:
        fields.within(rank, "rank", 1, variant.height)
    return variant.face(suit, rank)


def read(data: object, number: int, variant: Variant, deck: Sequence[Face]) -> Json:
    """One action as a move in our files. Any that ends the game comes back as giving up."""
    try:
        action = fields.mapping(data, "action")
        kind = fields.within(action.get("type"), "type", PLAY, END_BY_VOTE)
        if kind >= END:
            return dict(ABANDON)
        target = fields.whole(action.get("target"), "target")
        if kind in (PLAY, DISCARD):
            inverted = 0 <= target < len(deck) and deck[target].kind.inverted
            return notation.write_move(
                Play(target) if (kind == PLAY) != inverted else Discard(target)
            )
        value = fields.whole(action.get("value"), "value")
        if kind == RANK_CLUE:
            return notation.write_move(Clue(target, rank=value))
        if not 0 <= value < len(variant.colors):
            message = translate("hanabi", "This variant has no clue colour number {value}.")
            raise BadFile(message.fill(value=fields.quote(value)))
        return notation.write_move(Clue(target, color=variant.colors[value]))
    except Refusal as refusal:
        raise at_move(number, refusal) from None


def write(move: Move, variant: Variant, deck: Sequence[Face]) -> Json:
    if not isinstance(move, Clue):
        played = isinstance(move, Play) != deck[move.card].kind.inverted
        return {"type": PLAY if played else DISCARD, "target": move.card}
    if move.color is None:
        return {"type": RANK_CLUE, "target": move.to, "value": move.rank}
    return {"type": COLOR_CLUE, "target": move.to, "value": variant.colors.index(move.color)}
