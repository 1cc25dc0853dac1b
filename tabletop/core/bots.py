"""Computer players: functions of one seat's view and of what that seat has witnessed."""

import hashlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.core import fields
from tabletop.core.messages import Message
from tabletop.core.record import Record

History = Sequence[tuple[Any, ...]]
PREFIX = "bot:"


@dataclass(frozen=True)
class Decision:
    move: Any
    reason: Message | None = None


class Bot(Protocol):
    """Serves one seat. Whatever it remembers is a cache: a new one must decide the same."""

    def decide(self, view: Any, history: History) -> Decision:
        """A move for the view's seat. `history` holds each move's events as that seat saw them."""


@dataclass(frozen=True)
class BotKind:
    name: str
    title: Message
    blurb: Message
    make: Callable[[], Bot]
    """Sent to other processes, so it must be a class or a module's function."""
    own_kind_only: bool = False
    """Whether it can play only at a table of its own kind."""


def random_source(*witnessed: object) -> random.Random:
    """Chance seeded from what a seat knows, never from the deal, and the same in every process."""
    return random.Random(hashlib.sha256(repr(witnessed).encode()).digest())


def seated_bots(record: Record) -> tuple[str | None, ...]:
    """For each seat, the name of its computer player, or None for a person."""
    names = fields.array(fields.optional(record.extras, "bots", []), "bots")
    names = [*names, *[None] * len(record.players)][: len(record.players)]
    return tuple(None if name is None else fields.text(name, "bots") for name in names)
