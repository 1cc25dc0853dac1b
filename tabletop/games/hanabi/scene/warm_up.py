"""Renders the table's art while the player looks at it, so that no move or jump has to wait."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from tabletop.core.seating import Seat
from tabletop.games.hanabi.cards import LETTERS, Options
from tabletop.games.hanabi.knowledge import Worth
from tabletop.games.hanabi.scene.card import PLAIN_BACK
from tabletop.games.hanabi.scene.floor_plan import FloorPlan
from tabletop.kit import art
from tabletop.kit.fireworks import burst_image


def steps(
    plan: FloorPlan, options: Options, seats: Sequence[Seat], ratio: float
) -> Iterator[object]:
    """A picture at a time, the first needed first, and the same whichever cards were dealt."""

    def picture(name: str, place: QRectF, share: float = 1) -> object:
        size = (place.toRect().size().toSizeF() * ratio * share).toSize()
        return art.image(name, size.width(), size.height())

    card, face = plan.hands[0].card(0), plan.hands[0].face
    square = art.centered(card.center(), card.width())
    yield picture(PLAIN_BACK, card)
    yield from (picture(f"art/cards/{each}", card) for each in options.faces())
    yield from (picture(f"art/avatars/{seat.color}-shut", face) for seat in seats)
    yield from (picture(f"art/marks/{worth.value}", square, 0.34) for worth in Worth)
    for each in options.faces():
        yield picture(f"art/cards/{each}", plan.stack(0))
        if each.rank % 2:  # The sizes in between are scaled from the same renderings.
            yield picture(f"art/bursts/{each.letter}", plan.burst(*each))
    yield from (burst_image(LETTERS[suit]) for suit in options.suits)
