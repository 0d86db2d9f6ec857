"""Tournaments as organisers and players meet them in Discord."""

import re
import sqlite3
from contextlib import closing

import pytest

from cogs.api.permissions import INVITE
from cogs.api.retry import GIVE_UP_SECONDS, ONE_OF_SEVERAL_SECONDS
from cogs.publishing.tournament.summary import BURST, EDIT_SECONDS
from tests.support import discord_limits
from tests.support.poker_night import PokerNight
from tests.support.screens import rows_of
from tests.support.simulated_server import NEXT_HAND, TURN, answer, labels, private_text, text_of

HOUR, WEEK = 3_600, 7 * 24 * 3_600


pytestmark = pytest.mark.usefixtures("text_only")


def starts_at(message):
    return int(re.search(r"<t:(\d+):F>", text_of(message))[1])


def sql(server, statement):
    with closing(sqlite3.connect(server.database)) as connection, connection:
        return connection.execute(statement).fetchall()


async def test_twenty_players_from_creation_to_recap_through_moves_and_a_restart(server):
    options = {"buyin": "500", "bounty": "100", "name": "Friday night", "league": True}
    night = await PokerNight.create(server, 20, **options)
    assert "20 registered" in text_of(night.card())
    assert rows_of(text_of(night.card())) == [
        ("1st", "3,600", "🥇"),
        ("2nd", "2,160", "🥈"),
        ("3rd", "1,360", "🥉"),
        ("4th", "880"),
    ]
    assert server.audit().in_play == 10_000

    await night.start()

    threads = server.channel.threads
    assert [t.name for t in threads] == [f"Table {n} · Friday night #1" for n in (1, 2, 3)]
    pinged = [re.findall(r"<@(\d+)>", night.find("seated here", t)[0].content) for t in threads]
    assert sorted(map(len, pinged)) == [6, 7, 7]
    assert sorted(int(id_) for ids in pinged for id_ in ids) == [m.id for m in night.members]
    assert all(thread.mention in text_of(night.card()) for thread in threads)
    mover = server.to_act(threads[0])
    for wrong in (server.channel, threads[1]):
        assert threads[0].mention in private_text(await server.slash(mover, "call", wrong))
    assert "still in" in private_text(await server.slash(server.mod, "call", threads[0]))
    await night.play_round()
    await night.play_round()
    before = {channel.id: server.to_act(channel) for channel in night.tables()}

    await server.restart(down_for=3 * HOUR)

    assert {channel.id: server.to_act(channel) for channel in night.tables()} == before
    await night.play_round()
    assert "Level 1: **50/100**" in await night.says(night.host, "status")
    recap = await night.play_out()

    moves = [m.content for thread in threads for m in night.find("moved to <#", thread)]
    assert any(server.channel.mention in move for move in moves)
    assert any(thread.mention in move for move in moves for thread in threads)
    assert night.find("Final table")
    assert len(night.find("The bubble has burst")) == 1
    assert len(server.channel.threads) == 3
    assert all(part in recap for part in ("🥇", "🥈", "🥉", "Biggest pot", "Knockouts"))
    assert sum(len(night.find("💥", channel)) for channel in (server.channel, *threads)) == 19
    assert (labels(night.card()), night.tables()) == ([], {})
    audit = server.audit()
    assert (audit.balanced, audit.in_play, audit.in_wallets) == (True, 0, 210_000)
    results = sql(
        server, "SELECT name, place, prize, bounties FROM results JOIN players ON id = player_id"
    )
    assert sum(prize + bounties for *_, prize, bounties in results) == 10_000
    name, _, prize, bounties = min(results, key=lambda result: result[1])
    winner = next(member for member in night.members if member.name == name)
    assert f"**{name}** wins" in recap
    assert await server.chips(winner) == 9_500 + prize + bounties
    assert f"Winnings: {prize + bounties - 500:+,}" in await server.says(winner, "balance")
    season = text_of(answer(await server.slash(winner, "season")))
    assert rows_of(season)[0] == ("1", "45", "1/1", f"{name} 🥇")
    assert sql(server, "SELECT count(*) FROM hands")[0][0] >= 19
    assert sql(server, "SELECT sum(hands), count(snapshot) FROM winnings, games") == [(0, 0)]
    for request in server.env.http_requests:
        discord_limits.check_request(request.method, request.path, request.json)


