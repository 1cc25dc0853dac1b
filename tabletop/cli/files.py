"""The commands that work on game files and open no window."""

import json
from argparse import Namespace
from pathlib import Path

from tabletop.cli.output import REFUSED, about, one_line, refuse
from tabletop.core import jsonfile
from tabletop.core.errors import Refusal
from tabletop.core.match import AnyMatch
from tabletop.games import registry


def replay(arguments: Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            with about(path):
                match = registry.load(path)
        except Refusal as refusal:
            refuse(str(refusal.message))
            status = REFUSED
        else:
            print(_as_json(path, match) if arguments.json else _as_text(path, match))
    return status


def convert(arguments: Namespace) -> int:
    with about(arguments.file):
        data = registry.write(registry.load(arguments.file).record, arguments.to)
    with about(arguments.out):
        jsonfile.write(arguments.out, data)
    return 0


def _as_json(path: Path, match: AnyMatch) -> str:
    common = {"file": str(path), "game": match.record.game, "over": match.over}
    return json.dumps({**common, **match.rules.result(match.state)})


def _as_text(path: Path, match: AnyMatch) -> str:
    title = registry.find(match.record.game).title
    players = ", ".join(match.record.players)
    return one_line(f"{path}: {title} ({players}): {match.rules.summary(match.state)}")
