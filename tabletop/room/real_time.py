"""The part of a room that moves a real-time game on when nobody does."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from tabletop.core.match import AnyMatch
from tabletop.core.realtime import Planner, next_unprompted, planners, timed_rules
from tabletop.core.seating import Seat
from tabletop.room.clock import GameClock
from tabletop.room.loop import Loop, Timer
from tabletop.room.update import Cause

COUNT_FROM = 3
GRACE = 200
"""Milliseconds that a phone's tap may spend on its way."""
_LONGEST_NAP = 100
"""Milliseconds between two looks at the clock, at most, when no screen is asking every frame."""


class Delay(NamedTuple):
    seconds: float
    at: int
    """The game time to give the move afterwards."""


class TimedRoom(Protocol):
    """The room, as its clock sees it."""

    match: AnyMatch
    paused: bool
    people: frozenset[int]

    def commit(self, move: object) -> None: ...

    def pause(self) -> None: ...

    def tell(self, cause: Cause) -> None: ...


class RealTime:
    """Deadlines and computer players' moves are recorded at their own exact times, however late
    they are noticed."""

    room: TimedRoom
    """The room sets this."""

    def __init__(self, loop: Loop, clock: GameClock) -> None:
        self.clock = clock
        self.now = clock.read()
        """The game time when the clock was last read."""
        self.count = 0
        self.grace = 0
        """How many milliseconds late a move may arrive and still count at its own time.

        Deadlines and computer players' moves are recorded that much later.
        """
        self.on_hold: Callable[[], object] = lambda: None
        """Called when `hold` has stopped or started the clock."""
        self._expected: dict[object, int] = {}
        self._count_ends = 0.0
        self._held = False
        self._bots: dict[int, Planner] = {}
        self._next: Any | None = None
        self._wake = Timer(loop, self._woken)

    @property
    def scripted(self) -> bool:
        return self.clock.limit is not None

    def seat(self, seats: Sequence[Seat]) -> None:
        self._bots = planners({n: seat.bot for n, seat in enumerate(seats) if seat.bot})

    def plan(self) -> None:
        """Work out what happens next if no person moves. Called after every move."""
        match = self.room.match
        self._next = None if match.why_full else next_unprompted(match, self._bots)
        if match.over:
            self._stand_at(self._reached)
        elif not self.room.paused:
            self._nap()

    def start(self) -> None:
        """Count 3, 2, 1, and then let time run."""
        self.count = COUNT_FROM
        self.clock.slept()  # Sleep during the pause is of no account.
        self._count_ends = self.clock.monotonic() + COUNT_FROM
        self._nap()

    def stop(self) -> None:
        """Stop time, and record how far it came: short of a deadline that is within its grace."""
        due = timed_rules(self.room.match).due
        limit = self.now if self._next is None else min(self.now, due(self._next) - 1)
        self._stand_at(max(self._settled, limit))
        if self.now > self._reached and not self.room.match.why_full:
            self.room.commit(timed_rules(self.room.match).wait(self.now))

    def close(self) -> None:
        self._wake.stop()

    def hold(self, held: bool) -> None:
        """Stop time without a pause or a count, as behind a curtain; or let it go on."""
        self._held, was_running = held, self.clock.running
        if held:
            self.clock.stop(self.now)
        elif not (self.room.paused or self.count or self.room.match.over):
            self.clock.start()
        if self.clock.running != was_running:
            self.on_hold()

    def run_to(self, until: int, rate: float = 1.0) -> None:
        """For a lesson: run to a time and wait there, with no count, pause or computer players."""
        self._bots, self.room.paused = {}, False
        self._stand_at(self.now)
        self.clock.rate, self.clock.limit = rate, until
        self.clock.start()
        self.plan()
        self.room.tell(Cause.PHASE)

    def keep_up(self) -> None:
        """Bring the game up to the clock, or pause it if the computer has been asleep."""
        if self.count and self.clock.slept():
            self.room.pause()
        elif self.count:
            self._count_on()
        elif self.clock.running:
            self.catch_up()
            if self.scripted:
                self.hold(self._held)
            elif not (self.clock.running or self._held):
                self.room.pause()

    def catch_up(self) -> None:
        if self.clock.running:
            now = self.clock.read()
            if self._commit_until(self._closed_until(now)):
                self.now = now

    def expect_move(self) -> Callable[[], None]:
        """Let the grace run out no further until the result is called. Any thread may ask."""
        ticket = object()
        self._expected[ticket] = self.clock.peek() - self.grace

        def release() -> None:
            del self._expected[ticket]

        return release

    def must_wait(self, seat: int, move: object, at: int | None) -> Delay | None:
        """Whether a move would settle a deadline that another person's tap could still beat."""
        self.keep_up()
        match, rules = self.room.match, timed_rules(self.room.match)
        rivals = rules.to_move(match.state) & self.room.people - {seat}
        if not rivals or self._next is None or rules.is_call(move) or not self.clock.running:
            return None
        at = self._within_grace(at)
        left = (at + self.grace - self.now) / self.clock.rate
        return Delay(left / 1000, at) if rules.due(self._next) <= at and left > 0 else None

    def arrive(self, move: object, at: int | None) -> int:
        """Record all that comes before a move made at a time, or now, and give its game time."""
        self.keep_up()
        if self.room.match.rules.is_call(move):
            return self._settled  # Any later, and it could shut out a card that is on its way.
        at = self._within_grace(at)
        if self.clock.running:
            self._commit_until(at)
        return at

    @property
    def _reached(self) -> int:
        return timed_rules(self.room.match).time(self.room.match.state)

    @property
    def _settled(self) -> int:
        """The game time before which no further move can be placed."""
        return max(self._reached, self._closed_until(self.now))

    def _closed_until(self, now: int) -> int:
        return min([now - self.grace, *self._expected.copy().values()])

    def _within_grace(self, at: int | None) -> int:
        return self.now if at is None else max(self._settled, min(at, self.now))

    def _commit_until(self, limit: int) -> bool:
        """Record what falls due up to a time. False if the game stopped on the way."""
        due = timed_rules(self.room.match).due
        while self._next is not None and due(self._next) <= limit:
            self.now = max(self.now, due(self._next))
            self.room.commit(self._next)
            if self._held or self.room.match.over or self.room.match.why_full:
                return False
        return True

    def _count_on(self) -> None:
        count = max(0, math.ceil(self._count_ends - self.clock.monotonic()))
        if count < self.count:
            self.count -= 1
            if count < self.count:  # A number was never shown, so give it its full second.
                self._count_ends = self.clock.monotonic() + self.count
            self.hold(self._held)
            self.room.tell(Cause.PHASE)

    def _stand_at(self, at: int) -> None:
        self.now, self.count = at, 0
        self.clock.stop(at)
        self._wake.stop()

    def _woken(self) -> None:
        self.keep_up()
        if not (self.room.paused or self.room.match.over):
            self._nap()

    def _nap(self) -> None:
        wait: float = _LONGEST_NAP
        if self._next is not None and self.clock.running and not self.scripted:
            due = timed_rules(self.room.match).due(self._next)
            wait = min(wait, max(1, (due + self.grace - self.now) / self.clock.rate))
        self._wake.start(wait)
