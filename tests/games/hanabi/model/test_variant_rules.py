"""The rules that variants and table options change."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from tabletop.core.errors import BadFile, IllegalMove
from tabletop.core.match import Match
from tabletop.core.rules import Audience
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.bots.memory import Observer
from tabletop.games.hanabi.model import card_aids
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.knowledge import Knowledge, Opening
from tabletop.games.hanabi.model.options import HOUSE_RULES
from tabletop.games.hanabi.model.state import (
    Buried,
    Discard,
    Discarded,
    Ending,
    Misplayed,
    Play,
    Played,
    Stop,
    Timed,
)
from tabletop.games.hanabi.model.view import view_of
from tests.games.encoded import encoded
from tests.games.hanabi.helpers import (
    BLUE,
    RED,
    dealt,
    is_legal,
    legal_moves,
    one_of_each_family,
    play_loosely,
    stacked,
    twin,
)

HOLE = "Throw It in a Hole (5 Suits)"
FAMILIES = one_of_each_family()


def fitted(variant, cards):
    """Whether each card fits, when they are played in this order."""
    state = dealt(variant=variant).state
    found = []
    for name in cards.split():
        card = next(c for c, face in enumerate(state.deck) if str(face) == name)
        state, (event, *_) = RULES.apply(
            state._replace(hands=((card,), (card,)), misplays=0, clues=0), Play(card)
        )
        found.append("x" if isinstance(event, Misplayed) else "T" if event.token_returned else "-")
    return "".join(found)


@pytest.mark.parametrize(
    ("variant", "cards", "marks"),
    [
        ("Reversed (5 Suits)", "w1 w5 w4 w3 w2 w1 r5 r1", "x----Tx-"),
        ("Up or Down (5 Suits)", "r2 r5 r1 r4 r3 r2 r1 r7", "x-x---Tx"),
        ("Up or Down (5 Suits)", "r7 r1 r5 r3 r2 r3 r2 r4 r5", "-xxx--x-T"),
        ("Up or Down (5 Suits)", "r7 r4 r3 r4 y1 y7 y2", "---x-x-"),
        ("Sudoku (5 Suits)", "r4 y4 r5 r1 y5 r2 r3 r4", "-x----Tx"),
        ("Sudoku (4 Suits)", "r3 r4 r1 r2 r3", "---Tx"),
        (HOLE, "r1 r2 r3 r4 r5", "-----"),
    ],
)
def test_the_order_of_play(variant, cards, marks):
    """A mark is - for a card that fits, T if it also wins a token, and x for a misplay."""
    assert fitted(variant, cards) == marks


@pytest.mark.parametrize(
    ("variant", "lost", "best"),
    [
        ("Reversed (5 Suits)", "w4 w4", 21),
        ("Up or Down (5 Suits)", "r1", 25),
        ("Up or Down (5 Suits)", "r1 r5", 24),
        ("Up or Down (5 Suits)", "r7 r5", 24),
        ("Up or Down (5 Suits)", "r7 r5 r1", 20),
        ("Sudoku (5 Suits)", "r2 r2", 24),
        ("Sudoku (5 Suits)", "r2 r2 y2 y2", 22),
    ],
)
def test_the_best_score_follows_the_order_of_play(variant, lost, best):
    state = stacked(lost, variant=variant).state
    gone = tuple(range(len(lost.split())))
    view = view_of(state._replace(discards=gone), Audience.PUBLIC)
    assert card_aids.best_score(view) == best


def test_a_last_copy_is_critical_only_if_there_is_no_way_round_it():
    view = view_of(stacked("r7", variant="Up or Down (5 Suits)").state._replace(discards=(0,)), 0)
    assert sorted(map(str, card_aids.worths(view))) == ["r1", "r5", "r7"]


def test_with_orange_the_choices_change_places_and_there_is_no_ninth_token():
    hands = "o1 o2 o4 r1 r2  y1 y1 o5 b3 b4"
    match = stacked(hands, Discard(0), Discard(5), Play(1), Discard(7), variant="Orange (5 Suits)")
    assert [type(events[0]) for events in match.events] == [Played, Discarded, Discarded, Misplayed]
    assert match.state.clues == 8
    assert match.record.moves[0] == {"discard": 0}


def test_clue_starved_wins_halves_and_spends_whole_tokens():
    match = stacked("r1 r1 r1 r2 r2", Clue(1, rank=3), Discard(5), variant="Clue Starved (5 Suits)")
    assert match.state.clues == 7.5
    match.play(Discard(0))
    assert json.dumps(RULES.result(match.state)["clues"]) == "8"
    with pytest.raises(IllegalMove, match="whole token"):
        RULES.apply(match.state._replace(clues=0.5), Clue(0, rank=1))


def test_blind_clues_may_be_given_and_mute_ones_may_not():
    blind = stacked("r1 r1 r1 r2 r2", Clue(1, color=BLUE), variant="Color Blind (5 Suits)")
    assert blind.events[0][0].touched == ()
    assert not is_legal(blind.state, Clue(0, rank=5))
    mute = dealt(variant="Color Mute (5 Suits)", empty_clues=True).state
    assert [move.rank for move in legal_moves(mute) if isinstance(move, Clue)] == [1, 2, 3, 4, 5]


def test_alternating_clues_remember_the_last_kind_across_other_moves():
    match = stacked(
        "r1 r1 r1 r2 r2", Clue(1, RED), Discard(5), variant="Alternating Clues (5 Suits)"
    )
    assert {move.color for move in legal_moves(match.state) if isinstance(move, Clue)} == {None}
    with pytest.raises(IllegalMove, match="names a number"):
        match.play(Clue(1, RED))


@pytest.mark.parametrize(
    ("variant", "sounds"), [("Duck (5 Suits)", {"quack"}), ("Cow & Pig (5 Suits)", {"moo", "oink"})]
)
def test_only_its_giver_knows_what_a_sound_stood_for(variant, sounds):
    hands = "g1 g1 g1 g2 g2  r3 b1 b1 b1 b2"
    games = [stacked(hands, c, players=3, variant=variant) for c in (Clue(1, RED), Clue(1, rank=3))]
    assert encoded(games[0], 0)["events"][0][0]["clue"] == {"to": 1, "color": "r"}
    for viewer in (1, 2, Audience.PUBLIC):
        sent = [encoded(game, viewer) for game in games]
        assert {each["events"][0][0]["sound"] for each in sent} == sounds
        assert all(each["events"][0][0]["clue"] == {"to": 1} for each in sent)
        assert (sent[0] == sent[1]) == (len(sounds) == 1)
    for viewer in (0, 1):
        assert len(card_aids.possibilities(view_of(games[0].state, viewer), 1)[5]) > 20


def test_in_a_hole_a_play_and_a_misplay_look_the_same_until_the_end():
    games = [
        stacked(f"{a} g1 g1 g1 {b}  b1 b1 b1 b2 b2  y1", Play(0), variant=HOLE)
        for a, b in (("r1", "r3"), ("r3", "r1"))
    ]
    assert [game.state.misplays for game in games] == [0, 1]
    for viewer in (0, Audience.PUBLIC):
        assert encoded(games[0], viewer) == encoded(games[1], viewer)
    view = encoded(games[1], 1)["view"]
    assert [view[key] for key in ("score", "misplays", "fireworks", "stacks")] == [None] * 4
    assert (view["played"], view["discards"], view["buried"]) == ([], [], [0])
    assert games[1].history(1)[0][0] == Buried(0, 0)
    assert RULES.public_result(games[0].state) == RULES.public_result(games[1].state)
    assert RULES.summary(games[0].state) == RULES.summary(games[1].state)
    games[1].abandon()
    assert encoded(games[1], 0)["view"]["discards"] == [{"card": 0, "face": "r3"}]


def test_six_players_hold_three_cards():
    assert [len(hand) for hand in dealt(6).state.hands] == [3] * 6


def test_all_or_nothing_is_lost_with_the_last_copy_of_a_needed_card():
    match = stacked("r1 r5", Play(0), Clue(0, rank=5), Discard(1), all_or_nothing=True)
    assert (match.state.ending, match.state.score) == (Ending.NOT_PERFECT, 0)


def test_all_or_nothing_has_no_last_round_and_is_lost_with_no_card_and_no_token():
    start = stacked("r1 r1 r1 y1 y1  r2", all_or_nothing=True).state
    state, _ = RULES.apply(start._replace(next_card=49), Play(0))
    assert (state.next_card, state.turns_left, state.ending) == (50, None, None)
    state = state._replace(hands=((), state.hands[1]))
    assert RULES.apply(state._replace(clues=0), Play(5))[0].ending is Ending.NOT_PERFECT
    after, _ = RULES.apply(state._replace(clues=1), Play(5))
    assert (after.ending, len(after.hands[1])) == (None, 4)
    assert {type(move) for move in legal_moves(after)} == {Clue}


def test_card_cycling_moves_the_givers_rightmost_unclued_card_to_the_front():
    match = stacked("b5 r1 r1 r1 r2", Clue(1, RED), card_cycle=True)
    assert match.state.hands[0] == (0, 4, 3, 2, 1)
    match = stacked("b5 r1 r1 r1 r2", Play(1), Clue(0, rank=5), Clue(1, RED), card_cycle=True)
    assert match.state.hands == ((2, 10, 4, 3, 0), (5, 9, 8, 7, 6))


def test_a_move_takes_time_from_its_players_bank_and_gains_some():
    match = stacked("r1", Timed(Play(0), 4200), clock={"bank": 60, "gain": 5})
    assert (match.state.banks, match.record.moves) == (
        (60_800, 60_000),
        ({"play": 0, "took": 4200},),
    )
    with pytest.raises(IllegalMove, match="more time than Bruno had"):
        match.play(Timed(Clue(0, RED), 60_000))
    match.play(Stop(Ending.OUT_OF_TIME))
    assert (match.state.ending, match.state.score, match.state.banks[1]) == ("out_of_time", 0, 0)
    assert Match(RULES, match.record).states == match.states


@pytest.mark.parametrize("ending", ["nothing_left", "not_perfect", "perfect"])
def test_a_file_cannot_claim_an_ending_that_has_not_come(ending):
    with pytest.raises(BadFile, match="move 1"):
        Match(RULES, replace(dealt().record, moves=({"end": ending},)))


def random_game(name):
    chance = random.Random(name)
    rules = {rule: True for rule in HOUSE_RULES if chance.random() < 0.2}
    match = dealt(chance.randint(2, 6), chance.randrange(999), variant=name, **rules)
    return play_loosely(match, name, care=chance.choice([0.9, 1])), chance


def test_what_always_holds_in_every_family():
    endings = Counter()
    for name in FAMILIES:
        match, chance = random_game(name)
        variant, end = match.state.variant, match.state
        endings[end.ending] += 1
        for state in match.states:
            held = [card for hand in state.hands for card in hand]
            assert sorted([*held, *state.played, *state.discards]) == list(range(state.next_card))
            assert 0 <= state.clues <= 8 and bool(legal_moves(state)) != bool(state.ending), name
        for suit, stack in enumerate(end.stacks):
            assert stack == tuple(end.deck[c].rank for c in end.played if end.deck[c].suit == suit)
            assert any(run[: len(stack)] == stack for run in variant.runs[suit]), name
        state = chance.choice(match.states[:-1])
        tried = [kind(card) for kind in (Play, Discard) for card in range(len(state.deck))]
        tried += [Clue(to, *named) for to in range(6) for named in variant.clues]
        assert {move for move in tried if is_legal(state, move)} == set(legal_moves(state)), name
        assert Match(RULES, match.record).states == match.states
    assert len(endings) == 4 and None not in endings


def test_no_family_leaks_a_hidden_card():
    changed = 0
    for name in FAMILIES:
        match, chance = random_game(name)
        match.rewind(chance.randrange(len(match.events)))
        state = match.state
        if not state.hands[state.seat]:
            continue
        for viewer in (state.seat, Audience.PUBLIC):
            other = twin(match, [viewer] if viewer == state.seat else range(len(state.hands)), name)
            assert encoded(other, viewer) == encoded(match, viewer), name
            changed += other.state.deck != state.deck
    assert changed > 1.8 * len(FAMILIES)


def test_knowledge_is_true_and_the_same_from_a_view_as_from_the_events():
    for name in FAMILIES:
        match, chance = random_game(name)
        seat = chance.randrange(len(match.state.hands))
        observer = Observer(Opening.of(view_of(match.states[0], seat)))
        followed = observer.table
        untouched = followed.copy()
        for events, state in zip(match.history(seat)[:-1], match.states[1:], strict=False):
            observer.witness(events)
            if state.turn % 7:
                continue
            seen, owner = Knowledge.of(view_of(state, seat)), state.seat
            for known in (followed, seen):
                for card, mask in zip(known.hands[owner], known.deduced(owner), strict=True):
                    assert state.deck[card].bit & mask, name
            if not state.buried:
                same = ("hands", "left", "unseen", "playable", "critical", "clues", "pace")
                assert [getattr(seen, n) for n in same] == [getattr(followed, n) for n in same], (
                    name
                )
                assert seen.certain(owner) == followed.certain(owner), name
        fresh = Knowledge(Opening.of(view_of(match.states[0], seat)))
        assert {**vars(untouched), "ahead": 0} == {**vars(fresh), "ahead": 0}
