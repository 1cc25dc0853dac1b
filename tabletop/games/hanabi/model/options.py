"""What a table chooses before a game: the variant and the house rules."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.core.fields import Json
from tabletop.games.hanabi.model.variants import catalogue
from tabletop.games.hanabi.model.variants.variant import Variant

HOUSE_RULES = (
    *("empty_clues", "one_extra_card", "one_less_card", "deck_plays"),
    *("all_or_nothing", "card_cycle"),
)
_HAND_SIZES = {2: 5, 3: 5, 4: 4, 5: 4, 6: 3}
_SIXTH_SUITS = {name: option for option, name in catalogue.SIXTH_SUITS.items()}


class Clock(NamedTuple):
    """In seconds: the time that each player starts with, and gains with each move."""

    bank: int = 120
    gain: int = 20


@dataclass(frozen=True, slots=True)
class Options:
    variant: Variant = catalogue.PLAIN
    empty_clues: bool = False
    one_extra_card: bool = False
    one_less_card: bool = False
    deck_plays: bool = False
    all_or_nothing: bool = False
    """There is no last round, and only a perfect score counts."""
    card_cycle: bool = False
    """Whoever gives a clue moves their rightmost unclued card to the left end."""
    clock: Clock | None = None

    @property
    def sixth_suit(self) -> str | None:
        """The option that stands for the variant, if it is one of the boxed game's."""
        return _SIXTH_SUITS.get(self.variant.name)

    def hand_size(self, players: int) -> int:
        return _HAND_SIZES[players] + self.one_extra_card - self.one_less_card

    def json_form(self) -> Json:
        rules = {name: getattr(self, name) for name in HOUSE_RULES}
        named = {"variant": self.variant.name, "sixth_suit": self.sixth_suit}
        return {**named, **rules, "clock": self.clock}