async def test_a_sit_and_go_plays_in_the_channel_and_refuses_cash_commands(server):
    night = await PokerNight.create(server, ["ann"], league=True)
    ann, bob = night.host, server.member("bob")
    assert "Starts when ann uses `/tournament start`" in text_of(night.card())
    assert "only one has registered" in await night.says(ann, "start")
    assert "already in" in await night.says(ann, "join")
    assert "for 1,000 from your wallet" in await night.says(bob, "join")
    assert "1,000 is back in your wallet" in await night.says(bob, "leave")
    await night.slash(bob, "join")
    assert "whoever put the tournament on" in await night.says(bob, "start")
    assert ("1", "20/40") in rows_of(private_text(await server.tap(bob, "Structure", night.card())))

    await night.start()

    assert server.channel.threads == []
    assert "Tournament · level 1 · 2 players left" in server.table().content
    menus = [answer(await server.tap(member, "More")) for member in (bob, server.mod)]
    for message in (server.table(), *menus):
        assert not {"Join", "Leave"} & set(labels(message))
    assert "You are 1st with **10,000**" in private_text(await server.tap_more(bob, "Standings"))
    for command in ("poker leave", "poker topup", "poker close"):
        assert "This is a tournament table" in await server.says(ann, command)
    for command in ("poker join", "poker-admin void"):
        assert "This is a tournament table" in await server.says(server.mod, command)
    assert "`/tournament cancel` ends it" in await server.says(server.mod, "poker-admin close")
    assert "Registration has closed" in await night.says(server.mod, "join")
    assert "Season points take 4 players" in await night.play_out()
    assert sorted([await server.chips(ann), await server.chips(bob)]) == [9_000, 11_000]
    assert "There is no tournament here" in await night.says(ann, "status")


async def test_someone_who_never_turns_up_costs_the_table_one_clock(server):
    night = await (await PokerNight.create(server, 3)).start()
    absent = server.to_act()
    await server.wait(TURN)
    for _ in range(3):
        while member := server.to_act():
            assert member is not absent
            await server.slash(member, "call")
        await server.wait(NEXT_HAND)

    assert sql(server, "SELECT count(*) FROM hand_players") == [(3 * 3,)]
    assert "blinded off" in await night.says(absent, "status")
    await server.tap_more(absent, "I'm back")
    assert "blinded off" not in await night.says(absent, "status")


async def test_a_cash_table_keeps_the_channel_and_the_tournament_takes_a_thread(server):
    await server.seat("ann", "bob")
    night = await PokerNight.create(server, 2)
    await night.start()
    (thread,) = server.channel.threads
    assert server.to_act(thread) in night.members
    assert server.to_act().name == "ann"
    assert "2 players left" in private_text(
        await server.slash(night.host, "tournament status", thread)
    )


async def test_in_a_thread_it_has_one_table_and_keeps_the_thread(server):
    server.env.backend.create_thread(server.channel.id, "game", server.guild.owner.id)
    (thread,) = server.channel.threads
    refused = await server.slash(server.mod, "tournament create", thread, players=12)
    assert "room for one table of 9" in private_text(refused)
    night = await PokerNight.create(server, 2, thread)
    assert "up to 9 players" in text_of(night.card())
    assert "kept for **Tournament 1**" in private_text(
        await server.slash(server.mod, "poker join", thread)
    )
    assert "channel to itself" in await night.says(server.mod, "create")
    await night.start()
    assert server.to_act(thread)


async def test_missing_thread_permissions_are_named_before_any_buy_in(server):
    assert INVITE.create_public_threads
    night = await PokerNight.create(server, 1)
    await server.set_permissions(create_public_threads=False)

    assert "I need Create Public Threads" in await night.says(server.mod, "join")
    refused = await night.says(server.mod, "create")
    assert all(part in refused for part in ("I need Create Public Threads", "players option to 9"))
    assert server.audit().in_play == 1_000
    await night.slash(night.host, "cancel")
    assert "up to 6 players" in await night.says(server.mod, "create", players=6)


async def test_a_weekly_tournament_reminds_starts_and_comes_round_again(server):
    await server.slash(server.mod, "poker-admin settings", time_zone="new york")
    assert "America/New_York" in await server.says(server.mod, "poker-admin settings")
    night = await PokerNight.create(server, 2, start="in 1h", weekly=True, buyin="0")
    first = starts_at(night.card())

    await server.wait(50 * 60)
    (reminder,) = night.find("⏰")
    assert {user.id for user in reminder.mentions} == {member.id for member in night.members}
    await server.wait(10 * 60)
    await night.play_out()

    assert "Nobody has registered" in text_of(night.card())
    assert abs(starts_at(night.card()) - first - WEEK) in (0, HOUR)
    await server.restart()
    assert "Next week's goes ahead" in await night.says(night.host, "cancel", keep_weekly=True)
    assert abs(starts_at(night.card()) - first - 2 * WEEK) in (0, HOUR)
    asked = answer(await night.slash(night.host, "cancel"))
    assert "no longer repeats" in private_text(
        await server.tap(night.host, "End the series", asked)
    )
    assert "There is no tournament here" in await night.says(night.host, "status")


