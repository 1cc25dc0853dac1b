"""The one authority over a running match."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from tabletop.core.bots import BotKind
from tabletop.core.errors import IllegalMove
from tabletop.core.fields import Json
from tabletop.core.game import Game
from tabletop.core.match import AnyMatch
from tabletop.core.messages import AND, Message, listed, translate
from tabletop.core.realtime import TimedRules, timed_rules
from tabletop.core.record import Record
from tabletop.core.rules import Viewer
from tabletop.core.seating import seats_of
from tabletop.room import worker
from tabletop.room.clock import GameClock
from tabletop.room.computers import ComputerTurns, why_no_answer
from tabletop.room.decisions import Decisions
from tabletop.room.loop import Loop
from tabletop.room.real_time import GRACE, RealTime
from tabletop.room.turn_clock import TurnClock
from tabletop.room.update import Cause, Failure
from tabletop.storage.database import StorageError

_UNWATCHED = "dive_waits"
"""The record's key for a reveal that nobody has watched. Files spell it as for Miaui."""
_OVER = translate("engine", "The game is over.")


class Storage(Protocol):
    def save(self, record: Record, over: bool, /) -> None:
        """Write the whole game, or raise `StorageError`."""


class Listener(Protocol):
    """A connection, as the room sees it."""

    viewer: Viewer

    def notify(self, cause: Cause) -> None: ...

    def report(self, trouble: Failure) -> None: ...


