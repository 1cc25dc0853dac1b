"""Every speed figure beside its target: `python -m benchmarks.speed [--only GAME] [PART...]`.

It needs a display of 1920x1080, such as `xvfb-run -s "-screen 0 1920x1080x24"`. With SLOWEST=10
in the environment, the ten slowest frames or inputs of each row are listed under it.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Sequence
from tempfile import TemporaryDirectory

from benchmarks import (
    frames,
    hanabi_rules,
    idle,
    inputs,
    inputs_with_phones,
    launch,
    memory,
    opening,
    replay_files,
    resizing,
)
from benchmarks.measure import missed, run_apart
from tabletop.games import registry

Part = Callable[[Sequence[str]], object]


def _apart(measure: Callable[..., None], *games: str) -> None:
    with TemporaryDirectory() as home:
        run_apart(home, measure, *games)


def _each_apart(measure: Callable[[str], None]) -> Part:
    def run(games: Iterable[str]) -> None:
        for game in games:
            _apart(measure, game)

    return run


PARTS: dict[str, Part] = {
    "launch": lambda _: launch.main(),
    "opening": lambda games: list(map(opening.measure, games)),
    "frames": _each_apart(frames.measure),
    "resizing": _each_apart(resizing.measure),
    "inputs": _each_apart(inputs.measure),
    "phones": _each_apart(inputs_with_phones.measure),
    "idle": _each_apart(idle.measure),
    "memory": lambda games: _apart(memory.measure, *games),
    "rules": lambda _: hanabi_rules.main(),
    "replay": lambda _: replay_files.main(),
}


def main(arguments: Sequence[str] | None = None) -> int:
    games = [game.name for game in registry.GAMES]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--only", choices=games, metavar="GAME", help=", ".join(games))
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    given = parser.parse_args(arguments)
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    for part in given.parts or PARTS:
        print(f"== {part}", flush=True)
        PARTS[part]([given.only] if given.only else games)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
