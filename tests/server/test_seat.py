"""The public protocol, as docs/seat-over-http.md gives it, with no sockets."""

import json
import random
from dataclasses import replace

import pytest

from tabletop.core.encoding import to_json
from tabletop.games import registry
from tabletop.server.table.game import MOST_CALLS
from tests.support.phones import FakePhone, any_deal, deal, games


def cards(view):
    return [move for move in view["moves"] if "call" not in move]


@pytest.mark.parametrize("game", games())
def test_a_game_waits_until_every_person_has_asked_for_a_view(table, game):
    bot = registry.find(game).bots[0].name
    _, bo, cy = table.host(deal(game, f"bot:{bot},Bo,Cy"), arrive=False)
    table.run(20, [bo])
    view = bo.view()
    assert (view["state"], view["waiting_for"], view["moves"]) == ("waiting", [2], [])
    assert (view["seat"], view["over"], view["result"], view["events"]) == (1, False, None, [])
    table.run(20, [bo, cy])
    assert bo.view()["state"] == "playing" and bo.view()["events"]


@pytest.mark.parametrize("game", games())
def test_every_offered_move_is_accepted_and_the_result_is_that_of_the_saved_game(table, game):
    for seed in range(28 if game == "skyrockets" else 4):
        chance, phones = random.Random(seed), table.playing(any_deal(game, seed, most_seats=3))
        while not (view := phones[0].view())["over"]:
            phone = phones[chance.choice(view["waiting_for"])]
            offered = phone.view()["moves"]
            assert not any("at" in move for move in offered)
            move = chance.choice(cards({"moves": offered}) or offered)
            early = {"at": 0} if game == "skyrockets" else {}  # Before any deadline in its grace.
            assert phone.play(move | early).status == 200
            table.run(1, phones)
        saved = registry.start(table.slot.record)
        result = {"game": game, "over": True, **saved.rules.result(saved.state)}
        assert view["result"] == json.loads(json.dumps(result))
        assert (view["state"], view["moves"], view["waiting_for"]) == ("over", [], [])
        assert view["events"] == to_json(saved.history(0))


def test_a_poll_waits_for_a_change_but_no_longer_than_25_seconds(table):
    ann, bo, _ = table.host(deal("hanabi"))
    revision = bo.view()["revision"]
    for other in (revision - 1, revision + 1, "soon", ""):
        assert bo.get("view", after=other).status == 200
    poll = bo.wait()
    table.run(24.9)
    assert poll.status is None
    table.run(0.1)
    assert poll.json["revision"] == revision
    poll = bo.wait()
    ann.play()
    assert poll.json["revision"] != revision and poll.json["waiting_for"] == [1]


def test_a_move_is_saved_before_any_poll_hears_of_it(table):
    ann, bo, _ = table.host(deal("hanabi"))
    poll, answered = bo.wait(), []
    table.slot.save = lambda *_: answered.append(poll.status)
    assert ann.play().status == 200
    assert (answered, poll.status) == ([None], 200)


def test_the_revision_betrays_no_note_hint_or_look_back(table):
    ann, bo, _ = table.host(deal("hanabi"))
    polls, revision = [bo.wait(), bo.wait(page="tab")], bo.view()["revision"]
    assert ann.post("aside", aside={"card": 0, "note": "hunch"}).status == 200
    assert ann.post("hint", decision=ann.view()["decision"]).status == 200
    assert ann.get("earlier", position=0).status == 200
    table.run(1)
    assert ann.page()["hint"] and "hunch" in json.dumps(ann.view())
    assert [poll.status for poll in polls] == [None, None]
    assert FakePhone(table, bo.token, "de").view()["revision"] == revision


def test_a_repeat_is_confirmed_and_all_else_with_a_passed_decision_is_refused(table):
    ann, bo, _ = table.host(deal("hanabi"))
    first = ann.view()["decision"]
    for _ in range(2):
        assert ann.post("move", decision=first, move={"play": 0}).status == 200
    assert ann.post("move", decision=first, move={"discard": 0}).status == 409
    assert bo.post("move", decision=first, move={"play": 0}).status == 409
    assert bo.post("move", decision=first, move={"play": 5}).status == 409
    table.room.abandon()
    assert ann.post("move", decision=first, move={"play": 0}).status == 200
    assert table.slot.record.moves == ({"play": 0}, {"abandon": True})


