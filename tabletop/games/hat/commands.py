"""`tabletop hat solve` and `tabletop hat deal`."""

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from tabletop.core.errors import BadFile, Refusal, about
from tabletop.core.fields import Json
from tabletop.core.jsonfile import MAX_BYTES, MAX_MEGABYTES
from tabletop.core.messages import translate
from tabletop.core.terminal import REFUSED, refuse
from tabletop.games.hat.model import consistency, notation
from tabletop.games.hat.model.dealer import Dealer
from tabletop.games.hat.model.position import CLUE_VALUES, ROWS
from tabletop.games.hat.model.solver import Rule, Solution, solve
from tabletop.games.hat.words import explain

_STANDARD_INPUT = "-"
_PATIENCE = 100


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    solver = commands.add_parser(
        "solve", help="find the valid clues", epilog=f"A position: '{notation.EXAMPLE}'"
    )
    source = solver.add_mutually_exclusive_group(required=True)
    source.add_argument("position", metavar="POSITION", nargs="?", help="in quotes")
    source.add_argument("--file", metavar="FILE", help="one position a line; - is standard input")
    output = solver.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object per position")
    output.add_argument("--explain", action="store_true", help="work through a file's positions")
    solver.set_defaults(run=_solve)

    dealer = commands.add_parser("deal", help="print positions, one a line")
    dealer.add_argument("--count", metavar="N", type=_whole(1, 10**9), default=1)
    dealer.add_argument("--seed", metavar="N", type=_whole(0, 10**20 - 1), help="default: random")
    dealer.add_argument(
        "--rule", type=str.upper, choices=[str(rule) for rule in Rule], help="one that they need"
    )
    dealer.add_argument("--clue-value", metavar="N", type=_whole(0, CLUE_VALUES - 1))
    dealer.set_defaults(run=_deal)


def to_json(solution: Solution) -> Json:
    return {
        "instructions": [
            {"kind": turn.instruction.kind, "slot": turn.instruction.slot, "rule": turn.rule}
            for turn in map(solution.turn, ROWS)
        ],
        "sum": solution.total,
        "clue_value": solution.clue_value,
        "row": solution.row,
        "valid_clues": [clue.says for clue in solution.valid_clues],
    }


def _deal(arguments: Namespace) -> int:
    dealer = Dealer(arguments.seed)
    rule = Rule(arguments.rule) if arguments.rule else None
    for _ in range(arguments.count):
        print(notation.write(dealer.deal(rule, arguments.clue_value).position))
    return 0


def _solve(arguments: Namespace) -> int:
    if arguments.file is None and arguments.position != _STANDARD_INPUT:
        solution = solve(notation.read(arguments.position))
        print(json.dumps(to_json(solution)) if arguments.json else "\n".join(_worked(solution)))
        return 0
    name = arguments.position or arguments.file
    label = "standard input" if name == _STANDARD_INPUT else name
    with about(Path(label)):
        return _solve_all(label, _read(name), arguments)


def _solve_all(label: str, content: str, arguments: Namespace) -> int:
    solved = refused = 0
    for line, text in notation.split(content.splitlines()):
        if refused == _PATIENCE and not solved:
            message = translate("hat", "The first {count} entries are not positions; giving up.")
            raise BadFile(message.fill(count=refused))
        try:
            solution = solve(notation.read(text))
        except Refusal as refusal:
            message = translate("hat", "{file}, line {line}: {cause}")
            refuse(message.fill(file=label, line=line, cause=refusal.message))
            refused += 1
            continue
        solved += 1
        if arguments.json:
            print(json.dumps(to_json(solution)))
        elif arguments.explain:
            print(*_worked(solution), "", sep="\n")
        else:
            print(f"Line {line}: {explain.clue_step(solution).headline}")
    if not solved and not refused:
        raise BadFile(translate("hat", "The file holds no position."))
    return REFUSED if refused else 0


def _worked(solution: Solution) -> Iterator[str]:
    yield notation.write(solution.position)
    for step in explain.steps(solution):
        yield str(step.headline)
        yield from (f"    {detail}" for detail in (*step.details, step.reason))
    for flaw in consistency.flaws(solution.position):
        yield f"Note: {flaw.message}"


def _read(name: str) -> str:
    try:
        if name == _STANDARD_INPUT:
            content = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = translate("hat", "The positions cannot be read: {cause}.")
        raise BadFile(message.fill(cause=error.strerror or str(error))) from None
    if len(content) > MAX_BYTES:
        message = translate("hat", "The limit is {limit} MB. Solve these positions in parts.")
        raise BadFile(message.fill(limit=MAX_MEGABYTES))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        # Positions are ASCII, so an older code page can differ only in comments and spaces.
        return content.decode("cp1252", errors="replace")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,20}", text) or not low <= int(text) <= high:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return convert
