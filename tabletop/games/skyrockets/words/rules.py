"""The rules, as the window and the phones tell them. Each adds how to work its own controls."""

from tabletop.core.messages import translate
from tabletop.core.topic import Topic

GOAL = Topic(
    translate("skyrockets", "The show must go on"),
    (
        translate(
            "skyrockets",
            "You play together. Keep five sand timers from running out while the sixth, the "
            "countdown, makes its way to the finale.",
        ),
    ),
)
TURN = Topic(
    translate("skyrockets", "Your turn"),
    (
        translate(
            "skyrockets",
            "Play one card, flip the two timers that it shows, and draw. A timer on its side "
            "stands up, full. Take as long as you dare: waiting is part of the game.",
        ),
    ),
)
FLIPPING = Topic(
    translate("skyrockets", "Think before you flip"),
    (
        translate(
            "skyrockets",
            "A flipped timer gets back only the sand that had already run. Flipping one that "
            "is nearly empty is good. Flipping one that is nearly full, like this, is "
            "dangerous!",
        ),
    ),
)
COUNTDOWN = Topic(
    translate("skyrockets", "The countdown"),
    (
        translate(
            "skyrockets",
            "While the countdown runs, cards leave it alone. Once it is empty it can wait for "
            "as long as you like, and a card with its colour flips it and moves it one step.",
        ),
        translate("skyrockets", "You win the moment that it takes its last step."),
    ),
)
CROWD = Topic(
    translate("skyrockets", "The crowd"),
    (
        translate(
            "skyrockets",
            "When any other timer runs out, it is flipped and you lose a star. Lose all three "
            "and the show is over. The stars that you keep are your score.",
        ),
    ),
)
CALLS = Topic(
    translate("skyrockets", "Calls"),
    (
        translate(
            "skyrockets",
            "Talk as much as you like, unless the event forbids it. For computer partners and "
            "for players who cannot hear you, there are buttons. A call only asks: it flips "
            "nothing.",
        ),
    ),
)
TWISTS = Topic(
    translate("skyrockets", "Twists"),
    (
        translate(
            "skyrockets",
            "Most events bend a rule. If a twist leaves you no card to play, you throw in "
            "your hand and draw a new one.",
        ),
    ),
)
BOXED_GAME = Topic(
    translate("skyrockets", "If you know the boxed game"),
    (
        translate(
            "skyrockets",
            "The timers’ lengths, the other numbers and all 28 events are our own. They are "
            "not those of the boxed game.",
        ),
    ),
)
