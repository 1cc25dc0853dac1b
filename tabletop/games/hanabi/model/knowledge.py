"""What one viewer can work out about every card. The aids and the computer players share it.

It is made from a view, or followed event by event from the deal, and never sees a state.
"""

from functools import cache
from typing import NamedTuple, Self

from tabletop.games.hanabi.model.cards import Clue, ClueKind, Face
from tabletop.games.hanabi.model.masks import is_single, singles, weight
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.state import (
    CLUE_TOKENS,
    FUSE_TOKENS,
    Action,
    Buried,
    Clued,
    Discarded,
    Drew,
    Played,
    with_token_won,
)
from tabletop.games.hanabi.model.variants.order import ahead
from tabletop.games.hanabi.model.variants.twists import Order
from tabletop.games.hanabi.model.variants.variant import Stacks, Variant
from tabletop.games.hanabi.model.view import View

NO_SEAT = -1


class Opening(NamedTuple):
    """What a viewer sees before the first move."""

    me: int
    """The viewer's seat, or `NO_SEAT`."""
    seats: int
    options: Options
    dealt: tuple[Face | None, ...]

    @classmethod
    def of(cls, view: View) -> "Opening":
        me = view.viewer if isinstance(view.viewer, int) else NO_SEAT
        return cls(me, len(view.hands), view.options, view.dealt)


@cache
def _clues_to(seat: int, variant: Variant) -> tuple[tuple[Clue, int], ...]:
    return tuple((Clue(seat, *named), reach) for named, reach in variant.reaches.items())


