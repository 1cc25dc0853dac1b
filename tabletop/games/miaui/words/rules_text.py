"""How to play. The window and the phones each add their own pictures, by these keys."""

from tabletop.core.messages import translate
from tabletop.core.topic import Topic

RULES = {
    "goal": Topic(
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
    ),
    "divers": Topic(
        translate("miaui", "Send a diver"),
        (
            translate(
                "miaui",
                "You have twelve divers, numbered 1 to 12, and each dives once. "
                "Everyone picks one in secret, and then all dive together.",
            ),
            translate(
                "miaui",
                "The biggest number dives deepest and takes the bottom card. The next biggest "
                "takes the middle, and the smallest of the rest takes the top. "
                "You must take the card that you get to, good or bad.",
            ),
        ),
    ),
    "kiti": Topic(
        translate("miaui", "Kiti settles ties"),
        (
            translate(
                "miaui",
                "When cats send the same number, Kiti’s star hops along the beach. The first of "
                "those cats that it comes to goes first. For the bottom and the middle it follows "
                "the arrow beside the down sign; for the top, the arrow beside the up sign. "
                "From one end of the beach it hops to the other.",
            ),
            translate("miaui", "Kiti starts beside the youngest and moves on after every round."),
        ),
    ),
    "lantern": Topic(
        translate("miaui", "Lantern-of-the-Sea"),
        (
            translate(
                "miaui",
                "The next card in the Lantern’s space lies face down, and only the Lantern’s "
                "catcher may peek at it. It is turned up when somebody catches it.",
            ),
        ),
    ),
    "jellyfish": Topic(
        translate("miaui", "Jellyfish"),
        (
            translate(
                "miaui",
                "A Jellyfish costs 10 or 15 points. But as soon as there are three in your "
                "basket, all three escape.",
            ),
        ),
    ),
    "seagull": Topic(
        translate("miaui", "Seagull"),
        (
            translate(
                "miaui",
                "A Seagull flies off with the top card of your basket. That is sad if it is a "
                "Tuna, and lovely if it is a Jellyfish.",
            ),
        ),
    ),
    "variants": Topic(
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
}
