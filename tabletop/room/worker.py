"""Long work, in other processes. A busy thread would hold the lock that painting needs."""

import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from tabletop.core.parent_watch import end_with_parent
from tabletop.room.loop import Loop

_RETRIES = 1


class Worker(Protocol):
    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Future[Any]: ...


class WorkerProcess:
    """Starts on first use, and again after it has died or been stopped."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, function: Callable[..., Any], /, *arguments: Any) -> Future[Any]:
        if self._pool:
            with suppress(BrokenExecutor):
                return self._pool.submit(function, *arguments)
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent)
        return self._pool.submit(function, *arguments)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


FOR_MOVES = WorkerProcess()
"""Only computer players' moves go here, so that none queues behind a hint or a review."""
FOR_THE_REST = WorkerProcess()


def stop_workers() -> None:
    """End both processes, even in the middle of a job. The next job starts a new one."""
    FOR_MOVES.stop()
    FOR_THE_REST.stop()
    for child in multiprocessing.active_children():
        child.terminate()
    # Python prints a traceback if it exits while a pool's thread is still closing its pipes.
    for thread in threading.enumerate():
        if type(thread).__module__ == ProcessPoolExecutor.__module__:
            thread.join()


class Job:
    """One call at a time in a worker. Only the answer to the latest is passed on."""

    def __init__(
        self,
        loop: Loop,
        worker: Worker,
        done: Callable[[Any], object],
        failed: Callable[[BaseException], object],
    ) -> None:
        self._loop, self._worker, self._done, self._failed = loop, worker, done, failed
        self._future: Future[Any] | None = None

    def start(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Call a module's function, which must not need Qt, with arguments that can be pickled."""
        self.cancel()
        self._call, self._retries = (function, arguments), _RETRIES
        self._send()

    def cancel(self) -> None:
        future, self._future = self._future, None
        if future:
            future.cancel()

    def _send(self) -> None:
        function, arguments = self._call
        try:
            self._future = self._worker.submit(function, *arguments)
        except OSError as error:
            self._failed(error)
        else:
            self._future.add_done_callback(self._hand_to_loop)

    def _hand_to_loop(self, future: Future[Any]) -> None:
        with suppress(RuntimeError):  # The loop is gone, with whoever asked.
            self._loop.call_soon_threadsafe(partial(self._deliver, future))

    def _deliver(self, future: Future[Any]) -> None:
        if future is not self._future or future.cancelled():
            return
        self._future, error = None, future.exception()
        if isinstance(error, BrokenExecutor) and self._retries:
            self._retries -= 1
            self._send()
        elif error:
            self._failed(error)
        else:
            self._done(future.result())
