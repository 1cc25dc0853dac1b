"""Suits, cards and clues. A colour is not a suit: a suit may answer to none, one or several."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tabletop.core.fields import Json

START = 7
"""The rank of a card that begins a firework in place of its 1 or 5."""
MOST_SUITS = 6


class ClueKind(StrEnum):
    COLOR = "color"
    RANK = "rank"


class Color(StrEnum):
    """What a colour clue can name. The value is its letter in a game file."""

    RED = "r"
    YELLOW = "y"
    GREEN = "g"
    BLUE = "b"
    WHITE = "w"
    MULTICOLOR = "m"
    PURPLE = "p"
    TEAL = "t"
    BLACK = "k"
    PINK = "i"
    BROWN = "n"
    ORANGE = "o"


class Answers(StrEnum):
    """Which of the colour clues, or which of the number clues, touch a card."""

    NONE = "none"
    OWN = "own"
    EVERY = "every"


class Suit(NamedTuple):
    key: str
    """What it is called and drawn as, such as "dark-pink". No two in one variant share it."""
    letter: str
    """Its letter in a game file. No two in one variant share it."""
    colors: tuple[Color, ...] = ()
    """Its own clue colours."""
    by_color: Answers = Answers.OWN
    by_number: Answers = Answers.OWN
    single: bool = False
    """It has one card of each rank."""
    prism: bool = False
    """Each rank answers to another colour."""
    inverted: bool = False
    """Choosing to play it discards it, and choosing to discard it plays it."""
    reversed: bool = False
    """It is built from 5 down to 1."""


def bits_of_rank(rank: int) -> int:
    """That number in every suit."""
    return sum(bit_of(suit, rank) for suit in range(MOST_SUITS))


def bits_of_suit(suit: int) -> int:
    """The ranks 1 to 5 of that suit."""
    return 0b11111 * bit_of(suit, 1)


def bit_of(suit: int, rank: int) -> int:
    """A face's bit in a mask: five for each suit from rank 1 up, and then the START cards."""
    return 1 << (5 * MOST_SUITS + suit if rank == START else 5 * suit + rank - 1)


class Face(NamedTuple):
    """What a card is. A variant makes these: see `Variant.face`."""

    suit: int
    """The index of `kind` among the variant's suits."""
    rank: int
    kind: Suit
    bit: int

    def __str__(self) -> str:
        return f"{self.kind.letter}{self.rank}"

    def __repr__(self) -> str:
        return f"<{self}>"

    def json_form(self) -> str:
        return str(self)


@dataclass(frozen=True, slots=True)
class Clue:
    """A move: name one colour or one rank to the seat `to`.

    In a view or an event it names neither, if the viewer did not hear what was said.
    """

    to: int
    color: Color | None = None
    rank: int | None = None

    @property
    def kind(self) -> ClueKind | None:
        if self.color is not None:
            return ClueKind.COLOR
        return None if self.rank is None else ClueKind.RANK

    def named(self) -> Json:
        """What it names, as a game file spells that."""
        if self.color is not None:
            return {"color": str(self.color)}
        return {} if self.rank is None else {"rank": self.rank}

    def json_form(self) -> Json:
        return {"to": self.to, **self.named()}
