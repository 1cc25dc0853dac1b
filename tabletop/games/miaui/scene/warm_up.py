"""Paints a table's art once, out of sight, so that no frame of a dive has to render it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from tabletop.core.seating import Seat
from tabletop.games.miaui.cards import ALL_FISH, Space
from tabletop.games.miaui.scene import faces
from tabletop.games.miaui.scene.divers import SwimmerLook, paint_swimmer
from tabletop.games.miaui.scene.geometry import Geometry
from tabletop.games.miaui.scene.picture import Mood
from tabletop.kit import art, paint


def steps(where: Geometry, seats: Sequence[Seat], pixel_ratio: float) -> Iterator[None]:
    """For `idle.soon`. It paints every kind of card, so it depends on no secret."""
    scrap = art.blank(QSize(1, 1))
    scrap.setDevicePixelRatio(pixel_ratio)
    for name, place in _art(where, seats):
        with QPainter(scrap) as painter:
            art.draw(painter, f"miaui/{name}", QRectF(place.toRect()))
        yield
    for number, seat in enumerate(seats):
        afloat, held, berth = where.diver_card(number), where.hand_card(1), where.berth(number)
        for place, diver in ((held, 1), (berth, None), (afloat, None), (afloat, 1)):
            with QPainter(scrap) as painter:
                faces.paint_diver(painter, QRectF(place.toRect()), seat.color, diver)
            yield
        swimmer = QRectF(where.swimmer(number, 1, None).toRect())
        with QPainter(scrap) as painter:
            paint_swimmer(painter, swimmer, seat, SwimmerLook(1, where.is_left(number)))
        yield


def _art(where: Geometry, seats: Sequence[Seat]) -> Iterator[tuple[str, QRectF]]:
    basket = where.top_card(0, None)
    for kind in (*dict.fromkeys(fish.kind for fish in ALL_FISH), "back"):
        for place in (where.fish(Space.TOP, 1)[0], basket, where.fish(Space.TOP, 3)[0]):
            yield f"cards/{kind}", place
    for number, seat in enumerate(seats):
        for mood in Mood:
            yield f"cats/{seat.color}-{mood}", where.cat(number, None)
    for prop, width in (("splash", 0.8), ("bubble", 0.2), ("equal", 0.3), ("star", 0.2)):
        yield f"props/{prop}", art.centered(basket.center(), where.band * width)
    yield "props/sunbeams", paint.grown(where.space(Space.TOP), -2)
    for pose in ("bottom", "top"):
        yield f"props/kiti-{pose}", where.kiti(0)
    for wings in ("up", "down"):
        yield f"creatures/gull-{wings}", faces.flying_body(where.gull(basket))
