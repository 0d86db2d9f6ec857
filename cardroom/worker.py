"""A process for work that would stall the tables. It starts when it is first needed."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from cardroom.errors import Busy

A = TypeVar("A")
T = TypeVar("T")


class Worker:
    def __init__(self, longest_queue: int = 8) -> None:
        self._longest_queue = longest_queue
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    async def run(self, work: Callable[[A], T], argument: A) -> T:
        if self._queued >= self._longest_queue:
            raise Busy
        self._queued += 1
        try:
            return await asyncio.wrap_future(self._started().submit(work, argument))
        except BrokenProcessPool:
            self.close()
            raise Busy from None
        finally:
            self._queued -= 1

    def warm_up(self, load: Callable[[], object]) -> None:
        """Start now if it has not, because work is on its way."""
        if self._pool is None:
            self._started().submit(load)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # A forked copy of the bot would inherit its threads, sockets and database lock.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        return self._pool


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