async def test_too_few_entrants_are_refunded_and_three_quiet_weeks_end_a_series(server):
    night = await PokerNight.create(server, 1, start="in 30m", weekly=True)
    await server.wait(30 * 60)
    assert night.host.mention in night.find("needs two players")[0].content
    assert server.audit().in_play == 0
    await server.wait(4 * WEEK)
    assert len(night.find("needs two players")) == 3
    assert "There is no tournament here" in await night.says(night.host, "status")


@pytest.mark.parametrize(("down_for", "starts"), [(HOUR, True), (9 * HOUR, False)])
async def test_downtime_across_the_start_loses_nothing(server, down_for, starts):
    night = await PokerNight.create(server, 3, start="in 30m")

    await server.restart(down_for=down_for)

    assert len(night.find("I was offline")[0].mentions) == 3
    assert not night.tables()
    await server.wait(5 * 60)
    assert bool(night.tables()) == starts
    await night.slash(night.host, "start")
    assert "level 1 · 3 players left" in server.table().content


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"start": "8:30"}, r"Did you mean **8\:30am** or **8\:30pm**?"),
        ({"start": "yesterday 8pm"}, "which has passed"),
        ({"start": "@everyone"}, "I could not read a time"),
        ({"weekly": True}, "needs a start time"),
        ({"buyin": "100", "bounty": "200"}, "it is 100 at most"),
        ({"length": 5}, "from 10 minutes to 12 hours"),
    ],
)
async def test_a_mistake_is_explained_and_puts_nothing_on(server, options, said):
    assert said in await server.says(server.mod, "tournament create", **options)
    assert sql(server, "SELECT * FROM games") == []


async def test_several_in_one_channel_are_told_apart(server):
    weekly = await PokerNight.create(server, ["ann"], start="in 3 days")
    await PokerNight.create(server, ["bob", "cat"])
    assert "**Tournament 1** or **Tournament 2**?" in await weekly.says(server.mod, "join")
    await weekly.slash(server.mod, "join", number=2)
    await weekly.slash(server.mod, "start")
    assert "3 players left" in server.table().content
    assert "You have withdrawn" in await weekly.says(weekly.host, "leave")


async def test_a_pause_stops_the_deal_and_the_blinds(server):
    night = await (await PokerNight.create(server, 2, length=10)).start()
    await night.slash(night.host, "pause")
    await night.play_round(all_in=0)
    await server.wait(10 * 60)
    assert "Paused" in server.table().content
    assert "Paused" in text_of(night.card())
    await night.slash(night.host, "resume")
    assert "blinds 50/100" in server.table().content
    assert server.to_act()


async def test_late_entry_and_re_entry_by_button(server):
    night = await (await PokerNight.create(server, 2, reentries=1, seats=2)).start()
    await night.play_hand(server.channel)
    (out,) = night.find("💥")
    loser = next(member for member in night.members if f"**{member.name}**" in out.content)

    await server.tap(loser, "Re-enter for 1,000", out)
    await night.slash(server.mod, "join")
    await server.wait(NEXT_HAND)

    assert len(server.channel.threads) == 2
    assert server.audit().in_play == 4_000
    assert "3 players · 1 re-entry" in await night.play_out()
    assert server.audit().in_play == 0


async def test_the_last_players_agree_a_deal(server):
    night = await (await PokerNight.create(server, 4)).start()
    assert "1 of 4 agree" in await night.says(night.host, "deal")
    await night.play_hand(server.channel, all_in=0)
    (offer,) = night.find("A deal is on offer")
    promised = {name: prize for prize, _, name in rows_of(text_of(offer))}
    assert {user.id for user in offer.mentions} == {member.id for member in night.members}
    assert "still in" in private_text(await server.tap(server.mod, "Agree", offer))

    for member in night.members[1:]:
        await server.tap(member, "Agree", offer)

    assert "ends in a deal" in night.recap()
    for member in night.members:
        assert await server.chips(member) == 9_000 + int(promised[member.name].replace(",", ""))


async def test_an_admin_cancels_in_play_and_it_gives_no_points(server):
    night = await (await PokerNight.create(server, 4)).start()
    assert "1 of the 4 still in" in await night.says(night.host, "cancel")
    assert "from the end of the hands in play" in await night.says(server.mod, "cancel")
    assert night.recap() is None
    await night.play_hand(server.channel, all_in=0)
    assert "settled by ICM" in night.recap()
    assert "🥇" not in night.recap()
    assert sum([await server.chips(member) for member in night.members]) == 40_000
    assert "No points yet" in text_of(answer(await server.slash(server.mod, "season")))
    assert "cancel Tournament 1" in await server.says(server.mod, "poker-admin log")


