"""The pieces that stay where they are: mats, trays, the deck, the score."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from tabletop.core.messages import translate
from tabletop.core.seating import Seat
from tabletop.games.hanabi.scene.card import BACK
from tabletop.kit import art, faces, paint, theme
from tabletop.kit.stage import Piece
from tabletop.kit.text import CENTER, LEFT, Text, draw_line, draw_outlined, width_of


@dataclass(frozen=True)
class MatLook:
    seat: Seat
    to_move: bool = False
    picked: bool = False
    eyes_shut: bool = False
    name: tuple[float, float, float, float] = (0, 0, 0, 0)
    """The place for the name, from the mat's centre."""


class Mat(Piece[MatLook]):
    """What a hand lies on, with its player's animal and name."""

    overhang = 0.08

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        look, unit = self.look, theme.em()
        color = theme.SEAT_COLORS[look.seat.color]
        if look.to_move:
            for _ in range(2):
                paint.glow(painter, rect, unit, color, min(unit * 0.5, rect.height() * 0.07))
        rim = theme.CREAM if look.picked else color if look.to_move else None
        paint.plate(painter, rect, unit * 0.9, 0.9 if look.to_move else 0.62, rim)
        place = QRectF(*look.name)
        if place.height() > place.width():
            side = min(unit * 4, place.height() - unit * 4.4)
            top = place.center().y() - (side + unit * (3.3 if look.to_move else 1.6)) / 2
            face = QRectF(place.center().x() - side / 2, top, side, side)
            name = QRectF(place.left(), face.bottom() + unit * 0.1, place.width(), unit * 1.5)
            badge = QRectF(
                place.left() + 2, name.bottom() + unit * 0.15, place.width() - 4, unit * 1.45
            )
            align = CENTER
        else:
            face = QRectF(place.topLeft(), QSizeF(place.height(), place.height()))
            badge = QRectF(
                place.right() - unit * 5.4, place.top() + unit * 0.15, unit * 5.4, unit * 1.45
            )
            name = place.adjusted(face.width() + unit * 0.6, 0, -unit * 5.6 * look.to_move, 0)
            align = LEFT
        paint.avatar(painter, face, look.seat.color, look.eyes_shut)
        if look.seat.bot:
            corner = face.bottomRight() - QPointF(0.1, 0.2) * face.width()
            chip = art.centered(corner, max(unit * 1.2, face.width() * 0.42))
            paint.plate(painter, chip, chip.width() / 2, 1, theme.SKY)
            art.draw_icon(painter, "computer", paint.grown(chip, -chip.width() * 0.18), theme.SKY)
        draw_line(painter, name, look.seat.name, theme.font(unit * 1.08, theme.BLACK), align=align)
        if look.to_move:
            paint.fill(painter, badge, badge.height() / 2, theme.GOLD)
            font = theme.font(unit * 0.85, theme.BLACK)
            draw_line(
                painter,
                badge.adjusted(4, 0, -4, 0),
                translate("hanabi", "To move"),
                font,
                theme.INK,
            )


class Tray(Piece[None]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.plate(painter, rect, theme.em(0.9), 0.78)


class Caption(Piece[Text]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        font = theme.font(min(theme.em(1), rect.height() * 0.75), theme.BOLD)
        draw_line(painter, rect, self.look, font, theme.MUTED)


class Deck(Piece[tuple[int, bool]]):
    """Its look is how many cards are left, and whether the last one is picked."""

    overhang = 0.25

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        left, picked = self.look
        corner, width = faces.corner(rect), rect.width()
        paint.outline(painter, rect, corner, theme.faded(theme.MUTED, 0.5), 1.5, dash=True)
        top = rect
        for layer in range(-(-left // 9)):
            top = rect.translated(QPointF(0.022, -0.022) * width * layer)
            art.draw(painter, BACK, top)
        if picked:
            paint.outline(painter, top, corner, theme.CREAM, 3)
        disc = art.centered(top.center(), width * 0.72)
        paint.fill(painter, disc, width, theme.faded(theme.NIGHT, 0.92))
        color = theme.DANGER if left <= 5 else theme.CREAM
        draw_line(painter, disc, str(left), theme.font(width * 0.42, theme.BLACK), color)


class LaunchPad(Piece[str]):
    """Where a colour's firework is built. Its look is the colour's letter."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        faces.paint_empty_stack(painter, rect, self.look)


class DiscardRow(Piece[str]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.fill(
            painter, rect, rect.height() * 0.18, theme.faded(theme.SUIT_COLORS[self.look], 0.09)
        )
        painter.setOpacity(0.55)
        center = QPointF(rect.left() + rect.height() * 0.41, rect.center().y())
        faces.paint_symbol(painter, art.centered(center, rect.height() * 0.5), self.look)


class ScoreLine(Piece[tuple[Text, ...]]):
    """The score, and after it any smaller figures."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit = theme.em()
        fonts = [theme.font(unit * 1.15, theme.BLACK)] + [theme.font(unit * 0.92)] * len(self.look)
        widths = [width_of(text, font) + unit for text, font in zip(self.look, fonts, strict=False)]
        total = sum(widths) + unit * 2.4
        squeeze = min(1.0, rect.width() / total)
        pill = art.centered(rect.center(), QSizeF(total * squeeze, rect.height()))
        paint.plate(painter, pill, pill.height() / 2, 0.92)
        star = art.centered(QPointF(pill.left() + unit * 1.25, pill.center().y()), unit * 1.2)
        art.draw_icon(painter, "star", star, theme.GOLD)
        x = pill.left() + unit * 1.8 * squeeze
        for index, text in enumerate(self.look):
            place = QRectF(x, pill.top(), widths[index] * squeeze, pill.height())
            draw_line(painter, place, text, fonts[index], theme.MUTED if index else theme.GOLD)
            x = place.right()


class Banner(Piece[Text]):
    """The last-round warning."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        unit, font = theme.em(), theme.font(theme.em(1.1), theme.BLACK)
        width = min(rect.width(), width_of(self.look, font) + unit * 4.2)
        pill = art.centered(rect.center(), QSizeF(width, rect.height() - 2))
        red = paint.top_down(pill, QColor("#c93a52"), QColor("#8a1a35"))
        paint.fill(painter, pill, pill.height() / 2, red)
        paint.outline(painter, pill, pill.height() / 2, theme.GOLD, 1.5)
        icon = art.centered(QPointF(pill.left() + unit * 1.5, pill.center().y()), unit * 1.3)
        art.draw_icon(painter, "clock", icon)
        draw_line(painter, pill.adjusted(unit * 2.4, 0, -unit, 0), self.look, font)


class DropZone(Piece[tuple[Text, bool]]):
    """Where a dragged card can go. Its look is what that does, and whether the card is over it."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        (text, over), unit = self.look, theme.em()
        inside = paint.grown(rect, -2)
        paint.fill(painter, inside, unit, theme.faded(theme.GOLD, 0.22 if over else 0.05))
        paint.outline(painter, inside, unit, theme.GOLD, 4 if over else 2, dash=not over)
        label = QRectF(
            inside.left() + unit, inside.top() + unit * 1.6, inside.width() - 2 * unit, unit * 2
        )
        draw_outlined(painter, label, text, theme.font(unit * 1.7, theme.BLACK), theme.GOLD)
