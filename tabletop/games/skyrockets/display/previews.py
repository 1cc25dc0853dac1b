"""What a card would do to each of its timers."""

from enum import StrEnum, auto
from typing import NamedTuple

from tabletop.games.skyrockets import coach
from tabletop.games.skyrockets.model.pieces import COLORS, Card, Color
from tabletop.games.skyrockets.model.table_state import TableState

SHOW_AMOUNTS = "skyrockets.show_amounts"
"""The setting for whether a preview says how much sand a flip would leave."""


class Kind(StrEnum):
    FLIP = auto()
    STEP = auto()
    NOTHING = auto()
    UNKNOWN = auto()
    """A countdown in smoke, which may or may not be empty."""


class Effect(NamedTuple):
    color: Color
    kind: Kind
    sand: tuple[float, float] | None = None
    """A flip at the time t leaves `sand[0] + sand[1] * t` milliseconds, if that may be told."""
    risky: bool = False

    def left(self, at: int) -> int | None:
        return None if self.sand is None else max(0, round(self.sand[0] + self.sand[1] * at))


def effects(table: TableState, card: Card, at: int, amounts: bool) -> list[Effect]:
    """For the card's two colours from top to bottom, then for a twin that it would pull along."""
    before = table.copy()
    smoky = [color for color in table.timers if table.hidden_from(color) is not None]
    for color in smoky:
        before.timers[color] = before.timers[color]._replace(empties=None)
    before.now = at
    reach, after = before.reach(card, at), before.copy()
    after.play(table.turn, card)
    risky = coach.endangered(before, card, at) if amounts else []

    def effect(color: Color) -> Effect:
        timer = before.timers[color]
        if color in before.countdowns:
            if color in smoky and timer.upright:
                return Effect(color, Kind.UNKNOWN)
            if color not in reach:
                return Effect(color, Kind.NOTHING)
            told = amounts and color not in smoky
            return Effect(color, Kind.STEP, (after.timers[color].left(at), 0) if told else None)
        if color in smoky or not amounts:
            return Effect(color, Kind.FLIP)
        wind = after.timers[color].length / timer.length
        if timer.empties is None:
            return Effect(color, Kind.FLIP, (timer.length * wind, 0))
        line = (timer.length - timer.empties) * wind, wind
        return Effect(color, Kind.FLIP, line, color in risky)

    return [effect(color) for color in dict.fromkeys((*sorted(card, key=COLORS.index), *reach))]
