"""Each of `partner`'s conventions in a small staged game. Hands are written oldest card first."""

import pytest

from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.bots.conventional import chop_risk, playout
from tabletop.games.hanabi.bots.conventional.outlook import Outlook
from tabletop.games.hanabi.bots.memory import Memory, Observer
from tabletop.games.hanabi.bots.oracle.lookahead import points_ahead
from tabletop.games.hanabi.bots.reasons import chop, newest
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.state import Discard, Play
from tests.games.hanabi.bots.helpers import (
    IDLE,
    beliefs_of,
    go_on,
    next_move,
    reason,
    staged,
    taken_for,
)


def test_the_chop_is_the_oldest_card_without_a_clue():
    match = staged(IDLE, "r5 g3 w3 b3 y3", moves="Bruno 5")
    assert next_move(match) == "discard g3"
    assert "oldest card that has no clue" in reason(match)
    view = RULES.view(match.state, 0)
    assert (chop(view, 1), newest(view, 1)) == (6, 9)


def test_sorting_a_hand_changes_neither_its_chop_nor_a_clue_s_focus():
    for clue, move in [("5", "discard g3"), ("b", "play b1")]:
        match = staged(IDLE, "r5 g3 b3 b1 y3")
        match.add_aside({"seat": 1, "order": [8, 5, 6, 9, 7]})
        go_on(match, f"Bruno {clue}")
        assert next_move(match) == move


def test_known_trash_goes_before_the_chop():
    match = staged(IDLE, "g3 w3 r1 b3 r1", moves="Bruno 1, play r1, Bruno r")
    assert next_move(match) == "discard r1"


@pytest.mark.parametrize(("card", "name"), [("r5", "red 5"), ("g2", "green 2")])
def test_a_five_or_a_two_on_the_chop_is_saved_by_its_number(card, name):
    match = staged("y3 y3 b3 b3 w3", f"{card} y4 b4 w4 r4")
    assert next_move(match) == f"Bruno {card[1]}"
    assert reason(match) == f"Saving Bruno’s {name}: it was next in line to be discarded."


def test_a_last_copy_on_the_chop_is_saved_and_then_kept():
    match = staged("g3 y4 y4 b4 b4", "g3 r3 w4 w3 y3", moves="Bruno y, discard g3")
    go_on(match, "Bruno y")
    assert next_move(match) in ("Ada g", "Ada 3")
    go_on(match, "Ada g")
    assert next_move(match) not in ("play g3", "discard g3")
    assert chop(RULES.view(match.state, 1), 0) == 1


def test_a_save_is_not_taken_for_a_play():
    match = staged("r1 y4 y4 b4 b4", "g2 y3 b3 w3 w4", moves="Bruno w, Ada 1, play r1, Ada 4")
    go_on(match, "Bruno 2")
    assert next_move(match) != "play g2"


def test_a_play_clue_is_given_and_asks_for_the_newest_card_that_it_touches():
    match = staged(IDLE, "g3 r3 w3 r1 y3")
    assert next_move(match) in ("Bruno r", "Bruno 1")
    assert reason(match) == "Asking Bruno to play the red 1, which fits right now."
    go_on(match, "Bruno r")
    assert next_move(match) == "play r1"
    assert reason(match) == "Ada’s clue asked Bruno to play this card."


def test_a_clue_that_touches_the_chop_is_about_the_chop():
    assert next_move(staged(IDLE, "r1 g3 w3 r3 y3", moves="Bruno r")) == "play r1"


def test_a_colour_clue_that_would_point_at_the_wrong_card_is_not_given():
    assert next_move(staged(IDLE, "g3 r1 w3 r3 y3")) == "Bruno 1"


def test_a_delayed_play_waits_for_the_card_below_it():
    hands = "y4 y4 b4 b4", "g4 g4 w4 w4", "g3 w3 b3 r2", "g3 w3 b3 r1"
    match = staged(*hands, moves="Dev r, Chie r")
    assert next_move(match) != "play r2"
    go_on(match, "discard g3, play r1")
    assert taken_for(match, 11) == {"r2"}


def test_good_touch_plays_every_clued_one_and_spares_twins():
    match = staged(IDLE, "w3 g1 b3 y3 r1", moves="Bruno 1, play r1, Bruno 3")
    assert next_move(match) == "play g1"
    assert "Clues go to cards that are needed" in reason(match)
    twin = staged(
        "g3 w3 b3 y3 r1", IDLE, "g3 w3 b3 y3 r1", moves="Bruno w, Ada r, Bruno y, Bruno b"
    )
    assert next_move(twin) not in ("Chie r", "Chie 1")


def test_a_fix_clue_stops_a_misplay():
    match = staged(IDLE, "g3 w3 r1 b3 r1", moves="Bruno 1, play r1")
    assert next_move(match) == "Bruno r"
    assert reason(match) == "Stopping Bruno from playing a card that does not fit."


def test_a_finesse_is_given_answered_and_completed():
    match = staged(IDLE, "g3 w3 b3 y3 r1", "g3 w3 b3 y3 r2")
    assert next_move(match) in ("Chie r", "Chie 2")
    assert reason(match) == (
        "Chie’s red 2 does not fit yet, which tells Bruno to play their newest card (a finesse)."
    )
    go_on(match, "Chie r")
    assert next_move(match) == "play r1"
    assert "Bruno’s newest card" in reason(match)
    go_on(match, "play r1")
    assert next_move(match) == "play r2"


def test_a_prompt_comes_before_a_finesse():
    hands = "y4 y4 b4 b4 r1", "r2 w3 b3 y3 g3", "g3 w3 b3 y3 r3"
    match = staged(*hands, moves="Bruno 2, Ada r, Ada 4, play r1, Ada y, Ada b")
    assert next_move(match) == "Chie r"
    assert "tells Bruno to play a clued card first" in reason(match)
    go_on(match, "Chie r")
    assert next_move(match) == "play r2"
    assert "(a prompt)" in reason(match)


