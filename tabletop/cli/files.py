"""The commands that work on game files and open no window."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tabletop.core.errors import Refusal, about
from tabletop.core.match import AnyMatch
from tabletop.core.memory import no_collecting
from tabletop.core.messages import Message, listed, translate
from tabletop.core.selfplay import ask
from tabletop.core.terminal import REFUSED, one_line, refuse
from tabletop.games import registry

_HINT = Message("cli", "{name}: {move} {reason}")
_WARNING = Message("cli", "{file}: warning: {cause}")
_ABOUT = Message("cli", "{file}: {line}")
_RESULT = Message("cli", "{label}: {game} ({players}): {summary}")


def replay(arguments: Namespace) -> int:
    def result(path: Path, match: AnyMatch) -> str:
        return _as_json(path, match) if arguments.json else describe(str(path), match)

    return _print_each(arguments.files, result)


def convert(arguments: Namespace) -> int:
    with about(arguments.file):
        data = registry.write(registry.load(arguments.file).record, arguments.to)
    with about(arguments.out):
        registry.save(arguments.out, data)
    for objection in registry.objections(data):
        refuse(_WARNING.fill(file=str(arguments.out), cause=objection))
    return 0


def hint(arguments: Namespace) -> int:
    return _print_each(arguments.files, partial(_hint, arguments))


def describe(label: str, match: AnyMatch) -> str:
    """A line with the game, its players and how it stands. It tells no secrets."""
    title = registry.find(match.record.game).title
    players, summary = listed(match.record.names), match.rules.summary(match.state)
    return one_line(_RESULT.fill(label=label, game=title, players=players, summary=summary))


def _print_each(paths: Sequence[Path], line_for: Callable[[Path, AnyMatch], str]) -> int:
    """A line for each file. One that is refused does not stop the others."""
    status = 0
    for path in paths:
        try:
            with about(path):
                line = line_for(path, _load(path))
        except Refusal as refusal:
            refuse(refusal.message)
            status = REFUSED
        else:
            print(line)
    return status


@no_collecting()
def _load(path: Path) -> AnyMatch:
    return registry.load(path)


def _hint(arguments: Namespace, path: Path, match: AnyMatch) -> str:
    game = registry.find(match.record.game)
    kind = game.bot(arguments.bot or game.default_bot or "")
    seats = match.rules.to_move(match.state)
    if not seats:
        raise Refusal(translate("cli", "The game is over, so there is no next move."))
    seat = min(seats) if arguments.seat is None else arguments.seat
    if seat not in seats:
        message = translate("cli", "Seat {seat} cannot move now. Those that can: {seats}.")
        raise Refusal(message.fill(seat=seat, seats=", ".join(map(str, sorted(seats)))))
    decision = ask(match, kind.make(), seat)
    move, reason = match.rules.write_move(decision.move), decision.reason or ""
    if arguments.json:
        return json.dumps({"move": move, "reason": str(reason), "seat": seat})
    line = _HINT.fill(name=match.record.names[seat], move=json.dumps(move), reason=reason)
    return one_line(_ABOUT.fill(file=str(path), line=line) if arguments.files[1:] else line)


def _as_json(path: Path, match: AnyMatch) -> str:
    common = {"file": str(path), "game": match.record.game, "over": match.over}
    return json.dumps({**common, **match.rules.result(match.state)})
