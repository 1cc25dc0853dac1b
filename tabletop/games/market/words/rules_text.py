"""How to play, for the window and for phones."""

from tabletop.core.messages import translate
from tabletop.core.topic import Topic
from tabletop.games.market.model.rules import NOT_A_SET
from tabletop.games.market.words import wording

RULES = (
    Topic(
        translate("market rules", "Collect sets"),
        (
            translate(
                "market rules",
                "Everyone starts with five secret cards. Collect sets, and sell them for points.",
            ),
            NOT_A_SET,
        ),
    ),
    Topic(
        translate("market rules", "On your turn"),
        (
            translate(
                "market rules",
                "Do one thing: take the top card of the crate or of the basket, "
                "sell a set, or pass.",
            ),
            translate(
                "market rules",
                "A hand holds six cards. If you take a seventh, put one in the basket. "
                "It may not be just like the one that you took from there.",
            ),
        ),
    ),
    Topic(
        translate("market rules", "Selling"),
        (
            translate(
                "market rules",
                "Add up the numbers of your set. Four cards earn 4 more, "
                "and five cards earn 10 more. A set that is sold cannot grow.",
            ),
        ),
    ),
    Topic(
        translate("market rules", "The end of a round"),
        (
            translate(
                "market rules",
                "A round ends when the crate is empty, or when everyone has passed in a row. "
                "It also ends if, for three turns each, nobody sells or takes from the crate.",
            ),
            wording.HOW_COSTS_WORK,
        ),
    ),
    Topic(
        translate("market rules", "Winning"),
        (
            translate(
                "market rules",
                "Play the agreed number of rounds, or until a round ends with someone "
                "at the target, but ten rounds at most. "
                "The highest total wins, and a tie is shared.",
            ),
        ),
    ),
)
ART = (
    ("market/fish/kitten",) * 3,
    ("market/props/crate", "island/props/basket-front"),
    ("market/props/scales",),
    ("island/cats/1-cheer", "island/cats/3-ouch"),
    ("island/props/crown",),
)
"""The pictures for each of `RULES`."""