def test_a_finesse_that_is_passed_over_is_dropped():
    match = staged(IDLE, "g3 w3 b3 y3 r1", "g3 w3 b3 y3 r2", moves="Chie r")
    assert beliefs_of(match, 0).owed
    go_on(match, "discard g3")
    assert not beliefs_of(match, 0).owed


def test_repeating_a_clue_asks_for_a_saved_card():
    match = staged("r1 y4 y4 b4 b4", "r2 y3 b3 w3 g3", moves="Bruno 2, Ada 1, play r1")
    assert next_move(match) != "play r2"
    go_on(match, "discard y3, Bruno 2")
    assert next_move(match) == "play r2"


def test_a_fill_in_clue_asks_nothing_of_the_new_cards_that_it_touches():
    match = staged("r1 y4 y4 b4 b4", "r2 y3 b3 w3 r4", moves="Bruno 2, Ada 1, play r1, Ada 4")
    go_on(match, "Bruno r")
    assert next_move(match) == "play r2"
    go_on(match, "play r2, Bruno 3")
    assert next_move(match) != "play r4"


RED_TO_FOUR = "Bruno r, play r1, play r2, play r3, play r4"


def test_a_five_off_the_chop_is_a_play_clue_once_the_early_game_is_over():
    match = staged("r2 r4 y3 w2 b4", "r1 r3 g3 y2 b3", draws="w4 b4 r5 w4")
    go_on(match, f"{RED_TO_FOUR}, discard g3, Bruno 2, Ada 3, Bruno 5")
    assert next_move(match) == "play r5"


def test_a_clue_that_fits_no_convention_means_only_what_it_says():
    match = staged(IDLE, "g3 w3 b3 r4 y3", moves="Bruno 4")
    assert next_move(match) == "discard g3"


def test_on_the_last_fuse_a_play_clue_is_not_enough():
    hands = "y4 g4 b4 r4 w4", "g3 w3 b3 y3 r1"
    match = staged(*hands, moves="play y4, play g3, Bruno r")
    assert not next_move(match).startswith("play")
    go_on(match, "Ada 4, Bruno 1")
    assert next_move(match) == "play r1"


def test_novice_plays_only_what_is_proved_and_says_so():
    match = staged(IDLE, "g3 w3 b3 y3 r1")
    assert next_move(match, "novice") == "Bruno 1"
    assert reason(match, "novice") == "Now Bruno can be sure that the red 1 can be played."
    go_on(match, "Bruno r")
    assert not next_move(match, "novice").startswith("play")
    go_on(match, "discard g3, Bruno 1")
    assert next_move(match, "novice") == "play r1"
    assert reason(match, "novice") == "The clues prove that Bruno’s card can be played."


def run_down(match, deck_left):
    """Ada repeats a clue and Bruno throws away each card that he draws."""
    while len(match.state.deck) - match.state.next_card > deck_left:
        go_on(match, "Bruno 5")
        match.play(Discard(max(match.state.hands[1])))


@pytest.mark.parametrize(("pace", "stalls"), [(8, False), (0, True)])
def test_it_stalls_once_the_team_can_afford_no_discard(pace, stalls):
    spares = "r1 y1 g1 " + " ".join(suit + rank for rank in "234" for suit in "rygbw")
    match = staged("r1 y1 g1 b1 w5", "r5 y5 g5 b5 w1", draws=spares)
    run_down(match, 23 + pace)
    go_on(match, "Bruno 5, Ada 5")
    assert next_move(match).startswith("Bruno" if stalls else "discard")


def test_counting_ahead_leaves_the_last_card_to_the_player_who_needs_two_turns():
    match = staged("r1 y5 g5 g4 w5", "r5 y1 y2 w1 b4")
    run_down(match, 1)
    table = Memory(Observer).recall(RULES.view(match.state, 0), match.history(0)).table
    mine = [1 << (5 * face.suit + face.rank - 1) for face in match.state.deck[:5]]
    play, wait = points_ahead(table, mine, [Play(0), Clue(1, rank=5)])
    assert wait > play


def test_two_cards_that_could_only_be_the_same_one_are_not_played_on_good_touch():
    hands = "r1 y1 g1 b1 y4", "w3 w1 r1 y1 g3"
    match = staged(*hands, draws="y3 y3 b3 b3 g4 g4 r3 r3")
    go_on(match, "play r1, Ada 4, play y1, Ada 4, play g1, Ada 4, play b1, Ada 4, Bruno 1")
    assert [taken_for(match, card) == {"w1"} for card in (6, 7, 8)] == [False, False, True]


def test_a_chop_whose_twin_may_just_have_gone_is_in_doubt_until_it_is_left_alone():
    def doubt(match):
        beliefs = beliefs_of(match, 1)
        return chop_risk.unsaved(beliefs, 5, beliefs.of(1)[0])

    match = staged("g3 y4 y4 b4 b4", "w3 b3 y3 r3 r4", moves="Bruno 4, Ada 4, discard g3")
    assert doubt(match) > 0
    go_on(match, "Ada 4, Bruno 4")
    assert doubt(match) == 0


def test_playing_out_the_end_shows_that_a_discard_takes_a_turn_from_the_team():
    match = staged("y5 g5 g4 w5 b5", "r5 r1 r2 r3 b4")
    run_down(match, 2)
    go_on(match, "Bruno r, play r1")
    hint, discard = playout.points_ahead(
        Outlook(beliefs_of(match, 0)), [(Clue(1, rank=5), ()), (Discard(0), ())]
    )
    assert hint > discard
