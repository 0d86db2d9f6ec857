"""The bot's regular jobs: erasing servers and taking a backup when due, and adding up pairs."""

import asyncio
import logging

from bot.settings import HOUR_SECONDS
from cardroom.errors import UnusableDatabase
from cardroom.runtime.clock import Clock, Timer
from cardroom.runtime.tasks import Tasks, logging_faults
from cardroom.services.bank import DAY_SECONDS
from cardroom.services.pairs import Pairs
from cardroom.services.retention import Retention
from cardroom.store.backups import Rotation

log = logging.getLogger(__name__)

FIRST_ROUND_SECONDS = 5 * 60
"""Soon, for a bot that runs only for an evening, but after the rush of starting."""


class Housekeeping:
    """Runs a round of those jobs once a day, and sooner if an erasure or backup is due."""

    def __init__(self, clock: Clock, retention: Retention, pairs: Pairs, backups: Rotation) -> None:
        self._clock = clock
        self._retention = retention
        self._pairs = pairs
        self._backups = backups
        self._tasks = Tasks()
        self._timer = Timer(clock)
        self._started = False

    def start(self) -> None:
        """Plan the first round. Starting again, as each reconnection does, changes nothing."""
        if not self._started:
            self._started = True
            self._plan_round(FIRST_ROUND_SECONDS)

    async def stop(self) -> None:
        self._timer.stop()
        await self._tasks.finish()

    def _plan_round(self, seconds: float) -> None:
        self._timer.set(seconds, lambda: self._tasks.start(self._round()))

    async def _round(self) -> None:
        wait: float = HOUR_SECONDS
        try:
            # Erasing comes first, so that the backup does not keep what was due to go.
            until_erasure = await self._erase_departed_servers()
            until_backup = await asyncio.to_thread(self._back_up, self._clock.now())
            wait = min(until_erasure, until_backup, DAY_SECONDS)
            with logging_faults("add up who has won from whom"):
                await self._pairs.catch_up_everywhere()
        finally:
            self._plan_round(wait)

    async def _erase_departed_servers(self) -> float:
        """Erase the servers that are due. Returns the seconds until that is next needed."""
        try:
            next_at = await self._retention.erase_departed_servers()
        except Exception:  # Whatever it is, the backup must still be taken.
            log.exception("A departed server could not be erased. The next try is in an hour")
            return HOUR_SECONDS
        return max(next_at - self._clock.now(), HOUR_SECONDS)

    def _back_up(self, now: float) -> float:
        """Take a backup if one is due. Returns the seconds until the next.

        It runs in a thread and only reads, so tables play on.
        """
        try:
            if self._backups.seconds_to_next(now) <= 0:
                log.info("Backed up to %s", self._backups.take(now))
            return self._backups.seconds_to_next(now)
        except UnusableDatabase as error:
            log.error("The backup failed. The next try is in an hour. %s", error)
            return HOUR_SECONDS
