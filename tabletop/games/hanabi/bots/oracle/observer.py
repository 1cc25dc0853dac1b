"""What the whole table knows of every card, and the numbers that moves carry."""

from tabletop.games.hanabi.bots.memory import Observer
from tabletop.games.hanabi.bots.oracle.questions import Quiz
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.knowledge import Opening
from tabletop.games.hanabi.model.state import Action, Buried, Clued, Discarded, Event

CLUES_PER_HAND = 4


class OracleObserver(Observer):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.public = list(self.table.told)
        """The faces that everyone knows each card to lie within."""
        self._copies = dict(self.table.left)
        self._located = 0
        """The faces of which everyone knows where a copy is."""
        self.clue_numbers = CLUES_PER_HAND * (self.table.seats - 1)
        self.broken = False
        """Whether a move has shown that someone at this table does not follow the code."""

    def known(self, seat: int, public: list[int] | None = None) -> list[int]:
        """What a seat knows of its cards: what everyone does, less the copies that it sees."""
        public = public or [self.public[card] for card in self.table.hands[seat]]
        pairs = zip(public, self.table.certain(seat), strict=True)
        return [mask & sure or sure for mask, sure in pairs]

    def witness(self, events: tuple[Event, ...]) -> None:
        if not self.broken:
            super().witness(events)
            self._count()

    def observe(self, action: Action) -> None:
        if isinstance(action, Clued):
            number = self.clue_number(action.seat, action.clue, action.touched)
            self._decode(action.seat, number, self.clue_numbers)
        elif isinstance(action, Discarded):
            trash = self.public_trash(action.seat)
            if len(trash) > 1 and action.card in trash:
                self._decode(action.seat, trash.index(action.card), len(trash))
        if (
            not isinstance(action, Clued | Buried)
            and not self.public[action.card] & action.face.bit
        ):
            self.broken = True
        self.table.apply(action)

    def clue_number(self, giver: int, clue: Clue, touched: tuple[int, ...]) -> int:
        """A clue's number: who gets it, colour or rank, and whether it touches their marker."""
        table = self.table
        marker = self.marker(clue.to)
        kind = 2 * (marker not in touched) + (clue.color is None)
        return CLUES_PER_HAND * ((clue.to - giver) % table.seats - 1) + kind

    def marker(self, seat: int) -> int:
        """The card that is least known, so that a clue's plain meaning helps most."""
        useful = self.table.useful
        return max(self.table.hands[seat], key=lambda c: (self.public[c] & useful).bit_count())

    def public_trash(self, seat: int) -> list[int]:
        """The cards that everyone knows to be useless. Which of them goes carries a number too."""
        return [
            card for card in self.table.hands[seat] if not self.public[card] & self.table.useful
        ]

    def encode(self, sender: int, size: int) -> tuple[int, dict[int, list[int]]]:
        """The sum of the answers of the hands in sight, and what each would then know."""
        table, quiz = self.table, self._quiz()
        total, learnt = 0, {}
        for seat in table.others(sender):
            if seat != table.me:
                learnt[seat] = masks = [self.public[card] for card in table.hands[seat]]
                total += quiz.answer(masks, [table.faces[card] for card in table.hands[seat]], size)
        return total % size, learnt

    def _quiz(self) -> Quiz:
        return Quiz(self.table, self._copies, self._located)

    def _decode(self, sender: int, number: int, size: int) -> None:
        table = self.table
        seen, learnt = self.encode(sender, size)
        if sender == table.me:
            self.broken |= number != seen
        else:
            learnt[table.me] = masks = [self.public[card] for card in table.hands[table.me]]
            self._quiz().learn(masks, (number - seen) % size, size)
        for seat, masks in learnt.items():
            for card, mask in zip(table.hands[seat], masks, strict=True):
                self.public[card] = mask

    def _count(self) -> None:
        """Rule out the faces whose every copy is gone or known to be somewhere else."""
        table, public = self.table, self.public
        copies, possible = dict(table.left), table.alive
        self._located = 0
        vague = [card for hand in table.hands for card in hand]
        while True:
            before, still = possible, []
            for card in vague:
                public[card] = mask = public[card] & table.told[card] & possible
                if not mask:
                    self.broken = True
                elif mask & (mask - 1):
                    still.append(card)
                elif copies[mask]:
                    self._located |= mask
                    copies[mask] -= 1
                    if not copies[mask]:
                        possible &= ~mask
            vague = still
            if possible == before:
                break
        self._copies = copies
