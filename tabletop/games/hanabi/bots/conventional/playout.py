"""Playing out the last few turns, on guesses at the cards that a seat cannot see.

The players in a guess follow a few simple rules and never look at the deck. That foretells a real
ending better than a search does, which lets them plan for cards that they could not know of.
"""

from collections.abc import Collection, Sequence

from tabletop.core.bots import random_source
from tabletop.games.hanabi.bots.common import FIVES, has_plain_ending, next_up
from tabletop.games.hanabi.bots.conventional.beliefs import Beliefs
from tabletop.games.hanabi.bots.conventional.outlook import Outlook
from tabletop.games.hanabi.model.cards import Clue, bits_of_suit
from tabletop.games.hanabi.model.knowledge import Knowledge
from tabletop.games.hanabi.model.masks import singles
from tabletop.games.hanabi.model.sampler import guess_hidden_cards
from tabletop.games.hanabi.model.state import CLUE_TOKENS, Discard, Move

Candidate = tuple[Move, Collection[int]]
"""A move, and the cards that it tells their owners about."""


def in_reach(beliefs: Beliefs) -> bool:
    """Whether the end of the game is near enough, and plain enough, to be played out."""
    return beliefs.table.deck_left <= beliefs.style.end_cards and has_plain_ending(beliefs.table)


def points_ahead(outlook: Outlook, candidates: Sequence[Candidate]) -> list[float]:
    """For each move, the mean of the points that follow. The end must be `in_reach`."""
    beliefs, table, mine = outlook.beliefs, outlook.table, outlook.mine
    guesses, totals, faces = beliefs.style.guesses, [0] * len(candidates), table.faces[:]
    kept = {card for hand in table.hands for card in hand if beliefs.is_kept(card)}
    source = random_source(table.turn, mine, table.faces)
    for _ in range(guesses):
        own, deck = guess_hidden_cards(table, mine, source)
        for card, face in zip(table.hands[table.me], own, strict=True):
            faces[card] = face
        for index, (move, told) in enumerate(candidates):
            totals[index] += _Ending(table, faces, deck, kept.union(told), move).play_out()
    return [total / guesses for total in totals]


class _Ending:
    """One guess, from just after one move. A card is `known` if it will be played in its turn."""

    def __init__(
        self, table: Knowledge, faces: list[int], deck: list[int], known: set[int], move: Move
    ) -> None:
        self._seats, self._seat, self._deck = table.seats, table.me, deck[:]
        self._by_bit = table.variant.by_bit
        self._needed, self._tokens, self._points = table.useful, int(table.clues), 0
        self._last_turns = table.turns_left or table.seats
        self._known, self._untold = [0] * table.seats, [0] * table.seats
        gone = None if isinstance(move, Clue) else move.card
        for seat, hand in enumerate(table.hands):
            for card in hand:
                if card != gone:
                    (self._known if card in known else self._untold)[seat] |= faces[card]
        if gone is None:
            self._end_turn(tokens=-1)
        elif isinstance(move, Discard):
            self._end_turn(tokens=1, draws=True)
        else:
            self._play(faces[gone] & table.playable)

    def play_out(self) -> int:
        while self._needed and self._last_turns:
            playable = next_up(self._needed)
            if fitting := self._known[self._seat] & playable:
                self._play(max(singles(fitting), key=self._urgency))
            elif self._tokens and (self._tell() or self._should_stall(playable)):
                self._end_turn(tokens=-1)
            else:
                self._end_turn(tokens=1, draws=True)
        return self._points

    def _play(self, face: int) -> None:
        self._needed &= ~face
        self._points += bool(face)
        self._end_turn(tokens=bool(face & FIVES), draws=True)

    def _end_turn(self, tokens: int, draws: bool = False) -> None:
        self._tokens = min(self._tokens + tokens, CLUE_TOKENS)
        if not self._deck:
            self._last_turns -= 1
        elif draws:
            self._untold[self._seat] |= self._deck.pop()
        self._seat = (self._seat + 1) % self._seats

    def _urgency(self, face: int) -> int:
        """First a 5 if a token is lacking, then a card that lets another on, then low ones."""
        rank = self._by_bit[face].rank
        if face & FIVES:
            return (0 if self._tokens else 9) - rank
        following = face << 1 & self._needed & ~self._known[self._seat]
        return 8 * any(following & hand for hand in self._known + self._untold) - rank

    def _later_seats(self) -> list[int]:
        turns = self._seats if self._deck else self._last_turns
        return [(self._seat + step) % self._seats for step in range(1, turns)]

    def _tell(self) -> bool:
        """Give the next player who holds a card that fits soon a clue on its firework."""
        known = 0
        for hand in self._known:
            known |= hand
        left = self._needed
        while coming := next_up(left) & known:
            left &= ~coming
        wanted = next_up(left)
        for seat in self._later_seats():
            if found := self._untold[seat] & wanted:
                suit = self._by_bit[singles(found)[0]].suit
                self._known[seat] |= self._untold[seat] & ~known & bits_of_suit(suit)
                return True
        return False

    def _should_stall(self, playable: int) -> bool:
        """A discard is forbidden; or turns are short, and someone else has a card to play."""
        spare_turns = len(self._deck) + self._last_turns - self._needed.bit_count()
        someone_can_play = any(self._known[seat] & playable for seat in self._later_seats())
        return self._tokens == CLUE_TOKENS or (spare_turns < self._seats and someone_can_play)
