import asyncio
from functools import partial

import pytest

from cardroom.games import context
from cardroom.store.audit import audit
from tests.support import shortcuts
from tests.support.loopback.fast_time import FastTime, bot_in_process
from tests.support.loopback.players import TableGroup
from tests.support.loopback.server import Discord


@pytest.fixture(autouse=True)
def commands_translated_once(monkeypatch):
    shortcuts.translate_the_commands_once(monkeypatch)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "railbird.db"


@pytest.fixture
async def fast_time(monkeypatch):
    with FastTime.running(monkeypatch) as fast_time:
        yield fast_time
        # From Python 3.12, closing the loop gives this a time limit, which the clock would pass.
        await asyncio.get_running_loop().shutdown_default_executor()


@pytest.fixture
def rate_limits():
    return False


@pytest.fixture
def round_trip():
    return (0, 0)


@pytest.fixture
async def loopback(fast_time, rate_limits, round_trip, database, monkeypatch, no_errors_logged):
    """Whatever the test does, no card leaks, no error is logged and the ledger balances."""
    monkeypatch.setattr(context, "system_entropy", context.seeded_entropy(0))
    async with Discord.checked(database, rate_limits=rate_limits, round_trip=round_trip) as discord:
        discord.add_guild()
        yield discord
    assert audit(database).balanced


@pytest.fixture
def running(loopback, monkeypatch, database):
    """Runs the bot for the length of an `async with`."""
    return partial(bot_in_process, loopback, monkeypatch, database)


@pytest.fixture
async def discord(loopback, running):
    """The loopback server, with the bot on it for the whole test."""
    async with running():
        yield loopback


@pytest.fixture
async def group(discord):
    """Ann, who is to act, and Bob have just been dealt in. Their requests are off the log."""
    group = TableGroup(discord, discord.add_channel(), ["ann", "bob"])
    await group.sit_down()
    await asyncio.sleep(1)
    discord.requests.clear()
    return group