def test_a_repeat_after_an_undo_plays_nothing(table):
    ann, *_ = table.host(deal("hanabi"))
    before = ann.view()
    ann.play({"play": 0})
    ann.page()
    table.room.undo()
    assert ann.post("move", decision=before["decision"], move={"play": 0}).status == 200
    assert ann.view()["decision"] != before["decision"]
    assert table.slot.record.moves == () and ann.view()["events"] == []
    ann.play({"play": 1})
    assert [line["about"] for line in ann.page()["log"]] == [[1]]


@pytest.mark.parametrize(
    ("game", "seat", "move", "sentence"),
    [
        ("hanabi", 1, {"play": 0}, "turn"),
        ("hanabi", 1, {"play": 5}, "turn"),
        ("hanabi", 0, {"play": 5}, "hand"),
        ("hanabi", 0, {"discard": 0}, "8 clue tokens"),
        ("hanabi", 0, {"abandon": True}, "must be one of"),
        ("miaui", 0, {"player": 1, "dive": 3}, "another player"),
        ("miaui", 0, {"player": 0, "dive": 13}, "no diver"),
        ("skyrockets", 1, {"player": 0, "slot": 0}, "another player"),
        ("skyrockets", 1, {"player": 1, "slot": 0}, "turn"),
        ("skyrockets", 0, {"at": 90_000}, "another player"),
        ("skyrockets", 0, {"player": 0, "slot": 0, "at": "now"}, "whole number"),
    ],
)
def test_a_move_that_is_illegal_or_anothers_gets_409_and_a_sentence(
    table, game, seat, move, sentence
):
    phone = table.playing(deal(game))[seat]
    before = phone.view()["revision"]
    refused = phone.play(move)
    assert refused.status == 409 and sentence in refused.json["error"]
    assert table.room.match.record.moves == () and phone.view()["revision"] == before


@pytest.mark.parametrize("game", games())
def test_no_body_on_any_route_makes_the_table_fail(table, game):
    chance, phones = random.Random(1), table.playing(deal(game))
    values = [None, True, -1, 0, 1, 2.5, 10**30, "", "r", "undo", "<b>", [], [[]], {}]
    keys = "play discard clue color rank player dive card slot call at note seat after".split()  # noqa: SIM905
    routes = ["move"] * 6 + ["aside", "seat", "join", "hint", "ask", "answer", "again", "leave"]

    def junk():
        nested = {key: chance.choice(values) for key in chance.sample(keys, chance.randrange(4))}
        return nested if chance.random() < 0.7 else chance.choice(values)

    for _ in range(600):
        phone = chance.choice(phones)
        body = {key: junk() for key in ("move", "aside", "seat", "name", "code", "kind", "id")}
        decision = table.room.decisions.current(phones.index(phone))
        answer = phone.post(chance.choice(routes), decision=decision, **body)
        table.loop.run()
        assert answer.status == 200 or (answer.status < 500 and answer.json["error"])
    registry.start(table.slot.record or table.room.match.record)


def test_picks_at_the_same_moment_all_count_and_leave_the_others_decisions_open(table):
    phones = table.host(deal("miaui"))
    views = [phone.view() for phone in phones]
    for phone, view in zip(phones, views, strict=True):
        assert phone.view()["decision"] == view["decision"]
        assert phone.post("move", decision=view["decision"], move=view["moves"][0]).status == 200
    assert len(table.slot.record.moves) == 3
    assert not {phone.view()["decision"] for phone in phones} & {v["decision"] for v in views}


def test_only_now_follows_the_clock_and_a_show_answers_polls_within_two_seconds(table):
    phones = table.playing(deal("skyrockets"))
    before, poll = phones[0].view(), phones[0].wait()
    table.run(2, phones)
    assert poll.json["now"] > before["now"]
    assert {**poll.json, "now": None} == {**before, "now": None}


