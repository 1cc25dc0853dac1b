"""The group of phones at a table, from game to game, and what the host decides about it."""

import itertools
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tabletop.core import names
from tabletop.core.bots import BotKind
from tabletop.core.characters import USUAL_CHARACTERS, Characters
from tabletop.core.encoding import Render
from tabletop.core.errors import Refusal
from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.core.record import Record
from tabletop.core.seating import Seat
from tabletop.room import worker
from tabletop.room.loop import Loop
from tabletop.room.room import Room
from tabletop.server.table.consent import Question
from tabletop.server.table.game import PhoneGame
from tabletop.server.table.invitation import Invitation
from tabletop.server.table.lobby import FULL, TAKEN, Lobby
from tabletop.server.table.members import Members
from tabletop.server.table.phone import Phone
from tabletop.server.table.saved_seats import Saved, SavedSeats
from tabletop.storage.phones import SavedPhones

_NOTICES_KEPT = 5


class Holder(StrEnum):
    PHONE = "phone"
    COMPUTER = "computer"
    BOT = "bot"
    VACANT = "vacant"
    """A phone's seat that no phone holds just now. The computer must not open it."""


@dataclass(frozen=True)
class Claim:
    """A phone's wish for a seat, which the host has yet to allow."""

    phone: Phone
    seat: int | None
    """None for a new one."""
    name: str
    text: Message


def _ignore(*_: object) -> None:
    pass


