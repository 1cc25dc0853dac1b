"""The registry's entry for Skyrockets."""

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.selfplay import Simulation
from tabletop.engine.realtime import play_on_simulated_time
from tabletop.games.skyrockets.bots import BOTS
from tabletop.games.skyrockets.pieces import SEATS
from tabletop.games.skyrockets.referee import REFEREE, tally

GAME = Game(
    name="skyrockets",
    title=translate("games", "Skyrockets"),
    tagline=translate("games", "Keep the sand running, together, until the finale."),
    seats=SEATS,
    minutes=5,
    rules=REFEREE,
    screens="tabletop.games.skyrockets.scene.screens",
    bots=BOTS,
    default_bot="steady",
    simulation=Simulation(tally, play_on_simulated_time),
    has_events=True,
)
