"""An admin finds passed chips, strikes them, undoes that, and reads it all in the log."""

import re
from typing import get_args

import pytest

from cardroom.people import People, Person
from cardroom.services.pairs import Evidence, Ranking
from cardroom.services.strikes import Outcome
from cardroom.store import admin_log
from cardroom.store.admin_log import AdminAction, LogPage, Search
from cardroom.store.deeds import Deed, Figure, FigureChange, Kind, SettingsChange
from cardroom.store.pairs import Listed, Pair, PairsPage
from cardroom.store.servers import ServerSettings
from cardroom.store.strikes import Strike, Target
from cardroom.titles import Title
from cogs.interactions import control_ids as ids
from cogs.messages.admin_log import admin_log_post
from cogs.messages.pairs import evidence_post, ranking_post
from cogs.messages.strikes import standing_post, struck_post, undone_post
from tests.support.discord_limits import check_in_every_language, check_post
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import answer, controls, labels, private_text, text_of


@pytest.fixture
def mod(server):
    return server.member("mod", admin=True)


def deeds(message):
    """The lines of a page of the log, without its title and its dates."""
    return [line for line in text_of(message).splitlines()[1:] if "<t:" not in line]


async def log(server, mod, **options):
    return answer(await server.slash(mod, "poker-admin log", **options))


async def board(server, member):
    return text_of(answer(await server.slash(member, "leaderboard")))


async def pass_chips(server):
    """The first player gives the second 500."""
    giver, taker = await server.seat("spare", "ann")
    await server.slash(giver, "daily")
    await server.slash(giver, "raise", amount="500")
    await server.slash(taker, "raise", amount="1000")
    await server.slash(giver, "fold")
    return giver, taker


async def choose_first(mod, page):
    return answer(await mod.select(page, [controls(page)[0]["options"][0]["value"]]))


async def test_a_pair_leads_to_a_strike_that_moves_no_chips_and_can_be_undone(server, mod):
    _, ann = await pass_chips(server)
    before = await board(server, mod)
    page = answer(await server.slash(mod, "poker-admin pairs"))
    assert page.ephemeral
    assert "ann is up 500 on spare**\n100% one way, in 1 hand" in text_of(page)
    pair = await choose_first(mod, page)
    assert re.search(r"1,000` Collected by `/daily`\n.*10,500` Chips left", text_of(pair))

    struck = answer(await server.tap(mod, "Strike ann", pair))

    assert "Winnings: 500 → 0" in text_of(struck)
    assert "ann" not in await board(server, mod)
    assert await server.chips(ann) == 10_500
    assert "no results left" in await server.says(mod, "poker-admin strike", player=ann)
    await server.restart()
    assert "Winnings: 0 → 500" in private_text(await server.tap(mod, "Undo", struck))
    assert await board(server, mod) == before
    assert "no such strike" in await server.says(mod, "poker-admin strike", player=ann, undo=True)
    assert deeds(await log(server, mod, player=ann))[:3] == [
        "Done to **ann**",
        "mod undid a strike of ann",
        "• Winnings: 0 → 500",
    ]


async def test_a_struck_tournament_leaves_the_season_and_still_shows_who_paid_whom(server, mod):
    night = await PokerNight.create(server, 4, name="*Farm*", players=4, league=True)
    await night.start()
    await night.play_out(all_in=4)

    async def season():
        return text_of(answer(await server.slash(mod, "season")))

    before = await season()
    assert "Season points: 56 → 0" in await server.says(mod, "poker-admin strike", tournament=1)
    assert "No points yet" in await season()
    assert "Nobody is on it" in await board(server, mod)
    assert "has struck" in await server.says(mod, "tournament results", number=1)
    assert "one way, in 1 tournament" in await server.says(mod, "poker-admin pairs")
    assert r"mod struck the results of \*Farm\* #1" in deeds(await log(server, mod))

    await choose_first(mod, answer(await server.slash(mod, "poker-admin strike")))
    assert await season() == before


async def test_erasing_a_spare_account_hides_its_name_and_not_what_it_passed(server, mod):
    spare, ann = await pass_chips(server)
    await server.slash(spare, "poker leave")
    panel = answer(await server.slash(spare, "settings"))
    await server.tap(spare, "Erase my data", panel)
    await server.tap(spare, "Yes, erase", panel)

    page = answer(await server.slash(mod, "poker-admin pairs", player=ann))
    assert "ann is up 500 on Former player" in text_of(page)
    pair = await choose_first(mod, page)
    assert "spare" not in text_of(pair)
    assert [label for label in labels(pair) if "Strike" in label] == ["Strike ann"]
    assert "no record" in await server.says(mod, "poker-admin pairs", player=spare)


async def test_the_log_pages_both_ways_by_admin_and_gives_old_and_new_values(server, mod):
    other = server.member("other", admin=True)
    for chips in range(1, admin_log.PAGE_SIZE + 2):
        await server.slash(mod, "poker-admin settings", daily_chips=chips, pictures=True)
    await server.slash(other, "poker-admin channels", channel=server.channel)
    assert deeds(await log(server, mod, admin=other))[1:] == [
        "other changed the settings",
        f"• Channels: all → {server.channel.mention}",
    ]

    newest = await log(server, mod, admin=mod)
    first_page = deeds(newest)
    assert (first_page[2], labels(newest)) == ("• Daily chips: 8 → 9", ["Older"])
    oldest = answer(await server.tap(mod, "Older", newest))
    assert (deeds(oldest)[2:], labels(oldest)) == (["• Daily chips: 1,000 → 1"], ["Newer"])
    back = answer(await server.tap(mod, "Newer", oldest))
    assert (deeds(back), labels(back)) == (first_page, ["Older"])