class Group:
    """It is in a lobby, in a game, or in neither. Any method may raise a `Refusal`."""

    def __init__(
        self, loop: Loop, saved: SavedPhones, hints: worker.Worker = worker.FOR_THE_REST
    ) -> None:
        self.on_change: Callable[[], object] = _ignore
        """Called when seats, presence, claims, the question or the invitation have changed."""
        self.on_notice: Callable[[Message], object] = _ignore
        self.on_again: Callable[[Record], object] = _ignore
        """Called with the next deal, when a phone asks to play again."""
        self.tell_phones: Callable[[], object] = _ignore
        self.members = Members(loop, self.changed)
        self.invitation = Invitation(loop)
        self.lobby: Lobby | None = None
        self.game: PhoneGame | None = None
        self.claims: list[Claim] = []
        self.notices: deque[tuple[int, Message]] = deque(maxlen=_NOTICES_KEPT)
        self._loop, self._saved, self._hints = loop, saved, hints
        self._saved_seats: SavedSeats | None = None
        self._shown_question: Question | None = None
        self._numbers = itertools.count(int(time.time() * 1000))  # None comes back on a restart.

    # What is current.

    def set_lobby(self, game: Game, seats: Sequence[Seat]) -> None:
        self._leave()
        self.lobby = Lobby(game, seats)
        self.members.seat_in_lobby(self.lobby)
        if self.code is None:
            self.invitation.open()
        self.changed()

    def set_room(
        self, room: Room, slot: Saved, all_phones: bool = False, keep_joining: bool = False
    ) -> None:
        """Phones get the seats of their names, and those that they had before a restart."""
        if self.game and self.game.room is room:
            return
        for seat, phone in self.members.seated.items():
            if self.lobby and not phone.name and seat < len(room.seats):
                phone.name = room.seats[seat].name  # The host had emptied its field.
        self._leave()
        before = self._saved.seats(slot.row)
        self.members.seat_in_room(room, before)
        if not keep_joining:
            self.invitation.close()
        if slot.row is None and not room.match.over:
            room.save()
        phones = room.people if all_phones else room.people & {*before, *self.members.seated}
        room.reseat([seat.bot for seat in room.seats], phones)
        self.game = PhoneGame(room, self._loop, self._room_changed, self._hints)
        self._saved_seats = SavedSeats(self._saved, slot)
        self.changed()

    def set_idle(self) -> None:
        self._leave()
        self.members.unseat_all()
        self.invitation.close()
        self.changed()

    def close(self, forget: bool = False) -> None:
        """With `forget`, every token is void for good, and the seats go to the computer."""
        game, row = self.game, self._saved_seats.slot.row if self._saved_seats else None
        self._leave()
        self.invitation.close()
        hashes = [known for phone in self.members for known in phone.hashes]
        for phone in self.members:
            self.members.remove(phone)
        if forget:
            self._saved.forget(row, hashes)
        if forget and game:
            if game.room.time:
                game.room.pause()
            game.room.reseat([seat.bot for seat in game.room.seats], ())

    # What the big screen shows.

    @property
    def seats(self) -> list[Seat]:
        return list(self.game.room.seats if self.game else self.lobby.seats if self.lobby else ())

    @property
    def characters(self) -> Characters:
        table = self.game.room if self.game else self.lobby
        return table.game.characters if table else USUAL_CHARACTERS

    @property
    def code(self) -> str | None:
        return self.invitation.code

    @property
    def question(self) -> Question | None:
        return self.game.consent.question if self.game else None

    def holder(self, seat: int) -> Holder:
        if seat in self.members.seated:
            return Holder.PHONE
        if self.game and seat in self.game.room.phones:
            return Holder.VACANT
        return Holder.BOT if self.seats[seat].bot else Holder.COMPUTER

    def connected(self, seat: int) -> bool:
        phone = self.members.seated.get(seat)
        return phone is not None and phone.present

    # What the host does.

    def open_joining(self) -> None:
        self.invitation.open()
        self.changed()

    def close_joining(self) -> None:
        self.invitation.close()
        self.changed()

    def add_seat(self, seat: Seat) -> None:
        if self._in_lobby().full:
            raise Refusal(FULL)
        self._in_lobby().seats.append(seat)
        self.changed()

    def change_seat(self, index: int, seat: Seat) -> None:
        self._in_lobby().seats[index] = seat
        if seat.bot:
            self._revoke(index)
        elif phone := self.members.seated.get(index):
            phone.name = names.tidy(seat.name)
        self.changed()

    def remove_seat(self, index: int) -> None:
        del self._in_lobby().seats[index]
        self._revoke(index)
        for seat, phone in self.members.seated.items():
            phone.seat = seat - (seat > index)
        self.claims = [c for c in self.claims if c.seat is None or c.seat < index]
        self.changed()

    def remove_phone(self, seat: int) -> None:
        if self._revoke(seat):
            if self.code is not None:
                self.invitation.open()  # Or it could walk straight back in.
            self.announce(self._about(seat, translate("phones", "{name}’s phone was removed.")))

    def hand_over(self, seat: int, bot: BotKind | None = None) -> None:
        """Give a game's seat to a computer player, or with None to a person at the computer."""
        assert self.game
        room = self.game.room
        kinds = self._bots_with(seat, bot)
        self._revoke(seat)
        room.reseat(kinds, room.phones - {seat})
        if bot:
            message = translate("phones", "A computer player now plays for {name}.")
        else:
            message = translate("phones", "{name} now plays at the computer.")
        self.announce(self._about(seat, message))

    def decide_claim(self, claim: Claim, allow: bool) -> None:
        if claim not in self.claims:
            return
        self.claims.remove(claim)
        claim.phone.declined = True
        try:
            if allow:
                self.sit(claim.phone, *self.check_claim(claim.phone, claim.seat, claim.name, str))
        finally:
            self.changed()

    def decide_question(self, allow: bool) -> None:
        self.announce(self.game.consent.decide(allow) if self.game else None)

    def issue_token(self, seat: int) -> str:
        """A token for a phone's seat in the game, without any joining."""
        phone = self.members.seated.get(seat) or self.members.add()
        phone.seat, phone.name = seat, self.seats[seat].name
        token = self.members.new_token(phone)
        self.changed()
        return token

    # Giving a phone a seat, and taking it away.

    def may_claim(self, phone: Phone, seat: int) -> bool:
        if self.lobby:
            return self.lobby.is_free(seat, self._taken(phone))
        bot = self.seats[seat].bot
        return phone.seat is None and not (bot and bot.own_kind_only)

    def check_claim(
        self, phone: Phone, seat: int | None, typed: str, say: Render
    ) -> tuple[int, str]:
        """The seat and the name that a phone would get."""
        if self.game is None:
            return self._in_lobby().check(seat, typed, self._taken(phone), phone.seat, say)
        if seat is None or seat not in range(len(self.seats)) or not self.may_claim(phone, seat):
            raise Refusal(TAKEN)
        return seat, self.seats[seat].name

    def sit(self, phone: Phone, seat: int, name: str) -> None:
        is_new = phone.seat is None
        if self.game:
            self._revoke(seat)
            self.game.room.reseat(self._bots_with(seat, None), self.game.room.phones | {seat})
            message = translate("phones", "{name}’s seat has moved to a new phone.")
        else:
            self._in_lobby().sit(seat, name)
            message = translate("phones", "{name} has joined.")
        for other in self.members:
            if names.key(other.name) == names.key(name) and other.seat is None:
                other.name = ""  # The name is this phone's from now on.
        phone.seat, phone.name, phone.trusted, phone.declined = seat, name, True, False
        self.announce(message.fill(name=name) if is_new else None)

    def withdraw_claim(self, phone: Phone) -> None:
        self.claims = [claim for claim in self.claims if claim.phone is not phone]
        phone.declined = False

    def remove(self, phone: Phone) -> None:
        self.withdraw_claim(phone)
        self.members.remove(phone)
        self._saved.revoke(phone.hashes)

    # Telling.

    def announce(self, notice: Message | None) -> None:
        if notice:
            self.notices.append((next(self._numbers), notice))
        self.changed()
        if notice:
            self.on_notice(notice)

    def changed(self) -> None:
        if self.game:
            self.game.follow(self.members.seated)
        self._store()
        self.tell_phones()
        self._shown_question = self.question
        self.on_change()

    def _room_changed(self) -> None:
        self.tell_phones()
        self._store()
        if self._shown_question is not self.question:
            self._shown_question = self.question
            self.on_change()

    def _store(self) -> None:
        if self.game and self._saved_seats:
            self._saved_seats.keep(self.game.room.phones, self.members.seated)

    def _bots_with(self, seat: int, bot: BotKind | None) -> list[BotKind | None]:
        assert self.game
        kinds = [bot if n == seat else each.bot for n, each in enumerate(self.seats)]
        self.game.room.game.check_bots([kind.name if kind else None for kind in kinds])
        return kinds

    def _taken(self, phone: Phone) -> set[int]:
        return {seat for seat, other in self.members.seated.items() if other is not phone}

    def _in_lobby(self) -> Lobby:
        if self.lobby is None:
            raise Refusal(translate("phones", "No game is being set up just now."))
        return self.lobby

    def _about(self, seat: int, message: Message) -> Message:
        return message.fill(name=self.seats[seat].name)

    def _revoke(self, seat: int) -> bool:
        if phone := self.members.seated.get(seat):
            self.remove(phone)
        return phone is not None

    def _leave(self) -> None:
        if self.game:
            self.game.close()
        self.lobby = self.game = self._saved_seats = None
        self.claims = []
