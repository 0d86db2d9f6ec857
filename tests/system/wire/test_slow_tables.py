"""A table whose turns take hours outlives its tokens, its thread and its messages' first hour."""

from asyncio import sleep

import pytest
from discord import MessageFlags, utils

from cardroom.runtime.clock import Clock
from cardroom.store.database import Database
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup
from tests.support.secrecy import CARD
from tests.system.wire import stored

MINUTE = 60
TURN = 90 * MINUTE
"""The reminder comes after a message's first hour, and the test's clock has little to skip."""
TO_REMINDER = TURN * 3 // 4


@pytest.fixture
def rate_limits():
    return True


async def slow_group(discord, channel=None):
    """Ann's turn has just begun."""
    group = TableGroup(discord, channel or discord.add_channel(), ["ann", "bob"])
    await group.sit_down(clock=TURN)
    await sleep(5)
    return group


def pings(discord, user):
    """The text of each message so far that has notified this user."""
    posts = (r.body for r in discord.requests if r.method == "POST" and r.status == 200)
    loud = (p for p in posts if not p.get("flags", 0) & MessageFlags.suppress_notifications.flag)
    return [post["content"] for post in loud if f"<@{user.id}>" in post.get("content", "")]


def calls_of(monkeypatch, owner, name):
    """A list that gains the arguments of each call of this method from now on."""
    calls, method = [], getattr(owner, name)

    def counted(*arguments, **named):
        calls.append(arguments)
        return method(*arguments, **named)

    monkeypatch.setattr(owner, name, counted)
    return calls


def deadline(database):
    (table,) = stored.tables(database).values()
    return table.deadline


async def test_a_slow_table_costs_nothing_between_its_two_pings(discord, database, monkeypatch):
    group = await slow_group(discord)
    ann, bob = group.users
    date = f"<t:{int(deadline(database))}:F>"
    assert f"Until {date}" in group.table.content
    assert pings(discord, ann) == [f"<@{ann.id}>, it is your turn. It ends on {date}."]
    await sleep(15 * MINUTE)

    writes = calls_of(monkeypatch, Database, "write")
    timers = calls_of(monkeypatch, Clock, "call_later")
    discord.requests.clear()
    group.bury_table()
    await sleep(45 * MINUTE)
    assert timers == []
    await discord.gateway.go_down()
    discord.gateway.come_back()
    await sleep(5 * MINUTE)
    assert (list(discord.requests), writes) == ([], [])

    await sleep(10 * MINUTE)
    assert pings(discord, ann) == [f"<@{ann.id}>, it is still your turn. It ends on {date}."]
    *_, reminder, table = group.channel.history()
    assert [m for m in group.channel.history() if "your turn" in m.content] == [reminder]
    assert table is group.table
    assert pings(discord, bob) == []


async def test_a_slow_table_outlives_its_tokens_and_never_edits_an_old_message(discord):
    group = await slow_group(discord)
    ann, bob = group.users
    await group.tap(bob, "More")
    await sleep(14 * MINUTE)
    assert group.channel.private_messages(ann) == group.channel.private_messages(bob) == []
    await sleep(47 * MINUTE)
    old = group.table
    discord.inject(Fault(f"PATCH /channels/*/{old.id}", status=429, code=30046, times=ALWAYS))

    await group.tap(bob, "My cards")
    assert CARD.findall(group.panel(bob).content) == CARD.findall(bob.dm.history()[0].content)
    await group.tap_panel(bob, "Check/fold for the whole hand")
    await group.tap(ann, "Call")
    await sleep(5)

    assert "Preflop: ann calls, bob checks\nFlop: bob checks" in group.table.content
    assert group.live_tables == [group.table]
    assert group.panel(ann).id > group.table.id > old.id
    assert pings(discord, bob) == []
    assert discord.statuses(400, 401, 403, 404, 429) == []


async def test_a_slow_table_reopens_its_thread_and_leaves_each_result(discord):
    group = await slow_group(discord, discord.add_channel(parent=discord.add_channel()))
    thread = group.channel
    _, bob = group.users
    await sleep(20 * MINUTE)
    discord.set_thread(thread, archived=True)
    await group.tap(bob, "My cards")
    await sleep(5)
    assert not thread.archived

    for wait in (TO_REMINDER - 20 * MINUTE, TURN - TO_REMINDER + MINUTE):
        await sleep(14 * MINUTE)
        discord.set_thread(thread, archived=True)
        await sleep(wait - 14 * MINUTE)
        assert not thread.archived

    result, table, ping = thread.history()
    assert "ann times out and folds\n🏆 **bob** wins" in result.content
    assert (group.live_tables, group.to_act) == ([table], bob)
    assert ping.content.startswith(f"<@{bob.id}>, it is your turn")
    assert discord.statuses(400, 401, 403, 404, 429) == []


async def test_a_restart_neither_repeats_a_slow_tables_ping_nor_resets_its_clock(
    loopback, running, database
):
    async with running():
        group = await slow_group(loopback)
        ann, _ = group.users
        promised = deadline(database)
    async with running():
        await sleep(TO_REMINDER)
        assert (deadline(database), len(pings(loopback, ann))) == (promised, 2)
        left = promised - utils.utcnow().timestamp()
    await sleep(10 * MINUTE)
    async with running():
        await sleep(5)
        assert stored.seconds_left(database) == pytest.approx(left, abs=10)
        assert f"<t:{int(deadline(database))}:F>" in group.table.content
        await sleep(left - MINUTE)
        assert (group.to_act, len(pings(loopback, ann))) == (ann, 2)


async def test_a_slow_tables_ping_arrives_once_although_sending_it_fails(discord):
    group = await slow_group(discord)
    ann, bob = group.users
    posting = f"POST /channels/{group.channel.id}/messages"
    discord.inject(Fault(posting, status=503))
    discord.inject(Fault(posting, drop=True, after=True))

    await group.tap(ann, "Call")
    await sleep(30)

    _, ping = group.channel.history()
    assert ping.content.startswith(f"<@{bob.id}>, it is your turn")
