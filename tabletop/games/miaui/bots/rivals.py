"""Guessing the other seats' divers from their hands, their piles and how they have played."""

from collections.abc import Sequence
from math import exp

from tabletop.games.miaui.bots.odds import Mix, Odds, any_of, mix, odds, worth
from tabletop.games.miaui.bots.values import Appraiser, unseen
from tabletop.games.miaui.cards import ROUNDS
from tabletop.games.miaui.memory import Round

_KEENNESS = (0.0, 0.25, 0.6)
"""How strongly a rival may prefer a diver, per point that it promises. 0 is playing at random."""
_PRIOR = (0.3, 0.4, 0.3)
_USUAL_CATCH = 3.0
_STRONGEST_PULL = 12.0

Belief = Sequence[float]
"""How likely each degree of keenness is."""


def naive_odds(hands: Sequence[Sequence[int]], kiti: int | None) -> list[Odds]:
    """Each seat's odds if everybody else sent any diver."""
    mixes = [any_of(hand) for hand in hands]
    return [odds(seat, hand, mixes, kiti) for seat, hand in enumerate(hands)]


def guess(naive: Odds, values: Sequence[float], belief: Belief) -> Mix:
    """What a rival is likely to send when the spaces are worth `values` to it."""
    weights = dict.fromkeys(naive, 0.0)
    for share, choice in zip(belief, _choices(naive, values), strict=True):
        for diver, chance in choice.items():
            weights[diver] += share * chance
    return mix(weights)


def beliefs(rounds: Sequence[Round], seats: int) -> list[Belief]:
    """How keen each seat seems, by Bayes' rule over the divers that it has shown."""
    found: list[Belief] = [_PRIOR] * seats
    for index, (piles, hands, reveal, _) in enumerate(rounds):
        appraiser = Appraiser(unseen(rounds[:index], reveal.lagoon), ROUNDS - reveal.round)
        for seat, naive in enumerate(naive_odds(hands, reveal.kiti)):
            choices = _choices(naive, appraiser.spaces(reveal.lagoon, piles[seat]))
            shown = reveal.divers[seat]
            weights = [old * new[shown] for old, new in zip(found[seat], choices, strict=True)]
            found[seat] = [weight / sum(weights) for weight in weights]
    return found


def _choices(naive: Odds, values: Sequence[float]) -> list[dict[int, float]]:
    """For each keenness, the chance of each diver: likelier the more it gains over a usual day."""
    surplus = [value - _USUAL_CATCH for value in values]
    gains = {diver: worth(chances, surplus) for diver, chances in naive.items()}
    best = max(gains.values())
    choices = []
    for keenness in _KEENNESS:
        weights = {
            diver: exp(keenness * max(gain - best, -_STRONGEST_PULL))
            for diver, gain in gains.items()
        }
        whole = sum(weights.values())
        choices.append({diver: weight / whole for diver, weight in weights.items()})
    return choices
