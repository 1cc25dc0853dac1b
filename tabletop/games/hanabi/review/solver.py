"""The best score that can still be reached by players who know every card, the deck's too."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from tabletop.games.hanabi.model.masks import singles
from tabletop.games.hanabi.model.state import (
    CLUE_TOKENS,
    Discard,
    Ending,
    Play,
    State,
    with_token_won,
)
from tabletop.games.hanabi.model.variants.order import Ahead, ahead
from tabletop.games.hanabi.model.variants.twists import Order
from tabletop.games.hanabi.model.variants.variant import Stacks

POSITIONS = 40_000
"""How many positions one game's search may visit, so that it always ends alike, and soon."""
_SHARE = 3
"""The search from one state may use up a third of the positions that are left."""


class Reach(NamedTuple):
    """The best score lies between these. They differ only where the search ran out of positions."""

    least: int
    most: int


class _Position(NamedTuple):
    """Hands hold faces, sorted, with 0 for any that is useless."""

    hands: tuple[tuple[int, ...], ...]
    stacks: Stacks
    top: int
    tokens: float
    seat: int
    turns_left: int | None


class _Step(NamedTuple):
    """A move, of which any clue counts as waiting."""

    effect: type[Play | Discard] | None
    face: int = 0
    from_deck: bool = False
    """Whether the card is the deck's last, which a house rule lets a player play blind."""


class _OutOfPositions(Exception):
    pass


