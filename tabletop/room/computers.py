"""Asks computer players for their moves, and lets them through at a pace people can follow."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from tabletop.core.bots import BotKind, Decision, History, think
from tabletop.core.messages import Message, translate
from tabletop.room.loop import Loop, Timer
from tabletop.room.worker import Job, Worker

_READY_AFTER_MS = 800


class ComputerTurns:
    """A move is made once the answer is there, `pace` has passed and nothing holds it back."""

    move: Callable[[object], object]
    failed: Callable[[BaseException], object]
    """The room sets these two."""

    def __init__(self, loop: Loop, worker: Worker) -> None:
        self.pace = 0
        """The least time, in milliseconds, from asking or being let go to the move."""
        self._holds: set[object] = set()
        self._question: str | None = None
        self._answer: Decision | None = None
        self._pause = Timer(loop, self._offer)
        self._job = Job(loop, worker, self._answered, self._gave_no_answer)
        self._worker, self._worker_started = worker, False
        self._loading = Timer(loop, self._load)

    def ask(self, decision: str, seat: int, kind: BotKind, view: object, history: History) -> None:
        """Start thinking about the decision of this name, unless that is under way."""
        if decision != self._question:
            self._question, self._answer, self._worker_started = decision, None, True
            self._pause.start(self.pace)
            self._job.start(think, kind.make, view, history, seat)

    def get_ready(self, kind: BotKind) -> None:
        """Start the worker soon, or that would hold up the move before a computer's first."""
        if not self._worker_started:
            self._kind_to_load = kind
            self._loading.start(_READY_AFTER_MS)

    def cancel(self) -> None:
        self._question = self._answer = None
        self._pause.stop()
        self._loading.stop()
        self._job.cancel()

    def hold(self, reason: object, held: bool) -> None:
        """Keep computer players waiting until every reason to is withdrawn."""
        if held:
            self._holds.add(reason)
        elif reason in self._holds:
            self._holds.remove(reason)
            self._pause.start(self.pace)

    def _load(self) -> None:
        self._worker_started = True
        with suppress(OSError):  # If it lasts, `ask` reports it.
            # Receiving it makes the worker import the player's code.
            self._worker.submit(id, self._kind_to_load.make)

    def _answered(self, answer: Decision) -> None:
        self._answer = answer
        self._offer()

    def _gave_no_answer(self, error: BaseException) -> None:
        self.cancel()
        self.failed(error)

    def _offer(self) -> None:
        if (answer := self._answer) and not self._holds and not self._pause.active:
            self.cancel()
            self.move(answer.move)


def why_no_answer(error: BaseException) -> Message:
    """What to tell people when a computer player failed."""
    if isinstance(error, BrokenExecutor):
        return translate(
            "engine",
            "A computer player stopped while it was thinking, perhaps for lack of memory. "
            "The game is as it was.",
        )
    message = translate(
        "engine", "A computer player could not answer ({cause}). The game is as it was."
    )
    return message.fill(cause=str(error) or type(error).__name__)
