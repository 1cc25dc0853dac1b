"""Small drawings of boxes, people and stars."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from tabletop.core.characters import Characters
from tabletop.core.game import Game
from tabletop.storage.listings import Player
from tabletop.ui.graphics import art, paint, picture_cache
from tabletop.ui.theme import theme
from tabletop.ui.widgets.basic import Drawing

_OVERLAP = 0.72
_RENDERED = 400


def cover(painter: QPainter, rect: QRectF, game: Game, radius: float) -> None:
    """The middle of a game's box, with round corners."""
    ratio = painter.device().devicePixelRatioF()
    size = (rect.size() * ratio).toSize().expandedTo(QSize(1, 1))

    def rounded() -> QImage:
        whole, made = art.blank(size), art.blank(size)
        with QPainter(whole) as flat:
            flat.setRenderHints(art.SMOOTH)
            name = f"art/boxes/{game.name}"
            place = art.cover_rect(name, QRectF(whole.rect())).toAlignedRect()
            # All small sizes come from one rendering: a box's SVG is slow, however small.
            larger = place.size() * max(1, _RENDERED / place.width())
            source = art.image(name, larger.width(), larger.height())
            smooth = Qt.TransformationMode.SmoothTransformation
            flat.drawImage(place, source.scaled(place.size(), mode=smooth))
        with QPainter(made) as cut:
            cut.setRenderHints(art.SMOOTH)
            cut.setPen(Qt.PenStyle.NoPen)
            cut.setBrush(QBrush(whole))
            cut.drawRoundedRect(made.rect(), radius * ratio, radius * ratio)
        return made

    key = ("cover", game.name, size.width(), size.height(), radius)
    painter.drawImage(rect, picture_cache.image(key, rounded))
    paint.outline(painter, paint.grown(rect, -0.5), radius, QColor(255, 255, 255, 60), 1)


def icon_of(game: Game) -> Drawing:
    return lambda painter, rect: cover(painter, paint.grown(rect, 2), game, rect.width() * 0.25)


def boxes(games: Sequence[Game]) -> Drawing:
    """Boxes fanned out like a hand of cards."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        height = rect.height() * 0.8
        box = art.centered(QPointF(), QSizeF(height * 0.79, height))
        step = min(box.width() * 0.72, (rect.width() - height * 1.2) / max(1, len(games) - 1))
        for place, game in enumerate(games):
            off = place - (len(games) - 1) / 2
            painter.save()
            painter.translate(rect.center() + QPointF(off * step, off * off * height * 0.02))
            painter.rotate(off * 7 if len(games) > 1 else -4)
            paint.shadow(painter, box, theme.em(0.5), theme.em(0.6))
            cover(painter, box, game, theme.em(0.5))
            painter.restore()

    return draw


def portrait(painter: QPainter, rect: QRectF, player: Player, characters: Characters) -> None:
    """A player's animal, with a badge if a computer played it."""
    paint.avatar(painter, rect, player.color, characters=characters)
    if player.bot:
        side = rect.width() * 0.46
        badge = QRectF(rect.left(), rect.bottom() - side, side, side)
        paint.fill(painter, badge, side, theme.NIGHT)
        art.draw_icon(painter, "computer", paint.grown(badge, -side * 0.12), theme.SKY)


def portraits(
    painter: QPainter, rect: QRectF, players: Sequence[Player], characters: Characters
) -> None:
    """Portraits shoulder to shoulder from the left of `rect`, as close as they have to be."""
    side = rect.height()
    step = min(side * _OVERLAP, (rect.width() - side) / max(1, len(players) - 1))
    for place, player in reversed(list(enumerate(players))):
        portrait(
            painter, QRectF(rect.left() + place * step, rect.top(), side, side), player, characters
        )


def animals(*colors: int) -> Drawing:
    """One animal, or several in a ring, in a square."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        rect, count = paint.grown(rect, rect.width() * 0.14), len(colors)
        side = rect.width() * (1 if count == 1 else 0.66 if count < 4 else 0.54)
        for place, color in enumerate(colors):
            reach = QLineF.fromPolar((rect.width() - side) / 2, 150 - 360 * place / count).p2()
            paint.avatar(painter, art.centered(rect.center() + reach, side), color)

    return draw


def stars(painter: QPainter, rect: QRectF, names: tuple[str, str], won: int, most: int) -> None:
    """From the left of `rect`."""
    side = min(rect.height(), rect.width() / most)
    for place in range(most):
        center = QPointF(rect.left() + side * (place + 0.5), rect.center().y())
        art.draw(painter, names[place >= won], art.centered(center, side))
