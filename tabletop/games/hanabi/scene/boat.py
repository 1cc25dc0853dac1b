"""The festival boat in which a hand stands, with its player aboard."""

from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tabletop.core.messages import translate
from tabletop.core.seating import Seat
from tabletop.games.hanabi.scene.floor_plan import HandPlace
from tabletop.kit import art, paint, theme
from tabletop.kit.stage import Piece
from tabletop.kit.text import CENTER, LEFT, draw_line

_RINGS = 16


@dataclass(frozen=True)
class BoatLook:
    seat: Seat
    place: HandPlace | None = field(default=None, hash=False)
    to_move: bool = False
    picked: bool = False
    eyes_shut: bool = False


class Boat(Piece[BoatLook]):
    """Its lanterns are lit on its player's turn. One that is not afloat hangs from cords."""

    overhang = 0.2

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        look, place, unit = self.look, self.look.place, theme.em()
        assert place
        painter.translate(-place.boat.center())
        color = theme.SEAT_COLORS[look.seat.color]
        if look.to_move or look.picked:
            _draw_halo(painter, place, color if look.to_move else theme.SKY)
        tips = [
            QPointF(x, place.hull.top() - unit * 1.1)
            for x in (place.hull.left(), place.hull.right())
        ]
        if place.afloat:
            _draw_wake(painter, place.hull, color)
        else:
            painter.setPen(QPen(theme.faded(theme.GOLD, 0.55), max(1, unit * 0.08)))
            for tip, inward in zip(tips, (unit, -unit), strict=True):
                painter.drawLine(tip, QPointF(tip.x() + inward * 0.5, place.boat.top() - unit))
        _draw_hull(painter, place.hull, tips, color, theme.CREAM if look.picked else theme.GOLD)
        lantern = "art/hanabi/lantern" if look.to_move else "art/hanabi/lantern-out"
        for tip, inward in zip(tips, (unit, -unit), strict=True):
            center = tip + QPointF(inward * 0.2, -unit * 0.85)
            art.draw(painter, lantern, art.centered(center, unit * 3.2))
        self._draw_player(painter, place)

    def _draw_player(self, painter: QPainter, place: HandPlace) -> None:
        look, face = self.look, place.face
        paint.fill(painter, paint.grown(face, 1), face.width(), theme.GOLD)
        paint.avatar(painter, face, look.seat.color, look.eyes_shut)
        if look.seat.bot:
            side = max(theme.em(1.1), face.width() * 0.38)
            chip = art.centered(face.center() + QPointF(0.45, 0.36) * face.width(), side)
            paint.plate(painter, chip, chip.width() / 2, 1, theme.SKY)
            art.draw_icon(painter, "computer", paint.grown(chip, -chip.width() * 0.18), theme.SKY)
        align = LEFT if place.name.left() > face.right() else CENTER
        font = theme.font(theme.text(1.05), theme.BLACK)
        draw_line(painter, place.name, look.seat.name, font, align=align)
        if look.to_move:
            paint.fill(painter, place.badge, place.badge.height() / 2, theme.GOLD)
            #: A badge on the player whose turn it is. Keep it very short.
            text, font = translate("hanabi", "To move"), theme.font(theme.text(0.85), theme.BLACK)
            draw_line(painter, place.badge.adjusted(4, 0, -4, 0), text, font, theme.INK)


def _draw_halo(painter: QPainter, place: HandPlace, color: QColor) -> None:
    """Around the cards, and only faintly behind them, where a gap may show it."""
    unit = theme.em()
    cards = QRectF(place.first_card.topLeft(), place.hull.topRight() - QPointF(unit * 1.2, 0))
    reach = min(unit * 1.3, place.boat.height() * 0.18)
    paint.fill(painter, cards, unit / 2, theme.faded(color, 0.25))
    for step in range(_RINGS):
        spread, opacity = reach * (step + 0.5) / _RINGS, 0.9 * (1 - step / _RINGS) ** 2
        ring, tint = paint.grown(cards, spread), theme.faded(color, opacity)
        paint.outline(painter, ring, unit / 2 + spread, tint, reach / _RINGS)


def _draw_hull(
    painter: QPainter, hull: QRectF, tips: list[QPointF], color: QColor, trim: QColor
) -> None:
    unit, (bow, stern) = theme.em(), tips
    inward = QPointF(unit, 0)
    gunwale = QPainterPath(bow)
    gunwale.quadTo(hull.topLeft() + inward * 0.3, hull.topLeft() + inward * 2.2)
    gunwale.lineTo(hull.topRight() - inward * 2.2)
    gunwale.quadTo(hull.topRight() - inward * 0.3, stern)
    body = QPainterPath(gunwale)
    body.quadTo(hull.bottomRight() + inward * 0.1, hull.bottomRight() - inward * 2)
    body.lineTo(hull.bottomLeft() + inward * 2)
    body.quadTo(hull.bottomLeft() - inward * 0.1, bow)
    shades = (theme.mixed(color, theme.NIGHT, share) for share in (0.42, 0.8))
    painter.fillPath(body, paint.top_down(hull, *shades))
    painter.save()
    painter.setClipPath(body)
    painter.setPen(QPen(theme.faded(theme.NIGHT, 0.3), 1))
    for share in (0.36, 0.68):
        y = hull.top() + hull.height() * share
        painter.drawLine(QPointF(hull.left(), y), QPointF(hull.right(), y))
    painter.restore()
    painter.strokePath(body, QPen(theme.faded(trim, 0.45), 1))
    round_ends = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    painter.strokePath(gunwale, QPen(trim, unit * 0.2, *round_ends))


def _draw_wake(painter: QPainter, hull: QRectF, color: QColor) -> None:
    unit = theme.em()
    painter.setPen(Qt.PenStyle.NoPen)
    for spread, opacity in ((1.6, 0.12), (0.6, 0.2)):
        size = QSizeF(hull.width() + unit * spread, unit * (0.6 + spread * 0.5))
        painter.setBrush(theme.faded(color, opacity))
        painter.drawEllipse(art.centered(QPointF(hull.center().x(), hull.bottom()), size))
