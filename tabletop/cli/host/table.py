"""What is to be hosted, as the arguments describe it."""

from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from tabletop.cli import windows
from tabletop.core.errors import Refusal, about
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.messages import translate
from tabletop.core.seating import Seat
from tabletop.games import registry


@dataclass(frozen=True)
class Table:
    """The game in a file, or else a new one."""

    game: Game
    match: AnyMatch | None = None
    seats: list[Seat] | None = None
    """None for last time's players."""
    options: Json | None = None


def read_table(arguments: Namespace) -> Table:
    name = arguments.game
    is_game = any(game.name == name for game in registry.GAMES)
    deals = (arguments.players, arguments.seed, arguments.event, arguments.variant)
    if (arguments.go_on or not is_game) and any(value is not None for value in deals):
        raise Refusal(translate("cli", "A game that has begun keeps its players and its deal."))
    if is_game:
        registry.find(name).require_rules()
        game, seats, options = windows.new_table(arguments)
        return Table(game, None, seats, options)
    with about(Path(name)):
        match = registry.load(Path(name))
    return Table(registry.find(match.record.game), match)
