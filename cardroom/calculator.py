"""Works out odds in other processes, so that no question can stall a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from cardroom.errors import Busy
from engine.odds.query import Query
from engine.odds.results import Odds, RunOutOdds
from engine.stats.all_in import AllIn
from engine.views import HandView

log = logging.getLogger(__name__)

A = TypeVar("A")
T = TypeVar("T")

_LONGEST_QUEUE = 8
_SECONDS_A_TABLE_WAITS = 1.2


class Calculator:
    """Questions and tables have a worker each, started when it is first needed."""

    def __init__(self) -> None:
        self._for_questions = _Worker()
        self._for_tables = _Worker()

    async def odds(self, query: Query) -> Odds:
        return await self._for_questions.run(_answer, query)

    async def luck(self, all_in: AllIn) -> dict[int, float]:
        return await self._for_questions.run(_value_all_in, all_in)

    async def run_out(self, hand: HandView) -> RunOutOdds | None:
        """None where the table should be shown without them."""
        try:
            async with asyncio.timeout(_SECONDS_A_TABLE_WAITS):
                return await self._for_tables.run(_follow_run_out, hand)
        except (Busy, TimeoutError):
            return None
        except Exception:
            log.exception("The odds of an all-in could not be worked out")
            return None

    def close(self) -> None:
        self._for_questions.close()
        self._for_tables.close()


class _Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    async def run(self, work: Callable[[A], T], argument: A) -> T:
        if self._queued >= _LONGEST_QUEUE:
            raise Busy
        if self._pool is None:
            # A forked copy of the bot would inherit its threads, sockets and database lock.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
        self._queued += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, argument))
        except BrokenProcessPool:
            self.close()
            raise Busy from None
        finally:
            self._queued -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _answer(query: Query) -> Odds:
    from engine.odds.equity import equity

    return equity(query)


def _value_all_in(all_in: AllIn) -> dict[int, float]:
    from engine.stats.luck import luck_of

    return luck_of(all_in)


def _follow_run_out(hand: HandView) -> RunOutOdds | None:
    from engine.odds.runout import run_out_odds

    return run_out_odds(hand)