class Knowledge:
    """Cards are deck indexes, hands run from oldest to newest, and faces are masks.

    Where plays are face down, the fireworks and misplays here are the viewer's best reckoning.
    """

    def __init__(self, opening: Opening) -> None:
        self.me, self.seats, self.options, dealt = opening
        self.variant = variant = self.options.variant
        self.left = {face.bit: copies for face, copies in variant.copies.items()}
        """The copies of each face that are neither played nor discarded."""
        self.unseen = dict(self.left)
        """The copies that the viewer has not seen: in the deck, or in the viewer's hand."""
        self.alive = self.unseen_faces = self.all_faces = variant.all_faces
        self.deck_left = len(variant.deck)
        self.faces = [0] * self.deck_left
        """Each card's face, or 0 while the viewer has not seen it."""
        self.told = [self.all_faces] * self.deck_left
        """The faces that agree with what each card's owner heard of the clues."""
        self.touched = [False] * self.deck_left
        self.hands: list[list[int]] = [[] for _ in range(self.seats)]
        self.clues: float = CLUE_TOKENS
        self.misplays = self.score = self.turn = 0
        self.turns_left: int | None = None
        self.stacks: Stacks = ((),) * len(variant.suits)
        self.played = 0
        self.maybe_played = 0
        """What the viewer's own face-down plays may have been."""
        self.barred_clue: ClueKind | None = None
        self._offers = [_clues_to(seat, variant) for seat in range(self.seats)]
        size = len(dealt) // self.seats
        for card, face in enumerate(dealt):
            self.draw(Drew(card // size, card, face))
        self._sort_faces()

    @classmethod
    def of(cls, view: View) -> Self:
        """From what lies on the table now, with no memory of the cards that lie face down."""
        known = cls(Opening.of(view)._replace(dealt=()))
        for seat, hand in enumerate(view.hands):
            known.hands[seat] = sorted(held.card for held in hand)
            for held in hand:
                if held.face:
                    known._see(held.card, held.face.bit)
                for clued in (*held.touched_by, *held.missed_by):
                    known._hear(held.card, clued)
        for card, face in (*view.played, *view.discards):
            known._see(card, face.bit)
            known._use_up(face.bit)
        known.played = sum(face.bit for _, face in view.played)
        known.stacks, known.score, known.misplays = view.stacks, len(view.played), view.misplays
        known.clues, known.barred_clue = view.clues, view.barred_clue
        known.turn, known.turns_left, known.deck_left = view.turn, view.turns_left, view.deck_left
        known._sort_faces()
        return known

    def copy(self) -> Self:
        """One that can follow other moves, leaving this one as it is."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other.left, other.unseen = self.left.copy(), self.unseen.copy()
        other.faces, other.told, other.touched = self.faces[:], self.told[:], self.touched[:]
        other.hands = [hand[:] for hand in self.hands]
        return other

    # The table.

    @property
    def last_fuse(self) -> bool:
        return self.misplays >= FUSE_TOKENS - 1

    @property
    def last_round(self) -> bool:
        return self.turns_left is not None

    @property
    def may_discard(self) -> bool:
        return self.clues < CLUE_TOKENS or bool(self.variant.inverted)

    @property
    def pace(self) -> int:
        """How many more discards the team can afford. With no last round, it never runs short."""
        if self.options.all_or_nothing:
            return len(self.faces)
        turns = self.deck_left + self.seats if self.turns_left is None else self.turns_left
        return self.score + turns - self.ahead.best_score

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order in which they move after this one."""
        return [(seat + step) % self.seats for step in range(1, self.seats)]

    def still_to_move(self) -> list[int]:
        """The other seats that get a turn after the viewer's, which is the current one."""
        others = self.others(self.me)
        return others if self.turns_left is None else others[: self.turns_left - 1]

    def points_lost(self, face: int) -> int:
        """By how much the best score falls if a card is thrown away."""
        return self.ahead.loss(face) if face & self.critical else 0

    def steps_away(self, face: int) -> int:
        """How many cards must be played before this useful one."""
        return len(self.ahead.before(face))

    def place(self, face: int) -> int:
        """Which card of its firework a useful face would be, from 1."""
        return len(self.stacks[self.variant.by_bit[face].suit]) + self.steps_away(face) + 1

    # Clues.

    def reach(self, clue: Clue) -> int:
        """The faces that a clue touches."""
        return self.variant.reach(clue)

    def clues_to(self, seat: int) -> list[tuple[Clue, int]]:
        """The clues that may be given to another seat and touch a card, each with its reach."""
        held = self.held(seat)
        offers = [offer for offer in self._offers[seat] if offer[1] & held]
        return (
            [o for o in offers if o[0].kind is not self.barred_clue] if self.barred_clue else offers
        )

    def empty_clues_to(self, seat: int) -> list[Clue]:
        """The clues that may be given to another seat though they touch nothing."""
        held, blind = self.held(seat), self.variant.twists.blind
        return [
            clue
            for clue, reach in self._offers[seat]
            if not reach & held and clue.kind is not self.barred_clue
            if self.options.empty_clues or clue.kind in blind
        ]

    def touching(self, seat: int, reach: int) -> tuple[int, ...]:
        """The cards in another seat's hand that a clue with this reach would touch."""
        return tuple([card for card in self.hands[seat] if self.faces[card] & reach])

    # Hands.

    def held(self, seat: int) -> int:
        """The faces to be seen in a hand."""
        mask = 0
        for card in self.hands[seat]:
            mask |= self.faces[card]
        return mask

    def chop(self, seat: int) -> int | None:
        """The oldest card in a hand that no clue has touched."""
        for card in self.hands[seat]:
            if not self.touched[card]:
                return card
        return None

    def certain(self, seat: int) -> list[int]:
        """What each card in a hand can be, by clues and by counting what its owner sees.

        Only cards that both the owner and the viewer see are counted. The owner also sees the
        viewer's hand, but using that would tell the viewer what it holds.
        """
        hand, told = self.hands[seat], self.told
        possible = self.unseen_faces | self.held(seat)
        masks = [told[card] & possible for card in hand]
        for mask in masks:
            if not mask & (mask - 1):
                copies = self.unseen[mask]
                for card in hand:
                    copies += self.faces[card] == mask
                if masks.count(mask) == copies:
                    for slot, other in enumerate(masks):
                        if other != mask:
                            masks[slot] = other & ~mask
        return masks

    def deduced(self, seat: int) -> list[int]:
        """`certain`, and slower: if n cards share just n copies, no other card is one of those."""
        hand, copies = self.hands[seat], dict(self.unseen)
        for card in hand:
            if self.faces[card]:
                copies[self.faces[card]] += 1
        masks = dict(zip(hand, self.certain(seat), strict=True))
        if self.me not in (seat, NO_SEAT):
            possible = self.unseen_faces | self.held(seat)
            masks |= {card: self.told[card] & possible for card in self.hands[self.me]}
        groups = {0}
        for mask in set(masks.values()):
            groups |= {mask | g for g in groups if weight(mask | g, copies) < len(masks)}
        before = list(masks.values())
        for group in groups:
            if sum(not mask & ~group for mask in before) == weight(group, copies):
                masks = {c: m & ~group if m & ~group else m for c, m in masks.items()}
        return [masks[card] for card in hand]

    # Following the game.

    def apply(self, action: Action) -> None:
        self.turn += 1
        if self.turns_left is not None:
            self.turns_left -= 1
        if isinstance(action, Clued):
            self.clues -= 1
            if self.variant.twists.alternating:
                self.barred_clue = action.clue.kind
            for card in self.hands[action.clue.to]:
                self._hear(card, action)
            return
        if action.card in self.hands[action.seat]:
            self.hands[action.seat].remove(action.card)
        else:
            self._take_from_deck()
        if isinstance(action, Buried):
            self._reckon(action.card)
        else:
            if not self.faces[action.card]:
                self._see(action.card, action.face.bit)
            self._use_up(action.face.bit)
            if isinstance(action, Played):
                self._stack(action.face.bit)
            elif not isinstance(action, Discarded):
                self.misplays += 1
            if isinstance(action, Discarded) or (
                isinstance(action, Played) and action.token_returned
            ):
                self.clues = with_token_won(self.clues, self.variant)
        self._sort_faces()

    def mark(self, seat: int, reach: int, touched: tuple[int, ...]) -> None:
        """Note what a clue would say of each card in a hand."""
        for card in self.hands[seat]:
            if card in touched:
                self.told[card] &= reach
                self.touched[card] = True
            else:
                self.told[card] &= ~reach

    def draw(self, drew: Drew) -> None:
        self.hands[drew.seat].append(drew.card)
        self._take_from_deck()
        if drew.face:
            self._see(drew.card, drew.face.bit)

    def _hear(self, card: int, clued: Clued) -> None:
        """A sound tells the owner nothing of a card, even if the viewer knows what was meant."""
        touched = card in clued.touched
        self.touched[card] |= touched
        if not clued.sound:
            reach = self.variant.reach(clued.clue)
            self.told[card] &= reach if touched else ~reach

    def _reckon(self, card: int) -> None:
        """Work out what a face-down play did, trusting that the viewer's own have fitted."""
        face = self.faces[card]
        if not face:
            face = self.told[card] & self.unseen_faces & self.playable
            if not is_single(face):
                self.maybe_played |= face
                return
            if is_single(self.told[card] & self.unseen_faces):
                self._see(card, face)
                self._use_up(face)
            self._stack(face)
            return
        self._use_up(face)
        below = self.ahead.before(face)
        if face & self.useful and not sum(below) & ~self.maybe_played:
            for each in (*below, face):
                self._stack(each)
        else:
            self.misplays += 1

    def _take_from_deck(self) -> None:
        self.deck_left -= 1
        if not self.deck_left and not self.options.all_or_nothing:
            self.turns_left = self.seats

    def _see(self, card: int, face: int) -> None:
        self.faces[card] = face
        self.unseen[face] -= 1
        if not self.unseen[face]:
            self.unseen_faces &= ~face

    def _use_up(self, face: int) -> None:
        self.left[face] -= 1
        if not self.left[face]:
            self.alive &= ~face

    def _stack(self, bit: int) -> None:
        face, stacks = self.variant.by_bit[bit], list(self.stacks)
        stacks[face.suit] += (face.rank,)
        self.stacks, self.played, self.score = tuple(stacks), self.played | bit, self.score + 1
        self.maybe_played &= ~bit

    def _sort_faces(self) -> None:
        self.ahead = ahead(self.variant, self.stacks, self.alive & ~self.played)
        self.playable, self.useful = self.ahead.playable, self.ahead.useful
        self.trash = self.all_faces & ~self.useful
        self.critical = 0
        """The last copies without which the best score would fall."""
        one_way = self.variant.twists.order is Order.FIXED
        for face in singles(self.useful):
            if self.left[face] == 1 and (one_way or self.ahead.loss(face)):
                self.critical |= face
