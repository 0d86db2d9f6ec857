"""A player's statistics, and the valuing of all-ins that their adjusted winnings need.

A hand's counts are added as it ends. An all-in's average value takes too long for that, so it waits
in a queue in the database, and is worked out later in another process.
"""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardroom.errors import Busy, StorageFailed
from cardroom.people import Person
from cardroom.runtime.clock import Clock, Timer
from cardroom.runtime.tasks import Tasks
from cardroom.services.odds import OddsCalculator
from cardroom.store import players, seasons, statistics
from cardroom.store.database import Database
from cardroom.store.statistics import Point, Stake, Totals

log = logging.getLogger(__name__)

DELAY_SECONDS = 15
"""Long enough for a run-out to be shown first, and for a busy bot to gather several all-ins."""
_STAKES_A_COMMIT = 32
_SECONDS_FOR_ALL_INS = 0.5
"""How long a look-up waits for a player's all-ins to be valued."""


class Career(NamedTuple):
    """All that is known of how one player has played."""

    person: Person
    totals: Totals
    points: list[Point]
    """For the graph of their winnings."""
    tournaments: seasons.Record


class AllInValuer:
    """Works through the queue of all-ins. Whatever a restart interrupts is simply done again."""

    def __init__(self, database: Database, clock: Clock, calculator: OddsCalculator) -> None:
        self._database = database
        self._calculator = calculator
        self._tasks = Tasks()
        self._timer = Timer(clock)
        self._round: asyncio.Task[None] | None = None
        self._stopped = False

    def remind(self) -> None:
        """Look at the queue in a while, since an all-in may be waiting or soon will be."""
        if not self._timer.is_set:
            self._timer.set(DELAY_SECONDS, self._start_round)

    async def hurry(self, seconds: float) -> None:
        """Start at once, and wait this long at most for the queue to empty."""
        if not self._stopped:
            await asyncio.wait([self._start_round()], timeout=seconds)

    async def stop(self) -> None:
        self._stopped = True
        self._timer.stop()
        if self._round:
            self._round.cancel()
        await self._tasks.finish()

    def _start_round(self) -> asyncio.Task[None]:
        if self._round is None or self._round.done():
            self._round = self._tasks.start(self._empty_queue())
        return self._round

    async def _empty_queue(self) -> None:
        database = self._database
        try:
            while stakes := await statistics.waiting_stakes(database.reader, _STAKES_A_COMMIT):
                luck = await self._value(stakes)
                await database.write(partial(statistics.settle, luck=luck))
        except (Busy, StorageFailed):
            self.remind()
        except Exception:
            log.exception("The all-ins that are waiting will be valued later")
            self.remind()

    async def _value(self, stakes: Sequence[Stake]) -> dict[Stake, float]:
        all_ins = {stake.record: stake for stake in stakes}
        luck = {record: await self._luck_by_position(stake) for record, stake in all_ins.items()}
        return {stake: luck[stake.record].get(stake.position, 0) for stake in stakes}

    async def _luck_by_position(self, stake: Stake) -> dict[int, float]:
        try:
            return await self._calculator.luck(stake.all_in())
        except Busy:
            raise
        except Exception:  # It must not hold up all those behind it.
            log.exception("An all-in could not be valued, so it counts as it fell")
            return {}


class Statistics:
    """Looks up players' statistics. It registers nobody."""

    def __init__(self, database: Database, all_in_valuer: AllInValuer) -> None:
        self._all_in_valuer = all_in_valuer
        self._reader = database.reader

    async def career(self, server: int, discord_id: int) -> Career | None:
        """A player's statistics, or None for someone whom this server has not met."""
        person = await players.find(self._reader, server, discord_id)
        if person is None:
            return None
        totals = await statistics.totals(self._reader, server, person.id)
        if totals.all_ins_waiting:
            await self._all_in_valuer.hurry(_SECONDS_FOR_ALL_INS)
            totals = await statistics.totals(self._reader, server, person.id)
        points = await statistics.graph_points(self._reader, server, person.id)
        tournaments = await seasons.record(self._reader, server, person.id)
        return Career(person, totals, points, tournaments)
