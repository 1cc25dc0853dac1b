"""Each rule is a function of the twist's entry: it holds with the twist and fails without it."""

import random

import pytest

from tabletop.core.errors import IllegalMove
from tabletop.core.match import Match
from tabletop.core.rules import Audience
from tabletop.games.skyrockets.adapter import RULES
from tabletop.games.skyrockets.display.previews import effects
from tabletop.games.skyrockets.model.events import Played, ThrewIn
from tabletop.games.skyrockets.model.pieces import Call, Saying
from tabletop.games.skyrockets.model.twists import KINDS
from tabletop.games.skyrockets.model.view import view_of
from tests.games.skyrockets.helpers import (
    cards,
    game,
    left,
    of_kind,
    play,
    played_out,
    quiet,
    record,
    wait,
)

CHECKS = []


def rule(name, **parameters):
    def register(check):
        CHECKS.append(pytest.param({"name": name, **parameters}, check, id=check.__name__))
        return check

    return register


def allowed(action, *arguments, **keywords):
    try:
        action(*arguments, **keywords)
    except IllegalMove:
        return False
    return True


def may_say(match):
    calls = [Call(0, 1, saying, "r" if saying.names_color else None) for saying in Saying]
    return [call.saying for call in calls if allowed(match.play, call)]


@rule("silence")
def silence_forbids_every_call(*twist):
    assert may_say(game("", *twist)) == []


@rule("colours only")
def colours_only_allows_a_colour_alone(*twist):
    assert may_say(game("", *twist)) == [Saying.COLOR]


@rule("turnabout")
def turnabout_reverses_on_green_until_the_next_green(*twist):
    match = quiet("rg rg gp yb", *twist, players=4, hand=1)
    for at, turn in ((1_000, 3), (1_100, 2), (1_200, 3)):
        play(match, at, slot=0)
        assert match.state.table.turn == turn


@rule("leapfrog")
def leapfrog_skips_a_player_after_red_only(*twist):
    match = quiet("ry ob gp", *twist, players=4, hand=1)
    play(match, 100, "ry")
    assert match.state.table.turn == 2
    play(match, 200, "gp")
    assert match.state.table.turn == 3


@rule("free for all")
def free_for_all_lets_anyone_play_but_not_twice_running(*twist):
    match = quiet("ry ob gp", *twist, players=3, hand=1)
    assert allowed(play, match, 100, "gp", seat=2)
    assert not allowed(play, match, 200, slot=0, seat=2)
    assert match.state.table.movers() == {0, 1}


@rule("free for all")
def free_for_all_shows_every_hand(*twist):
    view = view_of(game("ry ob gp", *twist, players=3, hand=1).state, 0)
    assert [cards(hand) for hand in view.hands] == [["ry"], ["ob"], ["gp"]]


@rule("encore")
def encore_makes_a_turn_two_cards(*twist):
    match = quiet("ry gb", *twist)
    play(match, 100, "ry")
    assert match.state.table.turn == 0
    play(match, 200, "gb")
    assert match.state.table.turn == 1


@rule("fresh")
def fresh_forbids_a_shared_colour(*twist):
    match = quiet("ry ro rb yg gb", *twist)
    play(match, 100, "ry")
    assert not allowed(play, match, 200, "yg")
    assert allowed(play, match, 200, "gb")


@rule("chain")
def chain_demands_a_shared_colour(*twist):
    match = quiet("ry ro rb yg gb", *twist)
    play(match, 100, "ry")
    assert not allowed(play, match, 200, "gb")
    assert allowed(play, match, 200, "yg")


@rule("chain")
def a_player_with_no_legal_card_draws_new_hands_until_one_fits(*twist):
    match = quiet("ry gb ro op rp", *twist, hand=1)
    assert of_kind(ThrewIn, play(match, 100, "ry")) == [ThrewIn(1)]
    assert cards(match.state.hands[1]) == ["rp"]