async def test_a_hosts_powers_are_logged_only_when_an_admin_borrows_them(server, mod):
    ann, bob = await server.seat("ann", "bob")
    for command in ("pause", "resume", "private"):
        await server.slash(mod, f"poker {command}")
    await server.slash(mod, "poker invite", player=bob)
    await server.slash(mod, "poker edit", big_blind=10)
    table = f"the table in {server.channel.mention}"
    newest, blinds, *rest = deeds(await log(server, mod))
    assert (newest, blinds) == (f"mod changed {table}", "• Blinds: 10/20 → 5/10")
    assert rest[-4:] == [
        f"mod invited bob to {table}",
        f"mod made {table} invitation-only",
        f"mod resumed {table}",
        f"mod paused {table}",
    ]
    assert "Nothing is recorded" in text_of(await log(server, mod, admin=ann))


async def test_the_league_and_another_organisers_tournament_are_logged(server, mod):
    await server.slash(mod, "tournament create", name="Cup")
    await server.slash(mod, "tournament edit", stack="5000")
    await server.slash(mod, "tournament edit", league=False)
    night = await PokerNight.create(server, 2, server.guild.create_text_channel("other"), players=2)
    for command in ("start", "pause", "resume"):
        await night.slash(mod, command)

    assert deeds(await log(server, mod)) == [
        "mod resumed Tournament 1",
        "mod paused Tournament 1",
        "mod asked to start Tournament 1",
        "mod edited Cup #1",
        "• Counts for the league: yes → no",
        f"mod put on Cup #1 for the league, in {server.channel.mention}",
    ]


async def test_an_entry_is_worded_for_its_reader_and_an_announcement_for_the_server(server, mod):
    greta = server.member("greta", admin=True, locale="de")
    granted = answer(await server.slash(greta, "poker-admin grant", player=mod, amount="5k"))

    assert "gave 5,000 chips" in text_of(granted)
    assert deeds(await log(server, mod))[1] == "• Wallet: 10,000 → 15,000"
    assert "10.000 → 15.000" in deeds(await log(server, greta))[1]


def page_of(*entries):
    page = LogPage(Search(), "older", dict(enumerate(entries)), False, False)
    people = People({1: Person(1, "mod"), 2: Person(2, "ann")})
    return admin_log_post(page, people, embeds=False)


@pytest.mark.parametrize("letter", ["*", "\N{MATHEMATICAL BOLD CAPITAL A}"])
@pytest.mark.parametrize("embeds", [True, False])
def test_the_longest_names_and_the_largest_sums_fit(letter, embeds):
    people = People({n: Person(n, letter * 32, "_" * 32) for n in range(10)})
    pairs = [Pair(0, n, 10**15, 0, 10**12, 10**6, 10**4, 0, 10**15, 10**4) for n in range(1, 6)]
    page = PairsPage(1, 9_998, 9_999, [Listed(pair, 0) for pair in pairs])
    strikes = [Strike(n, Target(game=n), 2**31, Title(letter * 50, 1000)) for n in range(30)]

    evidence = Evidence(pairs[0], People({n: people[n] for n in (0, 1)}), 10**12, 10**12)
    changes = tuple(FigureChange(figure, 10**15, -(10**15)) for figure in get_args(Figure))
    outcome = Outcome(strikes[1], changes, people, spares_a_past_season=True, is_struck=True)

    def posts():
        yield ranking_post(Ranking(page, people, complete=False), 1, embeds=embeds)
        yield evidence_post(evidence, ids.PairsPage(1, 1), embeds=embeds)
        yield standing_post(strikes, people, embeds=embeds)
        yield struck_post(outcome, embeds=embeds)
        yield undone_post(outcome, embeds=embeds)

    check_in_every_language(posts)


def test_entries_of_the_first_release_read_well():
    text = page_of(
        AdminAction(1, 2, "took off the leaderboards", 0),
        AdminAction(1, 2, "gave 5 chips to", 0),
        AdminAction(1, None, "set time zone to `America/New_York`", 0),
    ).text
    assert "mod took ann off the leaderboards" in text
    assert "mod gave 5 chips to ann" in text
    assert "mod set time zone to `America/New_York`" in text


def test_every_kind_of_deed_has_a_sentence_of_its_own():
    def sentence(kind):
        deed = Deed(kind, channel=7, tournament=Title("Cup", 1), hand="#4", chips=5)
        return page_of(AdminAction(1, 2, deed, 0)).text

    assert len(set(map(sentence, get_args(Kind)))) == len(get_args(Kind))


def test_a_users_text_stays_text_and_a_long_page_goes_on_where_it_stops():
    title = Title("{player} <#1> ** \n@everyone", 1)
    listed = SettingsChange(ServerSettings(), ServerSettings(channels=range(10**18, 10**18 + 20)))
    deed = Deed("kick-from-tournament", (listed,) * 5, tournament=title)
    post = page_of(*[AdminAction(1, 2, deed, 0)] * 3)

    check_post(post)
    quoted = r"\{player\} \<\#1\> \*\* \@" + "\N{ZERO WIDTH SPACE}everyone"
    assert f"mod kicked ann from {quoted} #1\n• Channels: all → " in post.text
    assert post.text.endswith("• And 2 more")
    assert [button.disabled for button in post.rows[0]] == [True, False]