class Solver:
    """It takes a clue to be possible whenever there is a token, and never misplays on purpose."""

    def __init__(self, states: Sequence[State], positions: int = POSITIONS) -> None:
        self._states, self._left, self._stop_at = states, positions, 0
        self._options, self._variant = states[0].options, states[0].variant
        self._deck = [face.bit for face in states[0].deck]
        self._to_come = [*accumulate(reversed(self._deck), or_, initial=0)][::-1]
        """The faces in the deck from each index on."""
        self._below: dict[_Position, int] = {}
        """For positions that were searched, a score that they cannot reach."""
        self._first_steps: dict[int, _Step] = {}

    def solve(self) -> list[Reach]:
        """For each state. It works backwards, since what was reached later was in reach before."""
        found: list[Reach] = []
        for index, state in reversed(list(enumerate(self._states))):
            found.append(self._reach(index, state, found[-1].least if found else 0))
        found.reverse()
        ceilings = accumulate((each.most for each in found), min)
        return [each._replace(most=most) for each, most in zip(found, ceilings, strict=True)]

    def better_move(self, index: int) -> Play | Discard | None:
        """After `solve`: what would have kept more in reach than the move made; None for a clue."""
        state = self._states[index]
        effect, face, from_deck = self._first_steps.get(index, _Step(None))
        if from_deck:
            return Play(state.next_card)
        useful = self._ahead(self._position(state)).useful
        cards = (c for c in sorted(state.hands[state.seat]) if self._deck[c] & useful == face)
        return effect(next(cards)) if effect else None

    def _reach(self, index: int, state: State, least: int) -> Reach:
        if state.ending is Ending.EXPLOSION:
            return Reach(0, 0)
        position, least = self._position(state), max(least, len(state.played))
        most = self._ceiling(position, self._ahead(position))
        self._stop_at = self._left - self._left // _SHARE
        try:
            while least < most:
                if step := self._way_to(position, least + 1):
                    least, self._first_steps[index] = least + 1, step
                else:
                    most = least
        except _OutOfPositions:
            pass
        return Reach(least, max(least, most))

    def _position(self, state: State) -> _Position:
        hands = tuple(tuple(sorted(self._deck[card] for card in hand)) for hand in state.hands)
        return _Position(
            hands, state.stacks, state.next_card, state.clues, state.seat, state.turns_left
        )

    def _ahead(self, position: _Position) -> Ahead:
        alive = self._to_come[position.top]
        for hand in position.hands:
            for face in hand:
                alive |= face
        return ahead(self._variant, position.stacks, alive)

    def _ceiling(self, position: _Position, possible: Ahead) -> int:
        """No more than the cards allow, nor than there are turns for, once each card has come."""
        score, seats, last = (
            sum(map(len, position.stacks)),
            len(position.hands),
            len(self._deck) - 1,
        )
        if self._options.all_or_nothing:
            return possible.best_score
        if position.turns_left is not None:
            return min(possible.best_score, score + position.turns_left)
        most = min(possible.best_score, score + last + 1 - position.top + seats)
        if self._variant.twists.order is Order.FIXED:
            seen = sum({face for hand in position.hands for face in hand})
            late, waiting = [], 0
            for index in range(position.top, last + 1):
                if self._deck[index] & possible.useful & ~seen:
                    late.append(index)
                    seen |= self._deck[index]
            for index in reversed(late):
                chain = self._deck[index]
                while more := possible.after(chain) & ~chain:
                    chain |= more
                waiting |= chain
                turns = last - index + seats + self._options.deck_plays
                most = min(most, possible.best_score - waiting.bit_count() + turns)
        return most

    def _way_to(self, position: _Position, target: int) -> _Step | None:
        """The first step of a way to a score, if there is one."""
        if sum(map(len, position.stacks)) >= target:
            return _Step(None)
        possible = self._ahead(position)
        useful = possible.useful
        hands = tuple(tuple(sorted(face & useful for face in hand)) for hand in position.hands)
        position = position._replace(hands=hands)
        if self._below.get(position, target + 1) <= target:
            return None
        self._left -= 1
        if self._left < self._stop_at:
            raise _OutOfPositions
        if self._ceiling(position, possible) >= target:
            for step in self._steps(position, possible):
                if self._way_to(self._after(position, step), target):
                    return step
        self._below[position] = target
        return None

    def _steps(self, position: _Position, possible: Ahead) -> Iterator[_Step]:
        """The likeliest first."""
        hand = position.hands[position.seat]
        held = sum(set(hand))
        for face in sorted(singles(held & possible.playable), key=possible.loss, reverse=True):
            yield _Step(Play, face)
        blind = self._options.deck_plays and position.top == len(self._deck) - 1
        if blind and self._deck[-1] & possible.playable:
            yield _Step(Play, self._deck[-1], from_deck=True)
        if position.tokens >= 1:
            yield _Step(None)
        if position.tokens < CLUE_TOKENS or self._variant.inverted:
            if 0 in hand:
                yield _Step(Discard)
                return
            others = [face for each in position.hands for face in each]
            spare = self._to_come[position.top]
            for face in sorted(
                singles(held), key=lambda f: (others.count(f) < 2, not f & spare, possible.loss(f))
            ):
                yield _Step(Discard, face)

    def _after(self, position: _Position, step: _Step) -> _Position:
        hands, stacks, top, tokens, seat, turns_left = position
        turns_left = None if turns_left is None else turns_left - 1
        following = (seat + 1) % len(hands)
        if step.effect is None:
            return _Position(hands, stacks, top, tokens - 1, following, turns_left)
        wins_token = step.effect is Discard
        if step.effect is Play:
            face = self._variant.by_bit[step.face]
            stacks = (
                *stacks[: face.suit],
                (*stacks[face.suit], face.rank),
                *stacks[face.suit + 1 :],
            )
            finished = len(stacks[face.suit]) == self._variant.height
            wins_token = finished and not self._variant.twists.face_down
        hand = list(hands[seat])
        if top < len(self._deck):
            hand, top = [*hand, self._deck[top]], top + 1
            if top == len(self._deck) and not self._options.all_or_nothing:
                turns_left = len(hands)
        hand.remove(step.face)  # After the draw, so that it may be the card from the deck.
        hands = (*hands[:seat], tuple(hand), *hands[seat + 1 :])
        tokens = with_token_won(tokens, self._variant) if wins_token else tokens
        return _Position(hands, stacks, top, tokens, following, turns_left)
