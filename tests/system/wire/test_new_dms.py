"""DM channels are opened slowly, and nobody's turn waits for one."""

from asyncio import sleep

import pytest

from cardroom.runtime.metrics import REGISTRY
from cardroom.services import dm_pace
from cardroom.services.dm_pace import INTERVAL_SECONDS
from cogs.messages.table import WHERE_TO_LOOK
from tests.support.login_server import unused_port
from tests.support.loopback.dms import (
    MOST_NEW_DMS,
    QUARANTINED,
    REFUSALS_BEFORE_QUARANTINE,
    TOO_FAST,
)
from tests.support.loopback.entrants import Field
from tests.support.loopback.faults import Fault
from tests.support.loopback.players import TableGroup, hand_of
from tests.support.loopback.world import Refused

OPEN_DM = "POST /users/@me/channels"
HOUR = 60 * 60


@pytest.fixture
def rate_limits():
    return True


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(dm_pace, "BURST", 1)


def openings(discord):
    """The name of each user for whom a DM channel has been asked, in order."""
    asked = (r.body for r in discord.requests if f"{r.method} {r.path}" == OPEN_DM)
    return [discord.users[int(body["recipient_id"])].name for body in asked]


async def seated(discord, *names, **options):
    group = TableGroup(discord, discord.add_channel(), names)
    await group.sit_down(**options)
    await sleep(1)
    return group


async def test_the_server_refuses_a_rush_of_dms_and_quarantines_a_bot_that_goes_on(loopback):
    def code_for_another():
        try:
            loopback.spam_defences.admit_opening(loopback.add_user("someone").dm)
        except Refused as refusal:
            return refusal.code
        return None

    expected = [None] * MOST_NEW_DMS + [TOO_FAST] * REFUSALS_BEFORE_QUARANTINE + [QUARANTINED]
    assert [code_for_another() for _ in expected] == expected
    await sleep(HOUR)
    assert code_for_another() == QUARANTINED


async def test_two_friends_at_a_quiet_bot_get_their_first_dms_at_once(discord):
    group = await seated(discord, "ann", "bob")
    assert [hand_of(user.dm.history()[0]) for user in group.users] == [1] * 2
    assert WHERE_TO_LOOK not in group.table.content


@pytest.mark.usefixtures("one_at_a_time")
async def test_no_clock_waits_for_a_channel_and_the_hand_in_play_follows_it(discord):
    field = Field(discord)
    await field.slash("create", seats=2, clock=120)
    await field.register(4, seconds_apart=0)
    await field.slash("start")
    await sleep(10)
    group = next(group for group in field.tables if not group.to_act.dm.history())
    user = group.to_act
    assert WHERE_TO_LOOK in group.table.content
    assert group.seconds_left > 110

    await sleep(INTERVAL_SECONDS)

    assert [hand_of(message) for message in user.dm.history()] == [hand_of(group.table)]
    assert WHERE_TO_LOOK not in group.table.content
    await sleep(61)
    assert group.to_act is not user


@pytest.mark.usefixtures("one_at_a_time")
async def test_those_who_need_them_soonest_go_first_and_those_who_left_are_forgotten(discord):
    next_week = Field(discord)
    await next_week.slash("create", start="in 7 days")
    await next_week.register(3)
    await discord.slash(next_week.users[1], next_week.channel, "tournament leave")
    await discord.slash(discord.add_user("has a panel"), discord.add_channel(), "poker open")
    tonight = Field(discord)
    await tonight.slash("create", start="in 10m")
    await discord.slash(discord.add_user("plays soon"), tonight.channel, "tournament join")

    await sleep(5 * INTERVAL_SECONDS)

    assert openings(discord) == ["player0", "plays soon", "has a panel", "player2"]
    (first,) = next_week.users[0].dm.history()
    assert "Your cards for **Tournament 1** will come here too" in first.content


@pytest.mark.usefixtures("one_at_a_time")
async def test_restarts_open_channels_no_faster(loopback, running):
    async with running():
        field = Field(loopback)
        await field.slash("create", start="in 7 days")
        await field.register(3)
    async with running():
        await sleep(1)
        assert openings(loopback) == ["player0"]
        await sleep(INTERVAL_SECONDS)
        assert openings(loopback) == ["player0", "player1"]


@pytest.mark.parametrize(
    ("route", "code", "hours"), [(OPEN_DM, TOO_FAST, 1), ("POST /channels/{}/*", QUARANTINED, 24)]
)
async def test_an_objection_stops_all_openings_across_a_restart(
    loopback, running, caplog, route, code, hours
):
    async with running():
        field = Field(loopback)
        await field.slash("create", start="in 7 days")
        ann = loopback.add_user("ann")
        loopback.inject(Fault(route.format(ann.dm.id), status=403, code=code))
        await loopback.slash(ann, field.channel, "tournament join")
        await field.register(1)
    async with running(METRICS_PORT=str(unused_port())):
        await sleep(HOUR - 60)
        assert openings(loopback) == ["ann"]
        assert REGISTRY.get_sample_value("railbird_dms_paused") == 1
        assert REGISTRY.get_sample_value("railbird_queue", {"name": "dm_channels"}) == 2

        await sleep(120)

        assert [len(user.dm.history()) for user in (ann, *field.users)] == [hours == 1] * 2
    assert sum(f"({code})" in message for message in caplog.messages) == 1


async def test_under_quarantine_the_panel_carries_the_cards_and_nobody_is_blamed(discord):
    discord.spam_defences.quarantined = True
    group = await seated(discord, "ann", "bob")

    assert "Your turn" in group.panel(group.to_act).content
    assert WHERE_TO_LOOK not in group.table.content
    await group.tap(group.to_act, "Fold")
    await sleep(10)
    assert discord.statuses(403) == [403]
    assert not any("could not DM" in m.content for m in group.channel.messages.values())


async def test_a_channel_that_is_refused_holds_up_nobody_else(discord):
    discord.inject(Fault(OPEN_DM, status=503))
    discord.inject(Fault(OPEN_DM, status=400, code=50007))
    group = await seated(discord, "ann", "bob")
    await sleep(2)

    ann, bob = group.users
    assert openings(discord) == ["ann", "ann", "bob"]
    assert bob.dm.history()
    assert any("could not DM" in m.content for m in group.channel.private_messages(ann))


@pytest.mark.usefixtures("one_at_a_time")
async def test_a_player_at_two_tables_gets_the_cards_of_both(discord):
    first = await seated(discord, "ann", "bob", clock=120)
    second = TableGroup(discord, discord.add_channel(), ())
    second.users = first.users[::-1]
    await second.sit_down(clock=120)

    await sleep(INTERVAL_SECONDS)

    _, bob = first.users
    assert sorted(map(hand_of, bob.dm.history())) == [1, 2]


async def test_closed_dms_that_are_turned_on_again_cost_no_second_opening(discord):
    field = Field(discord)
    await field.slash("create")
    member = discord.add_user("mal")
    member.accepts_dms = False
    for _ in range(3):
        await discord.slash(member, field.channel, "settings", dms=True)
        await discord.slash(member, field.channel, "tournament join")
        await sleep(1)
        await discord.slash(member, field.channel, "tournament leave")
    opened_for = [r.body["recipient_id"] for r in discord.requests if "@me/channels" in r.path]
    assert opened_for.count(member.id) == 1
