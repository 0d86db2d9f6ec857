"""Tournaments are numbered within their name, and can be looked up once they are over."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from cardroom.errors import NoPastTournament, WhichTournament
from cardroom.present.markup import Markup
from cardroom.present.tournament.past import list_screen, places_screen
from cardroom.services.past_tournaments import Asker
from cardroom.store import servers
from cardroom.store.strikes import Target
from cardroom.titles import as_picked
from engine.actions import AllIn
from engine.table.commands import Act
from engine.table.config import configure
from engine.tournament.commands import Cancel, Register, Start
from engine.tournament.playable import set_terms
from tests.support.fake_front_end import CHANNEL, SERVER, outcomes
from tests.support.stored_databases import STORED, opened

ANYONE = Asker(SERVER, CHANNEL, lambda channel: True)


async def put_on(front_end, name="Friday Night", channel=CHANNEL, server=SERVER):
    host = await front_end.person(1, server)
    terms = set_terms(configure(), buy_in=500, name=name)
    return await front_end.cardroom.tournaments.create(server, channel, host, terms, admin=True)


async def call_off(tournament):
    await tournament.submit(Cancel(tournament.view().host, admin=False))


async def start(front_end, tournament):
    for number in (1, 2):
        person = await front_end.person(number)
        await tournament.submit(Register(person.id), person)
    await tournament.submit(Start(tournament.view().host, admin=False))
    await front_end.cardroom.lobby.place(tournament, 1, 1_000 + tournament.game_id)


async def play(front_end, tournament):
    await start(front_end, tournament)
    await play_out(front_end, tournament)
    return tournament


async def play_out(front_end, tournament):
    while tournament.open:
        if actor := tournament.table(1).view().actor:
            await tournament.table(1).submit(Act(actor, AllIn()))
        await front_end.wait(5)


async def listed(front_end, asker=ANYONE, page=1):
    page, _ = await front_end.cardroom.past_tournaments.page(asker, page)
    return [tuple(past.title) for past in page.tournaments]


async def test_each_name_is_counted_by_itself_in_each_server(front_end):
    await front_end.heads_up(channel=99)  # It takes a game's id.
    names = ["Friday Night", "", "friday\u200b  NIGHT", "Sunday", "Tournament", ""]
    made = await outcomes(*(put_on(front_end, name) for name in names))
    assert [tournament.title.number for tournament in made] == [1, 1, 2, 1, 2, 3]
    assert (await put_on(front_end, server=2)).title == ("Friday Night", 1)


async def test_one_that_is_called_off_leaves_its_number_to_the_next(front_end):
    await play(front_end, await put_on(front_end))
    second = await put_on(front_end)
    await put_on(front_end)
    await call_off(second)
    await front_end.stop()
    await front_end.start()

    assert [(await put_on(front_end)).title.number for _ in range(2)] == [2, 4]
    still_held = front_end.cardroom.lobby.tournaments(SERVER)
    assert [tournament.title.number for tournament in still_held] == [1, 2, 3, 2, 4]
    assert await listed(front_end) == [("Friday Night", 1)]


async def test_no_number_is_given_that_is_below_one_already_played(front_end):
    first = await put_on(front_end)
    await play(front_end, await put_on(front_end))
    await call_off(first)
    assert (await put_on(front_end)).title.number == 3


async def test_one_that_is_settled_early_keeps_its_number_and_its_prizes(front_end):
    tournament = await put_on(front_end)
    await start(front_end, tournament)
    await tournament.submit(Cancel(999, admin=True))
    await front_end.wait(0)

    past = await front_end.cardroom.past_tournaments.find(ANYONE, 1)
    results, _ = await front_end.cardroom.past_tournaments.places(SERVER, past)
    assert (past.ending, [result.prize for result in results]) == ("stopped", [500, 500])
    assert (await put_on(front_end)).title.number == 2


async def test_a_typed_number_means_this_channels_and_never_a_hidden_one(front_end):
    friday = await play(front_end, await put_on(front_end))
    sunday = await play(front_end, await put_on(front_end, "Sunday", channel=11))
    find = front_end.cardroom.past_tournaments.find
    elsewhere = ANYONE._replace(channel=12)
    outsider = elsewhere._replace(can_see=lambda channel: channel != 11)

    assert (await find(ANYONE, 1)).title == friday.title
    assert (await find(ANYONE, as_picked(sunday.game_id))).title == sunday.title
    with pytest.raises(WhichTournament):
        await find(elsewhere, 1)
    assert (await find(outsider, 1)).title == friday.title
    for asker in (outsider, ANYONE._replace(server=2)):
        with pytest.raises(NoPastTournament):
            await find(asker, as_picked(sunday.game_id))
    assert await listed(front_end) == [sunday.title, friday.title]
    assert await listed(front_end, outsider) == [friday.title]


async def test_a_struck_one_is_marked_until_the_strike_is_undone(front_end):
    tournament = await play(front_end, await put_on(front_end))
    cardroom = front_end.cardroom
    admin = tournament.view().host

    async def said():
        page, people = await cardroom.past_tournaments.page(ANYONE, 1)
        (past,) = page.tournaments
        results, _ = await cardroom.past_tournaments.places(SERVER, past)
        screens = (
            list_screen(page, Markup(people), winners=True),
            places_screen(past, results, admin, Markup(people), 1, 1, 10),
        )
        return ["struck" in " ".join(screen.lines) for screen in screens]

    target = Target(game=tournament.game_id)
    await cardroom.strikes.strike(SERVER, admin, target)
    assert await said() == [True, True]
    await cardroom.strikes.undo(SERVER, admin, await cardroom.strikes.latest(SERVER, target))
    assert await said() == [False, False]


async def test_the_league_is_left_out_of_a_recap_while_nothing_can_be_written(
    front_end, expected_errors
):
    tournament = await put_on(front_end)
    for number in (3, 4):
        person = await front_end.person(number)
        await tournament.submit(Register(person.id), person)
    await play(front_end, tournament)
    league_after = front_end.cardroom.past_tournaments.league_after
    assert len((await league_after(tournament)).table.lines) == 4

    expected_errors.append("A write to the database failed")
    await front_end.pragma("query_only = ON")

    assert await league_after(tournament) is None


async def test_an_erased_winner_is_nameless_and_the_other_place_stands(front_end):
    tournament = await play(front_end, await put_on(front_end))
    await front_end.cardroom.tournaments.announced(tournament, tournament.announcements()[-1][0])
    await front_end.settle()
    first, second = (tournament.people[result.player] for result in tournament.view().results)

    await front_end.cardroom.members.erase(SERVER, first)

    past_tournaments = front_end.cardroom.past_tournaments
    page, people = await past_tournaments.page(ANYONE, 1)
    assert list_screen(page, Markup(people), winners=True).lines[1].endswith("Former player")
    results, _ = await past_tournaments.places(SERVER, page.tournaments[0])
    assert [(r.player, r.place, r.prize) for r in results] == [(0, 1, 1_000), (second.id, 2, 0)]


async def test_an_erased_server_leaves_no_tournaments_name(front_end):
    await play(front_end, await put_on(front_end))
    await front_end.database.write(lambda db: servers.set_left(db, SERVER, 1))
    await front_end.database.write(lambda db: servers.erase(db, SERVER))
    assert not [line for line in front_end.dump() if "riday" in line and "INSERT" in line]


async def test_ten_thousand_are_paged_and_searched(front_end):
    await front_end.person(1)
    front_end.sql(
        """WITH RECURSIVE counting (n) AS (VALUES (1) UNION SELECT n + 1 FROM counting LIMIT 10000)
        INSERT INTO tournaments
            (game_id, server_id, channel_id, name, series, number, ending, ended_at)
        SELECT n, ?, n % 2, 'Daily Cup', 'daily cup', n, 'won', n FROM counting""",
        SERVER,
    )
    odd = ANYONE._replace(can_see=bool)
    assert [number for _, number in await listed(front_end, odd, 2)] == [*range(9979, 9959, -2)]
    assert (await listed(front_end, odd, 10**9))[-1] == ("Daily Cup", 1)
    found = await front_end.cardroom.past_tournaments.search(odd, "CUP #777", "Tournament", 25)
    assert [past.title.number for past in found] == [7779, 7777, 7775, 7773, 7771, 777]


async def test_one_whose_recap_was_due_at_the_upgrade_gets_its_name_back(front_end):
    await play(front_end, await put_on(front_end))
    await front_end.stop()
    # As the migration leaves it, knowing only its results.
    front_end.sql("UPDATE tournaments SET name = '', series = 'tournament'")
    front_end.sql("UPDATE tournament_series SET series = 'tournament'")
    await front_end.start()

    assert await listed(front_end) == [("Friday Night", 1)]
    assert (await put_on(front_end)).title.number == 2


async def test_the_first_releases_tournaments_are_numbered_finished_or_not(tmp_path):
    old = shutil.copyfile(STORED / "format-1.sqlite", tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(
            """WITH played (game, place, name) AS (
                VALUES (-9, 1, 'bob'), (-9, 2, 'ann'), (-4, 1, 'cat'), (-4, 2, 'ann')
            )
            INSERT INTO results SELECT server_id, id, 100 + game, 1, 2, place, 5, 10 * (place = 1),
                0, 0, 0, 1000 + game
            FROM players JOIN played USING (name);
            INSERT INTO tables (server_id, game_id, number, channel_id)
            SELECT DISTINCT server_id, game_id, 0, 77 FROM results"""
        )
    async with opened(old, tmp_path / "railbird.db") as front_end:
        ((server,),) = front_end.sql("SELECT id FROM servers")
        asker = Asker(server, 77, lambda channel: channel == 77)
        (in_play,) = front_end.cardroom.lobby.tournaments(server)
        assert in_play.title == ("", 3)
        page, people = await front_end.cardroom.past_tournaments.page(asker, 1)
        assert [(past.title.number, people[past.winner].name) for past in page.tournaments] == [
            (2, "cat"),
            (1, "bob"),
        ]

        await play_out(front_end, in_play)

        assert await listed(front_end, ANYONE._replace(server=server)) == [
            ("", n) for n in (3, 2, 1)
        ]
