from tabletop.games.hanabi.bots.reasons import chop
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.variants import catalogue
from tabletop.games.hanabi.words import special, suit_looks
from tests.games.hanabi.helpers import stacked


def test_every_variant_says_what_is_special_in_three_sentences_at_most():
    silent = [
        name
        for name, recipe in catalogue.recipes().items()
        if not 1 <= len(special.in_brief(Options(recipe.variant))) <= 3
    ]
    assert silent == [catalogue.PLAIN.name]


def test_card_cycling_goes_by_place_while_the_chop_goes_by_age():
    match = stacked("r1 r1 r1 r2 r2  b1 b2 b3 b4 b5", card_cycle=True)
    match.add_aside({"seat": 0, "order": [4, 3, 0, 1, 2]})
    match.play(Clue(1, rank=1))
    assert match.state.hands[0] == (2, 4, 3, 0, 1)
    assert "rightmost" in str(special.in_brief(match.state.options)[0])
    view = match.rules.view(match.state, 0)
    assert chop(view, 0) == Knowledge.of(view).chop(0) == 0


def test_the_sentences_follow_the_variant():
    options = Options(catalogue.named("Black & Pink (5 Suits)"))
    assert sorted(map(str, special.in_brief(options))) == [
        "The “black” cards: there is only one of each number.",
        "The “pink” cards: every number clue touches them.",
    ]


def symbol_and_sky(look):
    """A look is a colour's letter, or a whole recipe."""
    parts = look.split("_")
    return (parts[1], parts[3]) if parts[1:] else (look, "")


def test_no_two_suits_of_a_game_share_a_symbol():
    for name, recipe in catalogue.recipes().items():
        looks = suit_looks.suit_looks(recipe.variant)
        symbols = {symbol_and_sky(look) for look in looks}
        assert len(symbols) == len(looks), name


def test_the_single_and_the_rainbow_sixth_suits_look_different():
    names = set(catalogue.SIXTH_SUITS.values()) - {catalogue.PLAIN.name}
    assert len({suit_looks.suit_looks(catalogue.named(name))[-1] for name in names}) == 4
