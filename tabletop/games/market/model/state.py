"""A game's state, its moves and its events."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tabletop.core.encoding import tag_kinds
from tabletop.games.market.model.cards import Card, Cards

USUAL_ROUNDS, MOST_ROUNDS = 3, 10
IDLE_LAPS = 3
"""A round ends after so many turns of every player with no take from the deck and no sale."""


class Options(NamedTuple):
    rounds: int = USUAL_ROUNDS
    """The most that are played."""
    target: int | None = None


class Source(StrEnum):
    DECK = "deck"
    PILE = "pile"


@dataclass(frozen=True)
class Draw:
    source: Source


@dataclass(frozen=True)
class Lay:
    cards: Cards


@dataclass(frozen=True)
class Discard:
    card: Card


@dataclass(frozen=True)
class Pass:
    pass


Move = Draw | Lay | Discard | Pass


class Closing(StrEnum):
    """Why a round ended."""

    DECK_EMPTY = "deck_empty"
    ALL_PASSED = "all_passed"
    IDLE = "idle"


class Bill(NamedTuple):
    """One seat at the end of a round: its hand, what it sold for, what it paid, and its total."""

    sets: tuple[Cards, ...]
    rest: Cards
    earned: int
    cost: int
    score: int


@dataclass(frozen=True)
class Drew:
    seat: int
    source: Source
    card: Card | None


@dataclass(frozen=True)
class Sold:
    seat: int
    cards: Cards
    points: int


@dataclass(frozen=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True)
class Passed:
    seat: int


@dataclass(frozen=True)
class Reckoned:
    """A round has ended, and every seat has paid for its hand. Players call this the count."""

    round: int
    cause: Closing
    bills: tuple[Bill, ...]


@dataclass(frozen=True)
class Ended:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


Action = Drew | Sold | Discarded | Passed
Event = Action | Reckoned | Ended
tag_kinds(Event)


class State(NamedTuple):
    players: tuple[str, ...]
    options: Options
    decks: tuple[Cards, ...]
    first: int
    scores: tuple[int, ...]
    rounds_done: int = 0
    turn: int = 0
    deck: Cards = ()
    """Top first."""
    pile: Cards = ()
    """Bottom first."""
    hands: tuple[Cards, ...] = ()
    sales: tuple[Sold, ...] = ()
    """This round's, oldest first."""
    taken: Card | None = None
    """The card just taken from the pile, while its taker must discard."""
    passes: int = 0
    idle_turns: int = 0
    over: bool = False
    winners: tuple[int, ...] = ()
