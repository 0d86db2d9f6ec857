"""`/tournament edit` and `/tournament kick`, as organisers and entrants meet them."""

import re

import pytest

from cardroom.games.lobby import RESERVED_SECONDS
from engine.tournament.notice import NOTICE_SECONDS
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, labels, private_text, text_of

HOUR, DAY = 3_600, 24 * 3_600
WEEK = 7 * DAY


def starts_at(night):
    return int(re.search(r"<t:(\d+):F>", text_of(night.card()))[1])


async def skip_a_week(night):
    """Returns next week's card."""
    await night.slash(night.host, "cancel", keep_weekly=True)
    return text_of(night.card())


async def test_a_higher_price_is_asked_for_through_a_restart_and_never_taken(server):
    night = await PokerNight.create(server, ["ann", "bob", "cat", "dan"], start="in 1m")
    ann, bob, cat, dan = night.members
    mod = server.member("mod", admin=True)
    await server.slash(mod, "poker-admin remove", player=dan, amount="9000")
    old_card = night.card()

    said = await night.says(mod, "edit", buyin="1.5k", name="@everyone **big**")
    await server.restart()

    assert "The start is put off" in said
    (told,) = night.find("mod changed")
    assert "Buy-in: 1,000 → **1,500**" in told.content
    assert "@everyone" not in told.content
    assert len(told.mentions) == 4
    assert "look again" in private_text(await server.tap_as_it_was(mod, "Register", old_card))
    await server.slash(mod, "poker-admin remove", player=mod, amount="9000")
    assert "holds 1,000. You can collect more" in await night.says(mod, "join")
    assert "500 more" in private_text(await server.tap(ann, "Stay in for 1,500", told))
    assert "500 more" in await night.says(bob, "join")
    assert "1,000 is back" in private_text(await server.tap(cat, "Withdraw", told))
    assert "Your place is kept" in private_text(await server.tap(dan, "Stay in", told))
    assert server.audit().in_play == 4_000
    assert "Yet to pay the higher buy-in: dan" in await night.says(dan, "status")

    await server.wait(NOTICE_SECONDS)

    assert "of 2 players left" in text_of(night.card())
    assert dan.mention in night.find("began without you")[0].content
    assert labels(night.find("mod changed")[0]) == []
    assert (server.audit().balanced, server.audit().in_play) == (True, 3_000)
    assert "1,500" in await server.says(mod, "poker-admin log")


async def test_options_that_are_left_out_stay_and_those_that_suited_the_rest_follow(server):
    options = {"game": "omaha", "wild": "2", "reentries": 1, "clock": 20, "name": "Old"}
    night = await PokerNight.create(server, 1, start="in 1h", **options)

    async def changes(**options):
        return re.findall(r"^- (.*)", await night.says(night.host, "edit", **options), re.M)

    assert await changes(limit="no-limit") == ["Game: Pot-Limit Omaha → **No-Limit Omaha**"]
    assert (await changes(game="razz", wild="none"))[1:] == [
        "Wild cards: deuces → **none**",
        "Seats at a table: 9 → **8**",
    ]
    assert await changes(length=90) == [
        "Length: to suit the field → **1 hour 30 minutes**",
        "Late entry: 20 minutes → **30 minutes**",
    ]
    assert len(await changes(start="none", name="None")) == 2
    assert "Starts when p0 uses" in text_of(night.card())
    assert "changes nothing" in await night.says(night.host, "edit", clock=20)
    assert "needs a start time" in await night.says(night.host, "edit", weekly=True)
    assert "Manage Server" in await night.says(night.host, "edit", league=True)


async def test_an_edit_before_the_start_is_for_the_series_unless_it_is_kept_to_one_week(server):
    night = await PokerNight.create(server, 1, start="in 3 days 8pm", weekly=True)
    host, eight = night.host, starts_at(night)

    first = answer(await night.slash(host, "edit", buyin="200"))
    second = answer(await night.slash(host, "edit", buyin="700", start="9pm"))
    assert "Later weeks change too" in second.content
    assert "changed again" in private_text(await server.tap(host, "Just this week", first))
    assert "this week alone" in private_text(await server.tap(host, "Just this week", second))
    assert "Later weeks stay" in await night.says(host, "edit", bounty="500")
    await night.slash(host, "edit", name="Renamed")

    assert starts_at(night) == eight + HOUR
    card = await skip_a_week(night)
    assert all(part in card for part in ("Renamed", "**200** chips"))
    assert starts_at(night) == eight + WEEK
    await night.slash(host, "edit", weekly=False)
    await skip_a_week(night)
    assert "There is no tournament here" in await night.says(host, "status")


