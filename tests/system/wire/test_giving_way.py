"""Under load DMs and pictures give way, and nobody is timed out before they can see their cards."""

import gc
from asyncio import sleep
from io import BytesIO

import pytest
from discord import Interaction

from cardroom.services.odds import OddsCalculator
from cogs.api import rate_limit
from cogs.messages.table import WHERE_TO_LOOK
from cogs.publishing import render_pool
from cogs.publishing.latest_tokens import LatestTokens
from cogs.publishing.table.hole_cards import STALE_SECONDS
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import hand_of
from tests.support.secrecy import CARD

FRESH_CLOCK = pytest.approx(45, abs=1.5)


@pytest.fixture
def no_panels(discord, group, monkeypatch):
    """The panels are out of reach and none comes unasked, which leaves a player only their DM."""
    discord.revoke_tokens()
    monkeypatch.setattr(LatestTokens, "get", lambda *_: None)


async def next_hand(group):
    """Returns whoever is first to act in it."""
    number = hand_of(group.table)
    await group.tap(group.to_act, "Fold")
    await group.channel.until(lambda: hand_of(group.table) == number + 1)
    return group.to_act


def hands_sent(user):
    return [hand_of(message) for message in user.dm.history()]


async def test_a_player_who_has_a_panel_is_not_waited_for_or_told_to_look(group, monkeypatch):
    monkeypatch.setattr(rate_limit, "SLOTS", 0)
    first = await next_hand(group)
    await sleep(STALE_SECONDS + 1)

    assert hands_sent(first) == [1]
    assert "Your turn" in group.panel(first).content
    assert WHERE_TO_LOOK not in group.table.content
    assert group.seconds_left == pytest.approx(45 - STALE_SECONDS - 1, abs=1.5)


@pytest.mark.usefixtures("no_panels")
async def test_the_clock_waits_for_a_dm_that_is_late(discord, group):
    _, bob = group.users
    discord.inject(Fault(f"POST /channels/{bob.dm.id}/messages", delay=10))

    assert await next_hand(group) is bob
    await sleep(10.5)

    assert hands_sent(bob) == [1, 2]
    assert group.seconds_left == FRESH_CLOCK
    assert WHERE_TO_LOOK not in group.table.content


@pytest.mark.usefixtures("no_panels")
async def test_a_dm_that_finds_the_queue_full_is_dropped_and_the_table_says_so(group, monkeypatch):
    ann, bob = group.users
    with monkeypatch.context() as patch:
        patch.setattr(rate_limit, "LONGEST_DM_QUEUE", 0)
        await next_hand(group)
    assert WHERE_TO_LOOK in group.table.content
    assert len(CARD.findall((await group.tap(bob, "My cards")).private_texts[0])) == 2
    await sleep(1)
    assert WHERE_TO_LOOK not in group.table.content

    await group.tap(bob, "Call")
    assert WHERE_TO_LOOK in group.table.content
    await group.tap(ann, "Check")
    await group.raise_by_form(ann)
    await next_hand(group)
    await sleep(1)

    assert hands_sent(ann) == hands_sent(bob) == [1, 3]
    assert WHERE_TO_LOOK not in group.table.content


@pytest.mark.usefixtures("no_panels")
async def test_a_stale_dm_is_dropped_and_only_then_does_the_clock_start(group, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rate_limit, "SLOTS", 0)
        first = await next_hand(group)
        await sleep(STALE_SECONDS - 1)
        assert WHERE_TO_LOOK not in group.table.content
        await sleep(1.5)
    assert WHERE_TO_LOOK in group.table.content
    assert group.seconds_left == FRESH_CLOCK

    await sleep(43)
    assert group.to_act is first
    await sleep(3)
    assert "wins" in group.table.content
    assert hands_sent(first) == [1]


async def test_a_picture_that_gives_way_comes_back_only_with_a_new_hand(group, monkeypatch):
    ann, bob = group.users
    assert group.table.files
    with monkeypatch.context() as patch:
        patch.setattr(render_pool, "LONGEST_QUEUE", 0)
        assert (await group.tap(ann, "Call")).updated
    assert group.table.files == []
    assert (await group.tap(ann, "My cards")).created[0].files == []

    await sleep(render_pool.STRAIN_SECONDS + 1)
    await group.raise_by_form(bob)
    assert group.table.files == []
    assert (await group.tap(ann, "My cards")).created[0].files

    await next_hand(group)
    assert group.table.files


async def test_the_odds_worker_is_started_by_an_all_in_before_it_is_called(group, monkeypatch):
    ann, bob = group.users
    started = []
    monkeypatch.setattr(OddsCalculator, "expect_run_out", lambda self: started.append(self))

    await group.tap(ann, "Call")
    assert not started
    await group.raise_by_form(bob, "all")
    assert started


async def test_interactions_and_pictures_are_let_go_without_a_long_collection(discord, group):
    def alive(kind):
        return sum(type(each) is kind for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = alive(Interaction), alive(BytesIO)
        for number in range(5):
            await group.tap_more(discord.add_user(f"onlooker{number}"), "Join")
            await group.tap(group.to_act, "My cards")
            await group.take_turn()
            await sleep(1)
            gc.collect(generation=0)  # Whatever outlives this is never looked at again.
        after = alive(Interaction), alive(BytesIO)
    finally:
        gc.enable()

    # Each member's latest is kept. So is the one that posted each of the two players' panels.
    assert after[0] <= before[0] + 5 + 2
    assert after[1] <= before[1]
