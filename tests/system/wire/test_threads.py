"""Threads that take minutes to make, and private ones that the bot is not in."""

from asyncio import sleep

import pytest

from cardroom.store.audit import audit
from cogs.messages.table import WHERE_TO_LOOK
from cogs.publishing.tournament.placement import QUIET_WAIT_SECONDS
from engine.table.gaps import RETURN_SECONDS
from tests.support.loopback.entrants import Field
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.latency import REAL_ROUND_TRIP
from tests.support.loopback.players import TableGroup, hand_of
from tests.support.loopback.threads import THREADS_AT_ONCE, WAITS_SECONDS

FIRST_DEAL_SECONDS = 8


@pytest.fixture
def rate_limits():
    return True


async def put_on(discord, entrants, **options):
    field = Field(discord)
    await discord.slash(field.organiser, field.channel, "poker-admin settings", pictures=False)
    await field.slash("create", **options)
    await field.register(entrants)
    return field


def can_find_cards(group):
    """Whether the player to act has been shown their cards, or is told where they are."""
    user = group.to_act
    by_dm = hand_of(group.table) in map(hand_of, user.dm.history())
    return by_dm or group.panel(user) or WHERE_TO_LOOK in group.table.content


@pytest.mark.parametrize("round_trip", [REAL_ROUND_TRIP])
async def test_sixty_newcomers_start_on_time_and_can_all_find_their_cards(discord):
    starts_at = discord.now() + 15 * 60
    field = await put_on(discord, 0, start="in 15m")
    await field.register(60, seconds_apart=3)
    await sleep(starts_at - discord.now() - 1)
    assert (len(field.threads), field.tables) == (7, [])
    assert 429 in discord.threads_asked_for()

    await sleep(1 + FIRST_DEAL_SECONDS + 5)

    called = [user for thread in field.threads for user in field.called_to(thread)]
    assert sorted(called, key=field.users.index) == field.users
    assert [bool(group.to_act) for group in field.tables] == [True] * 7
    acted = set()
    for _ in range(9):
        for group in field.tables:
            if group.to_act not in acted:
                assert can_find_cards(group)
                acted.add(group.to_act)
                group.act()
        await sleep(3)
    assert acted == set(field.users)
    assert 0 < sum(bool(user.dm.history()) for user in field.users) < 60
    assert discord.statuses(400, 403) == []


async def test_players_are_called_to_their_threads_while_the_home_channel_is_held(discord):
    field = await put_on(discord, 4, seats=2, start="in 15m", clock=120)
    await sleep(15 * 60 - 20)
    _, card, *_ = field.channel.history()
    limited_until = discord.now() + 20 + 70
    discord.inject(Fault(f"POST /channels/{field.channel.id}/messages", retry_after=70))

    await sleep(20 + FIRST_DEAL_SECONDS + 5)

    assert discord.statuses(429) == [429]
    assert sum(len(field.called_to(thread)) for thread in field.threads) == 4
    assert card in field.channel.history()
    await sleep(limited_until + 30 - discord.now())
    assert card not in field.channel.history()  # It has been posted afresh, as at any start.


async def test_a_table_that_waits_for_its_thread_holds_up_nothing_but_the_blinds(discord):
    field = await put_on(discord, 2 * THREADS_AT_ONCE + 2, seats=2, length=10, clock=120)
    await field.slash("start")
    await sleep(QUIET_WAIT_SECONDS + 1)

    assert [len(field.called_to(thread)) for thread in field.threads] == [2] * THREADS_AT_ONCE
    assert all(f"<#{thread.id}>" in field.card.content for thread in field.threads)
    assert field.find("slow to make threads")
    playing = field.tables[0]
    for _ in range(2):
        await sleep(WAITS_SECONDS[0] / 2 - 20)
        assert (await playing.take_turn()).acknowledged
    assert "Level 1" in (await field.slash("status")).private_texts[0]

    await sleep(40)

    late = field.tables[-1]
    assert len(field.tables) == THREADS_AT_ONCE + 1
    assert late.to_act in field.called_to(late.channel)
    assert len([m for m in late.channel.history() if hand_of(m)]) == 1
    assert "wins" not in late.table.content
    assert late.seconds_given >= RETURN_SECONDS
    assert len(field.called_to(late.channel)) == 2
    assert not field.find("slow to make threads")
    assert discord.threads_asked_for().count(429) == 1


