"""Gives each hand that is dealt the next number in its server, which is its serial.

A server's games step side by side, so the count is kept here, in memory. A serial is taken after
the engine has dealt and before the step is committed, and is stored with that step's snapshot. So
it costs no trip to the database, and nobody sees one that a restart could give out again.

A voided hand keeps its serial, or two seals would have been shown for one number. Practice hands
take none.
"""

import contextlib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cardroom.games.persist import Step
from cardroom.store import hands
from cardroom.store.database import Connection
from engine.table.news import HandEnded, News
from engine.table.state import Table


class HandSerials:
    """The count of hands in every server."""

    def __init__(self) -> None:
        self._last: dict[int, int] = {}
        self._unused: dict[int, list[int]] = {}
        """Those that were taken by steps which were then refused. Both are by server."""

    async def load(self, db: Connection) -> None:
        self._last = await hands.last_serials(db)

    def forget(self, server: int) -> None:
        """The server's data has been erased, so it counts from 1 again."""
        self._last.pop(server, None)
        self._unused.pop(server, None)

    @contextlib.contextmanager
    def numbering(self, step: Step) -> Iterator[Step]:
        """The step, with a serial on each hand that it dealt, to be committed inside.

        If that fails, the serials go to the next hands instead.
        """
        dealt = [table for table in step.game.tables if _needs_serial(table, step.news)]
        if step.game.practice or not dealt:
            yield step
            return
        serials = {table.number: self._take(step.server) for table in dealt}
        tables = tuple(_with_serial(table, serials.get(table.number)) for table in step.game.tables)
        try:
            yield step._replace(game=step.game.with_tables(tables), serial=max(serials.values()))
        except Exception:
            self._unused.setdefault(step.server, []).extend(serials.values())
            raise

    def _take(self, server: int) -> int:
        if unused := self._unused.get(server):
            lowest = min(unused)
            unused.remove(lowest)
            return lowest
        self._last[server] = self._last.get(server, 0) + 1
        return self._last[server]


def _needs_serial(table: Table, news: Sequence[News]) -> bool:
    """A hand that ended before there were serials was given one by the migration."""
    if table.deal is None or table.deal.serial:
        return False
    return table.stage == "playing" or HandEnded(table.number) in news


def _with_serial(table: Table, serial: int | None) -> Table:
    if serial is None or table.deal is None:
        return table
    return replace(table, deal=replace(table.deal, serial=serial))
