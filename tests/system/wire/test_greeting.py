"""The bot's hello to a server that adds it."""

import asyncio

import pytest
from discord import utils

from tests.support.loopback.faults import Fault
from tests.support.pseudo_language import GREEK, language_of, pseudo_languages


@pytest.fixture
def lobby(loopback):
    """The system channel of a server that does not have the bot."""
    guild = loopback.add_guild()
    guild.has_bot = False
    guild.system_channel = loopback.add_channel(guild)
    return guild.system_channel


async def announce(discord, guild, **changes):
    """Send the server's GUILD_CREATE. That of a new server does not say if it is unavailable."""
    payload = guild.payload(discord.bot)
    del payload["unavailable"]
    discord.gateway.dispatch("GUILD_CREATE", payload | changes)
    await asyncio.sleep(5)


async def add_bot(discord, guild, **changes):
    guild.has_bot = True
    guild.joined_at = utils.utcnow().isoformat()
    await announce(discord, guild, **changes)


def posts(discord):
    return [r for r in discord.requests if r.method == "POST" and r.path.endswith("/messages")]


async def test_a_new_server_is_greeted_once_whatever_follows(loopback, lobby, running):
    guild = lobby.guild
    async with running():
        await add_bot(loopback, guild)
        loopback.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
        await announce(loopback, guild, unavailable=False)
        await loopback.gateway.go_down()
        loopback.gateway.come_back()
        await loopback.gateway.online.wait()
    async with running():
        await asyncio.sleep(5)

    (hello,) = lobby.history()
    assert "`/poker join`" in hello.content
    assert len(posts(loopback)) == 1


async def test_a_server_that_only_seems_new_is_not_greeted_again(lobby, discord):
    await add_bot(discord, lobby.guild)
    await announce(discord, lobby.guild)
    assert len(lobby.history()) == 1

    await asyncio.sleep(120)
    discord.requests.clear()
    await announce(discord, lobby.guild)
    assert posts(discord) == []


async def test_no_greeting_is_sent_where_it_is_not_allowed(lobby, discord):
    guild = lobby.guild
    for denied in ("view_channel", "send_messages"):
        discord.set_permissions(lobby, view_channel=True, send_messages=True)
        discord.set_permissions(lobby, **{denied: False})
        await add_bot(discord, guild)
    discord.set_permissions(lobby, send_messages=True)
    guild.system_channel = None
    await add_bot(discord, guild)

    assert posts(discord) == []


async def test_a_greeting_that_is_refused_is_not_repeated(lobby, discord):
    discord.inject(Fault("POST /channels/*/messages", 403, 50013))
    await add_bot(discord, lobby.guild)
    await asyncio.sleep(120)

    assert [post.status for post in posts(discord)] == [403]


async def test_a_server_is_greeted_in_its_own_language(loopback, lobby, running):
    with pseudo_languages():
        async with running():
            await add_bot(loopback, lobby.guild, preferred_locale=GREEK.code)

    assert [language_of(post.body["content"]) for post in posts(loopback)] == [GREEK]
