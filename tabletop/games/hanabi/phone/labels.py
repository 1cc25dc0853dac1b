"""The page's words that never change, and its rules."""

from tabletop.core.messages import Message, translate
from tabletop.core.topic import Topic
from tabletop.games.hanabi.display import partner_text, rules_text, tokens
from tabletop.games.hanabi.words import special
from tabletop.room.phone_page import RuleSection


def _numbered(prefix: str, part: Topic) -> dict[str, Message]:
    return {f"{prefix} {n}": text for n, text in enumerate((part.title, *part.paragraphs))}


_PARTNER = [_numbered(f"partner {n}", part) for n, part in enumerate(partner_text.PARTS)]
PARTNER_KEYS = tuple(tuple(part) for part in _PARTNER)
"""For each part of "Playing with Partner", the keys in `WORDS` of its title and paragraphs."""

WORDS = {
    "play": translate("hanabi", "Play"),
    "discard": translate("hanabi", "Discard"),
    "clue": translate("hanabi", "Clue"),
    "tell": translate("hanabi", "Tell"),
    "pick_card": translate("hanabi", "Pick a card"),
    "pick_how": translate(
        "hanabi", "Yours, to play or discard it. Someone else’s, to give a clue."
    ),
    "pick_own": translate("hanabi", "First pick one of your own cards."),
    "pick_clue": translate("hanabi", "Choose a colour or a number."),
    "pick_nothing": translate("hanabi keys", "Pick nothing"),
    "meanwhile": translate("hanabi", "You may look, sort your cards and write notes."),
    "can_be": translate("hanabi", "This card can be"),
    "own_card": translate("hanabi", "Your card"),
    "own_how": translate("hanabi", "Play it, or discard it?"),
    "blind_card": translate("hanabi", "The last card of the deck"),
    "blind_how": translate("hanabi", "You may play it without knowing what it is."),
    "thinking": translate("hanabi", "Thinking…"),
    "left": translate("hanabi", "Move it left"),
    "right": translate("hanabi", "Move it right"),
    "write_note": translate("hanabi", "Write a note"),
    "note": translate("hanabi", "Note"),
    "note_help": translate("hanabi", "Only you see this note"),
    "done": translate("hanabi", "Done"),
    "as_owner": translate("hanabi", "See this hand as its owner knows it"),
    "as_owner_help": translate("hanabi", "As its owner knows it, without counting your cards."),
    "to_move": translate("hanabi", "To move"),
    "discards": translate("hanabi", "Discards"),
    "reference": translate("hanabi", "Reference card"),
    "all_copies": translate("hanabi", "Discarded, of all the copies"),
    "gone_of": translate("hanabi", "{gone} of {copies}"),
    "look_back": translate("hanabi", "Look back"),
    "earlier": translate("hanabi", "One move back"),
    "later": translate("hanabi", "One move on"),
    "deal": translate("hanabi", "The deal"),
    "to_game": translate("hanabi", "Back to the game"),
    "special": special.TITLE,
    "partner": partner_text.TITLE,
    **{key: text for part in _PARTNER for key, text in part.items()},
}

_OWN_PHONE = translate(
    "hanabi rules", "You see everyone else’s, though. So show your screen to nobody."
)
_ON_A_PHONE = translate(
    "hanabi rules",
    "New cards enter on the left. Pick one of yours to move it, or any card to write a note on it.",
)
RULES = (
    RuleSection(*rules_text.GOAL, ("art/bursts/r", "art/bursts/g", "art/bursts/b")),
    RuleSection(
        rules_text.HIDDEN.title,
        (_OWN_PHONE, *rules_text.HIDDEN.paragraphs[1:]),
        ("art/cards/back-hanabi",) * 3,
    ),
    RuleSection(*rules_text.CLUE, (tokens.CLUE,)),
    RuleSection(*rules_text.PLAY, tokens.FUSES),
    RuleSection(*rules_text.DISCARD, ("art/marks/trash", tokens.CLUE)),
    RuleSection(*rules_text.END, ("art/bursts/y",)),
    RuleSection(
        rules_text.MARKS.title,
        (rules_text.MARKS.paragraphs[0], _ON_A_PHONE),
        ("art/marks/critical", "art/marks/trash"),
    ),
    RuleSection(*rules_text.HARDER, ("art/bursts/m",)),
)
