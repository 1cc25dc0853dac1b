"""The commands that open a window. Each checks its input before it loads Qt."""

from argparse import Namespace

from tabletop.cli.system import require_qt
from tabletop.core import dealing
from tabletop.core.errors import Refusal
from tabletop.core.messages import translate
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
    players = None
    if arguments.players is not None:
        players = [name.strip() for name in arguments.players.split(",")]
        for name in players:
            if name.startswith("bot:"):
                message = translate("cli", "{game} has no computer players to seat as {name}.")
                raise Refusal(message.fill(game=game.title, name=name))
        game.check_seats(len(players))
        dealing.check_names(players)
    require_qt()
    from tabletop.app.launch import run

    return run(lambda window: window.quick_start(game, players, arguments.seed))


def self_test(arguments: Namespace) -> int:
    require_qt(headless_allowed=True)
    from tabletop.app.selftest import run

    return run(arguments.screenshots, arguments.size, arguments.language)
