"""A tournament's title, its recap, and looking it up afterwards, as members meet them."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.poker_night import PokerNight
from tests.support.screens import rows_of
from tests.support.simulated_server import answer, controls, private_text, text_of

pytestmark = pytest.mark.usefixtures("text_only")


async def offered(member, channel, command, typed=""):
    """What a command's picker offers: each value, by its label."""
    choices = await member.autocomplete(channel, f"tournament {command}", "number", typed)
    return {choice["name"]: choice["value"] for choice in choices}


async def test_the_picker_tells_apart_two_that_have_the_same_number(server):
    lounge = server.guild.create_text_channel("lounge")
    for name, channel in (("Lounge", lounge), ("Friday *Night*", None), ("Sunday", None)):
        await server.slash(server.mod, "tournament create", channel, name=name)
    ann = server.member("ann")

    asked = await server.says(ann, "tournament join", number=1)
    assert r"Do you mean **Friday \*Night\* #1** or **Sunday #1**? They share" in asked
    choices = await offered(ann, server.channel, "join")
    assert list(choices) == ["Friday *Night* #1", "Sunday #1", "Lounge #1"]
    assert list(await offered(ann, server.channel, "join", "sun")) == ["Sunday #1"]

    entered = await server.says(ann, "tournament join", number=choices["Sunday #1"])
    assert "You entered **Sunday #1**" in entered
    assert "withdrawn from **Sunday #1**" in await server.says(ann, "tournament leave", number=1)
    there = await server.slash(ann, "tournament join", lounge, number=1)
    assert "You entered **Lounge #1**" in private_text(there)


async def test_a_renamed_one_takes_the_next_number_of_its_name_and_so_do_its_threads(server):
    lounge = server.guild.create_text_channel("lounge")
    await server.slash(server.mod, "tournament create", lounge, name="Friday")
    night = await PokerNight.create(server, 3, name="Fridya", seats=2)
    before = night.card()
    second = server.env.bot.get_channel(server.channel.threads[1].id)
    with server.env.time_context():
        await second.edit(name="The kitchen")

    assert "You changed **Friday #2**" in await night.says(night.host, "edit", name="Friday")

    assert [thread.name for thread in server.channel.threads] == [
        "Table 1 · Friday #2",
        "The kitchen",
    ]
    await server.restart()
    entered = await server.tap(server.mod, "Register", before)
    assert "entered **Friday #2**" in entered.followups[0].content
    another = answer(await server.slash(server.mod, "tournament create", lounge, name="Fridya"))
    assert "Fridya #1" in text_of(another)


async def test_a_league_night_is_recapped_and_can_be_looked_up(server):
    assert "None has been played" in await server.says(server.mod, "tournament results")
    night = await PokerNight.create(server, 4, name="Friday", bounty="100", league=True)
    await night.start()
    recap = await night.play_out(all_in=4)

    places, knockouts, league = (
        rows_of(recap.partition(f"**{heading}**")[2].partition("\n\n")[0])
        for heading in ("Results", "Knockouts and bounties", "The league, season 1")
    )
    winner = places[0][-1].removesuffix(" 🥇")
    assert places[0][:3] == ("1", "2,340", "20 pts")
    assert sum(int(row[1]) for row in knockouts) == 400
    assert (league[0], len(league)) == (("1", "20", "+20", winner), 4)

    listed = answer(await server.slash(server.mod, "tournament results"))
    assert f"4 players · 🥇 {winner}" in text_of(listed)
    (option,) = controls(listed)[0]["options"]
    assert option["label"] == "Friday #1"
    shown = text_of(answer(await server.mod.select(listed, [option["value"]])))
    assert rows_of(shown)[: len(places)] == places
    assert rows_of(shown)[4:] == knockouts

    member = next(member for member in night.members if member.name == winner)
    own = answer(await server.tap(member, "All places", night.find("🏁")[0]))
    assert own.ephemeral
    assert "You came **1st**" in text_of(own)
    assert "Past tournaments" in private_text(await server.tap(member, "All tournaments", own))
    assert shown == await server.says(server.mod, "tournament results", number=1)
    assert "No past tournament has the number 2" in await night.says(member, "results", number=2)


async def test_a_past_tournament_is_hidden_with_its_channel(server):
    night = await (await PokerNight.create(server, 2, name="Staff party")).start()
    await night.play_out()
    lounge = server.guild.create_text_channel("lounge")
    zed = server.member("zed")
    (picked,) = (await offered(zed, lounge, "results", "staff")).values()
    stale = answer(await server.slash(zed, "tournament results", lounge))
    assert "Staff party #1" in text_of(stale)

    channel = server.env.bot.get_channel(server.channel.id)
    await server.set_permissions(view_channel=True)
    with server.env.time_context():
        await channel.set_permissions(channel.guild.default_role, view_channel=False)
    await server.env.settle()

    assert await offered(zed, lounge, "results") == {}
    for options in ({}, {"number": 1}, {"number": picked}):
        said = private_text(await server.slash(zed, "tournament results", lounge, **options))
        assert "Staff" not in said
    (option,) = controls(stale)[0]["options"]
    assert "not among those" in private_text(await zed.select(stale, [option["value"]]))


async def test_a_long_list_turns_and_outlasts_its_channel_only_for_admins(server):
    with closing(sqlite3.connect(server.database)) as connection, connection:
        connection.executemany(
            "INSERT INTO tournaments VALUES (?1, ?2, 404, 'Cup', 'cup', ?1, 'stopped', ?1, 2)",
            [(number, server.guild.id) for number in range(1, 12)],
        )
    assert "None has been" in await server.says(server.member("ann"), "tournament results")

    listed = answer(await server.slash(server.mod, "tournament results"))
    assert "**Cup #11**\n<t:11:d> · 2 players · unfinished" in text_of(listed)
    listed = answer(await server.tap(server.mod, "Next", listed))
    opened = answer(await server.mod.select(listed, ["1"]))
    assert "cancelled in play" in text_of(opened)
    assert "Page 2 of 2" in private_text(await server.tap(server.mod, "All tournaments", opened))


async def test_the_card_says_who_is_paid_and_whether_the_league_counts(server):
    night = await PokerNight.create(server, 1, league=True, payouts="50, 30, 20")
    card = text_of(night.card())
    assert rows_of(card) == [("1st", "1,250", "🥇"), ("2nd", "750", "🥈")]
    assert all(part in card for part in ("Prizes if 2 play", "Shares: 50%, 30% and 20%"))

    for name in ("bob", "cat", "dan"):
        assert "Counts for the league if 4 or more play" in text_of(night.card())
        await server.tap(server.member(name), "Register", night.card())

    assert "Counts for the league\n" in text_of(night.card())
    assert [row[1:3] for row in rows_of(text_of(night.card()))] == [
        ("2,000", "50%"),
        ("1,200", "30%"),
        ("800", "20%"),
    ]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"league": False, "buyin": "0"}, ("Does not count for the league", "**Prizes**\nNone")),
        ({"players": 3, "bounty": "1000"}, ("No league points, with under 4", "Only the bounties")),
    ],
)
async def test_the_card_says_when_there_is_nothing_to_win(server, options, said):
    card = text_of(answer(await server.slash(server.mod, "tournament create", **options)))
    assert all(part in card for part in said)
