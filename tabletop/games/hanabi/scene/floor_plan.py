"""Where everything lies on the table, for a window of any shape."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from tabletop.kit import art, theme
from tabletop.kit.faces import ASPECT

# Seats along the top and along the bottom, left to right, so that turns run clockwise.
_ROWS = {2: ((1,), (0,)), 3: ((1, 2), (0,)), 4: ((1, 2), (0, 3)), 5: ((1, 2, 3), (0, 4))}
# In card widths: from one card to the next, and the room above and below for pins and chips.
_PITCH, _ABOVE, _BELOW = 1.1, 0.17, 0.2
_ROW_SHARE = 0.285


@dataclass(frozen=True)
class HandPlace:
    mat: QRectF
    name: QRectF
    first_card: QRectF

    def card(self, slot: int) -> QRectF:
        return self.first_card.translated(slot * round(self.first_card.width() * _PITCH), 0)

    def slot_at(self, x: float, cards: int) -> int:
        return min(range(cards), key=lambda slot: abs(self.card(slot).center().x() - x))


class FloorPlan:
    """Hands above and below; between them the supplies, the fireworks and the discards."""

    def __init__(
        self, area: QRectF, players: int, hand_size: int, suits: int, review: bool
    ) -> None:
        self._suits, self._hand_size = suits, hand_size
        gap = theme.em(0.55)
        inner = area.adjusted(gap, gap, -gap, -gap)
        self.journal = QRectF(inner)
        narrow = inner.width() < theme.em(82)
        self.journal.setLeft(inner.right() - theme.em((18 + 6 * review) * (0.92 if narrow else 1)))
        field = inner.adjusted(0, 0, -self.journal.width() - gap, 0)
        top, bottom = _ROWS[players]
        top_width = inner.width() if len(top) > 2 else field.width()
        widest = min(top_width / len(top), field.width() / len(bottom)) - gap
        mat, card, beside = self._hand_shape(widest, inner.height() * _ROW_SHARE)
        places = {}
        for seats, width, y in (
            (top, top_width, inner.top()),
            (bottom, field.width(), inner.bottom() - mat.height()),
        ):
            spacing = (width - len(seats) * mat.width()) / (len(seats) + 1)
            spacing = max(spacing, gap)
            left = inner.left() + (width - len(seats) * (mat.width() + spacing) + spacing) / 2
            for index, seat in enumerate(seats):
                corner = QPointF(round(left + index * (mat.width() + spacing)), round(y))
                places[seat] = self._hand(QRectF(corner, mat), card, beside)
        self.hands = [places[seat] for seat in range(players)]
        if len(top) > 2:
            self.journal.setTop(inner.top() + mat.height() + gap)
        self._middle(field.adjusted(0, mat.height() + gap, 0, -mat.height() - gap), card)

    def stack(self, suit: int) -> QRectF:
        return self._first_stack.translated(suit * round(self._first_stack.width() * 1.09), 0)

    def burst(self, suit: int, rank: int) -> QRectF:
        """The sky over a firework. It grows with the rank, and every other one hangs lower."""
        stack = self.stack(suit)
        room = stack.top() - self.sky.top()
        side = min(stack.width() * 2.1, room * 1.1) * (0.4 + 0.12 * rank)
        rise = room * (0.3 + 0.055 * rank + (0.05 if suit % 2 else -0.05))
        return art.centered(QPointF(stack.center().x(), stack.top() - rise), side)

    def discard_row(self, suit: int) -> QRectF:
        rows = self.discards.adjusted(0.6 * self._u, 2.1 * self._u, -0.6 * self._u, -0.4 * self._u)
        height = rows.height() / self._suits
        return QRectF(rows.left(), rows.top() + suit * height, rows.width(), height - 0.2 * self._u)

    def discard(self, suit: int, index: int, longest_row: int) -> QRectF:
        line = self.discard_row(suit)
        pitch = min(line.height() * 0.86, line.width() / max(1, longest_row))
        return QRectF(line.left() + index * pitch, line.top(), pitch * 0.94, line.height())

    def clue_token(self, index: int) -> QRectF:
        return self._in_supplies(0.75 + 3.15 * (index % 4), 2 + 3 * (index // 4), 3, 3)

    def fuse_token(self, index: int) -> QRectF:
        return self._in_supplies(5.5 + 2.2 * index, 10.6, 3.6, 3.6)

    def _hand_shape(self, width: float, height: float) -> tuple[QSizeF, QSizeF, bool]:
        """The mat and the card. The name goes beside the cards, unless they would shrink much."""
        across, down = _PITCH * (self._hand_size - 1) + 1, ASPECT + _ABOVE + _BELOW
        shapes = []
        for beside, extra in ((True, QSizeF(6.6, 0)), (False, QSizeF(1.2, 1.95))):
            extra *= theme.em()
            card = int(min((width - extra.width()) / across, (height - extra.height()) / down))
            mat = QSizeF(round(card * across + extra.width()), round(card * down + extra.height()))
            shapes.append((mat, QSizeF(card, round(card * ASPECT)), beside))
        return max(shapes, key=lambda shape: shape[1].width() * (1.1 if shape[2] else 1))

    @staticmethod
    def _hand(mat: QRectF, card: QSizeF, beside: bool) -> HandPlace:
        unit = theme.em()
        top = mat.top() + card.width() * _ABOVE
        if beside:
            name = QRectF(mat.left() + unit * 0.3, mat.top(), unit * 5.4, mat.height())
            return HandPlace(mat, name, QRectF(QPointF(mat.left() + unit * 6, top), card))
        name = QRectF(
            mat.left() + unit / 2, mat.bottom() - unit * 2.05, mat.width() - unit, unit * 1.8
        )
        return HandPlace(mat, name, QRectF(QPointF(mat.left() + unit * 0.6, top), card))

    def _middle(self, band: QRectF, card: QSizeF) -> None:
        u = self._u = min(band.height() / 15.8, band.width() / 60)
        height = min(band.height(), 19 * u)
        self.supplies = QRectF(band.left(), band.center().y() - height / 2, 14 * u, height)
        self.deck = self._in_supplies(1, 9.85, 3.8, 3.8 * ASPECT)
        self.clues_caption = self._in_supplies(1, 0.45, 12, 1.5)
        self.deck_caption = self._in_supplies(0.5, 8.2, 4.8, 1.5)
        self.fuses_caption = self._in_supplies(5.6, 8.2, 7.9, 1.5)
        self.discards = QRectF(
            band.right() - 15 * u, band.center().y() - height / 2, 15 * u, height
        )
        self.sky = band.adjusted(14.5 * u, 0, -15.5 * u, 0)
        self.score = art.centered(self.sky.center(), QSizeF(self.sky.width(), theme.em(1.9)))
        self.score.moveBottom(band.bottom())
        across = 1.09 * (self._suits - 1) + 1
        width = int(min(self.sky.width() / across, band.height() * 0.33, card.width()))
        stack = QRectF(self.sky.center().x() - width * across / 2, 0, width, round(width * ASPECT))
        stack.moveBottom(self.score.top() - 0.45 * u)
        self._first_stack = stack
        self.banner = QRectF(self.sky.left(), band.top(), self.sky.width(), theme.em(2.4))
        self.showcase = art.centered(self.sky.center(), card * 1.25)

    def _in_supplies(self, x: float, y: float, width: float, height: float) -> QRectF:
        u = self._u
        top = (y + height / 2) * self.supplies.height() / 15.8 - height * u / 2
        return QRectF(x * u, top, width * u, height * u).translated(self.supplies.topLeft())
