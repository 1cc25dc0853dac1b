"""How a person plays with `partner` and `club`, in words."""

from tabletop.core.messages import translate
from tabletop.core.topic import Topic

#: Partner is the name of a computer player.
TITLE = translate("hanabi partner", "Playing with Partner")
PARTS = (
    Topic(
        translate("hanabi partner", "Discard your chop"),
        (
            translate(
                "hanabi partner",
                "Your chop is your oldest card that no clue has touched. When you discard, take a"
                " card that you know is useless, or else the chop. Partner counts on that.",
            ),
            translate(
                "hanabi partner",
                "Age goes by when a card was drawn, however you sort your hand. So each hand’s "
                "chop and newest card without a clue are marked.",
            ),
            translate(
                "hanabi partner",
                "Until someone has discarded a chop, give every good clue that there is first.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "A clue usually means “play”"),
        (
            translate(
                "hanabi partner",
                "Each clue is about one card: the chop if it touches the chop, or else the newest"
                " card that it touches for the first time. Play that card: now, or once the clued"
                " cards below it are down. Keep the other cards that it touched.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "On the chop it can mean “keep”"),
        (
            translate(
                "hanabi partner",
                "If the chop could be a last copy, or the clue is “2”, just keep the card. Save "
                "Partner’s chop in the same way, before it is discarded.",
            ),
            translate(
                "hanabi partner",
                "A 5 is saved with “5”, and a 2 with “2” unless its twin is in sight. Away from "
                "the chop, these clues mean “play” like any other.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "Touch only what is needed"),
        (
            translate(
                "hanabi partner",
                "Partner expects every clued card to be played in the end. So do not touch a "
                "useless card, or the twin of a card that has a clue already.",
            ),
            translate(
                "hanabi partner",
                "A clue that touches only clued cards asks for the newest of them. But if a clue "
                "proves that a clued card fits, or that a card about to be played does not, it "
                "means only that.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "With three or more: prompts and finesses"),
        (
            translate(
                "hanabi partner",
                "A clue may ask for a card that is one too high. Then a third player holds the "
                "missing card. If you see it in nobody else’s hand, that is you: play your newest"
                " clued card that could be it (a prompt), or else your newest card without a clue"
                " (a finesse).",
            ),
            translate(
                "hanabi partner",
                "Partner also understands double, reverse and self-finesses, so it may wait a "
                "round before it plays. It never gives them.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "When there is nothing to say"),
        (
            translate(
                "hanabi partner",
                "With all 8 tokens, with only clued cards, or when the deck is about to run out, "
                "Partner may give a clue just to pass. It picks one that cannot be taken for "
                "“play”, if there is one.",
            ),
            translate(
                "hanabi partner",
                "It bends these rules only to stop a misplay, or to save a last copy in a way "
                "that you may not expect.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "Slips are forgiven"),
        (
            translate(
                "hanabi partner",
                "If you play your own way, Partner notices, takes your clues at their word and "
                "tells you more. On the last fuse it plays only what is certain. When in doubt, "
                "press Hint to see what it would do in your seat, and why.",
            ),
            translate(
                "hanabi partner",
                "It then plays a card that you point at if that is likely to fit. On its last "
                "turn it may guess.",
            ),
            #: Duck, Cow & Pig, Blind and Mute are names of variants, and stay in English.
            translate(
                "hanabi partner",
                "In Duck, Cow & Pig and the Blind and Mute variants, clues are only signals. There"
                " Partner plays a card that you signal even on the last fuse.",
            ),
        ),
    ),
    Topic(
        translate("hanabi partner", "Club knows more"),
        (
            translate(
                "hanabi partner",
                "Partner plays level 1 of the H-Group’s conventions. Club plays levels 1 to 5 and"
                " bluffs: it gives every kind of finesse, and moves a chop with trash or with a "
                "5. Choose it only if you know those too.",
            ),
        ),
    ),
)
