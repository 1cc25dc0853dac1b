"""Each group's best stars for each event, kept with the settings."""

from collections.abc import Iterable
from dataclasses import dataclass

from tabletop.core import fields
from tabletop.core.errors import BadFile
from tabletop.core.fields import Json
from tabletop.games.skyrockets import campaign
from tabletop.games.skyrockets.pieces import STARS
from tabletop.games.skyrockets.seating import Seating, Speed
from tabletop.storage.settings import Settings

_CARDS = "skyrockets.score_cards"
OPEN_ALL = "skyrockets.open_all"


@dataclass(frozen=True)
class Best:
    stars: int
    seating: Seating

    @property
    def rank(self) -> tuple[int, int]:
        """More stars are better; of equal stars, those won at a higher speed."""
        return self.stars, list(Speed).index(self.seating.speed)


class ScoreCard:
    """A group is its people, in any order and with any computer partners."""

    def __init__(self, settings: Settings, people: Iterable[str]) -> None:
        self._settings = settings
        self._group = "\n".join(sorted(name.strip().casefold() for name in people))

    def best(self, event: int) -> Best | None:
        try:
            entry = fields.mapping(self._entries().get(str(event)), "event")
            bots = tuple(fields.array(entry.get("bots"), "bots"))
            stars = fields.within(entry.get("stars"), "stars", 1, STARS)
            return Best(stars, Seating.from_json(entry, bots))
        except BadFile:
            return None  # Not won yet, or damaged beyond use.

    def stars(self, event: int) -> int:
        best = self.best(event)
        return best.stars if best else 0

    @property
    def total(self) -> int:
        return sum(self.stars(event.number) for event in campaign.events())

    def is_open(self, event: int) -> bool:
        """Events open in order, unless the setting opens them all."""
        won = self.stars(event) or self.stars(event - 1)
        return event == 1 or bool(won) or self._settings.get(OPEN_ALL, False)

    def next_event(self) -> int:
        """The first event with no stars, or else the first with the fewest."""
        return min((event.number for event in campaign.events()), key=self.stars)

    def enter(self, event: int, result: Best) -> bool:
        """Keep a win if it is the group's best, and say whether it was."""
        best = self.best(event)
        if not self._group or (best and best.rank >= result.rank):
            return False
        entry = {"stars": result.stars, "bots": list(result.seating.bots)}
        entries = {**self._entries(), str(event): {**entry, **result.seating.to_json()}}
        self._settings.set(_CARDS, {**self._cards(), self._group: entries})
        return True

    def _cards(self) -> Json:
        return self._settings.get(_CARDS, {})

    def _entries(self) -> Json:
        entries = self._cards().get(self._group)
        return entries if isinstance(entries, dict) else {}


def most_stars() -> int:
    return STARS * len(campaign.events())
