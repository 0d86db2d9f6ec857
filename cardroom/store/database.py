"""The open database: one connection that writes, and two that read.

A write is a job: a function that is given the writing connection, and is applied whole or not at
all. Jobs queue, and those that have waited together share one commit, so the disk is synced once
for all of them. A job's refusal undoes that job alone. A failure of the storage undoes them all,
and each caller gets `StorageFailed`.

Waiting for aiosqlite's thread costs a busy event loop more than most SQL does. Most jobs are a
single statement, which is atomic by itself, so a group's are handed over together. The others
follow one by one, each behind a savepoint.

A reader sees only what has been committed, and in WAL mode never waits for the writer. Each runs
one query at a time, so the few that are slow have a reader to themselves.
"""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from cardroom.errors import StorageFailed
from cardroom.runtime import metrics
from cardroom.runtime.tasks import OnDemandLoop, Tasks
from cardroom.store import database_file

log = logging.getLogger(__name__)

T = TypeVar("T")
Parameters = Sequence[object] | Mapping[str, object]
Row = tuple[Any, ...]

_BUSY_SECONDS = 2
JOBS_A_COMMIT = 24
"""A larger group would save little, and all of its callers wake at once and hold up the loop."""


class Connection:
    """The few ways in which the store runs SQL. Each call is a trip to aiosqlite's thread."""

    def __init__(self, connection: aiosqlite.Connection, cursor: aiosqlite.Cursor) -> None:
        self._connection = connection
        self._cursor = cursor
        """Shared by every batch of rows, since closing one for each would be another trip."""

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return [tuple(row) for row in await self._connection.execute_fetchall(sql, parameters)]

    async def row(self, sql: str, parameters: Parameters = ()) -> Row | None:
        """The first row, if there is one."""
        return next(iter(await self.rows(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, if there is one."""
        row = await self.row(sql, parameters)
        return row[0] if row else None

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self._connection.execute_fetchall(sql, parameters)

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        await self._cursor.executemany(sql, rows)

    async def roll_back(self) -> None:
        await self._connection.rollback()

    async def close(self) -> None:
        await self._cursor.close()  # While it is open, closing the database leaves the log behind.
        await self._connection.close()


class _Job(NamedTuple):
    work: Callable[[Connection], Awaitable[Any]]
    outcome: "asyncio.Future[Any]"
    one_statement: bool

    def finish(self, result: object) -> None:
        if self.outcome.cancelled():
            return
        if isinstance(result, Exception):
            self.outcome.set_exception(result)
        else:
            self.outcome.set_result(result)


class Database:
    """Railbird's SQLite file. Read it through `reader`, and change it through `write`."""

    def __init__(
        self,
        path: Path,
        generation: int,
        writer: Connection,
        reader: Connection,
        slow_reader: Connection,
    ) -> None:
        self.path = path
        self.generation = generation
        """It differs after each restore, and in each new database."""
        self.reader = reader
        self.slow_reader = slow_reader
        """For queries that go through much of a server, which no player should wait behind."""
        self._writer = writer
        self._waiting: list[_Job] = []
        self._may_be_in_transaction = False
        self._writer_in_use = asyncio.Lock()
        self._tasks = Tasks()
        self._loop = OnDemandLoop(self._tasks, self._write_next_group)

    @classmethod
    async def open(cls, path: Path, *, durable: bool = True) -> "Database":
        """Create or upgrade the file if need be, and connect to it.

        A database that is not `durable` may lose its last commits in a power cut.
        """
        generation = await asyncio.to_thread(database_file.prepare, path)
        synchronous = "FULL" if durable else "OFF"
        writer = await _connect(
            path, f"synchronous = {synchronous}", "foreign_keys = ON", "secure_delete = ON"
        )
        reader = await _connect(path, "query_only = ON")
        slow_reader = await _connect(path, "query_only = ON")
        return cls(path, generation, writer, reader, slow_reader)

    @property
    def queued(self) -> int:
        return len(self._waiting)

    async def write(
        self, work: Callable[[Connection], Awaitable[T]], *, one_statement: bool = False
    ) -> T:
        """Run `work` atomically, and return once it is on disk. Cancelling does not stop it.

        Work of `one_statement` is quicker, and may go ahead of others in the same commit.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, outcome, one_statement))
        self._loop.wake()
        return await outcome

    async def empty_log(self) -> None:
        """Clear the write-ahead log, in which old copies of erased rows stay until then.

        It waits for no reader. While one needs the log, as a backup does, it raises
        `StorageFailed`.
        """
        async with self._writer_in_use:
            try:
                blocked = await self._checkpoint_without_waiting()
            except sqlite3.Error as error:
                log.warning("The database's log could not be emptied: %s", error)
                raise StorageFailed from error
        if blocked:
            raise StorageFailed

    async def close(self) -> None:
        """Finish the writes that are waiting, and disconnect."""
        await self._tasks.finish()
        await self.slow_reader.close()
        await self.reader.close()
        await self._writer.close()

    async def _checkpoint_without_waiting(self) -> bool:
        """Returns whether a reader was in the way."""
        usual_wait = await self._writer.value("PRAGMA busy_timeout")
        try:
            await self._writer.run("PRAGMA busy_timeout = 0")
            return bool(await self._writer.value("PRAGMA wal_checkpoint(TRUNCATE)"))
        finally:
            await self._writer.run(f"PRAGMA busy_timeout = {usual_wait}")

    async def _write_next_group(self) -> None:
        jobs = self._waiting[:JOBS_A_COMMIT]
        del self._waiting[:JOBS_A_COMMIT]
        jobs.sort(key=lambda job: not job.one_statement)
        async with self._writer_in_use:
            results = await self._commit(jobs)
        for job, result in zip(jobs, results, strict=True):
            job.finish(result)
        if self._waiting:
            self._loop.wake()

    async def _commit(self, jobs: list[_Job]) -> list[object]:
        """Returns each job's result or error. Those of one statement must come first."""
        try:
            if self._may_be_in_transaction:  # The last failure may not have been able to roll back.
                await self._writer.roll_back()
            self._may_be_in_transaction = True
            await self._writer.run("BEGIN IMMEDIATE")
            results = await self._attempt_together([job for job in jobs if job.one_statement])
            for job in jobs[len(results) :]:
                results.append(await self._attempt(job, first=not results))
            with metrics.COMMIT_SECONDS.time():
                await self._writer.run("COMMIT")
        except sqlite3.Error as error:
            log.error("A write to the database failed, and was refused: %s", error)
            with contextlib.suppress(sqlite3.Error):
                await self._writer.roll_back()
            return [StorageFailed() for _ in jobs]
        self._may_be_in_transaction = False
        return results

    async def _attempt_together(self, jobs: list[_Job]) -> list[object]:
        attempts = (job.work(self._writer) for job in jobs)
        results: list[object] = await asyncio.gather(*attempts, return_exceptions=True)
        for result in results:
            if isinstance(result, asyncio.CancelledError):
                raise result
            if isinstance(result, Exception) and _is_storage_failure(result):
                raise result
        return results

    async def _attempt(self, job: _Job, *, first: bool) -> object:
        # The first job can be undone without a savepoint, which saves a trip.
        if not first:
            await self._writer.run("SAVEPOINT job")
        try:
            return await job.work(self._writer)
        except Exception as error:
            if _is_storage_failure(error):
                raise
            if first:
                await self._writer.roll_back()
                await self._writer.run("BEGIN IMMEDIATE")
            else:
                await self._writer.run("ROLLBACK TO job")
            return error


def _is_storage_failure(error: Exception) -> bool:
    """A broken constraint is the job's own doing."""
    return isinstance(error, sqlite3.Error) and not isinstance(error, sqlite3.IntegrityError)


async def _connect(path: Path, *pragmas: str) -> Connection:
    # SQLite may end a transaction when a statement fails. At this isolation level, those that were
    # handed over with it then begin another, which is rolled back, and do not commit by themselves.
    opened = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE")
    connection = Connection(opened, await opened.cursor())
    for pragma in pragmas:
        await connection.run(f"PRAGMA {pragma}")
    return connection