def test_a_call_is_made_once_for_each_time_and_leaves_the_decision_open(table):
    ann, bo, _ = table.playing(deal("skyrockets"))
    view, decision = bo.view(), ann.view()["decision"]
    for at in (10, 10, 20):
        call = {**view["moves"][0], "at": at}
        assert bo.post("move", decision=view["decision"], move=call).status == 200
    assert len(table.slot.record.moves) == 2
    assert (ann.view()["decision"], bo.view()["decision"]) == (decision, view["decision"])


def test_calls_cannot_grow_a_game_past_the_limits_of_a_file(table):
    record = deal("skyrockets")
    call = table.playing(record)[1].view()["moves"][0]
    calls = ({**call, "at": 0},) * MOST_CALLS
    ann, bo, _ = table.playing(replace(record, moves=calls))
    assert "too many calls" in bo.play(call).json["error"]
    assert ann.play().status == 200


def test_a_show_stands_still_for_a_silent_seat_and_goes_on_when_it_is_back(table):
    ann, bo, cy = table.playing(deal("skyrockets"))
    cy.view()
    table.run(3.9, [ann, bo])
    assert ann.view()["state"] == "playing"
    table.run(0.2, [ann, bo])
    stopped = ann.view()
    assert (stopped["state"], stopped["waiting_for"], stopped["moves"]) == ("paused", [2], [])
    assert "Cy" in ann.page()["table"]["status"]
    assert ann.play({"player": 0, "slot": 0}).status == 409
    table.run(60, [ann, bo])
    assert ann.view()["now"] == stopped["now"]
    table.run(4, [ann, bo, cy])
    assert ann.view()["state"] == "playing"
    assert ann.view()["decision"] == stopped["decision"]


def test_a_hidden_page_stops_a_show_at_once_unless_another_tab_is_in_sight(table):
    ann, bo = table.host(deal("skyrockets", "Ann,Bo"), arrive=False)
    for _ in range(4):
        ann.view(), bo.get("view", page="one"), bo.get("view", page="two")
        table.run(1)
    bo.get("view", page="one", hidden=1)
    assert ann.view()["state"] == "playing"
    bo.get("view", page="two", hidden=1)
    assert (ann.view()["state"], ann.view()["waiting_for"]) == ("paused", [1])


def test_a_program_that_thinks_for_longer_than_the_silence_still_gets_its_move(table):
    ann, bo = table.playing(deal("skyrockets", "Ann,Bo"))
    view = ann.view()
    table.run(10, [bo])
    assert ann.post("move", decision=view["decision"], move=cards(view)[0]).status == 200


@pytest.mark.parametrize("game", games())
def test_any_phone_pauses_and_any_other_resumes(table, game):
    phones = ann, bo, cy = table.playing(deal(game))
    view = ann.view()
    bo.post("pause")
    assert ann.post("move", decision=view["decision"], move=view["moves"][0]).status == 409
    table.run(30, phones)
    assert ann.view()["state"] == "paused" and "Bo" in ann.page()["table"]["status"]
    cy.post("resume")
    table.run(4, phones)
    assert ann.post("move", decision=view["decision"], move=view["moves"][0]).status == 200


def test_each_phone_reads_its_own_language(table):
    ann, bo, _ = table.host(deal("hanabi"))
    german = FakePhone(table, bo.token, "de")
    assert "8" in ann.play({"discard": 0}).json["error"]
    ann.play({"play": 0})
    assert german.page()["log"][0]["text"] != bo.page()["log"][0]["text"]
    assert german.play({"play": 0}).json["error"] != bo.play({"play": 0}).json["error"]
    choose = table.routes.languages.choose
    assert [choose(h) for h in ("tr, DE-at;q=0.8, en", "tr", "", ";;,")] == ["de", *["en"] * 3]


def test_phones_hear_of_a_move_at_the_computer_only_once_the_window_has_had_its_turn(table):
    _, bo, _ = table.host(deal("hanabi"))
    room = table.room
    room.reseat([None] * 3, {1, 2})
    poll = bo.wait()
    room.play(0, room.match.rules.legal_moves(room.match.state, 0)[0])
    assert poll.status is None
    table.loop.run(0.01)
    assert poll.json["waiting_for"] == [1]
