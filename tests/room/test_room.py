import random
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from tabletop.core import dealing
from tabletop.core.errors import IllegalMove, Refusal
from tabletop.core.rules import Audience
from tabletop.games import registry
from tabletop.room.update import Cause
from tests.support.rooms import FakeTable

NAMES = ["Ada", "Bruno", "Chie"]


def table(game, options=None, **extras):
    record = dealing.new_record(registry.find(game), NAMES, options or {}, number=7, first=0)
    return FakeTable(replace(record, extras={**record.extras, **extras}))


def play_to_the_end(game):
    """Every seat picks among the moves that it was sent."""
    played, chance = table(game, {"event": 2} if game == "skyrockets" else {}), random.Random(1)
    played.room.resume()
    while not played.public.latest["over"]:
        played.loop.run(1)
        for seat, viewer in played.seats.items():
            if seat in (update := viewer.latest)["waiting_for"] and update["moves"]:
                viewer.send(chance.choice(update["moves"]))
    assert all(viewer.latest["state"] == "over" for viewer in played.seats.values())
    assert registry.start(played.saved).over and len(played.saved.moves) > 3
    assert played.public.latest["moves"] == [] and played.public.latest["log"]


@pytest.mark.parametrize("game", ["hanabi", "miaui", "skyrockets"])
def test_a_whole_game_is_played_in_json_with_no_qt_loaded(game):
    script = (
        "import sys; from tests.room.test_room import play_to_the_end;"
        f"play_to_the_end({game!r}); assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])


def test_a_move_is_saved_before_anyone_is_told():
    played, saved_when_told = table("hanabi"), []
    played.public.connection.on_change = lambda _: saved_when_told.append(played.saved.moves)
    played.seats[0].send({"play": 0})
    assert saved_when_told == [({"play": 0},)]


def test_two_seats_that_pick_at_the_same_moment_both_count():
    played = table("miaui")
    before = [played.seats[seat].latest for seat in (0, 1)]
    for seat, update in enumerate(before):
        played.seats[seat].send(update["moves"][seat], update["decision"])
    assert played.saved.moves == (before[0]["moves"][0], before[1]["moves"][1])


@pytest.mark.parametrize("game", ["hanabi", "miaui", "skyrockets"])
def test_a_move_sent_twice_is_played_once_and_a_late_one_is_refused(game):
    played = table(game, {"event": 1} if game == "skyrockets" else {})
    if played.room.time:
        played.light_the_fuse()
    ada = played.seats[0]
    first = ada.latest
    ada.send(first["moves"][0], first["decision"])
    ada.send(first["moves"][0], first["decision"])
    with pytest.raises(IllegalMove, match="moved on"):
        ada.send(first["moves"][1], first["decision"])
    assert len(played.saved.moves) == 1


def test_no_decision_comes_back_after_an_undo_or_a_restart():
    played = table("hanabi")
    played.seats[0].send({"play": 0})
    played.room.undo()
    again = FakeTable(played.saved)
    heard = [*played.seats[0].heard, *again.seats[0].heard]
    assert len({text.partition('"decision"')[2].split('"')[1] for text in heard}) == 4


def test_a_move_comes_only_from_its_own_seat():
    hanabi, miaui = table("hanabi"), table("miaui")
    with pytest.raises(IllegalMove, match="Ada’s turn"):
        hanabi.seats[1].send({"play": 0})
    for viewer, seat in ((miaui.seats[1], 0), (miaui.seats[1], 99), (miaui.public, 0)):
        with pytest.raises(IllegalMove, match="another player"):
            viewer.send({"player": seat, "dive": 1}, viewer.latest["decision"] or "none")
    with pytest.raises(Refusal):
        hanabi.seats[0].send({"abandon": True})
    assert hanabi.saved.moves == miaui.saved.moves == ()


def test_nobody_connects_to_a_computer_players_seat_or_sees_all_hands():
    played = table("hanabi", bots=[None, "novice", None])
    for viewer, grant in ((1, ()), (Audience.REVEALED, ()), (Audience.PUBLIC, [1])):
        with pytest.raises(ValueError, match="may not look"):
            played.connect(viewer, moves_for=grant)


def test_a_note_a_hint_and_a_look_back_reach_no_other_viewer():
    played, hints = table("hanabi"), []
    played.seats[0].send({"play": 0})
    others = (played.seats[0], played.seats[2], played.public)
    heard, bruno = [len(viewer.heard) for viewer in others], played.seats[1].connection
    bruno.on_hint = hints.append
    bruno.add_aside({"card": 5, "note": "red?"})
    bruno.ask_hint()
    played.loop.run()
    bruno.look_back(True)
    assert len(hints) == 1 and "red?" in played.seats[1].heard[-2]
    assert played.seats[1].latest["events"] == []
    assert [len(viewer.heard) for viewer in others] == heard


def test_a_hint_outlasts_another_seats_pick_but_not_its_own():
    played, hints = table("miaui"), []
    for seat in (0, 1):
        played.seats[seat].connection.on_hint = lambda _, seat=seat: hints.append(seat)
        played.seats[seat].connection.ask_hint()
    played.seats[1].send({"player": 1, "dive": 1})
    played.loop.run()
    assert hints == [0]


def test_a_computer_player_moves_while_someone_looks_back():
    played, causes = table("hanabi", bots=[None, "novice", None]), []
    played.seats[0].send({"play": 0})
    chie = played.seats[2].connection
    chie.look_back(True)
    chie.on_change = causes.append
    played.loop.run()
    assert (len(played.saved.moves), chie.position, causes) == (2, 0, [Cause.ASIDE])
    with pytest.raises(IllegalMove, match="earlier turn"):
        chie.play(chie.moves_of(2)[0])


def test_another_seats_pick_does_not_restart_a_computer_players_thinking():
    played = table("miaui", bots=[None, None, "casual"])
    played.seats[0].send({"player": 0, "dive": 1})
    played.loop.run()
    assert (played.worker.jobs, played.public.latest["waiting_for"]) == (1, [1])


@pytest.mark.parametrize(
    ("bot", "left", "jobs"), [("novice", 0, 1), (None, 0, 0), ("novice", 1, 0)]
)
def test_the_worker_starts_while_a_person_thinks_if_a_computer_player_will_need_it(bot, left, jobs):
    played = table("hanabi", bots=[None, bot, None])
    assert played.worker.jobs == 0
    if left:
        played.room.close()
    played.loop.run(60)
    assert played.worker.jobs == jobs and played.saved.moves == ()


def test_a_pause_stops_people_and_computer_players():
    played = table("miaui", bots=[None, None, "casual"])
    played.room.pause()
    played.loop.run(60)
    assert (played.seats[0].latest["state"], played.seats[0].latest["moves"]) == ("paused", [])
    with pytest.raises(IllegalMove, match="paused"):
        played.seats[0].send({"player": 0, "dive": 1})
    assert played.saved.moves == ()
    played.room.resume()
    played.loop.run()
    assert len(played.saved.moves) == 1


def test_a_worker_that_dies_twice_is_reported_plainly_and_can_be_tried_again():
    played, troubles = table("hanabi", bots=[None, "novice", None]), []
    played.public.connection.on_trouble = troubles.append
    played.worker.errors = [BrokenExecutor("A process in the pool was terminated")] * 2
    played.seats[0].send({"play": 0})
    played.loop.run(5)
    (trouble,) = troubles
    assert "stopped while it was thinking" in str(trouble.message)
    assert "pool" not in str(trouble.message) and len(played.saved.moves) == 1
    trouble.try_again()
    played.loop.run()
    assert len(played.saved.moves) == 2


@pytest.mark.parametrize("look_away", [True, False])
def test_a_dive_waits_to_be_watched_only_where_people_look_away(look_away):
    played = table("miaui")
    played.room.people_look_away = look_away
    for seat, viewer in played.seats.items():
        viewer.send({"player": seat, "dive": 1 + seat})
    viewers = (*played.seats.values(), played.public)
    assert {viewer.latest["unwatched"] for viewer in viewers} == {look_away}
    assert played.saved.extras.get("dive_waits", False) == look_away
    assert bool(played.seats[0].latest["moves"]) != look_away
    played.room.mark_watched()
    assert not any(viewer.latest["unwatched"] for viewer in viewers)
    assert "dive_waits" not in played.saved.extras


def test_a_seat_cannot_say_how_long_its_move_took():
    played = table("hanabi")
    played.seats[0].send({"play": 0, "took": 5})
    assert played.saved.moves == ({"play": 0},)


@pytest.mark.parametrize("game", ["hanabi", "skyrockets"])
def test_seats_that_change_hands_after_the_end_leave_the_record_as_it_was(game):
    kind = registry.find(game).bot(registry.find(game).default_bot)
    played = table(game, bots=[None, None, kind.name])
    played.room.abandon()
    finished = played.saved
    for bots in ([None, None, None], [kind, None, None]):
        played.room.reseat(bots, {2})
        assert played.connect(2).latest["over"]
        assert played.saved == played.room.match.record == finished
