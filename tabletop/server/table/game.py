"""A running game as phones take part in it."""

import importlib
import secrets
from collections.abc import Callable, Mapping
from functools import partial

from tabletop.core import bots, fields
from tabletop.core.errors import BadFile, IllegalMove, Refusal
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.messages import Message, translate
from tabletop.core.rules import Audience, Viewer
from tabletop.room import as_json, worker
from tabletop.room.connection import RoomConnection
from tabletop.room.loop import Loop, Timer
from tabletop.room.phone_page import PhonePage
from tabletop.room.room import Room
from tabletop.room.update import Cause
from tabletop.server.exchange import dump
from tabletop.server.table.consent import Consent
from tabletop.server.table.phone import Phone

MOST_CALLS = 1000
MOST_ASIDES = 1000
LARGEST_ASIDES = 300_000
"""In bytes. These three hold for each seat, and keep a game within the limits of a game file."""
_AFTER_THE_WINDOW_MS = 1


def page_of(game: Game) -> PhonePage:
    page: PhonePage = importlib.import_module(game.phone).PAGE if game.phone else PhonePage()
    return page


class PhoneGame:
    def __init__(
        self, room: Room, loop: Loop, changed: Callable[[], object], hints: worker.Worker
    ) -> None:
        self.room, self.page, self.consent = room, page_of(room.game), Consent(room)
        self.id = secrets.token_hex(4)
        self.started = False
        """Whether every phone has been heard from."""
        self.paused_by: int | None = None
        """The seat whose phone has paused the game, until it goes on."""
        self._loop, self._changed, self._hint_worker = loop, changed, hints
        self._hints: dict[int, tuple[str, bots.Decision | None]] = {}
        self._seats: dict[int, RoomConnection] = {}
        self._changed_soon = Timer(loop, changed)
        self.public = self._connect(Audience.PUBLIC)
        if room.time:
            room.time.on_hold = changed

    def close(self) -> None:
        self._changed_soon.stop()
        if self.room.time:
            self.room.time.on_hold = lambda: None
        for connection in (self.public, *self._seats.values()):
            connection.close()

    def connection(self, seat: int) -> RoomConnection:
        if seat not in self._seats:
            self._seats[seat] = self._connect(seat)
            self._seats[seat].on_hint = partial(self._hint_came, seat)
        return self._seats[seat]

    def follow(self, phones: Mapping[int, Phone]) -> None:
        """Have the room wait for phones that have not arrived, and in a show for silent ones."""
        room = self.room
        for seat in self._seats.keys() - room.phones:
            self._seats.pop(seat).close()
        missing = room.phones - {seat for seat, phone in phones.items() if phone.heard}
        self.started = self.started or not missing
        if room.time:
            room.wait_for(room.phones - {seat for seat, phone in phones.items() if phone.present})
        else:
            room.wait_for(() if self.started else missing)

    @property
    def state(self) -> str:
        room = self.room
        if room.match.over:
            return "over"
        if not self.started:
            return "waiting"
        standing = room.time is not None and not room.time.clock.running
        return "paused" if room.paused or room.unwatched or standing else "playing"

    def pause(self, seat: int) -> None:
        if self.paused_by is None and not self.room.match.over:
            self.paused_by = seat
        self.room.pause()
        self._changed()

    def resume(self) -> None:
        self.paused_by = None
        self.room.resume()
        self.room.mark_watched()
        self._changed()

    def read_move(self, data: Json) -> tuple[object, int | None]:
        try:
            return as_json.read_move(self.room, data)
        except BadFile as error:
            raise IllegalMove(error.message) from None

    def why_not(self, move: object) -> Message | None:
        """What the rules have against a move, whether or not the game is paused."""
        try:
            self.room.match.rules.apply(self.room.match.state, move)
        except IllegalMove as illegal:
            return illegal.message
        return None

    def play(self, seat: int, decision: str, move: object, at: int | None, unaware: bool) -> bool:
        """Make a move as `Room.play` does. False if it was a call, or a repeat."""
        room, match = self.room, self.room.match
        call, before = match.rules.is_call(move), room.decisions.current(seat)
        if call and sum(made.get("player") == seat for made in match.record.moves) >= MOST_CALLS:
            raise IllegalMove(translate("phones", "You have made too many calls in this game."))
        room.play(seat, move, decision, at, unaware)
        return room.decisions.current(seat) != before

    def add_aside(self, seat: int, aside: Json) -> None:
        for value in aside.values():
            if any(isinstance(v, dict | list) for v in (value if type(value) is list else [value])):
                fields.text(value, "aside")  # Refuses it: a value may be no more than a flat list.
        if self.room.match.over:
            raise Refusal(translate("engine", "The game is over."))
        own = [made for made in self.room.match.record.asides if made.get("seat") == seat]
        if len(own) >= MOST_ASIDES or len(dump([*own, aside]).encode()) > LARGEST_ASIDES:
            raise Refusal(translate("phones", "You have made too many notes in this game."))
        self.connection(seat).add_aside(aside)

    @property
    def has_hints(self) -> bool:
        return not self.room.time and self.room.game.default_bot is not None

    def ask_hint(self, seat: int) -> None:
        room = self.room
        if not self.has_hints or seat not in room.match.rules.to_move(room.match.state):
            raise Refusal(translate("phones", "There is a hint only when it is your turn."))
        decision = room.decisions.current(seat)
        if self._hints.get(seat, ("",))[0] != decision:
            self._hints[seat] = (decision, None)
            self.connection(seat).on_trouble = lambda _: self._hints.pop(seat, None)
            self.connection(seat).ask_hint()

    def hint(self, seat: int) -> bots.Decision | None:
        decision, hint = self._hints.get(seat, ("", None))
        return hint if decision == self.room.decisions.current(seat) else None

    def _hint_came(self, seat: int, hint: bots.Decision) -> None:
        self._hints[seat] = (self.room.decisions.current(seat), hint)
        self._changed()

    def _room_changed(self, cause: Cause) -> None:
        if cause is Cause.PHASE and not self.room.paused:
            self.paused_by = None
        if cause is Cause.MOVE and self.room.last_mover in self.room.at_computer:
            # Whoever moved sees it first, and five phones' answers take longer than a frame.
            self._changed_soon.start(_AFTER_THE_WINDOW_MS)
        else:
            self._changed()

    def _connect(self, viewer: Viewer) -> RoomConnection:
        connection = RoomConnection(self.room, viewer, self._loop, hints=self._hint_worker)
        connection.on_change = self._room_changed
        self.room.tell_first(connection)
        return connection
