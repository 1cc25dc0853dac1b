"""The phones that have joined, and which seats they find in the next game."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from tabletop.room.loop import Loop
from tabletop.room.room import Room
from tabletop.server.table.lobby import Lobby, index_of
from tabletop.server.table.phone import Phone, hash_of, new_secret

MOST_VISITORS = 12
"""Phones that have neither a seat nor a name. A further one takes the place of one of them."""
_TOKENS_KEPT = 4


class Members:
    def __init__(self, loop: Loop, on_presence: Callable[[], object]) -> None:
        self._loop, self._on_presence = loop, on_presence
        self._phones: list[Phone] = []
        self._by_hash: dict[str, Phone] = {}

    def __iter__(self) -> Iterator[Phone]:
        return iter(list(self._phones))

    def find(self, token: str) -> Phone | None:
        """Any thread may ask."""
        return self._by_hash.get(hash_of(token))

    @property
    def seated(self) -> dict[int, Phone]:
        return {phone.seat: phone for phone in self._phones if phone.seat is not None}

    @property
    def visitors(self) -> list[Phone]:
        return [phone for phone in self._phones if phone.seat is None]

    def add(self, hashes: Sequence[str] = (), trusted: bool = True) -> Phone:
        phone = Phone(self._loop, hashes, self._on_presence, trusted)
        self._phones.append(phone)
        self._by_hash.update(dict.fromkeys(hashes, phone))
        return phone

    def new_token(self, phone: Phone) -> str:
        """Only its hash is kept."""
        token = new_secret()
        phone.hashes.append(hash_of(token))
        self._by_hash[hash_of(token)] = phone
        if len(phone.hashes) > _TOKENS_KEPT:
            del self._by_hash[phone.hashes.pop(0)]
        return token

    def remove(self, phone: Phone) -> None:
        self._phones.remove(phone)
        for known in phone.hashes:
            del self._by_hash[known]
        phone.seat = None
        phone.close()

    def unseat_all(self) -> None:
        for phone in self._phones:
            phone.seat, phone.declined = None, False

    def seat_in_lobby(self, lobby: Lobby) -> None:
        """Those whose names are on seats already go first."""
        self.unseat_all()
        named = [phone for phone in self._phones if phone.name]
        for phone in sorted(named, key=lambda phone: index_of(phone.name, lobby.seats) is None):
            phone.seat = lobby.place_for(phone.name, self.seated)
            if phone.seat is not None:
                lobby.sit(phone.seat, phone.name)

    def seat_in_room(self, room: Room, before: Mapping[int, Sequence[str]]) -> None:
        """`before` has the hashes for each seat when this game was last played.

        A phone that has seen a hand of this game gets that seat again, whatever its name is now.
        """

        def sit(phone: Phone, seat: int | None) -> None:
            if phone.seat is None and seat in room.people - self.seated.keys():
                phone.seat, phone.name = seat, room.seats[seat or 0].name

        self.unseat_all()
        for seat, hashes in before.items():
            for known in self._by_hash.keys() & hashes:
                sit(self._by_hash[known], seat)
        for phone in self._phones:
            if phone.name:
                sit(phone, index_of(phone.name, room.seats))
        for seat, hashes in before.items():
            free = seat in room.people - self.seated.keys()
            if free and hashes and not self._by_hash.keys() & hashes:
                sit(self.add(hashes), seat)
