"""A player behind the stall: their cat, their name and score, and their bill."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from tabletop.core import scoring
from tabletop.core.seating import Seat
from tabletop.games.market.desktop.pieces.faces import Sign, SignLook, paint_slate
from tabletop.games.market.desktop.pieces.layout import TableLayout
from tabletop.games.market.model.state import Bill
from tabletop.games.market.words import wording
from tabletop.ui.graphics import paint
from tabletop.ui.graphics.animated import Figure
from tabletop.ui.graphics.scores import paint_disc
from tabletop.ui.graphics.stage import Piece, Stage
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, RIGHT, draw_line, width_of


class _PlateLook(NamedTuple):
    score: int = 0
    to_move: bool = False


class _Plate(Piece[_PlateLook]):
    overhang = 0.45

    def __init__(self, stage: Stage, seat: Seat) -> None:
        super().__init__(stage, _PlateLook(), 8)
        self._seat = seat

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        height, color = rect.height(), theme.SEAT_COLORS[self._seat.color]
        if self.look.to_move:
            for _ in range(2):
                paint.glow(painter, rect, height / 2, QColor("#fff6b0"), height * 0.42)
            paint.fill(painter, paint.grown(rect, height * 0.1), height, theme.CREAM)
        paint.fill(painter, rect, height / 2, paint.top_down(rect, color.lighter(135), color))
        paint.outline(painter, rect, height / 2, color.darker(190), 1.5)
        disc = rect.adjusted(rect.width() - height * 1.5, 0, 0, 0)
        paint_disc(painter, disc, self._seat.color, scoring.points(self.look.score))
        name = rect.adjusted(height * 0.3, 0, -disc.width() - 2, 0)
        draw_line(painter, name, self._seat.name, theme.font(height * 0.55, theme.BLACK), theme.INK)


def paint_bill(painter: QPainter, rect: QRectF, bill: Bill | None) -> None:
    paint_slate(painter, rect)
    if bill is None:
        return
    height = _line(rect)
    side = max(theme.em(0.8), rect.width() / 2 - theme.text(8))
    line = rect.adjusted(side, 0, -side, -theme.em(0.5))
    line = QRectF(line.bottomLeft(), QSizeF(line.width(), height)).translated(0, -3 * height)
    for label, figure, ink in (
        (wording.SOLD, scoring.signed(bill.earned), theme.GOOD),
        (
            wording.LEFT_OVER,
            scoring.points(-bill.cost),
            theme.DANGER if bill.cost else theme.GOOD,
        ),
        (wording.TOTAL, scoring.points(bill.score), theme.GOLD),
    ):
        font = theme.font(min(height * 0.78, line.width() * 0.17), theme.BLACK)
        draw_line(painter, line, figure, font, ink, RIGHT)
        words = line.adjusted(0, 0, -width_of(figure, font) - 4, 0)
        draw_line(
            painter, words, label, theme.font(font.pixelSize() * 0.75, theme.BOLD), align=LEFT
        )
        line.translate(0, height)


def _line(rect: QRectF) -> float:
    return min(theme.em(theme.lettering(2.4, 3)), (rect.height() - theme.em(1)) / 3)


class BillBoard(Piece[Bill | None]):
    """A slate with room for the hand above three lines. It is blank until it has a bill."""

    overhang = 0.08

    def room_for_cards(self) -> QRectF:
        margin = theme.em(0.6)
        return paint.grown(self.place, -margin).adjusted(0, 0, 0, -3 * _line(self.place))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint_bill(painter, rect, self.look)


class Spot:
    """One seat's pieces: its cat, its name plate, the sign for its last turn, and its bill."""

    def __init__(self, stage: Stage, number: int, seat: Seat) -> None:
        self._number, self._color = number, seat.color
        self.cat, self.plate = Figure(stage, self._pose("wait"), 2), _Plate(stage, seat)
        self.sign, self.board = Sign(stage, SignLook(), 8), BillBoard(stage, None, 3)

    def show(self, where: TableLayout, score: int, mood: str, to_move: bool = False) -> None:
        self.cat.put(where.cat(self._number))
        self.cat.set_look(self._pose(mood))
        self.plate.put(where.plate(self._number))
        self.plate.set_look(_PlateLook(score, to_move))
        self.sign.put(where.sign(self._number))
        self.board.put(where.bill(self._number))

    def _pose(self, mood: str) -> str:
        return f"island/cats/{self._color}-{mood}"
