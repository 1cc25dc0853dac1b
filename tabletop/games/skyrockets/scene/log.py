"""What happened, in words: for a replay's log, and for a screen reader."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from tabletop.core.messages import Message, translate
from tabletop.engine.clock import minutes
from tabletop.games.skyrockets import wording
from tabletop.games.skyrockets.happenings import (
    Ended,
    HandsPassed,
    Happening,
    Played,
    Quickened,
    RanOut,
    Stepped,
    ThrewIn,
)
from tabletop.games.skyrockets.pieces import Call, Card
from tabletop.games.skyrockets.scene.pictures import paint_card, symbol_icon
from tabletop.games.skyrockets.scene.status import ENDINGS
from tabletop.kit import art, faces, theme
from tabletop.kit.log import Entry
from tabletop.kit.widgets import Drawing


def sentences(happenings: Sequence[Happening], players: Sequence[str]) -> list[Message]:
    return [said for happening in happenings if (said := _sentence(happening, players))]


def entries(
    history: Sequence[Sequence[Happening]], times: Sequence[int], players: Sequence[str]
) -> list[Entry]:
    """An entry for each moment of a show."""
    found = []
    for happenings, at in zip(history, times, strict=True):
        if said := sentences(happenings, players):
            #: A line of the log. {time} is like 1:05, and {sentence} says what happened then.
            text = translate("skyrockets", "{time}  {sentence}")
            text = text.fill(time=minutes(at), sentence=said[0])
            first = happenings[0]
            ink = {RanOut: theme.DANGER, Call: theme.MUTED}.get(type(first), theme.CREAM)
            found.append(Entry(text, tuple(said[1:]), _icon(first), color=ink, at=at))
    return found


def _sentence(happening: Happening, players: Sequence[str]) -> Message | None:
    match happening:
        case Played(seat=seat, card=card, serial=None):
            late = translate("skyrockets", "The deck plays {card} for {name}.")
            return late.fill(name=players[seat], card=wording.card_name(card))
        case Played(seat=seat, card=card):
            plays = translate("skyrockets", "{name} plays {card}.")
            return plays.fill(name=players[seat], card=wording.card_name(card))
        case Call(seat=seat, saying=saying, color=color):
            calls = translate("skyrockets", "{name}: “{call}”")
            return calls.fill(name=players[seat], call=wording.call_words(saying, color))
        case RanOut(color=color):
            empty = translate("skyrockets", "The {color} timer runs out, and a star is lost.")
            return empty.fill(color=wording.COLOR_NAMES[color])
        case Stepped(color=color):
            steps = translate("skyrockets", "The {color} countdown takes a step.")
            return steps.fill(color=wording.COLOR_NAMES[color])
        case ThrewIn(seat=seat):
            stuck = translate("skyrockets", "{name} has no card to play, and draws new ones.")
            return stuck.fill(name=players[seat])
        case Quickened():
            return translate("skyrockets", "The wind makes the sand run faster.")
        case HandsPassed():
            return translate("skyrockets", "Every hand passes to the next seat.")
        case Ended(ending=ending):
            return ENDINGS[ending]
    return None


def _icon(happening: Happening) -> Drawing | None:
    if isinstance(happening, Played):
        return partial(_draw_card, happening.card)
    if isinstance(happening, RanOut):
        return symbol_icon(happening.color)
    return None


def _draw_card(card: Card, painter: QPainter, rect: QRectF) -> None:
    size = QSizeF(1 / faces.ASPECT, 1) * rect.height()
    paint_card(painter, art.centered(rect.center(), size), card)
