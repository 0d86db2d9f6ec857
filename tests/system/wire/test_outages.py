"""Discord is slow, limits the bot, fails or goes away. Nobody loses a turn or an answer."""

from asyncio import sleep

import pytest

from bot.timeouts import REQUEST_SECONDS
from cardroom.runtime.load import LoadGauge
from cardroom.services.dm_pace import BURST
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup, hand_of
from tests.support.secrecy import CARD
from tests.system.wire import stored

CALLBACK = "POST /interactions/*"
AFTER_A_LONG_GAP = pytest.approx(5 * 60 + 45, abs=1.5)

OUTAGES = {
    "429": {"status": 429, "retry_after": 20},
    "429 from Cloudflare": {"status": 429},
    "500": {"status": 500},
    "503": {"status": 503},
    "dropped": {"drop": True},
}
AMBIGUOUS = {
    "dropped": {"drop": True},
    "slow": {"delay": 10},
    "arrived, then 500": {"status": 500, "after": True},
    "arrived, then dropped": {"drop": True, "after": True},
}
"""The bot cannot tell whether the request took effect."""


def each(faults):
    return pytest.mark.parametrize("failure", faults.values(), ids=faults)


@each(OUTAGES)
async def test_the_clock_holds_through_an_outage_and_is_then_fresh(
    discord, group, database, failure
):
    ann, bob = group.users
    outage = discord.inject(Fault("*", times=ALWAYS, **failure))
    await group.tap(ann, "Call")

    await sleep(600)
    assert group.to_act is ann
    # discord.py makes five of each try that meets a 5xx. The panels leave retrying to the table.
    assert len(discord.public_requests()) < 75
    assert len(discord.private_requests(bob)) <= 5
    assert len(discord.private_requests(ann)) <= 3 * 5  # Her tap was to be answered there too.
    outage.lift()
    await group.channel.until(lambda: group.to_act is bob)
    await sleep(0.5)

    assert stored.seconds_left(database) == AFTER_A_LONG_GAP
    assert group.table.content.endswith("· 5 min")
    assert "Flop" not in group.table.content
    assert "Your turn" in group.panel(bob).content
    assert (await group.tap(bob, "Check")).callback == 7
    assert len(group.tables) == 1


@each(OUTAGES | AMBIGUOUS)
async def test_a_tap_is_answered_although_the_first_response_fails(discord, group, failure):
    ann, bob = group.users
    discord.inject(Fault(CALLBACK, **failure))

    tap = await group.tap(ann, "Call")
    await sleep(3)

    assert tap.callback in (6, 7)
    assert group.to_act is bob
    assert group.table.files == ["table.jpg"]


@each(AMBIGUOUS)
async def test_cards_stay_private_although_the_first_response_fails(discord, group, failure):
    ann, table = group.users[0], group.table.content
    for ask in (lambda: group.slash(ann, "cards"), lambda: group.tap(ann, "My cards")):
        discord.inject(Fault(CALLBACK, **failure))
        asked = await ask()
        await sleep(3)

        assert CARD.findall(asked.private_texts[0]) == CARD.findall(ann.dm.history()[0].content)
        assert [message.content for message in group.channel.history()] == [table]


@each(AMBIGUOUS)
async def test_a_new_table_appears_once_although_the_first_response_fails(discord, failure):
    group = TableGroup(discord, discord.add_channel(), ["ann"])
    discord.inject(Fault(CALLBACK, **failure))

    opened = await group.slash(group.users[0], "poker join")
    await sleep(15)

    assert opened.callback
    assert len(group.channel.history()) == len(group.live_tables) == 1


@each(AMBIGUOUS)
async def test_the_next_hand_appears_once_although_editing_it_in_fails(discord, group, failure):
    await group.tap(group.users[0], "Fold")
    await sleep(1)
    discord.inject(Fault("PATCH *", **failure))

    await sleep(30)

    (table,) = group.tables
    assert (hand_of(table), group.to_act) == (2, group.users[1])


