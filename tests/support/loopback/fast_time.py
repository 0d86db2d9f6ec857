"""The bot in the test's own process, on a clock that jumps whenever everything is waiting.

`asyncio.sleep(1800)` then takes a moment, and so do discord.py's pauses between retries. The
clock stands still while anything runs, so a busy machine changes nothing.
"""

import asyncio
import contextlib
from datetime import timedelta

import aiosqlite
from discord import utils

from bot.main import create_bot
from tests.support.loopback.launcher import redirections

_SOCKET_GRACE_SECONDS = 0.001


class FastTime:
    def __init__(self, monkeypatch):
        self.disk_seconds = 0
        """How long each trip to the database takes."""
        self._elapsed = 0.0
        self._in_threads = 0
        loop = asyncio.get_running_loop()
        began, date = loop.time(), utils.utcnow()
        select, in_executor = loop._selector.select, loop.run_in_executor
        execute = aiosqlite.Connection._execute

        async def query(*arguments, **named):
            await asyncio.sleep(self.disk_seconds)
            return await self._in_thread(asyncio.ensure_future(execute(*arguments, **named)))

        monkeypatch.setattr(loop, "time", lambda: began + self._elapsed)
        monkeypatch.setattr(utils, "utcnow", lambda: date + timedelta(seconds=self._elapsed))
        monkeypatch.setattr(loop._selector, "select", lambda wait: self._select(select, wait))
        monkeypatch.setattr(loop, "run_in_executor", lambda *a: self._in_thread(in_executor(*a)))
        monkeypatch.setattr(aiosqlite.Connection, "_execute", query)

    def _in_thread(self, future):
        self._in_threads += 1
        future.add_done_callback(self._back_from_thread)
        return future

    def _back_from_thread(self, _):
        self._in_threads -= 1

    def _select(self, select, wait):
        if not wait:
            return select(wait)
        if self._in_threads:
            return select(None)
        events = select(_SOCKET_GRACE_SECONDS)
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
