"""Miaui's pieces: the fish, the divers, the three spaces and the variants."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple

DIVERS = range(1, 13)
ROUNDS = len(DIVERS)
JELLYFISH_SWARM = 3


class Kind(StrEnum):
    KITTEN = "kitten"
    TIGER = "tiger"
    TUNA = "tuna"
    LANTERN = "lantern"
    JELLY = "jelly"
    GULL = "gull"


class Space(IntEnum):
    """In the order in which they are stocked and won."""

    BOTTOM = 0
    MIDDLE = 1
    TOP = 2


class Fish(NamedTuple):
    """The face of a card from the lagoon's deck; a Seagull counts as one."""

    kind: Kind
    points: int

    def __str__(self) -> str:
        return f"{self.kind}{abs(self.points) or ''}"

    def json_form(self) -> str:
        return str(self)


class Options(NamedTuple):
    open_baskets: bool = False
    no_fighting: bool = False


POINTS = {
    Kind.KITTEN: (1, 2, 2, 3, 3, 4, 5),
    Kind.TIGER: (6, 6, 7, 7, 8, 8, 9, 9),
    Kind.TUNA: (10, 10, 11, 11, 12, 13, 14, 15),
    Kind.LANTERN: (1, 3, 5, 7),
    Kind.JELLY: (-10, -10, -15, -15),
    Kind.GULL: (0, 0, 0, 0, 0, 0),
}
ALL_FISH = tuple(Fish(kind, points) for kind, spread in POINTS.items() for points in spread)
DECK_SIZE = ROUNDS * len(Space)


def total(pile: Iterable[Fish]) -> int:
    return sum(fish.points for fish in pile)