class Room:
    """Takes a move from a seat, checks it, saves it, and only then tells every connection.

    All calls must come from the thread of its loop. A real-time game starts paused.
    """

    def __init__(
        self,
        game: Game,
        match: AnyMatch,
        storage: Storage,
        computers: ComputerTurns,
        time: RealTime | None = None,
        turn_clock: TurnClock | None = None,
    ) -> None:
        self.game, self.match, self._storage = game, match, storage
        self.seats = seats_of(game, match.record)
        self.people = frozenset(n for n, seat in enumerate(self.seats) if seat.bot is None)
        self.phones: frozenset[int] = frozenset()
        """The people's seats that are played on phones. The computer never opens them."""
        self.awaited: frozenset[int] = frozenset()
        """The phones' seats that the game is standing still for."""
        self.connections: list[Listener] = []
        self.decisions = Decisions(len(self.seats))
        self.paused = time is not None and not match.over
        self.people_look_away = False
        """Whether a reveal must wait for `mark_watched`, as at a screen with a curtain."""
        self.last_mover: int | None = None
        self.unsaved = False
        self._resume_when_back = self._interrupted = False
        self.computers, self.time = computers, time
        computers.move, computers.failed = self._computer_moves, self._computer_failed
        if time:
            time.room = self
            time.seat(self.seats)
        self.turn_clock = turn_clock
        self._looking: int | None = None
        if turn_clock:
            turn_clock.ran_out = self._time_ran_out

    def begin(self) -> None:
        """Let computer players start, now that there is someone to watch."""
        match = self.match
        self._run_turn_clock()
        waiting = [n for n in sorted(match.rules.to_move(match.state)) if n not in self.people]
        if match.why_full:
            self._stop_at_limit()
        elif self.time:
            self.time.plan()
        elif waiting and (kind := self.seats[seat := waiting[0]].bot):
            view, history = match.rules.view(match.state, seat), match.history(seat)
            self.computers.ask(self.decisions.current(seat), seat, kind, view, history)
        else:
            self.computers.cancel()
            if kind := next((seat.bot for seat in self.seats if seat.bot), None):
                self.computers.get_ready(kind)

    def close(self) -> None:
        """Stop the clock and the computer players: the table is being left."""
        self.computers.cancel()
        if self.turn_clock and self.turn_clock.stop():
            self.save()
        self.turn_clock = None
        if self.time:
            self.pause()
            self.time.close()

    # Who sits where.

    @property
    def at_computer(self) -> frozenset[int]:
        return self.people - self.phones

    def reseat(self, bots: Sequence[BotKind | None], phones: Collection[int]) -> None:
        """Say which computer player has each seat, and which of the others are on phones.

        A finished game keeps the computer players that it was played with.
        """
        match = self.match
        players = [seat.bot for seat in seats_of(self.game, match.record)] if match.over else bots
        names = [kind.name if kind else None for kind in players]
        seats = tuple(replace(seat, bot=kind) for seat, kind in zip(self.seats, bots, strict=True))
        new_bots = seats != self.seats
        if not new_bots and frozenset(phones) == self.phones:
            return
        self.seats, self.phones = seats, frozenset(phones)
        self.people = frozenset(n for n, kind in enumerate(bots) if kind is None)
        match.states[:] = [match.rules.reseated(each, names, self.phones) for each in match.states]
        if self.time:
            self.time.grace = round(GRACE * max(1, self.time.clock.rate)) if phones else 0
            self.time.seat(seats)
        if new_bots and not match.over:
            match.annotate(bots=names)
            self.save()
            self.computers.cancel()
        self.tell(Cause.SEATS)
        self.wait_for(self.awaited & self.phones)
        if new_bots:
            self.begin()

    def wait_for(self, seats: Collection[int]) -> None:
        """Stand still until these phones are there. A show that was running then goes on."""
        if self.match.over or frozenset(seats) == self.awaited:
            return
        self.awaited = frozenset(seats)
        self.computers.hold("phones", bool(seats))
        if seats and self.time and not self.paused:
            self._interrupted |= self.time.clock.running
            self._resume_when_back = True
            self._stop()
        elif not seats and self._resume_when_back:
            self.resume()
        else:
            self.tell(Cause.PHASE)

    def set_looking(self, seat: int | None) -> None:
        """Say who at the computer is looking at their cards. Only then does their clock run."""
        self._looking = seat
        self._run_turn_clock()

    def why_waiting(self) -> Message:
        missing = listed([self.seats[seat].name for seat in sorted(self.awaited)], AND)
        return translate("phones", "Waiting for {names} to connect.").fill(names=missing)

    # Moves.

    def why_not(self, seats: Collection[int], move: object) -> Message | None:
        """Why someone who holds these seats may not make this move now, or None if they may."""
        try:
            self._checked(seats, move, self.time.now if self.time else None)
        except IllegalMove as illegal:
            return illegal.message
        return None

    def play(
        self,
        seat: int,
        move: object,
        decision: str | None = None,
        at: int | None = None,
        unaware: bool = False,
    ) -> None:
        """Make a seat's move, or raise `IllegalMove`. In real time it was made `at`, or now.

        A move that names its `decision` is played only while that is open, and only once.
        If a show has stopped for a silent phone, a seat that is `unaware` of that may still move:
        otherwise one that thinks for longer than the silence could never play.
        """
        request = (decision, move, at if self.match.rules.is_call(move) else None)
        if decision is not None and self.decisions.was_accepted(seat, request):
            return
        if self.time:
            at = self.time.arrive(move, at)
        if decision not in (None, self.decisions.current(seat)) and not self.match.over:
            raise IllegalMove(translate("engine", "The game has moved on. Look again."))
        move = self._checked({seat}, move, at, unaware)
        self.decisions.accept(seat, request)
        self.commit(move)

    def play_forced_move(self, seat: int) -> None:
        """If a seat has just one move to choose from, make it."""
        moves = self.match.rules.legal_moves(self.match.state, seat)
        if len(moves) == 1:
            self.play(seat, moves[0])

    def dictate(self, move: object) -> None:
        """For a lesson: make any seat's move now."""
        if self.time:
            move = timed_rules(self.match).stamp(self.match.state, move, self.time.now)
        self.commit(move)

    def commit(self, move: object) -> None:
        """Record a move that needs no seat's permission. The rules still apply."""
        match, rules, before = self.match, self.match.rules, self.match.state
        self.last_mover = rules.mover(before, move)
        timing = self.turn_clock if self.last_mover is not None else None
        match.play(timing.timed(move) if timing else move)
        self.decisions.renew(rules.to_move(before) ^ rules.to_move(match.state))
        if self.last_mover is not None and not rules.is_call(move):
            self.decisions.renew([self.last_mover])
        if self.people_look_away and rules.reveals(before, match.state) and not match.over:
            match.annotate(**{_UNWATCHED: True})
        elif self.last_mover in self.people:
            self._forget_unwatched()
        self._publish(Cause.MOVE)

    def add_aside(self, seat: int, aside: Json) -> None:
        """Record what a seat does without taking a turn. Only those who can see it are told."""
        view, before = self.match.rules.view, self.match.state
        self.match.add_aside({**aside, "seat": seat})
        self.save()
        for connection in list(self.connections):
            viewer = connection.viewer
            if viewer == seat or view(before, viewer) != view(self.match.state, viewer):
                connection.notify(Cause.ASIDE)

    # What the whole table decides.

    def pause(self) -> None:
        """Stop all moves, and time. A real-time game is saved as of this moment."""
        self._resume_when_back = self._interrupted = False
        self._stop()

    def _stop(self) -> None:
        if self.time:
            self.time.catch_up()
        if self.paused or self.match.over or (self.time and self.time.scripted):
            return
        self.paused = True
        self.computers.hold("paused", True)
        if self.time:
            self.time.stop()
        self.tell(Cause.PHASE)

    def resume(self) -> None:
        """Go on now, or as soon as the phones that a show is waiting for are back."""
        if self.time and self.match.why_full:
            self._stop_at_limit()
            return
        self._resume_when_back = bool(self.paused and self.time and self.awaited)
        if self.paused and not self._resume_when_back:
            self.paused = False
            self.computers.hold("paused", False)
            if self.time:
                self.time.start()
            self.tell(Cause.PHASE)

    @property
    def unwatched(self) -> bool:
        return self.people_look_away and self.match.record.extras.get(_UNWATCHED) is True

    def mark_watched(self) -> None:
        """Everyone is looking, so the reveal may be shown."""
        if self.unwatched:
            self._forget_unwatched()
            self.save()
            self.tell(Cause.PHASE)

    @property
    def undo_allowed(self) -> bool:
        turned_off = self.match.record.extras.get("undo") is False
        return bool(self.people) and not self.time and not turned_off

    def undo_point(self) -> int | None:
        """How many moves an undo would keep."""
        return self.match.rules.undo_point(self.match.states, self.people)

    def why_not_undo(self) -> Message | None:
        if not self.undo_allowed:
            return translate("engine", "Undo was turned off for this game.")
        if self.match.over:
            return _OVER
        if self.undo_point() is None:
            return translate("engine", "There is no move to take back yet.")
        return None

    def undo(self) -> None:
        """Go back to the last person's decision, and mark the game as having used undo."""
        if reason := self.why_not_undo():
            raise IllegalMove(reason)
        self.match.rewind(self.undo_point() or 0)
        self.match.annotate(used_undo=True)
        self._start_afresh(Cause.JUMP)

    def abandon(self) -> None:
        """Give up, or raise `IllegalMove` if the record has no room for that."""
        if self.time:
            self.pause()  # Time may have ended the game first.
        if not self.match.over:
            self.match.abandon()
            self._start_afresh(Cause.MOVE)

    # Saving and telling.

    def save(self) -> None:
        """Write the whole game. If that fails, play goes on and the next save tries again."""
        try:
            self._storage.save(self.match.record, self.match.over)
        except StorageError as error:
            if not self.unsaved:
                message = translate("engine", "{cause} Play goes on, but is not being saved.")
                self._report(Failure(message.fill(cause=error.message)))
            self.unsaved = True
        else:
            self.unsaved = False

    def tell_first(self, connection: Listener) -> None:
        """Put a connection ahead of a screen's, which is slow to redraw."""
        self.connections.remove(connection)
        self.connections.insert(0, connection)

    def tell(self, cause: Cause) -> None:
        self._run_turn_clock()
        for connection in list(self.connections):
            connection.notify(cause)

    def _publish(self, cause: Cause) -> None:
        if self.match.over:
            self.paused, self.awaited = False, frozenset()
        if self.turn_clock:
            self.turn_clock.next_turn()
        self.save()
        if self.time:
            self.time.plan()
        self.tell(cause)
        if not self.time or self.match.why_full:
            self.begin()  # After telling, since a screen may set the pace or hold them.

    def _stop_at_limit(self) -> None:
        """Nothing more can be recorded, so no computer player may move, and no time may pass."""
        self.computers.cancel()
        if self.time:
            self.pause()
        if reason := self.match.why_full:
            self._report(Failure(reason))

    def _run_turn_clock(self) -> None:
        if self.turn_clock is None:
            return
        thinking = self.match.rules.to_move(self.match.state) & {*self.phones, self._looking}
        if thinking and not (self.paused or self.awaited or self.match.why_full):
            self.turn_clock.start()
        elif self.turn_clock.stop():
            self.save()

    def _time_ran_out(self) -> None:
        self.commit(self.match.rules.out_of_time())

    def _start_afresh(self, cause: Cause) -> None:
        self.last_mover = None
        self.decisions.renew(range(len(self.seats)))
        self._forget_unwatched()
        self._publish(cause)

    def _checked(
        self, seats: Collection[int], move: object, at: int | None, unaware: bool = False
    ) -> object:
        """The move as it would be recorded. No refusal tells of another seat's cards."""
        rules, state = self.match.rules, self.match.state
        if self.match.over:
            raise IllegalMove(_OVER)
        if reason := self.match.why_full:
            raise IllegalMove(reason)
        if not (unaware and self._interrupted and self.time and (self.paused or self.time.count)):
            self._refuse_if_stopped()
        if self.unwatched:
            raise IllegalMove(translate("engine", "Wait until everyone has seen what happened."))
        if (mover := rules.mover(state, move)) not in seats:
            if mover is not None and not self.time and rules.to_move(state) == {mover}:
                message = translate("engine", "It is {name}’s turn.")
                raise IllegalMove(message.fill(name=self.seats[mover].name))
            raise IllegalMove(translate("engine", "That move is another player’s."))
        if isinstance(rules, TimedRules) and at is not None:
            move = rules.stamp(state, move, at)
        rules.apply(state, move)
        return move

    def _refuse_if_stopped(self) -> None:
        if self.awaited:
            raise IllegalMove(self.why_waiting())
        if self.time and not self.time.clock.running:
            raise IllegalMove(translate("engine", "The clock is stopped."))
        if self.paused:
            raise IllegalMove(translate("engine", "The game is paused."))

    def _forget_unwatched(self) -> None:
        record = self.match.record
        if _UNWATCHED in record.extras:
            extras = {key: value for key, value in record.extras.items() if key != _UNWATCHED}
            self.match.record = replace(record, extras=extras)

    def _computer_moves(self, move: object) -> None:
        try:
            self.commit(move)
        except IllegalMove as illegal:
            self._computer_failed(illegal)

    def _computer_failed(self, error: BaseException) -> None:
        self._report(Failure(why_no_answer(error), try_again=self.begin))

    def _report(self, trouble: Failure) -> None:
        for connection in list(self.connections):
            connection.report(trouble)


def open_room(
    game: Game,
    match: AnyMatch,
    storage: Storage,
    loop: Loop,
    bots: worker.Worker = worker.FOR_MOVES,
) -> Room:
    """A room with the parts that its game needs."""
    rules, time = match.rules, None
    if isinstance(rules, TimedRules):
        time = RealTime(loop, GameClock(rules.time(match.state), rules.rate(match.state)))
    turn_clock = None if rules.turn_time(match.state) is None else TurnClock(loop, match)
    return Room(game, match, storage, ComputerTurns(loop, bots), time, turn_clock)
