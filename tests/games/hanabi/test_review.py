from tabletop.core.match import Match
from tabletop.games import registry
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.model import card_aids
from tabletop.games.hanabi.model.cards import Clue, Color
from tabletop.games.hanabi.model.state import Discard, Play
from tabletop.games.hanabi.review.figures import efficiency, figures
from tabletop.games.hanabi.review.par import par
from tabletop.games.hanabi.review.solver import Solver
from tabletop.games.hanabi.review.turning_points import analyse
from tests.games.hanabi.bots.helpers import played
from tests.games.hanabi.helpers import dealt, fits_now, legal_moves, play_loosely, stacked

HANDS = "r1 r5 g3 y4 w4  b1 b2 y3 g4 w3"


def remarks(points):
    return {point.move: [str(remark) for remark in point.remarks] for point in points}


def test_the_table_and_the_review_agree_on_efficiency():
    match = stacked("r1 r5 g3 y4 w4  r1 r1 y3 g4 w3", Clue(1, rank=1), Play(5), Clue(1, rank=3))
    match.play(Discard(7))
    for seat in (0, 1):
        shown = [card_aids.efficiency(RULES.view(state, seat))[0] for state in match.states]
        assert shown == [efficiency(state) for state in match.states] == [None, 2, 2, 2, 1.5]
    end = played(("novice",) * 2, 1)[0].state
    held = {card for told in end.told for card in told.touched} - set(end.discards)
    assert efficiency(end) == len(held | set(end.played)) / len(end.told)


def test_figures_and_efficiency():
    match = stacked(HANDS, Clue(1, color=Color.BLUE), Play(5), Discard(1))
    assert figures(match) == [(0, 25, 8, 17), (0, 25, 7, 17), (1, 25, 7, 17), (1, 24, 8, 17)]
    assert efficiency(match.state) == 2
    assert efficiency(match.states[0]) is None


def test_a_misplay_and_a_lost_last_copy_are_mistakes_with_partners_advice():
    match = stacked(HANDS, Play(2), Clue(0, rank=5), Discard(1), Play(5))
    advice = [
        "Partner would have given Bruno the clue “blue”.",
        "Asking Bruno to play the blue 1, which fits right now.",
    ]
    assert remarks(analyse(match.record).points) == {
        0: ["A mistake: it burnt a fuse.", *advice],
        2: [
            "The best score within reach fell from 25 to 24.",
            "A mistake: it was the last copy.",
            "With all cards known, playing the red 1 was better.",
            *advice,
        ],
    }


def test_a_five_lost_from_the_chop_is_a_missed_save_and_is_not_excused():
    match = stacked("r5 g3 g3 y4 w4  b3 b3 y3 g4 w3", Clue(1, rank=4), Clue(0, rank=4), Discard(0))
    analysis = analyse(match.record)
    assert remarks(analysis.missed_saves) == {
        1: ["There was a token to save Ada’s red 5, which was lost at move 3."]
    }
    assert "A mistake: it was the last copy." in remarks(analysis.points)[2]
    assert not any("the same" in remark for remark in remarks(analysis.points)[2])


def test_a_last_copy_that_nobody_could_save_is_bad_luck():
    clues = Clue(1, rank=1), Clue(0, rank=1)
    match = stacked("g4 r1 r2 y1 w1  g4 b1 b2 g1 w2", *clues, Discard(0), Discard(5))
    analysis = analyse(match.record)
    assert remarks(analysis.points)[3][1].startswith("Bad luck") and not analysis.missed_saves


def test_the_best_score_respects_the_turns_left():
    ones = "r1 r1 y1 y1 g1 g1 b1 b1 w1 w1 r2 y2 g2 b2 w2 r3 y3 g3"
    match = stacked(ones, players=5)
    while figures(match)[-1].pace >= 0:
        moves = legal_moves(match.state)
        spare = [move for move in moves if isinstance(move, Discard) and move.card < 18]
        match.play(spare[0] if spare else moves[-1])
    assert figures(match)[-1].best < 25
    assert analyse(match.record, positions=5000).reach[-1].most < 25


def before_the_last_card(**options):
    """Only the red 4, which is the deck's last card, and the red 5 in a hand are missing."""
    needed = [f"{suit}{rank}" for suit in "ygbw" for rank in range(1, 6)] + ["r1", "r2", "r3"]
    spare = [f"{suit}{rank}" for suit in "rygbw" for rank in (1, 1, 2, 3)]
    match = stacked(" ".join(["r4", "r5", *needed, *spare, "y4 g4 b4 w4 r4"]), **options)
    for move in (Clue(1, rank=4), Clue(0, rank=4), Discard(0)):
        match.play(move)
    while (state := match.state).next_card < len(state.deck) - 1:
        hand, moves = state.hands[state.seat], legal_moves(state)
        plays = [Play(card) for card in hand if fits_now(state, state.deck[card])]
        discards = [Discard(card) for card in hand if card >= 2 + len(needed)]
        match.play(next(move for move in (*plays, *discards, moves[-1]) if move in moves))
    assert state.score == len(needed)
    return state


def test_the_search_plays_the_last_card_from_the_deck_where_that_is_allowed():
    assert Solver([before_the_last_card()]).solve() == [(24, 24)]
    solver = Solver([before_the_last_card(deck_plays=True)])
    assert solver.solve() == [(25, 25)]
    assert solver.better_move(0) == Play(49)


def test_the_score_within_reach_never_rises_and_ends_at_the_score():
    for seats in (2, 4):
        match = played(("partner",) * seats, 1)[0]
        reach = [each.least for each in analyse(match.record).reach]
        assert reach == sorted(reach, reverse=True) and reach[-1] == match.state.score


def test_a_search_that_runs_out_says_so():
    match = play_loosely(dealt(3, 1), 1)
    assert "ran out of time" in str(analyse(match.record, positions=1).limits[-1])


def test_the_reported_game_was_lost_at_move_47(shared_data):
    match = registry.load(shared_data / "reported" / "review-blames-wrong-move.tabletop")
    found = remarks(analyse(match.record).points)
    assert list(found) == [46]
    assert found[46][2] == "With all cards known, playing the green 2 was better."


def test_pace_counts_the_turns_left_in_the_last_round():
    match = play_loosely(dealt(5, 2), 2, care=1)
    last = figures(match)[-1]
    assert (match.state.turns_left, last.score, last.best, last.pace) == (1, 25, 25, 1)


def test_par_is_the_same_deal_played_by_oracles():
    original = play_loosely(dealt(3, first=1), 1).record
    score, record = par(original)
    match = Match(RULES, record)
    assert (record.setup, record.extras["bots"]) == (original.setup, ["oracle"] * 3)
    assert match.over and match.state.score == score > 18


def test_games_that_people_played_can_be_reviewed(shared_data):
    paths = sorted((shared_data / "hanabi-live/human").glob("*.json"))
    assert len(paths) == 101
    for path in paths[::5]:
        match = registry.load(path)
        analysis = analyse(match.record, positions=2000)
        assert figures(match)[-1].score == sum(match.state.fireworks)
        assert len(analysis.points) >= match.state.misplays
        assert all(each.least >= match.state.score for each in analysis.reach), path.name
