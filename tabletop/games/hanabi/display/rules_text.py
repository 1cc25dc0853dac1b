"""Hanabi's rules as players read them: each part's title and paragraphs."""

from tabletop.core.messages import translate
from tabletop.core.topic import Topic

GOAL = Topic(
    translate("hanabi rules", "Put on a show, together"),
    (
        translate(
            "hanabi rules",
            "Build one firework in each colour by playing its cards in order, from 1 to 5. "
            "You all win or lose as one team.",
        ),
        translate(
            "hanabi rules",
            "Each colour has three 1s, two 2s, two 3s, two 4s, and only one 5.",
        ),
    ),
)
HIDDEN = Topic(
    translate("hanabi rules", "You never see your own cards"),
    (
        translate(
            "hanabi rules",
            "You see everyone else’s, though. So when it is your turn, the others look away. "
            "A chime tells them when they may look again.",
        ),
        translate(
            "hanabi rules",
            "On your turn do exactly one thing: give a clue, play a card, or discard a card. "
            "Nobody may pass, give advice, or talk about a hand.",
        ),
    ),
)
CLUE = Topic(
    translate("hanabi rules", "Give a clue"),
    (
        translate(
            "hanabi rules",
            "Spend one of the 8 blue tokens, and tell someone one colour or one number. "
            "The clue points at all their cards that match, and there must be at least one.",
        ),
    ),
)
PLAY = Topic(
    translate("hanabi rules", "Play a card"),
    (
        translate(
            "hanabi rules",
            "If it is the next number of its colour, it joins that firework. "
            "A 5 also wins back a clue token. Then you draw a card.",
        ),
        translate(
            "hanabi rules",
            "If it does not fit, it is discarded and the fuse burns shorter. "
            "The third mistake is an explosion: the game is lost, with 0 points.",
        ),
    ),
)
DISCARD = Topic(
    translate("hanabi rules", "Discard a card"),
    (
        translate(
            "hanabi rules",
            "The card is gone for good, a clue token comes back, and you draw. "
            "You cannot discard while all 8 tokens are there.",
        ),
    ),
)
END = Topic(
    translate("hanabi rules", "The end"),
    (
        translate(
            "hanabi rules",
            "The game ends at once when every firework is complete. Otherwise, when the last "
            "card is drawn, everyone has one more turn, the player who drew it too.",
        ),
        translate(
            "hanabi rules",
            "Add up the top cards. Up to 5 is horrible, 10 poor, 15 honorable, 20 excellent "
            "and 24 extraordinary. From 25 it is legendary, and 30 is divine.",
        ),
    ),
)
MARKS = Topic(
    translate("hanabi rules", "Marks that help you remember"),
    (
        translate(
            "hanabi rules",
            "Round chips are the clues that a card was given. Your own cards show the colours "
            "and numbers that they can still be. A warning sign marks the last copy of a card "
            "that is still needed, and a bin marks one that is not.",
        ),
        translate(
            "hanabi rules",
            "New cards enter on the left, and you may drag your own into any order. "
            "Each aid can be turned off in the settings.",
        ),
    ),
)
HARDER = Topic(
    translate("hanabi rules", "Harder games, and house rules"),
    (
        translate(
            "hanabi rules",
            "A sixth, multicolour firework has ten cards, or just one of each number. It has a "
            "colour clue of its own, or, as a rainbow, every colour clue touches it.",
        ),
        translate(
            "hanabi rules",
            "Hands hold 5 cards; 4 with four or five players, and 3 with six. House rules can "
            "add or take away a card, allow clues that touch nothing, and let you play the "
            "deck’s last card blind, which also starts the last round.",
        ),
        translate(
            "hanabi rules",
            "“More variants” at set-up has over 2,000 further games. A card at the table then "
            "says what is special.",
        ),
    ),
)
