"""The tutorial: Fox, the learner, plays the first turns of a game with Owl."""

from collections import Counter
from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF

from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.state import Move, Play
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import say
from tabletop.ui.tutorial.lesson import Lesson, Step, press, tell

_FOX, _OWL = range(2)
_BLUE_FIREWORK = 3
_TOP = ("w4", "g2", "b1", "y3", "r4", "y4", "w2", "r1", "b5", "g3", "y2", "w3", "g1", "r2")
_OLDEST, _BLUE_ONE, _RED_ONE, _GREEN_THREE = 0, 2, 7, 9
"""Cards by their place in `_TOP`, the top of the deck."""


class HanabiLesson(Lesson):
    def record(self, game: Game) -> Record:
        rest = Counter(map(str, Options().variant.deck)) - Counter(_TOP)
        #: The names of the two players in the tutorial. The first is the learner.
        names = (translate("hanabi lesson", "Fox"), translate("hanabi lesson", "Owl"))
        setup = {"deck": [*_TOP, *rest.elements()], "first": _OWL}
        extras = {"bots": [None, "novice"], "undo": False}
        return Record(game.name, tuple(map(say, names)), {}, setup, extras=extras)

    def room_for_words(self, table: HanabiTable) -> QRectF:
        """Under the log, and above the arrow that points into the dock."""
        return table.board.plan.log.adjusted(-theme.em(1.5), 0, theme.em(0.4), -theme.em(3))

    def steps(self, table: HanabiTable) -> Iterator[Step]:
        for chapter in (_the_table, _playing, _clueing, _discarding, _the_end):
            yield from chapter(table)


def _the_table(table: HanabiTable) -> Iterator[Step]:
    yield tell(
        translate(
            "hanabi lesson",
            "Let’s put on a firework show together! "
            "We build each colour here, in order: 1, 2, 3, 4, 5.",
        ),
        lambda: _fireworks(table),
    )
    yield tell(
        translate("hanabi lesson", "I am Owl. You can see my cards, but I cannot."),
        lambda: table.board.boats[_OWL],
    )
    yield tell(
        translate("hanabi lesson", "You are Fox, and you cannot see yours! So we give clues."),
        lambda: table.board.boats[_FOX],
    )


def _playing(table: HanabiTable) -> Iterator[Step]:
    yield from _owl(
        table,
        Clue(_FOX, rank=1),
        translate("hanabi lesson", "I go first, with a clue for you. Watch your cards."),
        watch=_FOX,
    )
    yield press(
        translate(
            "hanabi lesson", "This card is a 1, and every firework starts with a 1. Pick it."
        ),
        lambda: table.board.cards[_BLUE_ONE],
    )
    yield press(translate("hanabi lesson", "Now play it."), lambda: table.dock.play, _moved(table))
    yield tell(
        translate("hanabi lesson", "Up it goes: one point! Blue needs a 2 next. You drew a card."),
        lambda: _fireworks(table).united(table.board.plan.burst(_BLUE_FIREWORK, 1)),
    )
    guess = translate("hanabi lesson", "I know nothing about my cards, but I shall try one…")
    yield from _owl(table, Play(_GREEN_THREE), guess)
    yield tell(
        translate(
            "hanabi lesson",
            "Oops! A green 3 does not fit yet, so the fuse burnt shorter. "
            "Three mistakes, and the show blows up.",
        ),
        lambda: table.board.plan.fuse_token(0).united(table.board.plan.fuse_token(2)),
    )


def _clueing(table: HanabiTable) -> Iterator[Step]:
    yield press(
        translate("hanabi lesson", "I need your help. My red 1 would fit. Pick it."),
        lambda: table.board.cards[_RED_ONE],
    )
    yield press(
        translate(
            "hanabi lesson",
            "A clue names one colour or one number, and points at all the cards that match. "
            "Tell me “red”.",
        ),
        lambda: table.dock.give,
        _moved(table),
    )
    yield from _owl(
        table, Play(_RED_ONE), translate("hanabi lesson", "Thank you! Now I know what to play.")
    )


def _discarding(table: HanabiTable) -> Iterator[Step]:
    yield tell(
        translate("hanabi lesson", "Two points! But each clue spends one of these eight tokens."),
        lambda: table.board.plan.clue_token(0).united(table.board.plan.clue_token(7)),
    )
    yield press(
        translate(
            "hanabi lesson",
            "Discarding a card wins a token back. Pick your oldest card: I gave it no clue.",
        ),
        lambda: table.board.cards[_OLDEST],
    )
    yield press(
        translate("hanabi lesson", "Discard it."), lambda: table.dock.discard, _moved(table)
    )
    yield tell(
        translate(
            "hanabi lesson",
            "Discards are gone for good. Most cards have a twin, but each 5 is the only one.",
        ),
        lambda: table.board.plan.discards,
    )


def _the_end(table: HanabiTable) -> Iterator[Step]:
    yield tell(
        translate(
            "hanabi lesson",
            "When the deck runs out, everyone has one more turn. "
            "Each card in the fireworks is a point. Can you get all 25?",
        ),
        lambda: table.board.centre.deck,
    )
    yield tell(
        translate(
            "hanabi lesson",
            "With friends at this screen, look away when it is not your turn. "
            "A chime tells you when you may look again.",
        )
    )


def _owl(table: HanabiTable, move: Move, words: Message, watch: int = _OWL) -> Iterator[Step]:
    assert table.live
    yield tell(words, lambda: table.board.boats[watch])
    table.live.room.dictate(move)


def _moved(table: HanabiTable) -> Callable[[], bool]:
    turn = table.latest.view.turn
    return lambda: table.latest.view.turn > turn


def _fireworks(table: HanabiTable) -> QRectF:
    return table.board.plan.stack(0).united(table.board.plan.stack(4))
