"""Where a practice table goes, and how it keeps out of the way of real games."""

import pytest

from cogs.messages.table import WHERE_TO_LOOK
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer, labels, private_text


@pytest.fixture
async def ann(server):
    admin = server.member("ann", admin=True)
    await server.slash(admin, "poker-admin settings", pictures=False)
    return admin


def is_practice(server, channel=None):
    return "practice" in server.table(channel).content


def notices(server):
    return [m.content for m in server.channel.history() if "make way" in m.content]


async def test_it_is_a_tap_away_from_a_channel_that_has_a_table(server, ann):
    home = server.channel
    await server.slash(ann, "poker-admin channels", channel=home)
    await server.slash(ann, "poker join")

    await server.practise(ann, opponents=1)

    assert server.channel.name == "Practice table 1"
    assert (is_practice(server), is_practice(server, home)) == (True, False)
    while server.to_act() is not ann:
        await server.wait(NEXT_HAND)
    assert WHERE_TO_LOOK in server.table().content
    await server.tap(ann, "My cards")
    assert "Hint" in labels(server.panel(ann))
    assert WHERE_TO_LOOK not in server.table().content


async def test_asking_again_leads_back_or_changes_the_game(server, ann):
    home = server.channel
    await server.practise(ann, opponents=1)
    thread = server.channel
    first = server.table()

    again = await server.slash(ann, "poker practice", home, opponents=1)
    assert f"already, in <#{thread.id}>" in private_text(again)
    assert labels(answer(again)) == ["Go to the table"]
    assert server.table().id == first.id

    await server.slash(ann, "poker practice", opponents=1, game="omaha")
    assert "Omaha" in server.table().content
    assert "closed" in next(m for m in thread.history() if m.id == first.id).content
    assert len(home.threads) == 1

    await server.slash(server.member("bob"), "poker join")
    assert "Others are playing" in await server.says(ann, "poker practice")
    assert "has a table already" in await server.says(server.member("cat"), "poker open")


async def test_a_table_that_would_be_refused_is_given_no_thread(server, ann):
    bob = server.member("bob")
    await server.slash(ann, "poker-admin ban", player=bob)
    assert "banned" in await server.says(bob, "poker practice")
    assert "room for 1 to 7" in await server.says(ann, "poker practice", opponents=8, game="badugi")
    assert server.channel.threads == []


async def test_without_threads_it_has_the_channel_until_a_real_table_opens(server, ann):
    await server.set_permissions(create_public_threads=False)
    await server.slash(ann, "poker practice", opponents=1)
    bob = server.member("bob")
    assert "buy-in is from" in await server.says(bob, "poker open", buyin="1")
    assert "practice" in server.table().content
    assert "already" in await server.says(ann, "poker practice", opponents=1)
    practice = server.table()

    await server.slash(bob, "poker open")

    assert not is_practice(server)
    closed = next(m.content for m in server.channel.history() if m.id == practice.id)
    assert "ann **0** (bought" in closed
    assert "times out" not in closed
    assert [notice.split(",")[0] for notice in notices(server)] == [f"<@{ann.id}>"]
    assert "I need Create Public Threads" in await server.says(ann, "poker practice")
    await server.restart()
    await server.slash(ann, "poker join")
    assert "hand #1" in server.table().content


async def test_it_leaves_new_threads_to_a_tournament_and_gives_it_the_channel(server, ann):
    night = await PokerNight.create(server, 2)
    await server.slash(ann, "poker practice", opponents=1)
    assert is_practice(server)

    await night.start()

    assert (server.channel.threads, len(notices(server))) == ([], 1)
    assert "hand #1" in server.table().content


async def test_a_voice_chat_holds_one_table(server, ann):
    server.channel = server.guild.create_voice_channel("lounge")
    await server.slash(ann, "poker practice", opponents=1)
    assert is_practice(server)
    bob = server.member("bob")
    assert "in a text channel" in await server.says(bob, "poker practice")
    await server.slash(ann, "poker edit", seats=2)
    refusal = await server.says(bob, "poker join")
    assert "is full" in refusal
    assert "`/poker open` in a channel starts a real game" in refusal
