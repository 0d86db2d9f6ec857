"""What the tests here rely on: a clock that a slow machine cannot move, and the secrecy check."""

import asyncio
import contextlib
import time
from itertools import count

import pytest

from cardroom.runtime.worker import Worker
from cardroom.store.database import Database
from tests.support.loopback.fast_time import bot_in_process
from tests.support.loopback.players import TableGroup
from tests.support.loopback.server import Discord
from tests.support.secrecy import CARD


async def test_no_time_passes_while_a_worker_process_is_busy(fast_time):
    with contextlib.closing(Worker()) as worker:
        async with asyncio.timeout(1):
            assert await worker.run(abs, -1) == 1


async def test_no_time_passes_while_a_thread_is_busy(fast_time, database):
    async with asyncio.timeout(0.01):
        assert await asyncio.to_thread(time.sleep, 0.02) is None
        await (await Database.open(database)).close()


@pytest.fixture
async def slow_sockets(monkeypatch):
    """What a socket has to tell is missed by two looks in three, unless the loop waits for it."""
    selector = asyncio.get_running_loop()._selector
    select, looks = selector.select, count()

    def late(wait):
        return select(wait) if wait is None or next(looks) % 3 == 0 else []

    monkeypatch.setattr(selector, "select", late)


async def test_no_time_passes_while_a_socket_is_slow(slow_sockets, fast_time):
    async def answer(reader, writer):
        writer.write(await reader.readline())
        await reader.readline()
        writer.close()

    async with asyncio.timeout(1), await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(b"ping\n")
        assert await reader.readline() == b"ping\n"
        writer.write(b"goodbye\n")
        assert await reader.read() == b""
        writer.close()


async def test_a_leak_is_caught_though_the_record_is_cleared(fast_time, database, monkeypatch):
    async with contextlib.AsyncExitStack() as running:
        discord = await running.enter_async_context(Discord.checked(database))
        group = TableGroup(discord, discord.add_channel(), ["ann", "bob"])
        async with bot_in_process(discord, monkeypatch, database) as bot:
            await group.sit_down()
            await asyncio.sleep(1)
            assert discord.secrecy.verify() >= 4
            card, _ = CARD.findall(group.users[0].dm.history()[0].content)
            await bot.get_partial_messageable(group.channel.id).send(card)
        discord.requests.clear()

        with pytest.raises(AssertionError, match=f"cards leaked.*{card}"):
            await running.aclose()