@each(AMBIGUOUS)
async def test_the_next_hand_appears_once_although_posting_it_fails(discord, group, failure):
    await group.win_a_big_pot()
    discord.inject(Fault(f"POST /channels/{group.channel.id}/messages", **failure))

    await sleep(30)

    result, current = group.tables
    assert "wins" in result.content
    assert group.live_tables == [current]
    assert hand_of(current) == 2


async def test_a_result_loses_its_buttons_although_the_first_try_fails(discord, group):
    _, bob = group.users
    await group.win_a_big_pot()
    discord.inject(Fault("PATCH *", drop=True))
    await sleep(8)
    assert len(group.live_tables) == 2

    await group.tap(bob, "Call")
    await sleep(1)

    assert group.live_tables == [group.table]
    assert "wins" in group.tables[0].content


@each(AMBIGUOUS | {"503": OUTAGES["503"]})
async def test_cards_come_by_dm_once_although_sending_them_fails(discord, group, failure):
    ann, _ = group.users
    await group.tap(ann, "Fold")
    discord.inject(Fault(f"POST /channels/{ann.dm.id}/*", **failure))

    await sleep(30)

    assert [hand_of(message) for message in ann.dm.history()] == [1, 2]


async def test_a_dm_channel_that_is_unknown_is_opened_again(discord, group):
    ann, _ = group.users
    await group.tap(ann, "Fold")
    discord.inject(Fault(f"POST /channels/{ann.dm.id}/*", status=404, code=10003))

    await sleep(15)

    assert hand_of(ann.dm.history()[-1]) == 2


async def test_an_answer_that_is_lost_twice_is_not_passed_off_as_done(discord, group):
    discord.inject(Fault(CALLBACK, drop=True))
    discord.inject(Fault("PATCH *", drop=True))

    asked = await group.slash(group.users[0], "balance")
    await sleep(1)

    assert asked.private_texts[0].startswith("My answer did not get through")


async def test_dms_back_off_in_a_long_outage(discord, group):
    await group.tap(group.users[0], "Fold")
    discord.inject(Fault("*", status=429, times=ALWAYS))

    await sleep(600)

    assert 2 < sum(request.on_bot_token for request in discord.requests) < 30


async def test_commands_are_answered_while_the_table_is_stuck_in_a_slow_send(discord, group):
    ann, bob = group.users
    discord.inject(Fault("PATCH *", delay=300, drop=True))
    await group.slash(ann, "call")

    typed, joined = group.slash(bob, "check"), group.slash(discord.add_user("cat"), "poker join")
    await sleep(10)

    (panel,) = typed.private_texts
    assert panel.startswith("You checked.\n")
    assert joined.private_texts[0].startswith("You are at the table")
    await sleep(REQUEST_SECONDS - 8)  # The send is given up, and made again.
    assert "Flop" in group.table.content
    assert group.seconds_left > 35


async def test_commands_are_answered_however_slow_the_database(group, fast_time):
    ann, bob = group.users
    fast_time.disk_seconds = 2
    ann.name = "annie"  # Or the table would know her, and her form would need no database.

    tap, balance = group.tap(ann, "Call"), group.slash(bob, "balance")
    moved, amount = group.slash(bob, "poker table"), group.tap(ann, "Raise")
    await group.channel.until(lambda: group.to_act is bob)
    fast_time.disk_seconds = 0
    await sleep(10)

    assert [each.callback for each in (tap, balance, moved, amount)] == [6, 5, 5, 6]
    assert "in your wallet" in balance.private_texts[0]
    assert "Tap it again" in amount.private_texts[0]
    assert len(moved.private_texts) == len(group.tables) == 1


