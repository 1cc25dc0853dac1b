"""A game is never played on to a length at which it could not be opened again."""

import pytest

from tabletop.core import match
from tabletop.core.errors import IllegalMove, Refusal
from tabletop.core.record import MAX_MOVES, Record
from tabletop.games.skyrockets.model.pieces import Play
from tests.games.skyrockets.helpers import event_record, record
from tests.room.test_room import table
from tests.support.rooms import FakeTable


def troubles(played):
    heard = []
    played.public.connection.on_trouble = lambda trouble: heard.append(str(trouble.message))
    return heard


def test_a_show_stops_for_good_at_the_last_move_that_a_file_may_hold():
    played = FakeTable(record(moves=[{"at": 0}] * (MAX_MOVES - 1)))
    played.room.connections.clear()  # Writing so long a game as JSON is slow.
    played.light_the_fuse()
    played.room.play(0, Play(0, 0, slot=0))
    played.room.resume()
    played.loop.run(400)
    with pytest.raises(IllegalMove, match="limit of 20,000 moves"):
        played.room.play(1, Play(0, 1, slot=0))
    with pytest.raises(IllegalMove, match="limit of 20,000 moves"):
        played.room.abandon()
    played.room.close()
    assert played.room.paused
    assert len(Record.from_json(played.saved.to_json()).moves) == MAX_MOVES


def test_computer_players_in_a_show_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(match, "MAX_MOVES", 3)
    played = FakeTable(event_record(21, extras={"bots": ["steady"] * 3}))
    heard = troubles(played)
    played.light_the_fuse()
    played.loop.run(400)
    assert (len(played.saved.moves), played.public.latest["state"]) == (3, "paused")
    assert len(heard) == 1 and "limit of 3 moves" in heard[0]


def test_computer_players_and_clocks_stop_at_the_limit_and_undo_makes_room(monkeypatch):
    monkeypatch.setattr(match, "MAX_MOVES", 2)
    played = table("hanabi", {"clock": {"bank": 10, "gain": 2}}, bots=[None, "novice", "novice"])
    heard = troubles(played)
    played.seats[0].send({"play": 0})
    played.loop.run(60)
    assert len(played.saved.moves) == 2 and not played.room.turn_clock.clock.running
    assert len(heard) == 1 and "limit of 2 moves" in heard[0]
    played.room.undo()
    played.seats[0].send({"play": 1})


def test_an_aside_past_the_limit_is_refused_and_play_goes_on(monkeypatch):
    monkeypatch.setattr(match, "MAX_ASIDES", 1)
    played = table("hanabi")
    played.room.add_aside(0, {"card": 0, "note": "kept"})
    with pytest.raises(Refusal, match="limit of 1 notes"):
        played.room.add_aside(0, {"card": 0, "note": "refused"})
    played.seats[0].send({"play": 1})
    assert [aside["note"] for aside in played.saved.asides] == ["kept"]