async def test_a_night_that_is_put_off_past_the_next_is_followed_by_the_one_after(server):
    night = await PokerNight.create(server, 1, start="in 1 day", weekly=True)
    usual = starts_at(night)
    edited = answer(await night.slash(night.host, "edit", start="in 10 days"))
    said = private_text(await server.tap(night.host, "Just this week", edited))
    assert f"from <t:{usual + 2 * WEEK}:" in said


async def test_in_play_an_edit_is_for_next_week(server):
    night = await (await PokerNight.create(server, 2, start="in 1h", weekly=True)).start()
    mod = server.member("mod", admin=True)

    said = await night.says(mod, "edit", buyin="300", league=True, start="in 3 days")
    await server.restart()

    assert "it stays as it is this week" in said
    assert server.audit().in_play == 2_000
    await night.play_out()
    assert "**300** chips" in text_of(night.card())
    assert f"**<t:{starts_at(night)}:F>**" in said
    assert "your change takes it out" in await night.says(night.host, "edit", buyin="1")


async def test_a_start_waits_for_the_answers_to_an_edit(server):
    night = await PokerNight.create(server, ["ann", "bob", "cat"])
    ann, bob, cat = night.members
    await night.slash(ann, "edit", payouts="50, 50")
    (told,) = night.find("Payouts: to suit the field → **50% and 50%**")

    await server.tap(bob, "Stay in", told)
    assert (await night.says(ann, "start")).endswith("Yet to answer: cat.")
    assert "You are still in" in await night.says(cat, "join")
    await night.slash(ann, "start")

    assert server.to_act()
    assert "it cannot be changed" in await night.says(ann, "edit", payouts="100")


async def test_a_run_of_edits_sounds_again_only_for_something_new_to_answer(server):
    night = await PokerNight.create(server, 2, start="in 1h")

    async def sounds(**options):
        await night.slash(night.host, "edit", **options)
        told = night.find("✏️")[-1]
        assert night.members[1].mention in told.content
        return not told.flags.suppress_notifications

    assert await sounds(stack="5k")
    assert not await sounds(game="omaha")
    assert await sounds(start="in 2h")
    await night.slash(night.members[1], "join")
    assert await sounds(clock=30)
    await server.wait(NOTICE_SECONDS)
    assert await sounds(clock=20)
    assert await sounds(buyin="2k")
    assert await sounds(buyin="3k")


async def test_a_new_time_takes_down_the_reminder_of_the_old(server):
    night = await PokerNight.create(server, 2, start="in 1m")
    await server.wait(50)
    assert night.find("⏰")
    await night.slash(night.host, "edit", start="in 2 days")
    assert night.find("⏰") == []
    assert labels(night.find("✏️")[0]) == ["Withdraw"]


async def test_a_kicked_entrant_is_told_and_stays_out_until_let_back(server):
    night = await PokerNight.create(server, ["ann", "bob"])
    ann, bob = night.members
    mod = server.member("mod", admin=True)
    assert "whoever put the tournament on" in await night.says(bob, "kick", player=ann)
    assert "has not registered" in await night.says(ann, "kick", player=mod)

    await night.slash(mod, "kick", player=bob)
    await server.restart()

    assert bob.mention in night.find("Your 1,000 is back")[0].content
    assert "You were taken out" in await night.says(bob, "join")
    assert "kicked bob" in await server.says(mod, "poker-admin log")
    assert "bob may register" in await night.says(ann, "kick", player=bob, let_back=True)
    assert "You entered" in await night.says(bob, "join")


@pytest.mark.parametrize("entered", [True, False])
async def test_a_banned_organisers_series_stops(server, entered):
    night = await PokerNight.create(server, 2, start="in 1h", weekly=True)
    mod = server.member("mod", admin=True)
    if not entered:
        await night.slash(night.host, "leave")

    await server.slash(mod, "poker-admin ban", player=night.host)

    assert "every week" not in await night.says(mod, "status")
    assert "organiser is banned" in await night.says(mod, "edit", weekly=True)
    await night.slash(mod, "cancel", keep_weekly=True)
    assert "There is no tournament here" in await night.says(mod, "status")


async def test_one_without_threads_keeps_to_one_table_and_its_channel_for_an_hour(server):
    server.env.backend.create_thread(server.channel.id, "game", server.guild.owner.id)
    (thread,) = server.channel.threads
    night = await PokerNight.create(server, 1, thread)
    assert "room for one table of 9" in await night.says(night.host, "edit", players=12)
    assert "Most players: 9 → **4**" in await night.says(night.host, "edit", seats=4)

    await server.wait(RESERVED_SECONDS)

    assert not answer(await server.slash(night.host, "poker open", thread)).ephemeral
