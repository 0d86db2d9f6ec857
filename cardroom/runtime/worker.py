"""A process for work that would stall the tables. It starts when it is first needed."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from cardroom.errors import Busy, WorkerFailed
from cardroom.runtime.numpy_threads import limit_numpy_threads

log = logging.getLogger(__name__)

A = TypeVar("A")
T = TypeVar("T")

_LOW_PRIORITY_NICENESS = 10


class Worker:
    """Runs work in one other process. If that cannot start or dies, the next work tries afresh."""

    def __init__(self, longest_queue: int = 8, *, low_priority: bool = False) -> None:
        """With `low_priority`, the process gives way to the bot where they share a core."""
        self._longest_queue = longest_queue
        self._low_priority = low_priority
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0
        self._failing = False

    async def run(self, work: Callable[[A], T], argument: A) -> T:
        """Return `work(argument)`. It raises `Busy` if the queue is full or the process fails."""
        if self._queued >= self._longest_queue:
            raise Busy
        self._queued += 1
        try:
            result = await asyncio.wrap_future(self._submit(work, argument))
        except BrokenProcessPool as error:
            raise self._failure(error) from None
        finally:
            self._queued -= 1
        self._failing = False
        return result

    def warm_up(self, load: Callable[[], object]) -> None:
        """Start the process ahead of its first work, and have it `load` what that will need."""
        if self._pool is None:
            with contextlib.suppress(WorkerFailed):
                self._submit(load)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        try:
            return self._started().submit(work, *arguments)
        except Exception as error:  # The system may be out of processes, threads, files or memory.
            raise self._failure(error) from None

    def _failure(self, error: Exception) -> WorkerFailed:
        """Let go of the process. Only the first failure of a run of them is logged."""
        if not self._failing:
            log.error("A worker process failed: %r", error)
        self._failing = True
        self.close()
        return WorkerFailed()

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A forked copy of the bot would inherit its threads, sockets and database lock.
            spawning = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, spawning, _start_worker, (self._low_priority,))
        return self._pool


def _start_worker(low_priority: bool) -> None:
    limit_numpy_threads()
    if low_priority and sys.platform != "win32":
        os.nice(_LOW_PRIORITY_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
