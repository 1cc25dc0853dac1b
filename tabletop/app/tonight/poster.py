"""The evening as one picture, the same on screen and in a file."""

from collections.abc import Iterator

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter

from tabletop.app.history import pictures, wording
from tabletop.app.tonight.evening import Evening, Guest
from tabletop.core.messages import translate
from tabletop.games import registry
from tabletop.storage.listings import Listing
from tabletop.ui.graphics import art, paint
from tabletop.ui.theme import theme
from tabletop.ui.theme.text import Text, draw_line, draw_outlined, draw_wrapped, say

SIZE = QSize(1920, 1200)
_UNITS = QSizeF(96, 60)
"""The picture's size in the units in which it is laid out."""
_MOST_GUESTS, _MOST_GAMES = 8, 7
_TITLE = translate("tonight", "Our games night")
_BURSTS = (("r", 9, 9, 17), ("b", 87, 10, 18), ("y", 21, 4.5, 9), ("g", 75, 4.5, 9))
"""Each one's colour, place and size."""


def as_image(evening: Evening) -> QImage:
    image = art.blank(SIZE)
    with QPainter(image) as painter:
        painter.setRenderHints(art.SMOOTH)
        _Poster(painter, QRectF(image.rect())).draw(evening)
    return image


def draw(painter: QPainter, rect: QRectF, evening: Evening) -> None:
    """As large as fits into `rect`."""
    unit = min(rect.width() / _UNITS.width(), rect.height() / _UNITS.height())
    _Poster(painter, art.centered(rect.center(), _UNITS * unit)).draw(evening)


def in_words(evening: Evening) -> Iterator[Text]:
    yield from evening.sentences()
    for guest in evening.guests:
        yield f"{say(guest.player.shown)} · {_games_and_wins(guest)} · {say(guest.award.title)}"
    for game in evening.games:
        yield " · ".join(filter(None, map(say, (wording.title(game), *wording.result(game)))))


def _games_and_wins(guest: Guest) -> str:
    games = translate("tonight", "%n game(s)", None, guest.games)
    wins = translate("tonight", "%n win(s)", None, guest.wins)
    return f"{say(games)} · {say(wins)}" if guest.wins else say(games)


class _Poster:
    def __init__(self, painter: QPainter, rect: QRectF) -> None:
        self._painter, self._rect, self._unit = painter, rect, rect.width() / _UNITS.width()

    def draw(self, evening: Evening) -> None:
        painter, unit, middle = self._painter, self._unit, _UNITS.width() / 2
        art.draw_cover(painter, "art/home/room", self._rect)
        painter.fillRect(self._rect, theme.faded(theme.NIGHT, 0.62))
        for color, across, down, side in _BURSTS:
            art.draw(painter, f"art/bursts/{color}", self._at(across, down + 1, side, side))
        paint.outline(painter, paint.grown(self._rect, -unit * 0.2), 0, theme.GOLD, unit * 0.4)
        font = theme.font(unit * 5, theme.BLACK)
        draw_outlined(painter, self._at(middle, 5, 46, 6), _TITLE, font, theme.GOLD)
        day = QDateTime.fromSecsSinceEpoch(int(evening.games[0].at)).date()
        self._line(QLocale().toString(day), middle, 9.6, 50, 1.6)
        sentences = "\n".join(map(say, evening.sentences()))
        font = theme.font(unit * 2, theme.BOLD)
        draw_wrapped(painter, self._at(middle, 15.4, 62, 8.6), sentences, font)
        guests, games = evening.guests[:_MOST_GUESTS], evening.games[-_MOST_GAMES:]
        for guest, (x, width) in zip(guests, _columns(len(guests), 19), strict=True):
            self._guest(guest, x, width, guest in evening.leaders)
        for game, (x, width) in zip(games, _columns(len(games), 14), strict=True):
            self._game(game, x, width)
        if earlier := len(evening.games) - len(games):
            more = translate("tonight", "and %n earlier game(s)", None, earlier)
            self._line(more, middle, 58.2, 50, 1.3)

    def _guest(self, guest: Guest, x: float, width: float, leads: bool) -> None:
        painter, color = self._painter, guest.player.color
        rim = theme.GOLD if leads else theme.SEAT_COLORS[color]
        paint.plate(painter, self._at(x, 32.6, width, 17), self._unit * 1.2, 0.85, rim)
        paint.avatar(painter, self._at(x, 26.6, 8.4, 8.4), color)
        if leads:
            art.draw(painter, "island/props/crown", self._at(x, 21.9, 5, 3.6))
        font = theme.font(self._unit * 2, theme.BLACK)
        draw_line(painter, self._at(x, 32.2, width - 1, 2.6), guest.player.shown, font)
        self._line(_games_and_wins(guest), x, 34.5, width - 1, 1.3)
        art.draw_fitted(painter, guest.award.art, self._at(x, 37, 2.8, 2.8))
        font = theme.font(self._unit * 1.35, theme.BLACK)
        draw_line(painter, self._at(x, 39.5, width - 0.8, 2), guest.award.title, font, theme.GOLD)

    def _game(self, listing: Listing, x: float, width: float) -> None:
        painter, unit, game = self._painter, self._unit, registry.find(listing.game)
        box = self._at(x, 48.4, width, 11)
        pictures.cover(painter, box, game, unit)
        title = theme.font(unit * 1.9, theme.BLACK)
        draw_outlined(painter, self._at(x, 51.8, width - 1, 3), game.title, title)
        outcome = listing.outcome
        if game.star_art and outcome.top:
            stars = self._at(x, 55.7, 2.6 * outcome.top, 2.6)
            pictures.stars(painter, stars, game.star_art, outcome.score or 0, outcome.top)
        else:
            font = theme.font(unit * 1.6, theme.BLACK)
            draw_line(painter, self._at(x, 55.7, width, 2.4), wording.result(listing)[0], font)

    def _line(self, text: Text, x: float, y: float, width: float, size: float) -> None:
        font = theme.font(self._unit * size)
        draw_line(self._painter, self._at(x, y, width, size * 1.5), text, font)

    def _at(self, x: float, y: float, width: float, height: float) -> QRectF:
        """A place, given by its middle."""
        middle = self._rect.topLeft() + QPointF(x, y) * self._unit
        return art.centered(middle, QSizeF(width, height) * self._unit)


def _columns(count: int, widest: float) -> list[tuple[float, float]]:
    """The middles and widths of so many things side by side."""
    step = min(widest, (_UNITS.width() - 4) / count)
    return [(_UNITS.width() / 2 + (n - (count - 1) / 2) * step, step - 1) for n in range(count)]
