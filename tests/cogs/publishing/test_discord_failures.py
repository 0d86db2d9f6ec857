"""Things disappear from under a table.

tests/system/wire has the failures that need a real connection.
"""

from unittest.mock import patch

import pytest

from cogs.api.retry import GIVE_UP_SECONDS
from tests.support.simulated_server import NEXT_HAND, TURN


def requests_to(server, channel):
    return [r for r in server.env.http_requests if r.path.startswith(f"/channels/{channel.id}/")]


async def raised_and_reraised(server):
    """If the hand ends by the time-out rules, Ann loses 60 to Bob."""
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "raise", amount="60")
    await server.slash(bob, "raise", amount="180")
    return ann, bob


async def chips_once_home(server, *members):
    assert server.audit().in_play == 0
    server.channel = server.guild.create_text_channel("elsewhere")
    return [await server.chips(member) for member in members]


def move_to_a_thread(server):
    parent, backend = server.channel, server.env.backend
    backend.create_thread(parent.id, "game", server.guild.owner.id)
    (server.channel,) = parent.threads
    return parent


async def while_down(server, event):
    await server.stop()
    with patch.object(server.env.backend, "subscribers", []):  # No event reaches the bot.
        event()
    await server.restart()


async def test_a_deleted_table_message_is_posted_again_with_a_fresh_clock(server):
    ann, bob = await server.seat("ann", "bob")
    await server.wait(20)
    deleted = server.table()

    server.env.backend.delete_message(server.channel.id, deleted.id)
    await server.wait(TURN - 5)

    assert server.table().id != deleted.id
    await server.tap(ann, "Call")
    assert server.to_act() is bob


async def test_a_table_message_deleted_while_the_bot_is_down_is_posted_again(server):
    ann, _ = await server.seat("ann", "bob")

    await while_down(
        server, lambda: server.env.backend.delete_message(server.channel.id, server.table().id)
    )

    assert server.to_act() is ann


@pytest.mark.parametrize("deleted", ["channel", "thread", "thread's channel"])
async def test_a_deleted_channel_finishes_the_hand_and_sends_the_chips_home(server, deleted):
    parent = server.channel if deleted == "channel" else move_to_a_thread(server)
    players, channel = await raised_and_reraised(server), server.channel
    server.env.http_requests.clear()

    server.env.backend.delete_channel(channel.id if deleted == "thread" else parent.id)
    await server.wait(GIVE_UP_SECONDS)

    methods = [request.method for request in server.env.http_requests]
    assert methods.count("DELETE") <= len(players)  # One try at each panel.
    assert len(methods) - methods.count("DELETE") <= 2
    assert await chips_once_home(server, *players) == [9_940, 10_060]


async def test_a_channel_deleted_while_the_bot_is_down_sends_the_chips_home(server):
    players = await raised_and_reraised(server)

    await while_down(server, lambda: server.env.backend.delete_channel(server.channel.id))

    assert await chips_once_home(server, *players) == [9_940, 10_060]


@pytest.mark.parametrize("running", [True, False], ids=["running", "down"])
async def test_removal_from_the_server_finishes_the_hand_and_sends_the_chips_home(server, running):
    await raised_and_reraised(server)
    server.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    server.env.http_requests.clear()

    if running:
        server.env.backend.remove_guild(server.guild.id)
    else:
        await while_down(server, lambda: server.env.backend.remove_guild(server.guild.id))
    await server.wait(1)

    assert (server.audit().in_play, server.audit().in_wallets) == (0, 20_000)
    await server.wait(2 * GIVE_UP_SECONDS)
    assert len(requests_to(server, server.channel)) <= 1


async def test_a_member_who_left_is_timed_out_and_cashed_out_and_sent_one_dm(server):
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    dms = cat.user.dm_channel
    server.guild.remove_member(cat)
    server.env.inject_error("POST", f"/channels/{dms.id}/*", status=403, code=50278, times=None)
    server.env.http_requests.clear()

    await server.slash(ann, "raise", amount="60")
    await server.slash(bob, "fold")
    await server.wait(TURN + NEXT_HAND)
    await server.slash(ann, "poker pause")
    await server.slash(bob, "raise", amount="60")
    await server.wait(TURN)
    await server.slash(ann, "fold")
    await server.wait(700)

    assert "cat was away too long, and left with 1,970" in server.table().content
    assert len(requests_to(server, dms)) == 1


async def test_a_table_outlives_its_interactions_tokens(server):
    ann, _ = await server.seat("ann", "bob", clock=600)
    await server.tap(ann, "Call")
    table = server.table()

    await server.wait(1_250)

    assert server.table().id == table.id
    assert server.to_act() is ann
    assert "Flop" in server.table().content
    assert ("PATCH", str(table.id)) in [
        (request.method, request.path.split("/")[-1])
        for request in requests_to(server, server.channel)
    ]


async def test_a_message_too_old_to_edit_is_replaced(server):
    ann, bob = await server.seat("ann", "bob")
    old = server.table()
    server.env.inject_error("PATCH", "*", status=400, code=30046, times=None)

    await server.slash(ann, "call")

    assert server.channel.history() == [server.table()]
    assert server.table().id != old.id
    assert server.to_act() is bob


async def test_a_result_that_could_not_be_shown_is_shown_after_a_restart(server):
    ann, _ = await server.seat("ann", "bob")
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await server.slash(ann, "fold")
    await server.wait(300)
    assert "wins" not in server.table().content

    await while_down(server, server.env.backend.faults.clear)

    assert "**bob** wins **20**" in server.table().content
    await server.wait(NEXT_HAND)
    current, call = server.channel.history()
    assert "bob won the last hand (20)" in current.content
    assert "hand #2" in current.content
    assert "I was out of reach" in call.content
