"""The check that watches every test for leaked cards does catch them, whatever the test does."""

import contextlib

import pytest

from cogs.messages.post import Embed
from tests.support.simulated_server import SimulatedServer


@pytest.fixture
def leaking_kings(tmp_path, stack_the_deck):
    """A table at which Bob holds kings and Ann aces, and which must fail for a leaked K♥."""

    @contextlib.asynccontextmanager
    async def play():
        stack_the_deck("KhKd AhAd")
        async with contextlib.AsyncExitStack() as running:
            server = await running.enter_async_context(
                SimulatedServer.checked(tmp_path / "railbird.db")
            )
            await server.seat("ann", "bob")
            server.secrecy.verify()
            yield server
            with pytest.raises(AssertionError, match=r"cards leaked.*K♥"):
                await running.aclose()

    return play


async def post(server, text, channel=None):
    with server.env.time_context():
        await server.env.bot.get_partial_messageable((channel or server.channel).id).send(text)


async def test_the_secrecy_check_catches_a_leak(leaking_kings):
    async with leaking_kings() as server:
        await post(server, "K♥")


@pytest.mark.parametrize(
    "embed",
    [
        Embed("K♥", ""),
        Embed("Rules", "**Hand ranks**\nK♥"),
        Embed("Rules", "", fields=(("Cards", "K♥"),)),
        Embed("Your hands", "`#1` `+20` `K♥`"),
    ],
    ids=["title", "description", "field", "list of hands"],
)
async def test_a_leak_in_any_part_of_an_embed_is_caught(leaking_kings, embed):
    async with leaking_kings() as server:
        channel = server.env.bot.get_partial_messageable(server.channel.id)
        with server.env.time_context():
            await channel.send(embed=embed.to_discord())


async def test_a_card_sent_to_the_wrong_player_is_caught(leaking_kings):
    async with leaking_kings() as server:
        ann, bob = server.members.values()
        await post(server, "K♥", bob.user.dm_channel)
        server.secrecy.verify()
        await post(server, "K♥", ann.user.dm_channel)


async def test_clearing_the_record_hides_no_earlier_leak(leaking_kings):
    async with leaking_kings() as server:
        await post(server, "K♥")
        server.env.http_requests.clear()


async def test_clearing_the_record_hides_no_later_leak(leaking_kings):
    """Not even one of a card that is shown afterwards."""
    async with leaking_kings() as server:
        server.env.http_requests.clear()
        await post(server, "K♥")
        await server.play_passively()


async def test_a_restart_hides_no_earlier_leak(leaking_kings):
    async with leaking_kings() as server:
        await post(server, "K♥")
        await server.restart()


async def test_a_restart_hides_no_later_leak(leaking_kings):
    async with leaking_kings() as server:
        await server.restart()
        await post(server, "K♥")


async def test_a_leak_as_the_bot_closes_is_caught(leaking_kings):
    async with leaking_kings() as server:
        close = server.env.bot.close

        async def leak_and_close():
            await post(server, "K♥")
            await close()

        server.env.bot.close = leak_and_close


async def test_revealing_some_cards_excuses_no_others(leaking_kings):
    async with leaking_kings() as server:
        with server.secrecy.revealing("AhAd"):
            await post(server, "A♥ K♥")


async def test_revealing_a_card_excuses_it_only_there(leaking_kings):
    async with leaking_kings() as server:
        with server.secrecy.revealing("Kh"):
            await post(server, "K♥")
        await post(server, "K♥")


@pytest.mark.parametrize("heading", ["Hand #", "Mano #", "Mano de práctica "])
async def test_each_hand_of_a_list_is_judged_apart_in_any_language(leaking_kings, heading):
    async with leaking_kings() as server:
        _, bob = server.members.values()
        first = f"**Your costliest decisions**\n{heading}1 K♥\n"
        await post(server, first, bob.user.dm_channel)
        server.secrecy.verify()
        await post(server, f"{first}{heading}2 K♥", bob.user.dm_channel)
