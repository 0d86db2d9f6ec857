"""The bot in the test's own process, on a clock that jumps whenever everything is waiting.

`asyncio.sleep(1800)` then takes a moment, and so do discord.py's pauses between retries. The
clock stands still while anything runs, here or in a thread or a worker process, and while anything
is on its way between two sockets. So a busy machine changes nothing.
"""

import asyncio
import contextlib
from datetime import timedelta
from unittest.mock import patch

import aiosqlite
from discord import utils

from bot.main import create_bot
from tests.support.loopback.launcher import redirections
from tests.support.loopback.socket_traffic import SocketTraffic
from tests.support.thread_work import ThreadWork


class FastTime:
    def __init__(self, monkeypatch, thread_work, traffic):
        self.disk_seconds = 0
        """How long each trip to the database takes."""
        self._elapsed = 0.0
        self._thread_work = thread_work
        self._traffic = traffic
        loop = asyncio.get_running_loop()
        began, date = loop.time(), utils.utcnow()
        select = loop._selector.select
        monkeypatch.setattr(loop, "time", lambda: began + self._elapsed)
        monkeypatch.setattr(utils, "utcnow", lambda: date + timedelta(seconds=self._elapsed))
        monkeypatch.setattr(loop._selector, "select", lambda wait: self._select(select, wait))

    @classmethod
    @contextlib.contextmanager
    def running(cls, monkeypatch):
        loop = asyncio.get_running_loop()
        with ThreadWork.watching() as thread_work, SocketTraffic.watching(loop) as traffic:
            fast_time = cls(monkeypatch, thread_work, traffic)
            execute = aiosqlite.Connection._execute

            async def query(*arguments, **named):
                await asyncio.sleep(fast_time.disk_seconds)
                return await execute(*arguments, **named)

            with patch.object(aiosqlite.Connection, "_execute", query):
                yield fast_time

    def _select(self, select, wait):
        if not wait:
            return select(wait)
        if self._thread_work.under_way or self._traffic.under_way:
            return select(None)
        events = select(0)
        self._elapsed += 0 if events else wait
        return events


@contextlib.asynccontextmanager
async def bot_in_process(discord, monkeypatch, database, **settings):
    for redirection in redirections(discord.port):
        monkeypatch.setattr(*redirection)
    async with create_bot({"DATABASE_PATH": str(database), **settings}) as bot:
        connection = asyncio.create_task(bot.start(discord.token))
        await bot.wait_until_ready()
        yield bot
    await connection
