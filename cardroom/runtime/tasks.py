"""Background work that is neither forgotten nor silent when it fails."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any, TypeVar
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)
T = TypeVar("T")


@contextlib.contextmanager
def logging_faults(what: str) -> Iterator[None]:
    """Log an unexpected error and go on, for work that must not take anything else down with it."""
    try:
        yield
    except Exception:
        log.exception("Could not %s", what)


class Tasks:
    """A set of running tasks, whose failures are logged and whose end can be waited for."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.adopt(task)
        return task

    def adopt(self, task: asyncio.Task[Any]) -> None:
        """Take on a task that was started elsewhere."""
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for all the work, and for any that it starts. Cancel what outlasts `seconds`."""
        try:
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            for task in self._running:
                task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())


class OnDemandLoop:
    """Runs rounds of `work` when it is woken, one at a time, and keeps no task in between.

    Any number of wakes before a round begins are served by that round. A wake during a round
    brings another. So `work` should act on things as they stand, and not on what woke it.
    """

    def __init__(self, tasks: Tasks, work: Callable[[], Awaitable[None]]) -> None:
        self.stopped = False
        self.callers_waiting = 0
        """Those who are waiting in `run_instead`."""
        self._tasks = tasks
        self._work = work
        self._round_due = False
        self._has_task = False
        self._one_round_at_a_time = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """A round is under way, or is about to begin."""
        return self._round_due or self._one_round_at_a_time.locked()

    def wake(self) -> None:
        if self.stopped:
            return
        self._round_due = True
        if not self._has_task:
            self._has_task = True
            self._tasks.start(self._run_rounds())

    async def run_instead(self, work: Callable[[], Awaitable[None]], *, wait: float) -> None:
        """Run `work` in the caller's own task, instead of the next round in the background.

        It is not run if a round that is under way outlasts `wait` seconds, or if a later caller is
        waiting by then, since one round is enough for both.
        """
        self.callers_waiting += 1
        try:
            async with asyncio.timeout(wait):
                await self._one_round_at_a_time.acquire()
        except TimeoutError:
            return
        finally:
            self.callers_waiting -= 1
        try:
            if not self.callers_waiting:
                self._round_due = False
                await work()
        finally:
            self._one_round_at_a_time.release()

    def skip_round(self) -> None:
        """Forget the wakes that have come since the present round began."""
        self._round_due = False

    def stop(self) -> None:
        """Ignore further wakes. A round that is already due still runs."""
        self.stopped = True

    async def _run_rounds(self) -> None:
        try:
            while self._round_due:
                async with self._one_round_at_a_time:
                    if self._round_due:  # Unless `run_instead` has served it meanwhile.
                        self._round_due = False
                        await self._work()
                if self._round_due:
                    await asyncio.sleep(0)  # Work that never waits must not hold the event loop.
        finally:
            self._has_task = False


class Locks:
    """A lock for each id, which is kept only while something holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, id_: int) -> asyncio.Lock:
        return self._locks.setdefault(id_, asyncio.Lock())
