"""Hold'em from the first join to the leaderboard, as players meet it."""

import pytest

from tests.support.screens import rows_of
from tests.support.secrecy import CARD
from tests.support.simulated_server import (
    NEXT_HAND,
    answer,
    controls,
    labels,
    private_text,
    shown,
    text_of,
)

BOARD = "4c 2c 7d 9h 4d 3s 4h Jc"


async def test_two_joins_deal_a_hand(server):
    ann, bob = server.member("ann"), server.member("bob")
    waiting = answer(await server.slash(ann, "poker join"))
    assert not waiting.ephemeral
    assert "Waiting for players" in waiting.content

    await server.slash(bob, "poker join")

    assert [message.id for message in server.channel.history()] == [server.table().id]
    assert server.to_act() is ann
    assert "ann (button) 1,990, small blind 10" in server.pictured()
    for member in (ann, bob):
        (dm,) = server.dms(member)
        assert len(CARD.findall(dm.content)) == 2
        assert controls(dm)[0]["url"].endswith(f"/{server.guild.id}/{server.channel.id}")
        assert CARD.findall(await server.says(member, "cards"))[:2] == CARD.findall(dm.content)


async def test_a_showdown_with_a_side_pot_reaches_the_leaderboard(server, stack_the_deck):
    stack_the_deck(f"KhKd QhQd AhAd {BOARD}")
    ann, bob, cat = await server.seat("ann", "bob", "cat", buyins=(400, 1000, 1000))

    await server.go_all_in(ann)
    assert (await server.says(bob, "call")).splitlines()[0] == "You called 400."
    await server.tap(cat, "Call 380")
    await server.slash(bob, "bet", amount="200")
    assert "(main pot: 1,200" not in server.pictured()
    await server.slash(cat, "call")
    assert "Pot **1,600**" in server.table().content
    assert "Pot 1,600 (main pot: 1,200; side pot: 400)" in server.pictured()
    await server.play_passively()

    result = server.table().content
    assert f"Board {shown('2♣ 7♦ 9♥ 3♠ J♣')}" in result
    assert "**ann** wins **1,200** (main pot) with a pair of aces." in result
    assert "**bob** wins **400** (side pot) with a pair of kings." in result
    assert "A♥ A♦, Pair of aces" in server.pictured()
    assert "K♥ K♦, Pair of kings" in server.pictured()
    assert await server.says(ann, "poker leave") == "You leave the table with 1,200."
    await server.tap_more(bob, "Leave")
    await server.slash(cat, "poker leave")
    assert "The table is closed" in server.table().content
    assert labels(server.table()) == []

    await server.slash(cat, "daily")
    by_winnings = text_of(answer(await server.slash(cat, "leaderboard")))
    assert rows_of(by_winnings) == [
        ("1", "+800", "ann 🥇"),
        ("2", "-200", "bob 🥈"),
        ("3", "-600", "cat 🥉"),
    ]
    assert "**cat** is 3rd" in by_winnings
    by_chips = text_of(answer(await server.slash(cat, "leaderboard", by="chips", period="week")))
    assert rows_of(by_chips) == [
        ("1", "10,800", "ann 🥇"),
        ("2", "10,400", "cat 🥈"),
        ("3", "9,800", "bob 🥉"),
    ]
    audit = server.audit()
    assert (audit.issued, audit.in_wallets, audit.in_play) == (31_000, 31_000, 0)
    assert server.secrecy.verify() > 40


async def test_hands_follow_each_other_in_one_message_that_says_who_won_the_last(server):
    ann, bob = await server.seat("ann", "bob")
    first = server.table().id
    await server.tap(ann, "Fold")
    assert server.table().id == first

    await server.wait(NEXT_HAND)

    (current,) = server.channel.history()
    assert current.id == first
    assert "bob won the last hand (20)" in current.content
    assert "hand #2" in current.content
    assert server.to_act() is bob
    assert len(server.dms(ann)) == 2


async def test_a_big_result_stays_with_its_picture(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "raise", amount="500")
    await server.slash(bob, "raise", amount="1000")
    await server.tap(ann, "Fold")

    await server.wait(NEXT_HAND)

    result, current = server.channel.history()
    assert "**bob** wins **1,000**" in result.content
    assert "Next hand" not in result.content
    assert (labels(result), len(result.attachments)) == ([], 1)
    assert "hand #2" in current.content


@pytest.mark.parametrize(("down_for", "moves"), [(1800, False), (3600, True)])
async def test_a_restart_resumes_the_hand_with_its_buttons_and_a_fresh_clock(
    server, down_for, moves
):
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Call")
    before, cards = server.table(), await server.says(bob, "cards")

    await server.restart(down_for=down_for)
    await server.wait(20)

    assert (server.table().id != before.id) == moves
    assert server.to_act() is bob
    assert CARD.findall(await server.says(bob, "cards")) == CARD.findall(cards)
    assert [len(server.dms(member)) for member in (ann, bob)] == [1, 1]
    await server.tap(bob, "Check", server.table() if moves else before)
    assert "Flop" in server.table().content


async def test_closed_dms_are_mentioned_once_and_never_stop_the_game(server):
    ann, bob = server.member("ann"), server.member("bob")
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)
    await server.slash(ann, "poker join")
    await server.slash(bob, "poker join")
    assert len(CARD.findall(server.panel(bob).content)) == 2
    told = [m for m in server.channel.history(viewer=bob) if "could not DM" in m.content]
    assert [message.flags.ephemeral for message in told] == [True]
    assert len(CARD.findall(private_text(await server.tap(bob, "My cards")))) == 2
    for _ in range(2):
        await server.play_passively()
        await server.wait(NEXT_HAND)

    assert sum("could not DM" in str(request.json) for request in server.env.http_requests) == 1
    assert [request.path for request in server.env.http_requests].count(path) == 1


async def test_tables_in_two_channels_share_one_wallet(server):
    ann, other = server.member("ann"), server.guild.create_text_channel("other")
    await server.slash(ann, "poker open", big_blind=100, buyin="7k")

    refused = await server.slash(ann, "poker open", other, big_blind=100, buyin="7k")

    assert "takes 7,000 chips, and your wallet holds 3,000" in private_text(refused)
    assert other.history() == []
    await server.slash(ann, "poker open", other, big_blind=100)
    assert "0 in your wallet and 10,000 in play" in await server.says(ann, "balance")
