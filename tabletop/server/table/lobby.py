"""The seats before the deal."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tabletop.core import names
from tabletop.core.encoding import Render
from tabletop.core.errors import Refusal
from tabletop.core.game import Game
from tabletop.core.messages import translate
from tabletop.core.seating import Seat, free_color

TAKEN = translate("phones", "That seat is not free. Pick another.")
FULL = translate("phones", "The table is full.")


class Lobby:
    """In every method, `taken` is the seats that other phones hold."""

    def __init__(self, game: Game, seats: Sequence[Seat]) -> None:
        self.game, self.seats = game, list(seats)

    @property
    def full(self) -> bool:
        return len(self.seats) >= self.game.seats[-1]

    def is_free(self, index: int, taken: Collection[int]) -> bool:
        """A computer player makes way too, unless it plays only with its own kind."""
        bot = self.seats[index].bot
        return index not in taken and not (bot and bot.own_kind_only)

    def place_for(self, name: str, taken: Collection[int]) -> int | None:
        """Where someone who is already in the group goes. One past the end means a new seat."""
        free = [n for n in range(len(self.seats)) if self.is_free(n, taken)]
        if (named := index_of(name, self.seats)) is not None:
            return named if named in free else None
        unnamed = [n for n in free if not (self.seats[n].bot or names.tidy(self.seats[n].name))]
        new = [] if self.full else [len(self.seats)]
        return next(iter([*unnamed, *new, *(n for n in free if self.seats[n].bot)]), None)

    def check(
        self, index: int | None, typed: str, taken: Collection[int], own: int | None, say: Render
    ) -> tuple[int, str]:
        """The seat and the name that a phone in seat `own` would get, or a `Refusal`."""
        if index is None:
            named = index_of(typed, self.seats) if names.tidy(typed) else None
            index = named if named is not None and named not in taken else own
        if index is None:
            if self.full:
                raise Refusal(FULL)
            index, seat = len(self.seats), Seat("", free_color(self.seats))
        elif index in range(len(self.seats)) and self.is_free(index, taken):
            seat = self.seats[index]
        else:
            raise Refusal(TAKEN)
        animal = self.game.characters.names[seat.color]
        given = typed if names.tidy(typed) else names.tidy(seat.name) or say(animal)
        (name,) = names.checked([given])
        other = index_of(name, self.seats)
        if other is not None and other not in (index, own):
            names.checked([self.seats[other].name, name])  # Refuses the same name twice.
        return index, name

    def sit(self, index: int, name: str) -> None:
        if index == len(self.seats):
            self.seats.append(Seat(name, free_color(self.seats)))
        else:
            other = index_of(name, self.seats)
            if other is not None and other != index:  # The name moves with its phone.
                self.seats[other] = replace(self.seats[other], name="")
            self.seats[index] = Seat(name, self.seats[index].color)


def index_of(name: str, seats: Sequence[Seat]) -> int | None:
    return next((n for n, s in enumerate(seats) if names.key(s.name) == names.key(name)), None)
