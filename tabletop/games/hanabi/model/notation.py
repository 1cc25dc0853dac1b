"""Hanabi's options, deck and moves as a `.tabletop` file spells them."""

from collections import Counter

from tabletop.core import fields
from tabletop.core.errors import BadFile
from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.games.hanabi.model.cards import Clue, Color, Face
from tabletop.games.hanabi.model.names import card_name
from tabletop.games.hanabi.model.options import HOUSE_RULES, Clock, Options
from tabletop.games.hanabi.model.state import Discard, Ending, Move, Play, Recorded, Stop, Timed
from tabletop.games.hanabi.model.variants import catalogue
from tabletop.games.hanabi.model.variants.variant import Variant

LONGEST_TIME = 7 * 24 * 3600
"""The most seconds that a clock may start with, or gain."""
_COLORS = {color.value: color for color in Color}
_STOPS = (Ending.NOTHING_LEFT, Ending.OUT_OF_TIME, Ending.NOT_PERFECT)
_OPTIONS = {"sixth_suit", "variant", "clock", *HOUSE_RULES}


def unsupported_option(name: str) -> BadFile:
    message = translate("hanabi", "The option {name} is not supported.")
    return BadFile(message.fill(name=fields.quote(name)))


def read_options(data: Json) -> Options:
    for name in data:
        if name not in _OPTIONS:
            raise unsupported_option(name)
    rules = {name: fields.flag(data[name], name) for name in HOUSE_RULES if name in data}
    return Options(_read_variant(data), **rules, clock=_read_clock(data.get("clock")))


def write_options(options: Options) -> Json:
    """A variant of the boxed game goes by `sixth_suit`, which every release reads."""
    sixth = options.sixth_suit
    return {
        **({"sixth_suit": sixth} if sixth else {"variant": options.variant.name}),
        **{name: True for name in HOUSE_RULES if getattr(options, name)},
        **({"clock": options.clock._asdict()} if options.clock else {}),
    }


def options_for_variant(name: str) -> Json:
    return write_options(Options(catalogue.named(name)))


def _read_variant(data: Json) -> Variant:
    sixth = fields.text(fields.optional(data, "sixth_suit", "none"), "sixth_suit")
    if sixth not in catalogue.SIXTH_SUITS:
        message = translate("hanabi", "The sixth suit {name} is not supported; we know {known}.")
        known = ", ".join(catalogue.SIXTH_SUITS)
        raise BadFile(message.fill(name=fields.quote(sixth), known=known))
    boxed = catalogue.SIXTH_SUITS[sixth]
    variant = catalogue.named(fields.text(fields.optional(data, "variant", boxed), "variant"))
    if sixth != "none" and variant.name != boxed:
        raise BadFile(translate("hanabi", '"variant" and "sixth_suit" name different games.'))
    return variant


def _read_clock(value: object) -> Clock | None:
    if value is None:
        return None
    data, usual = fields.mapping(value, "clock"), Clock()
    for name in data:
        if name not in Clock._fields:
            raise unsupported_option(f"clock.{name}")
    return Clock(
        fields.within(fields.optional(data, "bank", usual.bank), "bank", 1, LONGEST_TIME),
        fields.within(fields.optional(data, "gain", usual.gain), "gain", 0, LONGEST_TIME),
    )


def read_deck(value: object, variant: Variant) -> list[Face]:
    """A deck that holds exactly the cards of a variant."""
    deck = []
    for index, name in enumerate(fields.array(value, "deck")):
        face = variant.by_name.get(name.strip().lower()) if isinstance(name, str) else None
        if face is None:
            message = translate(
                "hanabi", "{card} at deck index {index} is not a card of {variant}."
            )
            named = fields.quote(variant.name)
            raise BadFile(message.fill(card=fields.quote(name), index=index, variant=named))
        deck.append(face)
    found, wanted = Counter(deck), Counter(variant.deck)
    if found != wanted:
        face = next(iter((found - wanted) or (wanted - found)))
        message = translate("hanabi", "The deck has {found} × {card}, but must have {wanted}.")
        raise BadFile(message.fill(found=found[face], card=card_name(face), wanted=wanted[face]))
    return deck


def read_move(data: Json) -> Recorded:
    kinds = [kind for kind in ("play", "discard", "clue") if data.get(kind) is not None]
    if not kinds and data.get("end") in _STOPS:
        return Stop(Ending(data["end"]))
    if len(kinds) != 1:
        message = translate("hanabi", '{move} must be one of "play", "discard" or "clue".')
        raise BadFile(message.fill(move=fields.quote(data)))
    move = _read_choice(kinds[0], data)
    if data.get("took") is None:
        return move
    return Timed(move, fields.within(data["took"], "took", 0, 2**53))


def write_move(move: Recorded) -> Json:
    if isinstance(move, Clue):
        return {"clue": move.to, **move.named()}
    if isinstance(move, Timed):
        return {**write_move(move.move), "took": move.took}
    if isinstance(move, Stop):
        return {"end": move.ending.value}
    return {"play" if isinstance(move, Play) else "discard": move.card}


def _read_choice(kind: str, data: Json) -> Move:
    target = fields.whole(data[kind], kind)
    if kind != "clue":
        return Play(target) if kind == "play" else Discard(target)
    color, rank = data.get("color"), data.get("rank")
    return Clue(
        target,
        None if color is None else _read_color(color),
        None if rank is None else fields.whole(rank, "rank"),
    )


def _read_color(value: object) -> Color:
    color = _COLORS.get(fields.text(value, "color").strip().lower())
    if color is None:
        message = translate("hanabi", "{color} is not one of the colours {known}.")
        raise BadFile(message.fill(color=fields.quote(value), known=", ".join(Color)))
    return color
