"""Hanabi's entry in the registry."""

from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.games.hanabi import hanab_live
from tabletop.games.hanabi.bots.kinds import KINDS, SIMULATION
from tabletop.games.hanabi.referee import REFEREE
from tabletop.games.hanabi.rules import SEATS

GAME = Game(
    name="hanabi",
    title=translate("games", "Hanabi"),
    tagline=translate("games", "Build fireworks together. You see every hand but your own."),
    seats=SEATS,
    minutes=25,
    rules=REFEREE,
    screens="tabletop.games.hanabi.scene.screens",
    formats=(hanab_live.FORMAT,),
    bots=KINDS,
    default_bot="partner",
    simulation=SIMULATION,
)
