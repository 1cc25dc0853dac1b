"""The registry's entry for Hat Guessing."""

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.games.hat.commands import add_commands

GAME = Game(
    name="hat",
    title=translate("games", "Hat Guessing"),
    tagline=translate("games", "Find the clue that disarms the bomb."),
    seats=range(1, 2),
    minutes=5,
    screens="tabletop.games.hat.scene.screens",
    commands=add_commands,
)
