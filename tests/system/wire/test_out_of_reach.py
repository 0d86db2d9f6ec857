"""A deadline counts only if a tap could have arrived, and only by a clock that does not jump."""

import contextlib
from asyncio import sleep
from datetime import timedelta

import pytest
from discord import utils

from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup, hand_of
from tests.system.wire import stored

TURN, MINUTE, HOUR = 45, 60, 3_600


@contextlib.contextmanager
def silent_gateway(discord, *, then_catches_up=False):
    """The connection stays up, and carries no event."""
    dispatch, held = discord.gateway.dispatch, []
    discord.gateway.dispatch = lambda *event, **how: held.append((event, how))
    yield
    discord.gateway.dispatch = dispatch
    for event, how in held if then_catches_up else ():
        dispatch(*event, **how)


def set_the_system_clock(monkeypatch, by_seconds):
    utcnow = utils.utcnow
    monkeypatch.setattr(utils, "utcnow", lambda: utcnow() + timedelta(seconds=by_seconds))


def said(group, text):
    return [message for message in group.channel.history() if text in message.content]


def still_to_act(group, user):
    return (group.to_act, hand_of(group.table)) == (user, 1)


async def test_a_turn_still_runs_out_on_a_quiet_gateway_that_works(group):
    await sleep(TURN)
    assert "wins" in group.table.content


@pytest.mark.parametrize("dies_after", [0, 40])
@pytest.mark.parametrize("catches_up", [False, True])
async def test_a_turn_does_not_run_out_while_the_gateway_is_silent(
    discord, group, database, dies_after, catches_up
):
    ann, _ = group.users
    await sleep(dies_after)
    with silent_gateway(discord, then_catches_up=catches_up):
        await sleep(80)
        assert still_to_act(group, ann)
    await group.channel.until(lambda: group.seconds_left > 0)
    assert still_to_act(group, ann)
    assert group.seconds_left > TURN - 2
    await sleep(stored.seconds_left(database) + 2)
    assert "wins" in group.table.content


async def test_a_turn_whose_own_edit_was_never_echoed_is_given_again(discord, group):
    ann, bob = group.users
    calling = group.tap(ann, "Call")
    with silent_gateway(discord):
        await calling
        await sleep(TURN - 1)
    await sleep(3)
    assert still_to_act(group, bob)
    assert "Flop" not in group.table.content


async def test_after_hours_of_silence_nothing_has_moved_and_the_players_are_called(discord, group):
    with silent_gateway(discord):
        await sleep(2 * HOUR)
    await sleep(2 * MINUTE)
    (call,) = said(group, "I was out of reach")
    assert all(f"<@{user.id}>" in call.content for user in group.users)
    await sleep(25 * MINUTE)
    assert still_to_act(group, group.users[0])


@pytest.mark.parametrize("jump", [30, 10 * MINUTE, 10 * HOUR])
async def test_a_sleep_or_a_jump_forward_times_nobody_out(group, monkeypatch, jump):
    ann, _ = group.users
    await sleep(10)
    set_the_system_clock(monkeypatch, jump)
    await group.tap(ann, "+30")
    await sleep(1)
    set_the_system_clock(monkeypatch, jump)
    await group.slash(ann, "poker sitin")
    await sleep(TURN)
    assert still_to_act(group, ann)


@pytest.mark.parametrize("jump", [30, 10 * HOUR])
async def test_a_player_gets_time_after_a_sleep_that_nothing_announces(group, monkeypatch, jump):
    set_the_system_clock(monkeypatch, jump)
    await sleep(TURN + 30)
    assert still_to_act(group, group.users[0])


async def test_a_jump_back_does_not_stall_a_table(group, monkeypatch):
    _, bob = group.users
    set_the_system_clock(monkeypatch, -10 * HOUR)
    await group.slash(bob, "poker sitin")
    await sleep(TURN + 1)
    assert "wins" in group.table.content
    await sleep(9)
    assert hand_of(group.table) == 2
    await sleep(TURN - 5)
    assert group.to_act is bob


async def tournament_due_in_an_hour(discord):
    group = TableGroup(discord, discord.add_channel(), ["ann", "bob"])
    await group.slash(group.users[0], "tournament create", start="in 60m", players=9)
    for user in group.users:
        await group.slash(user, "tournament join")
    return group


async def test_a_tournament_starts_on_time_on_a_quiet_gateway_that_works(discord):
    group = await tournament_due_in_an_hour(discord)
    await sleep(HOUR - 5)
    assert group.table is None
    await sleep(10)
    assert group.to_act


@contextlib.contextmanager
def failing_requests(discord):
    outage = discord.inject(Fault("*", times=ALWAYS, status=503))
    yield
    outage.lift()


@pytest.mark.parametrize("trouble", [silent_gateway, failing_requests])
async def test_a_start_that_falls_in_an_outage_is_put_off_and_announced(discord, trouble):
    group = await tournament_due_in_an_hour(discord)
    await sleep(HOUR - MINUTE)
    with trouble(discord):
        await sleep(10 * MINUTE)
    await group.channel.until(lambda: group.table or said(group, "It now starts"))
    (notice,) = said(group, "It now starts")
    assert all(f"<@{user.id}>" in notice.content for user in group.users)
    await sleep(5 * MINUTE - 5)
    assert group.table is None
    await sleep(10)
    assert group.to_act


async def test_a_start_keeps_its_time_of_day_when_the_machine_has_slept(discord, monkeypatch):
    group = await tournament_due_in_an_hour(discord)
    set_the_system_clock(monkeypatch, 30 * MINUTE)
    await sleep(30 * MINUTE + 5)
    assert group.to_act
