"""Where the rules run, so that no game holds up the event loop however long its input takes."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from threading import Lock
from time import process_time, thread_time
from typing import Any, Final, TypeVar

from server.tables.hosting.threads import Threads

T = TypeVar("T")

_PATIENCE_SECONDS: Final = 0.004
_MOST_WAITS: Final = 10
# A game has one input in hand at a time, so this many must be at long work before any other waits for a thread.
_THREADS: Final = Threads(64, "rules")
_HEAVY_SECONDS: Final = 0.025
# More than one, so that a single heavy game never keeps another waiting.
_HEAVY_AT_ONCE: Final = 2
_FADING: Final = 0.9
# With so many permanents, effects that all apply to each other take about `_HEAVY_SECONDS`.
_CROWDED_BOARD: Final = 30


class _Job:
    __slots__ = ("_error", "_result", "_work", "outcome")

    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work
        self._result: Any = None
        self._error: BaseException | None = None
        self.outcome: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    def do(self) -> "_Job":
        try:
            self._result = self._work()
        except BaseException as error:
            self._error = error
        return self

    def settle(self) -> None:
        # An error's traceback leads back to this job, and the server collects no cycles.
        outcome, error = self.outcome, self._error
        del self.outcome, self._error
        if outcome.cancelled():
            return
        if error is None:
            outcome.set_result(self._result)
        else:
            outcome.set_exception(error)


class _Shift:
    """One thread's way through some jobs. `finished` is released when it has done all that were left to it."""

    __slots__ = ("_first", "_jobs", "_loop", "_parting", "done", "finished")

    def __init__(self, jobs: deque[_Job]) -> None:
        self._first, self._jobs, self._loop = jobs.popleft(), jobs, asyncio.get_running_loop()
        self.done: deque[_Job] = deque()
        # Whichever comes first takes this: the thread that has finished, or the loop that stops waiting.
        self._parting, self.finished = Lock(), Lock()
        self.finished.acquire()

    def do(self) -> None:
        self.done.append(self._first.do())
        del self._first
        while self._jobs:
            try:
                job = self._jobs.popleft()
            except IndexError:
                return  # The loop may take the rest at any moment.
            self.done.append(job.do())

    def report(self) -> None:
        if self._parting.acquire(blocking=False):
            self.finished.release()
        else:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(_settle, self.done)

    def leave_running(self) -> None:
        self._parting.acquire(blocking=False)


class Workers:
    """The work of one pass of the event loop goes to a thread together, and the loop stands by while it is quick.

    So nearly all work is done with no contest for the interpreter. A piece that takes long goes on beside the loop,
    which the interpreter lets in between, and the work behind it moves to another thread.
    """

    def __init__(self) -> None:
        self._waiting: deque[_Job] = deque()
        self.heavy_turns = asyncio.Semaphore(_HEAVY_AT_ONCE)
        # Most crowded games turn out light, so those that are known to be heavy wait here first, and let them by.
        self.heavy_queue = asyncio.Semaphore(_HEAVY_AT_ONCE)

    def run(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        """Meanwhile, nothing else may change what the work reads, or walk through what it changes."""
        job = _Job(work)
        self._queue(job)
        return job.outcome

    def _queue(self, job: _Job) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._begin)
        self._waiting.append(job)

    def _begin(self) -> None:
        jobs, self._waiting = self._waiting, deque()
        _THREADS.start(shift := _Shift(jobs))
        if not _stand_by(shift.finished, shift.done):
            shift.leave_running()
            with suppress(IndexError):
                while True:
                    self._queue(jobs.popleft())
        _settle(shift.done)


class Workload:
    """One game's use of the workers. Every busy thread slows the loop, so games that have been heavy take turns.

    So do games that arrive with many `permanents`, until they have been timed.
    """

    __slots__ = ("_seconds", "_suspect", "_workers")

    def __init__(self, workers: Workers, permanents: int = 0) -> None:
        self._workers, self._seconds = workers, 0.0
        self._suspect = permanents > _CROWDED_BOARD

    async def run(self, work: Callable[[], T]) -> T:
        def timed() -> T:
            began = thread_time()
            try:
                return work()
            finally:
                self._seconds = max(thread_time() - began, self._seconds * _FADING)
                self._suspect = False

        workers, heavy = self._workers, self._seconds >= _HEAVY_SECONDS
        if not (heavy or self._suspect):
            return await workers.run(timed)
        async with workers.heavy_queue if heavy else nullcontext(), workers.heavy_turns:
            return await workers.run(timed)


def _stand_by(finished: Lock, done: deque[_Job]) -> bool:
    """Whether all the work was done. The loop stops waiting at a long piece, and after `_MOST_WAITS` in any case."""
    for _ in range(_MOST_WAITS):
        pieces, began = len(done), process_time()
        if finished.acquire(timeout=_PATIENCE_SECONDS):
            return True
        # A busy machine may not have run the piece at all, and more threads would only make that worse.
        if len(done) == pieces and process_time() - began > _PATIENCE_SECONDS / 2:
            break
    return False


def _settle(done: deque[_Job]) -> None:
    while done:
        done.popleft().settle()
