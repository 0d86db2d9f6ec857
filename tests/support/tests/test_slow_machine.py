"""The `server` fixture's clock takes no notice of real time, so a slow machine changes nothing."""

import asyncio
import time

import pytest

from cardroom.store.database import Database
from cogs.api.rate_limit import SLOTS
from tests.support.simulated_server import TURN

STALL_SECONDS = 6
"""More than simcord gives the bot to come to rest, and than Discord gives it to answer."""


@pytest.fixture
def settings():
    return {"STREET_SECONDS": "1"}


@pytest.fixture(autouse=True)
def stalling_machine(monkeypatch):
    """The real clock leaps at each write to the database."""
    monotonic = time.monotonic
    write = Database.write
    stalls = []

    def stalled_clock():
        return monotonic() + sum(stalls)

    async def stalled_write(*arguments, **named):
        stalls.append(STALL_SECONDS)
        return await write(*arguments, **named)

    monkeypatch.setattr(time, "monotonic", stalled_clock)
    monkeypatch.setattr("simcord._dpy_internals._REAL_MONOTONIC", stalled_clock)
    monkeypatch.setattr(Database, "write", stalled_write)


async def test_a_turn_runs_out_only_when_the_test_has_waited_for_all_of_it(server):
    ann, _ = await server.seat("ann", "bob")
    await server.restart()
    await server.wait(TURN - 0.5)
    for number in range(10):
        await server.slash(server.member(f"visitor{number}"), "daily")
    assert server.to_act() is ann

    await server.wait(60)
    assert "hand #2" in server.table().content


async def test_a_short_pause_lasts_until_the_test_waits(server):
    ann, bob = await server.seat("ann", "bob")
    began = server.env.now()
    await server.go_all_in(ann)
    await server.tap(bob, "Call")
    assert server.env.now() == began
    assert "🏆" not in server.table().content

    await server.wait(5)
    assert "🏆" in server.table().content


async def test_work_that_queues_behind_the_rate_limit_is_seen_through(server):
    """Even where one task waits for another, which simcord alone takes for a hang."""
    (ann,) = await server.seat("ann")
    rate_limiter = server.env.bot.get_cog("InteractionRouter").publishers.rate_limiter
    one_at_a_time = asyncio.Lock()
    served = []

    async def request(number):
        async with one_at_a_time, rate_limiter.slot():
            served.append(number)

    async def on_message(_):
        await asyncio.gather(*map(request, range(3 * SLOTS)))

    server.env.bot.add_listener(on_message)
    await ann.send(server.channel, "hello")
    assert served == list(range(3 * SLOTS))


async def test_a_bot_that_is_stuck_fails_the_test(server):
    never = asyncio.Event()

    async def on_message(_):
        await never.wait()

    server.env.bot.add_listener(on_message)
    with pytest.raises(TimeoutError, match="did not settle"):
        await server.member("ann").send(server.channel, "hello")
    never.set()
