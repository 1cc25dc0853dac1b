"""Draws one game's row in the history."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tabletop.app.history import pictures, wording
from tabletop.core.characters import USUAL_CHARACTERS
from tabletop.core.outcome import Verdict
from tabletop.storage.listings import Listing, Mark
from tabletop.ui.graphics import art, paint
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import LEFT, Text, draw_line, say, width_of

_COLORS = {Verdict.WON: theme.GOLD, Verdict.FINISHED: theme.CREAM, Verdict.UNREADABLE: theme.DANGER}


def draw_plate(painter: QPainter, rect: QRectF, chosen: bool, focused: bool) -> None:
    body, radius = rect.adjusted(1, 2, -theme.em(0.3), -2), theme.em(0.7)
    top = theme.mixed(theme.PANEL, theme.RAISED, 1 if chosen else 0.42)
    paint.fill(painter, body, radius, paint.top_down(body, top, theme.mixed(top, theme.PANEL, 0.5)))
    if chosen or focused:
        paint.outline(painter, body, radius, theme.GOLD if focused else theme.EDGE, 2)


def _game(painter: QPainter, cell: QRectF, listing: Listing) -> None:
    place = art.centered(QPointF(cell.left() + theme.em(1.95), cell.center().y()), theme.em(2.9))
    if game := wording.game_of(listing):
        pictures.cover(painter, place, game, theme.em(0.5))
    else:
        art.draw_icon(painter, "warning", paint.grown(place, -theme.em(0.5)), theme.DANGER)
    words = cell.adjusted(theme.em(3.5), 0, 0, 0)
    remarks = wording.remarks(listing)
    if width_of(remarks, theme.font(theme.text(0.85))) > words.width() - theme.em(1.1):
        remarks = wording.remarks(listing, 1)
    _two_lines(painter, words, wording.title(listing), remarks)


def _players(painter: QPainter, cell: QRectF, listing: Listing) -> None:
    side = theme.em(2.3)
    faces = QRectF(cell.left() + theme.em(0.5), cell.center().y() - side / 2, theme.em(5.8), side)
    game = wording.game_of(listing)
    characters = game.characters if game else USUAL_CHARACTERS
    pictures.portraits(painter, faces, listing.players, characters)
    words = cell.adjusted(theme.em(6.9), 3, -theme.em(0.3), -3)
    font, names = theme.font(theme.text(0.98)), wording.names(listing)
    if width_of(names, font) <= words.width() * 1.1:
        draw_line(painter, words, names, font, theme.CREAM, LEFT)
        return
    shown, half = [player.shown for player in listing.players], (len(listing.players) + 1) // 2
    for line, part in zip(_halves(words), (shown[:half], shown[half:]), strict=True):
        some = " · ".join(map(say, part))
        draw_line(painter, line, some, theme.font(theme.text(0.9)), theme.CREAM, LEFT)


def _result(painter: QPainter, cell: QRectF, listing: Listing) -> None:
    outcome, game = listing.outcome, wording.game_of(listing)
    headline, below = wording.result(listing)
    scored = bool(below) and outcome.score is not None and outcome.top
    if scored and game and game.star_art:
        place = QRectF(0, 0, cell.width() - theme.em(1), theme.em(2.1))
        place.moveCenter(cell.center())
        pictures.stars(painter, place, game.star_art, outcome.score or 0, outcome.top or 1)
        return
    color = (
        theme.SKY if Mark.WAITING in listing.marks else _COLORS.get(outcome.verdict, theme.MUTED)
    )
    if len(outcome.winners) == 1:
        color = theme.SEAT_COLORS[listing.players[outcome.winners[0]].color].lighter(135)
    if scored and outcome.verdict is Verdict.FINISHED:
        _two_lines(painter, cell, headline, " ", color)
        _meter(painter, _halves(cell)[1], (outcome.score or 0) / (outcome.top or 1))
    else:
        _two_lines(painter, cell, headline, below, color)


def _date(painter: QPainter, cell: QRectF, listing: Listing) -> None:
    _two_lines(painter, cell, *wording.when(listing), size=0.95)


def _meter(painter: QPainter, line: QRectF, share: float) -> None:
    thick = theme.em(0.45)
    width = min(theme.text(6), line.width() - theme.em(1.2))
    track = QRectF(line.left() + theme.em(0.6), line.center().y() - thick / 2, width, thick)
    paint.fill(painter, track, thick / 2, theme.NIGHT)
    track.setWidth(max(thick, width * share))
    paint.fill(painter, track, thick / 2, paint.top_down(track, theme.GOLD, theme.AMBER))


def _two_lines(
    painter: QPainter,
    cell: QRectF,
    first: Text,
    second: Text,
    color: QColor = theme.CREAM,
    size: float = 1.08,
) -> None:
    room = cell.adjusted(theme.em(0.6), 0, -theme.em(0.5), 0)
    upper, lower = _halves(room) if second else (room, room)
    draw_line(painter, upper, first, theme.font(theme.text(size), theme.BLACK), color, LEFT)
    draw_line(painter, lower, second, theme.font(theme.text(0.85)), theme.MUTED, LEFT)


def _halves(cell: QRectF) -> tuple[QRectF, QRectF]:
    height = theme.text(1.25)
    upper = QRectF(cell.left(), cell.center().y() - height, cell.width(), height)
    return upper, upper.translated(0, height)


CELLS = (_game, _players, _result, _date)