@rule("smoke", timers=["b"])
def smoke_hides_sand_but_for_three_seconds_after_a_flip(*twist):
    match = game("bp", *twist)
    wait(match, 10_000)
    view = view_of(match.state, 0)
    assert view.table.timers["b"].empties is None
    shown = effects(view.table, "bp", 10_000, amounts=True)
    assert {each.color: each.left(10_000) for each in shown} == {"b": None, "p": 10_000}
    assert view_of(match.state, Audience.REVEALED).sand("b", 10_000) == 60_000
    play(match, 20_000, "bp")
    view = view_of(match.state, Audience.PUBLIC)
    assert (view.sand("b", 22_999), view.sand("b", 23_000)) == (17_001, None)


@rule("twins", timers=["b", "p"])
def twins_flip_together_and_once(*twist):
    match = game("rb ro ro bp", *twist)
    play(match, 20_000, "rb")
    assert (left(match, "b"), left(match, "p")) == (20_000, 20_000)
    play(match, 21_000, "bp")
    assert (left(match, "b"), left(match, "p")) == (51_000, 61_000)


@rule("wind")
def wind_quickens_all_sand_with_each_step(*twist):
    match = quiet("ro ro ro oy", *twist, upright=["g"], timers={"g": 56_000, "r": 27_000})
    play(match, 2_000, "ro")
    assert (left(match, "g"), left(match, "r")) == (50_000, 25_000)
    play(match, 25_000, "oy")
    assert (left(match, "g"), left(match, "y")) == (25_000, 34_295)


@rule("short fuse")
def short_fuse_plays_the_deck_in_a_slow_players_place(*twist):
    match = quiet("ry ro gb", *twist, hand=1)
    assert not wait(match, 7_999)
    assert of_kind(Played, wait(match, 8_000)) == [Played(8_000, 0, "gb", None)]
    assert (cards(match.state.hands[0]), match.state.table.turn) == (["ry"], 1)
    play(match, 10_000, "ro")
    assert match.state.table.fuse() == 18_000


@rule("rations")
def rations_draw_only_into_an_empty_hand(*twist):
    match = quiet("ry gb op op rp yb", *twist, hand=2)
    play(match, 100, "ry")
    assert cards(match.state.hands[0]) == [None, "gb"]
    play(match, 200, "op")
    play(match, 300, "gb")
    assert cards(match.state.hands[0]) == ["rp", "yb"]


@rule("carousel")
def carousel_passes_the_hands_after_a_step(*twist):
    match = quiet("ro yb gp bp", *twist, players=3, hand=1)
    play(match, 2_000, "ro")
    assert [cards(hand) for hand in match.state.hands] == [["gp"], ["bp"], ["yb"]]
    play(match, 2_100, "bp")
    assert cards(match.state.hands[2]) == ["yb"]


@rule("blind")
def blind_hides_the_newest_card_which_may_still_be_played(*twist):
    match = quiet("ry gb op ro ro ro yb", *twist)
    assert cards(view_of(match.state, 0).hands[0]) == ["ry", "gb", None]
    play(match, 100, "ry")
    assert cards(view_of(match.state, 0).hands[0]) == [None, "gb", "op"]
    assert of_kind(Played, play(match, 200, slot=2))[0].card == "ro"


@rule("market")
def market_offers_the_fronts_of_four_columns_and_refills_an_empty_one(*twist):
    match = quiet("ry gb op ro ro ro rb rb rb rg rg rg yp yp yp", *twist)
    assert cards(view_of(match.state, 1).hand_of(1)) == ["ry", "ro", "rb", "rg"]
    assert not allowed(play, match, 100, "gb")
    for at, card in ((100, "ry"), (200, "gb"), (300, "op")):
        assert len(match.state.deck) == 48
        play(match, at, card)
    assert [held.card for held in match.state.hands[0][0]] == ["yp"] * 3


@rule("gates", colors=["b", "r"])
def gates_let_only_their_colour_step(*twist):
    match = quiet("oy ro ro ob", *twist)
    steps = []
    for at, card in ((2_000, "oy"), (2_001, "ob"), (4_001, "ro")):
        play(match, at, card)
        steps.append(match.state.table.steps)
    assert steps == [0, 1, 2]


