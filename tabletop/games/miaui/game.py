"""The registry's entry for Miaui."""

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.selfplay import Simulation
from tabletop.games.miaui.bots import BOTS
from tabletop.games.miaui.cards import SEATS
from tabletop.games.miaui.referee import REFEREE, tally

GAME = Game(
    name="miaui",
    title=translate("games", "Miaui"),
    tagline=translate("games", "Send your cats diving for the best fish."),
    seats=SEATS,
    minutes=15,
    rules=REFEREE,
    screens="tabletop.games.miaui.scene.screens",
    bots=BOTS,
    default_bot="expert",
    seated_bot="casual",
    simulation=Simulation(tally),
)
