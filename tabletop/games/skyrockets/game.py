"""The registry's entry for Skyrockets."""

from tabletop.core.game import Game
from tabletop.core.messages import translate

GAME = Game(
    name="skyrockets",
    title=translate("games", "Skyrockets"),
    tagline=translate("games", "Keep the sand running, together, until the finale."),
    seats=range(2, 6),
    minutes=5,
)
