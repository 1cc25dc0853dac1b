"""Two games that differ only in what a viewer may not know must look the same to that viewer."""

import random

import pytest
from PySide6.QtCore import Qt

from tabletop.core.match import Match
from tabletop.core.rules import Audience
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.model import card_aids
from tabletop.games.hanabi.model.view import view_of
from tabletop.ui.theme import sound
from tests.games.hanabi.exposure import exposure, words
from tests.games.hanabi.helpers import any_options, cut, dealt, play_loosely, played_by, twin

Key = Qt.Key


def position(seed, players, moves, **options):
    match = play_loosely(dealt(players, seed, **options), seed, moves, care=1)
    for seat in range(players):
        match.add_aside({"seat": seat, "card": match.state.hands[0][0], "note": f"hunch {seat}"})
    return match


def test_no_view_or_history_depends_on_hidden_cards():
    changed = 0
    for seed in range(60):
        chance = random.Random(seed)
        players = 2 + seed % 4
        match = position(seed, players, chance.randrange(40), **any_options(chance))
        seat = chance.randrange(players)
        for viewer, hidden in ((seat, [seat]), (Audience.PUBLIC, range(players))):
            other = twin(match, hidden, seed)
            changed += view_of(other.state, Audience.REVEALED) != view_of(
                match.state, Audience.REVEALED
            )
            assert view_of(other.state, viewer) == view_of(match.state, viewer)
            assert other.history(viewer) == match.history(viewer)
    assert changed > 110


def test_what_an_owner_really_knows_would_give_the_viewers_cards_away():
    """So the test of every hand as its owner knows it, below, has something to catch."""
    match = position(3, 3, 30)
    viewer = match.state.seat
    owner = (viewer + 1) % 3
    one, other = (view_of(m.state, owner) for m in (match, twin(match, [viewer], 3)))
    assert card_aids.possibilities(one, owner) != card_aids.possibilities(other, owner)


def tour(robot, table):
    """Open the curtain and use every aid on every hand."""
    if table.has_curtain:
        robot.key(Key.Key_Return)
    yield exposure(robot)
    robot.key(Key.Key_2)
    yield exposure(robot)
    for _ in table.latest.view.players[1:]:
        robot.key(Key.Key_Up, Key.Key_E)
        assert table.player.picked.as_owner
        yield exposure(robot)
    robot.key(Key.Key_H)
    robot.wait_until(lambda: not table.player.picked.as_owner, "a hint")
    yield exposure(robot)
    robot.key(Key.Key_L, Key.Key_End)
    yield exposure(robot)
    robot.key(Key.Key_L)


@pytest.mark.parametrize(
    ("players", "moves", "options"),
    [(2, 0, {}), (3, 30, {}), (5, 34, {"sixth_suit": "rainbow", "deck_plays": True})],
)
def test_a_private_view_shows_nothing_of_its_own_cards(robot, sit, players, moves, options):
    match = position(3, players, moves, **options)
    other = twin(match, [match.state.seat], 3)
    hand = match.state.hands[match.state.seat]
    assert [match.state.deck[c] for c in hand] != [other.state.deck[c] for c in hand]
    assert list(tour(robot, sit(match))) == list(tour(robot, sit(other)))


@pytest.mark.parametrize("kind", ["partner", "novice"])
def test_nor_do_computer_players_reasons(robot, sit, kind):
    match = Match(RULES, cut(played_by(kind, 3), 30))
    seen = []
    for game in (match, twin(match, [0], 1)):
        table = sit(game, bots=[None, kind, kind])
        robot.wait_until(lambda table=table: not table.bot_reasons.waiting, "the reasons")
        seen.append(exposure(robot))
    assert seen[0] == seen[1]
    assert any("reason is shown after the game" in text for text in seen[0][0])


def test_the_public_table_shows_nothing_of_any_hand_even_just_after_a_look(robot, sit):
    match = position(5, 4, 21, sixth_suit="full")
    seen = []
    for game in (match, twin(match, range(4), 5)):
        table = sit(game, bots=["partner", None, None, None])
        before = exposure(robot)
        robot.key(Key.Key_Return, Key.Key_H)
        robot.wait_until(lambda table=table: table.player.picked.seat is not None, "a hint")
        robot.key(Key.Key_Backspace, Key.Key_Up, Key.Key_Escape)
        after = exposure(robot)
        assert after[1] == before[1]
        assert not any("hunch" in text or "reason" in text for text in after[0])
        seen.append((before, after))
    assert seen[0] == seen[1]


def test_the_comparison_sees_a_card_that_may_be_seen(robot, sit):
    match = position(3, 2, 0)
    seen = []
    for game in (match, twin(match, [1], 3)):
        sit(game)
        robot.key(Key.Key_Return)
        seen.append(exposure(robot))
    assert seen[0][0] != seen[1][0] and seen[0][1] != seen[1][1]


def test_a_game_in_progress_does_not_show_its_deal_number(robot, sit):
    sit(dealt(), seed=271828)
    robot.key(Key.Key_F10)
    assert not robot.buttons("Save to a file")
    assert not any("271828" in text for text in words(robot))


def test_no_sound_depends_on_a_hidden_card(robot, sit, monkeypatch):
    match, heard = position(2, 3, 0), []
    monkeypatch.setattr(sound, "play", lambda name: heard[-1].append(name))
    for game in (match, twin(match, range(3), 2)):
        heard.append([])
        sit(game)
        robot.key(Key.Key_Return, Key.Key_1, Key.Key_Right, Key.Key_E, Key.Key_Up, Key.Key_5)
        robot.key(Key.Key_Backspace, Key.Key_Up, Key.Key_Return)
    assert heard[0] == heard[1]
    assert "chime" in heard[0]
