"""Practice threads, where Discord allows few new ones and can be slow to make them."""

from asyncio import gather, sleep

import pytest

from cogs.publishing.practice.ration import THREADS_A_WINDOW, WINDOW_SECONDS
from cogs.publishing.practice.threads import LINGER_SECONDS, PATIENCE_SECONDS
from tests.support.loopback.entrants import Field
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import TableGroup


@pytest.fixture
def rate_limits():
    return True


async def in_text(discord):
    """A channel in a server that has pictures off."""
    channel = discord.add_channel()
    admin = discord.add_user("admin", admin=True)
    await discord.slash(admin, channel, "poker-admin settings", pictures=False)
    return channel


async def practise(discord, user, channel):
    """Returns the channel in which the player's table is."""
    asked = await discord.slash(user, channel, "poker practice", opponents=1)
    await channel.until(lambda: asked.original and asked.original.content)
    await sleep(1)
    links = [control["url"] for control in asked.original.controls if "url" in control]
    where = discord.channels[int(links[0].rpartition("/")[2])] if links else channel
    assert any("practice" in table.content for table in TableGroup(discord, where, ()).live_tables)
    return where


async def close(discord, user, thread):
    await discord.slash(user, thread, "poker leave")
    await sleep(LINGER_SECONDS + 10)


async def test_a_players_thread_is_archived_and_is_theirs_again_after_a_restart(loopback, running):
    async with running():
        channel = await in_text(loopback)
        ann, bob = loopback.add_user("ann"), loopback.add_user("bob")
        anns, bobs = [await practise(loopback, user, channel) for user in (ann, bob)]
        await gather(close(loopback, ann, anns), close(loopback, bob, bobs))
        assert (anns.archived, bobs.archived) == (True, True)
    loopback.delete_channel(anns)
    async with running():
        assert await practise(loopback, bob, channel) is bobs
        assert loopback.threads_asked_for() == [200, 200]
        assert (await practise(loopback, ann, channel)).name == "Practice table 1"


async def test_a_crowd_shares_what_there_is_and_leaves_a_thread_for_a_tournament(discord):
    await in_text(discord)
    field = Field(discord)
    channel = field.channel
    ann, bob, cat, dan = map(discord.add_user, ("ann", "bob", "cat", "dan"))
    anns, twice, bobs = await gather(*(practise(discord, u, channel) for u in (ann, ann, bob)))
    assert anns is twice is not bobs
    await discord.slash(field.organiser, channel, "poker open")
    (told,) = (await discord.slash(cat, channel, "poker practice")).private_texts
    assert "here in a few minutes" in told
    await close(discord, ann, anns)
    assert await practise(discord, cat, channel) is anns

    await field.slash("create")
    await field.register(2)
    assert discord.threads_asked_for() == [200] * (THREADS_A_WINDOW + 1)
    await sleep(WINDOW_SECONDS)
    (told,) = (await discord.slash(dan, field.threads[-1], "poker practice")).private_texts
    assert "here in a few minutes" in told


async def test_a_wait_that_discord_asks_for_is_neither_sat_out_nor_asked_for_again(discord):
    channel = await in_text(discord)
    discord.inject(Fault("POST */threads", retry_after=219))
    began = discord.now()
    assert await practise(discord, discord.add_user("ann"), channel) is channel
    assert discord.now() - began < PATIENCE_SECONDS

    await discord.slash(discord.add_user("bob"), channel, "poker practice")
    await sleep(220)
    assert discord.threads_asked_for() == [429]


async def test_a_thread_that_comes_too_late_is_kept_for_next_time(discord):
    channel = await in_text(discord)
    ann = discord.add_user("ann")
    discord.inject(Fault("POST */threads", delay=3 * PATIENCE_SECONDS))
    began = discord.now()
    assert await practise(discord, ann, channel) is channel
    assert discord.now() - began < 2 * PATIENCE_SECONDS

    await close(discord, ann, channel)
    assert await practise(discord, ann, channel) is not channel
    assert discord.threads_asked_for() == [200]


async def test_someones_own_thread_is_played_in_if_it_is_free_and_is_never_archived(discord):
    channel = await in_text(discord)
    thread = discord.add_channel(parent=channel)
    ann, bob = discord.add_user("ann"), discord.add_user("bob")
    assert await practise(discord, ann, thread) is thread
    beside = await practise(discord, bob, thread)
    assert (beside.name, beside.parent) == ("Practice table 1", channel)

    await close(discord, ann, thread)
    assert not thread.archived
