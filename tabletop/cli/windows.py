"""The commands that open a window. Each checks its input before it loads Qt."""

from argparse import Namespace

from tabletop.cli.system import require_qt
from tabletop.core import dealing
from tabletop.core.bots import PREFIX
from tabletop.core.errors import Refusal
from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.seating import Seat
from tabletop.core.terminal import about
from tabletop.games import registry


def open_app(arguments: Namespace) -> int:
    match = None
    if arguments.file:
        with about(arguments.file):
            match = registry.load(arguments.file)
    require_qt()
    from tabletop.app.launch import run

    return run(lambda window: window.open_match(match) if match else window.go_home())


def play(arguments: Namespace) -> int:
    game = registry.find(arguments.game)
    if game.screens is None:
        message = translate("cli", "{game} cannot be played in this version of Tabletop.")
        raise Refusal(message.fill(game=game.title))
    options = game.event_options(arguments.event)
    seats = None if arguments.players is None else _seats(game, arguments.players)
    if game.rules:
        game.rules.deal(len(seats or ()) or game.seats[0], options, 0, 0)  # Refuses a bad event.
    require_qt()
    from tabletop.app.launch import run

    return run(lambda window: window.quick_start(game, seats, options, arguments.seed))


def self_test(arguments: Namespace) -> int:
    require_qt(headless_allowed=True)
    from tabletop.app.selftest import run

    return run(arguments.screenshots, arguments.size, arguments.language)


def _seats(game: Game, players: str) -> list[Seat]:
    """The seats that `--players` lists. A computer player is named after its animal."""
    seats = []
    for color, entry in enumerate(name.strip() for name in players.split(",")):
        if entry.startswith(PREFIX):
            seats.append(Seat("", color, game.bot(entry.removeprefix(PREFIX))))
        else:
            seats.append(Seat(entry, color))
    game.check_seats(len(seats))
    game.check_bots([seat.bot.name if seat.bot else None for seat in seats])
    dealing.check_names([seat.name for seat in seats if not seat.bot])
    return seats
