"""Moves and results for a seat that speaks JSON: as in a game file, but with the time apart."""

from tabletop.core import fields
from tabletop.core.fields import Json
from tabletop.room.room import Room

_TIME = "at"
_TOOK = "took"
"""How long a turn took. Only the room's own clock may say."""


def write_move(room: Room, move: object) -> Json:
    return {key: value for key, value in room.match.rules.write_move(move).items() if key != _TIME}


def read_move(room: Room, data: Json) -> tuple[object, int | None]:
    """The move, and the game time that it claims, if any. Raises `BadFile`."""
    data = {key: value for key, value in data.items() if key != _TOOK}
    if room.time is None:
        return room.match.rules.read_move(data), None
    at = None if data.get(_TIME) is None else fields.whole(data[_TIME], _TIME)
    return room.match.rules.read_move({**data, _TIME: 0}), at


def write_result(room: Room) -> Json | None:
    """Nothing before the end, since even the score may be a secret."""
    match = room.match
    if not match.over:
        return None
    return {"game": room.game.name, "over": True, **match.rules.result(match.state)}