async def test_threads_are_kept_across_a_restart_and_from_week_to_week(loopback, running):
    async with running():
        field = await put_on(loopback, 5, seats=2, start="in 3 days", weekly=True, name="Friday")
    archived, deleted, locked = field.threads
    loopback.set_thread(archived, archived=True)
    loopback.delete_channel(deleted)
    loopback.set_thread(locked, archived=True, locked=True)
    await sleep(WAITS_SECONDS[0])
    async with running():
        await sleep(1)
        kept = [thread for thread in field.threads if not thread.archived]
        assert [thread.name for thread in kept] == [f"Table {n} · Friday" for n in (1, 2, 3)]
        assert kept[0] is archived

        await field.slash("cancel", keep_weekly=True)
        await sleep(1)
        for thread in kept:
            loopback.set_thread(thread, archived=True)
        loopback.requests.clear()
        await field.register(3)

        assert [thread.archived for thread in kept] == [False, False, True]
        assert loopback.threads_asked_for() == []


async def test_a_later_table_and_the_final_table_take_threads_that_are_free(discord):
    field = await put_on(discord, 3, seats=2, late_registration=10)
    await discord.slash(field.organiser, field.channel, "poker open")
    await field.slash("start")
    await sleep(FIRST_DEAL_SECONDS + 1)
    first = next(group for group in field.tables if group.to_act)
    await first.slash(first.to_act, "raise", amount="max")
    await first.take_turn()
    await sleep(60)
    (final,) = field.tables
    assert final.to_act

    await discord.slash(discord.add_user("late"), field.channel, "tournament join")
    await final.tap(final.to_act, "Fold")
    await sleep(2 * FIRST_DEAL_SECONDS + 1)

    assert len(field.tables) == 2
    assert discord.threads_asked_for() == [200, 200]


async def test_a_thread_that_someone_else_has_taken_is_replaced(discord):
    field = await put_on(discord, 4, seats=2)
    taken = field.threads[0]
    await discord.slash(field.organiser, taken, "poker open")
    await field.slash("start")
    await sleep(2)
    assert [len(field.called_to(thread)) for thread in field.threads] == [0, 2, 2]


async def test_the_bot_joins_a_private_thread_and_plays_on_after_its_tokens_are_gone(discord):
    thread = discord.add_channel(parent=discord.add_channel(), private=True)
    group = TableGroup(discord, thread, ["ann", "bob"])
    await group.sit_down()
    discord.revoke_tokens()
    await sleep(47)
    assert "wins" in group.table.content
    assert discord.statuses(403) == []


async def test_in_a_private_thread_that_it_cannot_join_the_bot_asks_for_a_mention(
    discord, database
):
    thread = discord.add_channel(parent=discord.add_channel(), private=True)
    ann = discord.add_user("ann")
    refusal = discord.inject(Fault("PUT */@me", status=403, code=50001, times=ALWAYS))
    for command in ("poker join", "poker open", "poker practice", "tournament create"):
        (told,) = (await discord.slash(ann, thread, command)).private_texts
        assert "Mention @Railbird here" in told
    assert (thread.has_bot, thread.history(), audit(database).in_play) == (False, [], 0)

    discord.create_message(thread, ann, {"content": f"<@{discord.bot.id}>"})
    assert thread.has_bot
    refusal.lift()
    await discord.slash(ann, thread, "poker join")
    assert audit(database).in_play
