"""The registry's entry for Miaui."""

from tabletop.core.game import Game
from tabletop.core.messages import translate

GAME = Game(
    name="miaui",
    title=translate("games", "Miaui"),
    tagline=translate("games", "Send your cats diving for the best fish."),
    seats=range(3, 7),
    minutes=15,
)