@rule("gates", colors=["b"])
def gates_open_after_ten_seconds_empty(*twist):
    match = quiet("oy ro ro op", *twist)
    play(match, 11_999, "oy")
    assert match.state.table.steps == 0
    play(match, 12_000, "op")
    assert match.state.table.steps == 1


@rule("relay")
def relay_hands_the_countdown_on_and_the_old_one_can_run_out(*twist):
    match = quiet("ro", *twist)
    play(match, 2_000, "ro")
    assert (match.state.table.countdowns, left(match, "g")) == (["g"], 60_000)
    wait(match, 4_000)
    assert match.state.table.stars == 2


@rule("duet", countdown="g")
def duet_needs_both_tracks_finished(*twist):
    match = quiet("ro ro ro gb", *twist, track=1, timers={"g": 3_000})
    play(match, 2_000, "ro")
    assert not match.over
    play(match, 20_000, "gb")
    assert RULES.result(match.state) == {"won": True, "stars": 3, "steps": 2, "time": 20_000}


@pytest.mark.parametrize(("twist", "check"), CHECKS)
def test_a_rule_holds_with_its_twist_and_fails_without(twist, check):
    check(twist)
    with pytest.raises(AssertionError):
        check()


def test_all_nineteen_twists_have_a_rule_here():
    assert {each.values[0]["name"] for each in CHECKS} == {kind.name for kind in KINDS}
    assert len(KINDS) == 19


def test_leapfrog_gives_one_of_two_players_another_turn():
    match = quiet("ry", "leapfrog")
    play(match, 100, "ry")
    assert match.state.table.turn == 0


def test_two_red_cards_in_an_encore_skip_one_player():
    match = quiet("ry rg", "encore", "leapfrog", players=4)
    play(match, 100, "ry")
    play(match, 200, "rg")
    assert match.state.table.turn == 2


def test_an_encore_is_finished_by_whoever_began_it_in_a_free_for_all():
    match = quiet("ry gb op", "encore", "free for all", players=3, hand=1)
    play(match, 100, "op", seat=2)
    assert match.state.table.movers() == {2}


def test_a_face_down_card_may_break_a_chain():
    match = quiet("ry ro ro op op gb", "chain", "blind")
    assert not of_kind(ThrewIn, play(match, 100, "ry"))
    assert allowed(play, match, 200, slot=2)


def test_a_twin_never_drags_the_countdown_along():
    match = quiet("rb", {"name": "twins", "timers": ["b", "o"]})
    play(match, 5_000, "rb")
    assert (match.state.table.steps, left(match, "o")) == (0, 0)


def test_a_gate_of_the_countdowns_own_colour_becomes_the_next():
    match = quiet("og", {"name": "gates", "colors": ["o"]})
    play(match, 2_000, "og")
    assert match.state.table.steps == 1


def test_any_card_may_be_played_when_other_hands_hold_all_that_fit():
    fitting = "og ob op gb gp bp " * 4
    match = quiet(
        f"ry {'ro ' * 4}{'rg ' * 4}rb {'rb ' * 3}{'rp ' * 4}{'oy ' * 3}{fitting}",
        "fresh",
        players=5,
        hand=10,
    )
    assert not of_kind(ThrewIn, play(match, 100, "ry"))
    assert allowed(play, match, 200, "rb")


@pytest.mark.parametrize("seed", range(25))
def test_partners_finish_a_show_with_any_mix_of_twists(seed):
    chance = random.Random(seed)
    names = [kind.name for kind in chance.sample(KINDS, chance.randint(3, 19))]
    if {"fresh", "chain"} <= set(names):
        names.remove("chain")
    top = " ".join(RULES.deal(2, {}, seed, 0)["deck"])
    table = {"players": chance.randint(2, 5), "hand": chance.randint(1, 5), "track": 2}
    match = played_out(record(top, *names, **table))
    assert match.over
    assert Match(RULES, match.record).state == match.state
