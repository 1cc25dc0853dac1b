"""Games of Miaui with chosen fish and chosen divers."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.match import Match
from tabletop.core.record import Record
from tabletop.games.miaui.adapter import RULES, MiauiMatch
from tabletop.games.miaui.model import rules
from tabletop.games.miaui.model.cards import ALL_FISH, DECK_SIZE
from tabletop.games.miaui.model.state import Dive, Event

NAMES = ("Ada", "Bruno", "Cleo", "Dev", "Elif", "Femi")
VARIANTS = [
    {},
    {"open_baskets": True},
    {"no_fighting": True},
    {"open_baskets": True, "no_fighting": True},
]


def deck(top: str = "") -> list[str]:
    """These cards, then the others from the Kittenfish on. The last Seagull is put away."""
    first = top.split()
    rest = Counter(map(str, ALL_FISH)) - Counter(first)
    return [*first, *rest.elements()][:DECK_SIZE]


def record(top: str = "", seats: int = 3, youngest: int = 0, **options: bool) -> Record:
    return Record("miaui", NAMES[:seats], options, {"fish": deck(top), "youngest": youngest})


def table(top: str = "", seats: int = 3, youngest: int = 0, **options: bool) -> MiauiMatch:
    return Match(RULES, record(top, seats, youngest, **options))


def dive(match: MiauiMatch, *rounds: Sequence[int]) -> tuple[Event, ...]:
    """Play whole rounds, and give what followed the last reveal."""
    for divers in rounds:
        for seat, diver in enumerate(divers):
            match.play(Dive(seat, diver))
    return match.events[-1][2:]


def piles(match: MiauiMatch) -> list[str]:
    return [" ".join(pile) for pile in RULES.result(match.state)["piles"]]


def open_table(robot, match: MiauiMatch, speed: str = "step", **extras: object):
    """The match's table in the window, where by default nothing moves until it is told to."""
    robot.shell.settings.set("miaui.speed", speed)
    robot.shell.start(replace(match.record, extras=extras))
    robot.settle()
    return robot.shell.current


def pass_time(robot, screen) -> None:
    """Fire the table's running timers without waiting for them, until it needs a person."""
    timers = (screen.countdown.timer, screen.round_show.timer)
    while robot.shell.current is screen and (running := [t for t in timers if t.isActive()]):
        running[0].timeout.emit()
    robot.settle()


def random_game(seed: int, seats: int = 4, rounds: int = 12, **options: bool) -> MiauiMatch:
    chance = random.Random(seed)
    match = table(" ".join(map(str, rules.deal(seed))), seats, seed % seats, **options)
    for _ in range(rounds):
        for seat in range(seats):
            match.play(chance.choice(RULES.legal_moves(match.state, seat)))
    return match
