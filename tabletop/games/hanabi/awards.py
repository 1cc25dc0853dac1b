"""The awards of a game of Hanabi."""

from collections import Counter
from collections.abc import Iterator

from tabletop.core.awards import Award, Earned, highest
from tabletop.core.messages import translate
from tabletop.games.hanabi.adapter import HanabiMatch
from tabletop.games.hanabi.model.state import (
    FUSE_TOKENS,
    Clued,
    Discarded,
    Misplayed,
    Played,
    State,
)

BEST_CLUE = translate("awards", "Best Clue")
NERVES = translate("awards", "Nerves of Steel")
LIFESAVER = translate("awards", "Lifesaver")
MIND_READER = translate("awards", "Mind Reader")
FINISHER = translate("awards", "Finishing Touch")
BUILDER = translate("awards", "Master Builder")
GUIDE = translate("awards", "Helpful Guide")
TIDY = translate("awards", "Tidy Hands")
DAREDEVIL = translate("awards", "Daredevil")


class _Counts:
    """What each seat did."""

    def __init__(self, match: HanabiMatch) -> None:
        self.best_clue: Counter[int] = Counter()
        self.saves: Counter[int] = Counter()
        self.clues: Counter[int] = Counter()
        self.plays: Counter[int] = Counter()
        self.unclued_plays: Counter[int] = Counter()
        self.last_fuse_plays: Counter[int] = Counter()
        self.finishes: Counter[int] = Counter()
        self.discards: Counter[int] = Counter()
        self.misplays: Counter[int] = Counter()
        self._end = match.state
        self._touched: set[int] = set()
        for before, (action, *_) in zip(match.states, match.events, strict=False):
            match action:
                case Clued():
                    self._clued(before, action)
                case Played():
                    self._played(before, action)
                case Discarded():
                    self.discards[action.seat] += 1
                case Misplayed():
                    self.misplays[action.seat] += 1

    def _clued(self, before: State, clue: Clued) -> None:
        new = set(clue.touched) - self._touched
        self._touched |= new
        played = len(new.intersection(self._end.played))
        self.clues[clue.seat] += 1
        self.best_clue[clue.seat] = max(self.best_clue[clue.seat], played)
        kept = new.difference(self._end.discards)
        self.saves[clue.seat] += sum(_is_last_of_its_kind(before, card) for card in kept)

    def _played(self, before: State, play: Played) -> None:
        self.plays[play.seat] += 1
        self.unclued_plays[play.seat] += play.card not in self._touched
        self.last_fuse_plays[play.seat] += before.misplays == FUSE_TOKENS - 1
        self.finishes[play.seat] += before.fireworks[play.face.suit] == before.variant.height - 1


def _is_last_of_its_kind(state: State, card: int) -> bool:
    """Whether every other copy has been thrown away."""
    face = state.deck[card]
    return state.deck.count(face) - sum(state.deck[gone] == face for gone in state.discards) == 1


def earned(match: HanabiMatch) -> Iterator[Earned]:
    counts = _Counts(match)
    for seat, n in highest(counts.best_clue):
        reason = translate("awards", "One clue showed %n card(s) for the fireworks.", None, n)
        yield seat, Award(BEST_CLUE, reason, "art/hanabi/clue")
    for seat in +counts.last_fuse_plays:
        reason = translate("awards", "Played a right card on the last fuse.")
        yield seat, Award(NERVES, reason, "art/tokens/fuse-short")
    for seat, n in highest(counts.unclued_plays):
        reason = translate("awards", "Played %n right card(s) without a clue.", None, n)
        yield seat, Award(MIND_READER, reason, "art/bursts/m")
    for seat, n in highest(counts.finishes):
        reason = translate("awards", "Finished %n firework(s).", None, n)
        yield seat, Award(FINISHER, reason, "art/bursts/y")
    for seat, n in highest(counts.saves):
        reason = translate("awards", "Kept %n last card(s) safe with a clue.", None, n)
        yield seat, Award(LIFESAVER, reason, "art/hanabi/lantern")
    for seat, n in highest(counts.plays):
        reason = translate("awards", "Added %n card(s) to the fireworks.", None, n)
        yield seat, Award(BUILDER, reason, "art/hanabi/rocket")
    for seat, n in counts.clues.items():
        reason = translate("awards", "Gave %n clue(s).", None, n)
        yield seat, Award(GUIDE, reason, "art/bursts/b")
    for seat, n in counts.discards.items():
        reason = translate("awards", "Made room with %n discard(s).", None, n)
        yield seat, Award(TIDY, reason, "art/bursts/g")
    for seat, n in counts.misplays.items():
        reason = translate("awards", "Took a chance on %n card(s).", None, n)
        yield seat, Award(DAREDEVIL, reason, "art/bursts/r")
