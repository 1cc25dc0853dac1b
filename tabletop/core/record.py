"""A game as it is stored: the whole set-up and the moves."""

from dataclasses import dataclass, field
from typing import Any

from tabletop.core import fields
from tabletop.core.errors import BadFile, Refusal
from tabletop.core.fields import Json
from tabletop.core.messages import translate
from tabletop.core.names import at_table

FORMAT = 1
MAX_MOVES = 20_000
MAX_ASIDES = 20_000
ABANDON: Json = {"abandon": True}
_OWN_KEYS = ("format", "game", "players", "options", "setup", "moves", "asides")


@dataclass(frozen=True)
class Record:
    """What a `.tabletop` file holds.

    An aside is something a player did that is not a move, such as writing a note; its `after`
    says how many moves came before it. `extras` keeps every other key of the file as it was.
    """

    game: str
    players: tuple[str, ...]
    options: Json
    setup: Json
    moves: tuple[Any, ...] = ()
    asides: tuple[Any, ...] = ()
    extras: Json = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        """The players as they are shown. `players` keeps the file's own spelling."""
        return at_table(self.players)

    @classmethod
    def from_json(cls, data: Json) -> "Record":
        """Check the outline of a file. The game's rules check what is inside it."""
        fields.check_format(data, FORMAT)
        return cls(
            game=fields.text(data.get("game"), "game"),
            players=read_players(data.get("players")),
            options=fields.mapping(fields.optional(data, "options", {}), "options"),
            setup=fields.mapping(data.get("setup"), "setup"),
            moves=read_moves(data.get("moves"), "moves"),
            asides=read_asides(fields.optional(data, "asides", [])),
            extras={key: value for key, value in data.items() if key not in _OWN_KEYS},
        )

    def to_json(self) -> Json:
        extras = {key: value for key, value in self.extras.items() if key not in _OWN_KEYS}
        return {
            "format": FORMAT,
            "game": self.game,
            "players": list(self.players),
            "options": self.options,
            "setup": self.setup,
            "moves": list(self.moves),
            **({"asides": list(self.asides)} if self.asides else {}),
            **extras,
        }


def read_players(value: object) -> tuple[str, ...]:
    return tuple(fields.text(name, "players") for name in fields.array(value, "players"))


def read_moves(value: object, name: str) -> tuple[Any, ...]:
    moves = fields.array(value, name)
    if len(moves) > MAX_MOVES:
        message = translate("files", '"{name}" is longer than the limit of {limit} moves.')
        raise BadFile(message.fill(name=name, limit=f"{MAX_MOVES:,}"))
    return tuple(moves)


def read_asides(value: object) -> tuple[Any, ...]:
    asides = fields.array(value, "asides")
    if len(asides) > MAX_ASIDES:
        message = translate(
            "files", "The game has more than the limit of {limit} asides (notes and sorted hands)."
        )
        raise BadFile(message.fill(limit=f"{MAX_ASIDES:,}"))
    return tuple(asides)


def at_move(number: int, refusal: Refusal) -> BadFile:
    """A refusal that says which move, counted from 1, it is about."""
    message = translate("files", "move {number}: {cause}")
    return BadFile(message.fill(number=number, cause=refusal.message))
