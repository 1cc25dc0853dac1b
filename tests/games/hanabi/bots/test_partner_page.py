"""What the page "Playing with Partner" promises, checked on whole games from the true cards."""

from itertools import product

import pytest

from tabletop.core.rules import Audience
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.bots.conventional.player import ConventionalPlayer
from tabletop.games.hanabi.display.partner_text import PARTS
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.state import Clued, Discarded, Play
from tests.games.hanabi.bots.helpers import played
from tests.games.hanabi.helpers import stacked


def test_the_page_warns_that_a_signal_is_obeyed_on_the_last_fuse():
    hands = "r5 r4 g3 y4 w4  b4 b5 y3 g4 w3"
    match = stacked(hands, Play(0), Play(5), Clue(1, rank=4), variant="Duck (5 Suits)")
    assert match.state.misplays == 2
    decision = ConventionalPlayer().decide(RULES.view(match.state, 1), match.history(1))
    assert decision.move == Play(8)
    said = [str(text) for part in PARTS for text in part.paragraphs]
    assert any("Duck" in text and "even on the last fuse" in text for text in said)


def moves(seats, kind):
    for number in range(1, 9):
        match, decisions = played(("partner",) * seats, number)
        for index, (action, *_) in enumerate(match.events):
            if isinstance(action, kind):
                state = match.states[index]
                yield (
                    action,
                    str(decisions[index].reason),
                    Knowledge.of(RULES.view(state, Audience.REVEALED)),
                )


@pytest.mark.parametrize("seats", [2, 4])
def test_a_clue_asks_for_a_play_or_saves_the_chop_but_for_the_stated_exceptions(seats):
    checked = 0
    for clued, _, table in moves(seats, Clued):
        fresh = [card for card in clued.touched if not table.touched[card]]
        may_pass = not table.may_discard or table.chop(clued.seat) is None or table.pace <= seats
        if not fresh or may_pass:
            continue
        chop = table.chop(clued.clue.to)
        focus = chop if chop in fresh else max(fresh)
        face, held = table.faces[focus], 0
        for seat, card in product(range(seats), range(len(table.faces))):
            if card in table.hands[seat] and (table.touched[card] or card in clued.touched):
                held |= table.faces[card]
        missing = sum(table.ahead.before(face)) & ~held
        is_play = face & table.useful and missing.bit_count() <= (seats > 2)
        is_save = focus == chop and (face & table.critical or clued.clue.rank == 2)
        is_trash = not table.reach(clued.clue) & table.useful
        fills_in = len(fresh) < len(clued.touched)
        assert is_play or is_save or is_trash or fills_in or table.faces[chop] & table.critical
        checked += 1
    assert checked > 50


@pytest.mark.parametrize("seats", [2, 4])
def test_a_discard_is_the_chop_or_a_card_taken_to_be_useless(seats):
    for discard, reason, table in moves(seats, Discarded):
        chop = table.chop(discard.seat)
        is_useless = "needed" in reason or not table.faces[discard.card] & table.useful
        assert discard.card == chop or chop is None or is_useless, reason