async def test_a_new_season_keeps_the_old_one_and_its_champion(server):
    assert "carries on" in await server.says(server.mod, "poker-admin season")
    night = await (await PokerNight.create(server, 4, buyin="0", league=True)).start()
    winner = re.search(r"\*\*(\w+)\*\* wins", await night.play_out(all_in=4))[1]

    crowned = answer(await server.slash(server.mod, "poker-admin season")).content

    assert f"👑 Season 1: **{winner}**, with 20 points" in crowned
    present = text_of(answer(await server.slash(server.mod, "season")))
    assert all(part in present for part in ("**Season 2**", "No points yet", f"**{winner}**"))
    past = rows_of(text_of(answer(await server.slash(server.mod, "season", number=1))))
    assert past[0] == ("1", "20", "1/1", f"{winner} 🥇")
    assert [(place, name[-1]) for place, _, _, name in past[1:4]] == [("2", "🥈")] * 3
    assert "is in season 2" in await server.says(server.mod, "season", number=3)


async def test_the_players_of_a_deleted_thread_get_another(server):
    night = await (await PokerNight.create(server, 4, seats=2)).start()
    server.env.backend.delete_channel(server.channel.threads[0].id)
    await server.env.settle()
    await server.wait(NEXT_HAND)
    assert [thread.name[:7] for thread in server.channel.threads] == ["Table 2", "Table 1"]
    assert all(server.to_act(thread) for thread in server.channel.threads)
    assert "wins" in await night.play_out()


async def test_a_locked_thread_holds_nobody_up_for_long(server):
    night = await (await PokerNight.create(server, 4, seats=2)).start()
    locked = server.channel.threads[0]
    server.env.inject_error("*", f"/channels/{locked.id}/*", status=403, code=160005, times=None)
    await server.wait(TURN + ONE_OF_SEVERAL_SECONDS + NEXT_HAND)
    assert night.find("seated here", server.channel.threads[2])


async def test_threads_are_made_after_an_outage_and_the_blinds_wait_for_them(server):
    server.env.inject_error("POST", "/channels/*/threads", status=503, times=9)
    night = await PokerNight.create(server, 4, seats=2, length=10)
    await night.slash(night.host, "start")
    while not server.channel.threads:
        await server.wait(6)
    await server.wait(NEXT_HAND)
    assert [len(night.find("seated here", thread)) for thread in server.channel.threads] == [1, 1]
    assert all("level 1" in table.content for table in night.tables().values())


async def test_tables_that_can_never_have_threads_end_in_a_refund(server):
    night = await PokerNight.create(server, 4, seats=2, start="in 30m")
    await server.set_permissions(send_messages_in_threads=False)
    await server.wait(30 * 60)
    assert "Send Messages in Threads" in night.find("waiting for its tables")[0].content
    await server.wait(GIVE_UP_SECONDS)
    assert [await server.chips(member) for member in night.members] == [10_000] * 4


@pytest.mark.parametrize("started", [False, True])
async def test_a_deleted_channel_sends_every_chip_home(server, started):
    night = await PokerNight.create(server, 4, seats=2, start="in 3 days", weekly=True)
    if started:
        await night.start()
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    await server.wait(2 * TURN)
    assert server.audit().in_play == 0
    assert sql(server, "SELECT count(*), count(snapshot) FROM games") == [(1, 0)]


async def test_an_unreadable_snapshot_is_refunded_from_the_ledger(server, expected_errors):
    expected_errors.append("Game 1 cannot be resumed")
    night = await (await PokerNight.create(server, 3, bounty="400", reentries=1)).start()
    await night.play_round()
    for member in night.members:
        await night.slash(member, "join")
    assert server.audit().in_play == 4_000
    sql(server, "UPDATE games SET snapshot = x'01ff'")

    await server.restart()

    assert [await server.chips(member) for member in night.members] == [10_000] * 3
    assert len(night.find("refunds every entry")) == 1
    assert labels(night.card()) == []


async def test_a_ban_refunds_an_entry_and_an_entrant_cannot_be_erased(server):
    night = await PokerNight.create(server, 2, buyin="0")
    settings = answer(await server.slash(night.host, "settings"))
    asked = answer(await server.tap(night.host, "Erase", settings))
    assert "Leave your games first" in private_text(
        await server.tap(night.host, "Yes, erase", asked)
    )
    await server.slash(server.mod, "poker-admin ban", player=night.host)
    assert "1 registered**\np1" in text_of(night.card())
    assert "banned" in await night.says(night.host, "join")
    assert "banned" in await night.says(night.host, "create")


async def test_the_card_is_edited_at_a_bounded_rate_and_ends_up_true(server):
    night = await PokerNight.create(server, 1)
    server.env.http_requests.clear()
    for number in range(12):
        await night.slash(server.member(f"late{number}"), "join")
    await server.wait(EDIT_SECONDS)
    assert sum(request.method == "PATCH" for request in server.env.http_requests) <= BURST + 1
    assert "13 registered" in text_of(night.card())
