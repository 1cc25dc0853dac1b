"""Matches played by computer players alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tabletop.core.bots import Bot, BotKind, Decision
from tabletop.core.fields import Json
from tabletop.core.match import AnyMatch


def ask(match: AnyMatch, bot: Bot, seat: int, position: int | None = None) -> Decision:
    """What a computer player would do in a seat after `position` moves, or at the end."""
    position = len(match.events) if position is None else position
    return bot.decide(match.rules.view(match.states[position], seat), match.history(seat, position))


def play_turns(match: AnyMatch, kinds: Sequence[BotKind]) -> None:
    """Play a match to its end, with a computer player of its own in each seat."""
    bots = [kind.make() for kind in kinds]
    while not match.over:
        seat = min(match.rules.to_move(match.state))
        match.play(ask(match, bots[seat], seat).move)


@dataclass(frozen=True)
class Simulation:
    """How `tabletop simulate` plays and sums up a game."""

    tally: Callable[[Sequence[dict[str, Any]]], Json]
    """From each game's `Rules.result` to the keys that are printed beside `games`."""
    play: Callable[[AnyMatch, Sequence[BotKind]], None] = play_turns
