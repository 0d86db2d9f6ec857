"""How much a room full of hard practice tables holds up a real one, on the real clock."""

import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardroom.cardroom import Cardroom
from cardroom.games.context import GameContext, seeded_entropy
from cardroom.games.handles import TableHandle
from cardroom.runtime import metrics
from cardroom.store.database import Database
from engine.actions import Call
from engine.table.commands import Act, Join
from engine.table.config import Pace, configure
from engine.table.news import News

_KINDS = ((2, 100), (4, 100), (9, 100), (9, 10))
"""The players at a table, and the big blinds that each buys in for."""
_BIG_BLIND = 20
_WARM_UP_SECONDS = 10
_SECONDS_BETWEEN_TAPS = 0.1
_THOUGHTS = ("full", "without solver", "hurried")


class Load(NamedTuple):
    """Times are in milliseconds."""

    median: float
    p99: float
    """From when a tap at the real table was due until it was committed."""
    loop_cpu: float
    """All that the event loop spent, the real table included."""
    moves: dict[str, float]
    """The computers', by the thought that there was time for."""


class _ShowingAtOnce:
    def table_changed(self, table: TableHandle, news: Sequence[News]) -> None:
        table.shown(table.view().decision)

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        on_proof()


async def measure_load(practice_tables: int, seconds: float, seed: int) -> Load:
    """Only computers sit at the practice tables, so these never wait for a person."""
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "load.db"), durable=False)
        context = GameContext(database, entropy=seeded_entropy(seed))
        cardroom = Cardroom(context)
        await cardroom.start(_ShowingAtOnce())
        try:
            await _open_practice_tables(cardroom, practice_tables)
            context.pace = Pace(result=0, street=0)
            return await _tap(await _open_real_table(cardroom), seconds)
        finally:
            await cardroom.stop()
            await database.close()


async def _open_practice_tables(cardroom: Cardroom, count: int) -> None:
    for number, (players, big_blinds) in enumerate(islice(cycle(_KINDS), count), start=2):
        buy_in = big_blinds * _BIG_BLIND
        config = configure(big_blind=_BIG_BLIND, min_buy_in=buy_in, max_buy_in=buy_in)
        await cardroom.lobby.open_practice(number, number, None, config, players, "hard")
        await asyncio.sleep(_WARM_UP_SECONDS / count)


async def _open_real_table(cardroom: Cardroom) -> TableHandle:
    host, guest = [await cardroom.members.identify(1, user, "Sam", "sam") for user in (1, 2)]
    config = configure()
    table = await cardroom.lobby.open(1, 1, host, config, config.usual_buy_in)
    await table.submit(Join(guest.id, config.usual_buy_in), guest)
    return table


async def _tap(table: TableHandle, seconds: float) -> Load:
    moves_before = _computer_moves()
    cpu_before = time.thread_time()
    waits = []
    for _ in range(round(seconds / _SECONDS_BETWEEN_TAPS)):
        due = time.perf_counter() + _SECONDS_BETWEEN_TAPS
        await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
        if actor := table.view().actor:
            await table.submit(Act(actor, Call()))
            waits.append(1000 * (time.perf_counter() - due))
    return Load(
        median=statistics.median(waits),
        p99=statistics.quantiles(waits, n=100)[-1],
        loop_cpu=1000 * (time.thread_time() - cpu_before),
        moves={each: count - moves_before[each] for each, count in _computer_moves().items()},
    )


def _computer_moves() -> dict[str, float]:
    sample = metrics.REGISTRY.get_sample_value
    return {
        each: sample("railbird_computer_moves_total", {"thought": each}) or 0 for each in _THOUGHTS
    }
