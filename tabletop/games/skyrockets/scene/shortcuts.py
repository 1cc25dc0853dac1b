"""Skyrockets' part of the sheet of keys."""

from tabletop.core.messages import translate
from tabletop.games.skyrockets.scene.keys import ROWS, SPACE, KeyMap
from tabletop.kit.shell import Shortcut
from tabletop.storage.settings import Settings


def shortcuts(settings: Settings) -> list[Shortcut]:
    keys, cards = KeyMap(settings), translate("skyrockets", "Person {number} plays a card")
    rows: list[Shortcut] = [
        (
            " ".join(keys.label((row, slot)) for slot in range(len(letters))),
            cards.fill(number=row + 1),
        )
        for row, letters in enumerate(ROWS)
    ]
    return [
        *rows,
        ("← →", translate("skyrockets", "Point at a card, to see what it would flip")),
        #: The key.
        (translate("skyrockets", "Enter"), translate("skyrockets", "Play the card pointed at")),
        ("1 – 6", translate("skyrockets", "Say that you have a colour")),
        ("⇧1 – ⇧6", translate("skyrockets", "Ask for a timer to be flipped")),
        ("7", translate("skyrockets", "Call “Wait!”")),
        ("8", translate("skyrockets", "Call “Hurry!”")),
        (SPACE, translate("skyrockets", "Pause, or go on")),
    ]
