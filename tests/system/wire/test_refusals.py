"""A channel will not have the table. The bot says why, asks seldom, and sends the chips home."""

from asyncio import sleep
from collections import Counter

import pytest

from cardroom.store.audit import audit
from cogs.api.retry import GIVE_UP_SECONDS
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup, hand_of


def refused_uploads(discord):
    """How many requests were refused, by the picture that each carried."""
    return Counter(name for r in discord.requests if r.status == 403 for name in r.files or [None])


async def wallets(group):
    elsewhere = group.discord.add_channel()
    answers = [await group.discord.slash(user, elsewhere, "balance") for user in group.users]
    return [answer.private_texts[0].split("**")[1] for answer in answers]


@pytest.fixture
async def in_thread(discord):
    group = TableGroup(discord, discord.add_channel(parent=discord.add_channel()), ["ann", "bob"])
    await group.sit_down()
    await group.tap(group.users[0], "Call")
    await sleep(1)
    return group


async def test_an_archived_thread_is_reopened_by_posting_the_table_again(discord, in_thread):
    await sleep(30)
    discord.set_thread(in_thread.channel, archived=True)

    await sleep(20)

    assert not in_thread.channel.archived
    (table,) = in_thread.tables
    assert "Flop" in table.content


async def test_a_locked_thread_holds_the_table_until_it_is_unlocked(discord, in_thread):
    discord.set_thread(in_thread.channel, archived=True, locked=True)
    await sleep(GIVE_UP_SECONDS - 100)
    assert len(discord.statuses(403)) <= 4

    discord.set_thread(in_thread.channel, archived=False)
    await sleep(1)

    (table,) = in_thread.tables
    assert "Preflop" in table.content
    assert in_thread.seconds_left > 40
    assert table.files == ["table.jpg"]


async def test_a_thread_that_stays_locked_closes_its_table(discord, in_thread, database):
    discord.set_thread(in_thread.channel, archived=True, locked=True)

    await sleep(GIVE_UP_SECONDS + 100)
    made = len(discord.requests)
    await sleep(GIVE_UP_SECONDS)

    assert audit(database).in_play == 0
    assert len(discord.statuses(403)) <= 5
    assert len(discord.requests) == made


async def test_a_table_that_stays_out_of_sight_is_played_out_and_closed(discord, group, database):
    await group.raise_by_form(group.users[0], "60")
    await group.raise_by_form(group.users[1], "180")
    discord.revoke_tokens()
    discord.set_permissions(group.channel, view_channel=False)

    await sleep(GIVE_UP_SECONDS)
    assert audit(database).in_play == 4_000
    await sleep(100)

    assert audit(database).in_play == 0
    assert await wallets(group) == ["9,940", "10,060"]
    assert len(discord.statuses(403)) <= 3


async def test_a_table_comes_back_with_its_permission(discord, group):
    _, bob = group.users
    await group.win_a_big_pot()
    discord.revoke_tokens()
    discord.set_permissions(group.channel, send_messages=False)
    await sleep(1000)
    assert hand_of(group.table) == 1
    assert len(discord.statuses(403)) <= 2

    discord.set_permissions(group.channel, send_messages=True)
    await sleep(1)

    assert (hand_of(group.table), group.to_act) == (2, bob)
    assert group.seconds_left > 40
    assert group.table.files == ["table.jpg"]
    assert group.live_tables == [group.table]


async def test_a_lost_permission_is_named_once_to_each_player(discord, group):
    discord.set_permissions(group.channel, send_messages=False)

    moves = [await group.take_turn() for _ in range(4)]
    await sleep(1)

    told = [move.interaction.private_texts for move in moves]
    assert [len(texts) for texts in told] == [1, 1, 0, 0]
    assert told[0][0].startswith("I need Send Messages in this channel")
    assert all(move.acknowledged for move in moves)
    assert discord.statuses(403) == []


async def test_a_command_brings_back_a_table_that_the_channel_refuses(discord, group):
    ann, bob = group.users
    await group.win_a_big_pot()
    discord.revoke_tokens()
    discord.set_permissions(group.channel, send_messages=False)
    await sleep(100)

    asked = await group.slash(ann, "poker table")
    await sleep(1)

    assert asked.original is group.table
    assert group.to_act is bob
    assert "Send Messages" in asked.private_texts[0]


async def test_pings_stop_at_the_first_refusal(discord, group):
    await group.tap(group.users[0], "Call")
    discord.revoke_tokens()
    discord.set_permissions(group.channel, send_messages=False)

    await sleep(100)

    assert "Flop" in group.table.content
    assert discord.statuses(403) == [403]


async def test_without_attach_files_the_table_is_text_until_it_is_restored(discord, group):
    await group.tap(group.users[0], "Call")
    await sleep(1)
    discord.set_permissions(group.channel, attach_files=False)

    await sleep(50)
    assert "Flop" in group.table.content
    assert group.table.files == []
    await group.take_turn()
    assert group.table.files == []
    assert len(discord.statuses(403)) <= 2

    discord.set_permissions(group.channel, attach_files=True)
    await group.take_turn()
    assert group.table.files == ["table.jpg"]


async def test_uploads_refused_for_another_reason_are_not_offered_at_every_tap(discord, group):
    discord.inject(Fault("*", status=403, code=400001, uploads_only=True, times=ALWAYS))

    for _ in range(6):
        assert (await group.take_turn()).interaction.callback

    assert group.table.files == []
    assert refused_uploads(discord) <= Counter({"table.jpg": 3, "cards.png": 2})


async def test_a_table_deleted_during_its_edit_is_posted_once_with_its_picture(discord, group):
    ann, bob = group.users
    discord.inject(Fault("PATCH *", call=lambda: discord.delete_message(group.table), delay=0.1))

    await group.slash(ann, "call")
    await sleep(1)

    (table,) = group.tables
    assert (group.to_act, table.files) == (bob, ["table.jpg"])


@pytest.mark.parametrize("before_the_response", [False, True])
async def test_a_table_that_is_always_deleted_is_not_posted_for_ever(
    discord, group, database, before_the_response
):
    def delete():
        if group.table:
            discord.delete_message(group.table)

    if before_the_response:
        discord.inject(Fault("POST /*", call=delete, after=True, delay=0.1, times=ALWAYS))
    delete()
    for _ in range(GIVE_UP_SECONDS // 20 + 5):
        await sleep(20)
        if not before_the_response:
            delete()

    assert audit(database).in_play == 0
    assert len(discord.public_requests()) < 15
    for user in group.users:  # A panel is posted under each new table, and later deleted.
        assert len(discord.private_requests(user)) < 15


async def test_a_server_that_removes_the_bot_is_not_asked_again(discord, group, database):
    discord.remove_bot(group.channel.guild)

    await sleep(1)
    assert audit(database).in_play == 0
    made = len(discord.requests)
    await sleep(GIVE_UP_SECONDS)

    assert len(discord.requests) == made
    assert len(discord.public_requests()) <= 2
    for user in group.users:
        assert [request.method for request in discord.private_requests(user)] == ["DELETE"]


async def test_a_tap_brings_back_a_table_whose_next_hand_was_refused(discord, group):
    ann, _ = group.users
    await group.slash(ann, "poker pause")
    await group.tap(ann, "Fold")
    await sleep(10)
    group.bury_table()
    discord.set_permissions(group.channel, send_messages=False)
    await sleep(16 * 60)
    assert group.to_act is None

    await group.tap(discord.add_user("cat"), "Join")
    await sleep(2)

    assert group.to_act is not None
