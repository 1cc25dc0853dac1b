"""How to play, with pictures."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from tabletop.core.messages import translate
from tabletop.games.miaui.notation import FISH_BY_NAME
from tabletop.games.miaui.scene import faces
from tabletop.games.miaui.scene.geometry import DIVER_ASPECT, spread
from tabletop.kit import art, paint
from tabletop.kit.rule_book import Section
from tabletop.kit.widgets import Drawing


def _cards(*names: str) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        places = spread(paint.grown(rect, -4), len(names), rect.width() * 0.6)
        for name, place in zip(names, places, strict=True):
            faces.paint_fish(painter, place, FISH_BY_NAME.get(name))

    return draw


def _divers(painter: QPainter, rect: QRectF) -> None:
    width = rect.width() * 0.29
    for color, diver in enumerate((2, 8, 12)):
        center = rect.center() + QPointF((color - 1) * width * 1.1, 0)
        card = art.centered(center, QSizeF(width, width / DIVER_ASPECT))
        faces.paint_diver(painter, card, color, diver)


def _kiti(painter: QPainter, rect: QRectF) -> None:
    height = rect.height()
    art.draw(
        painter, "miaui/props/kiti-bottom", art.centered(rect.center(), QSizeF(6, 7) * height / 7)
    )
    for side, cat in ((-1, "0-cheer"), (1, "1-ouch")):
        center = rect.center() + QPointF(side * 0.7, 0.12) * height
        art.draw(painter, f"miaui/cats/{cat}", art.centered(center, QSizeF(0.6, 0.72) * height))


SECTIONS = (
    Section(
        translate("miaui", "Catch the best fish"),
        (
            translate(
                "miaui",
                "Each round, three cards lie in the lagoon: at the bottom, in the middle and at "
                "the top. After twelve rounds, the basket with the most points wins. "
                "Equal baskets share the win.",
            ),
            translate(
                "miaui",
                "You may look through your own basket, but you see only the top card of the "
                "others. Try to remember what they caught, and which divers they have used!",
            ),
        ),
        _cards("kitten3", "tiger7", "tuna15"),
    ),
    Section(
        translate("miaui", "Send a diver"),
        (
            translate(
                "miaui",
                "You have twelve divers, numbered 1 to 12, and each dives once. "
                "Everyone picks one in secret, and then all dive together.",
            ),
            translate(
                "miaui",
                "The highest diver takes the bottom card, and the next highest takes the middle. "
                "The lowest of the rest takes the top. You must take what you win, good or bad.",
            ),
        ),
        _divers,
    ),
    Section(
        translate("miaui", "Kiti settles ties"),
        (
            translate(
                "miaui",
                "For the bottom and the middle, follow Kiti’s right arm, with the arrow that "
                "points down: the first tied cat that way wins. For the top, follow its left arm, "
                "with the arrow that points up. At the end of the beach, go on from the other end.",
            ),
            translate("miaui", "Kiti starts beside the youngest and moves on after every round."),
        ),
        _kiti,
    ),
    Section(
        translate("miaui", "Lantern-of-the-Sea"),
        (
            translate(
                "miaui",
                "The next card in the Lantern’s space lies face down, and only the Lantern’s "
                "catcher may peek at it. It is turned up when somebody catches it.",
            ),
        ),
        _cards("lantern5", "back"),
    ),
    Section(
        translate("miaui", "Jellyfish"),
        (
            translate(
                "miaui",
                "A Jellyfish costs 10 or 15 points. But as soon as there are three in your "
                "basket, all three escape.",
            ),
        ),
        _cards("jelly10", "jelly15", "jelly10"),
    ),
    Section(
        translate("miaui", "Seagull"),
        (
            translate(
                "miaui",
                "A Seagull flies off with the top card of your basket. That is sad if it is a "
                "Tuna, and lovely if it is a Jellyfish.",
            ),
        ),
        _cards("tuna12", "gull"),
    ),
    Section(
        translate("miaui", "Variants"),
        (
            translate("miaui", "Open Baskets: everyone sees every basket and every used diver."),
            translate(
                "miaui",
                "No Fighting: there is no Kiti. Divers who tie for a space go home with nothing, "
                "and its fish stay. Whoever wins that space later takes them all, oldest first.",
            ),
        ),
    ),
    Section(
        translate("miaui", "Keys"),
        (
            translate(
                "miaui",
                "Enter opens the curtain, sends the diver and starts the dive. Type a diver’s "
                "number, or use the arrow keys. On the curtain, 1 to 6 call another player.",
            ),
            translate(
                "miaui",
                "During the dive, Enter goes on, F is fast and Esc skips. R shows the last dive "
                "again, L tells it in words, and B leafs through open baskets.",
            ),
        ),
    ),
)