@pytest.mark.parametrize(("behind", "seconds"), [(False, 1.8), (True, 0.7)])
async def test_a_bot_that_is_far_behind_defers_sooner(
    group, fast_time, monkeypatch, behind, seconds
):
    monkeypatch.setattr(LoadGauge, "sheds", lambda *_: behind)
    fast_time.disk_seconds = 1
    tap = await group.tap(group.to_act, "Call")
    fast_time.disk_seconds = 0
    assert (tap.callback, tap.answered_at - tap.sent_at) == (6, pytest.approx(seconds, abs=0.1))


async def test_a_backlog_of_commits_costs_no_time_and_does_not_feed_itself(
    discord, group, fast_time
):
    ann, bob = group.users
    fast_time.disk_seconds = 4
    group.tap(ann, "Call")
    await group.channel.until(lambda: group.to_act is bob)
    turn = group.turn
    discord.requests.clear()

    await sleep(20)
    assert group.turn == turn
    assert "PATCH" not in [request.method for request in discord.public_requests()]
    fast_time.disk_seconds = 0
    await sleep(24)
    assert group.turn == turn
    await sleep(3)
    assert "bob times out" in group.table.content


async def test_a_time_bank_adds_to_a_deadline_that_was_put_back(group, fast_time):
    ann, bob = group.users
    fast_time.disk_seconds = 12
    group.tap(ann, "Call")
    await group.channel.until(lambda: group.to_act is bob)
    fast_time.disk_seconds = 0
    await sleep(13)
    await group.tap(bob, "+30")

    await sleep(45 + 30 - 14)
    assert "times out" not in group.table.content
    await sleep(8)
    assert "bob times out" in group.table.content


async def test_a_player_whose_move_is_waiting_to_be_committed_is_not_pinged(group, fast_time):
    ann, bob = group.users
    await sleep(20)
    fast_time.disk_seconds = 2
    group.tap(ann, "Call")
    while group.to_act is not bob:
        assert group.channel.history() == [group.table]
        await sleep(0.5)
    fast_time.disk_seconds = 0


async def test_an_interaction_that_has_expired_is_not_answered_twice(discord, group):
    ann, bob = group.users
    discord.inject(Fault(CALLBACK, status=404, code=10062, times=ALWAYS))

    await group.tap(ann, "Call")

    assert group.to_act is bob
    assert discord.statuses(404) == [404]


async def test_a_revoked_token_is_tried_once_and_the_bots_own_takes_over(discord, group):
    ann, bob = group.users
    (await group.tap(ann, "Call")).revoked = True

    await sleep(50)

    assert "Flop" in group.table.content
    assert group.to_act is bob
    assert discord.statuses(401) == [401]


@pytest.mark.parametrize("rate_limits", [True])
async def test_tables_keep_playing_at_the_rate_limits(discord):
    groups = [TableGroup(discord, discord.add_channel(), "abcdef") for _ in range(5)]
    for group in groups:
        await group.sit_down()
    await sleep(5)

    assert discord.statuses(429) == []
    assert sum(len(user.dm.history()) for group in groups for user in group.users) == BURST
    for group in groups:
        assert (await group.take_turn()).acknowledged


async def test_the_clock_holds_while_the_gateway_is_down(discord, group, database, expected_errors):
    expected_errors.append("Attempting a reconnect")
    ann, _ = group.users
    await discord.gateway.go_down()

    await sleep(200)
    assert [request for request in discord.requests if request.method != "GET"] == []
    discord.gateway.come_back()
    await discord.gateway.online.wait()
    await sleep(0.5)

    assert group.to_act is ann
    assert stored.seconds_left(database) == AFTER_A_LONG_GAP
    assert group.table.content.endswith("· 5 min")
    await sleep(175)
    assert "your turn ends" in group.channel.history()[-1].content
    await sleep(172)
    assert "wins" in group.table.content


async def test_a_time_bank_adds_its_seconds_and_no_fresh_clock(group):
    await sleep(30)
    seconds_left = group.seconds_left

    await group.tap(group.users[0], "+30")
    await sleep(1)

    assert group.seconds_left == pytest.approx(seconds_left - 1 + 30, abs=1)
