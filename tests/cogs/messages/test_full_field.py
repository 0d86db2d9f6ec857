"""Two hundred players with the longest names, and the largest amounts."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cardroom.games import snapshots
from cardroom.games.handles import TournamentHandle
from cardroom.games.tournament_game import Booking, TournamentGame
from cardroom.people import People, Person
from cardroom.present.tournament.seasons import season_screen
from cardroom.services.past_tournaments import League
from cardroom.store.games import StoredTable
from cardroom.store.past_tournaments import Page, PastTournament
from cardroom.store.seasons import Line, PastSeason, SeasonTable
from cardroom.titles import Title
from cogs.messages.announcements import notices
from cogs.messages.markdown import Markdown
from cogs.messages.past_tournaments import list_post, places_post
from cogs.messages.screen import fitted_screen, screen_post
from cogs.messages.tournament import (
    field_post,
    recap_posts,
    status_post,
    structure_post,
    summary_post,
)
from engine.table.config import MOST_CHIPS, configure
from engine.table.news import Result
from engine.tournament.advert import Advert
from engine.tournament.announcements import DealOffered, Ended, Reminder, Seated
from engine.tournament.commands import AnswerDeal, Cancel, Edit
from engine.tournament.levels import Level
from engine.tournament.terms import Terms
from tests.support.discord_limits import check_post
from tests.support.engine_tournament import HOST, Event, passive, shove
from tests.support.screens import rows_of

SNOWFLAKE = 10**19
PEOPLE = People({n: Person(n, "@" * 32, discord_id=SNOWFLAKE + n) for n in range(1, 201)})
LARGEST = {"buy_in": MOST_CHIPS, "bounty": 10**11, "stack": 10**7, "name": "@" * 50}


def tournament_of(event, people=PEOPLE):
    numbers = range(event.state.tables_opened + 1)
    runner = SimpleNamespace(
        id=10**6,
        title=Title(event.state.terms.name, 10**4),
        server_id=1,
        stopped=False,
        people=people,
        game=TournamentGame(event.state, Booking()),
        placed={n: StoredTable(n + 1, n, SNOWFLAKE + n) for n in numbers},
        table=lambda number: SimpleNamespace(stage="playing"),
    )
    return TournamentHandle.of(runner, runner.placed[0])


def check(post):
    check_post(post)
    check_post(post.without_embed())
    assert len(post.mentions) <= 100
    assert all(len(row) <= 5 for row in post.rows)
    assert "@@" not in post.without_embed().text
    return post


def check_everything(event):
    """Returns who is pinged."""
    tournament, announcements, event.announcements = tournament_of(event), event.announcements, []
    for post in (
        summary_post(tournament, event.view, embeds=True),
        status_post(tournament, 1, embeds=True),
        structure_post(tournament, 1, embeds=True),
    ):
        check(post)
    check(field_post(tournament, 1, embeds=True))
    posts = [
        check(post) for item in announcements for _, post in notices(tournament, item, event.now)
    ]
    return sorted(user - SNOWFLAKE for post in posts if not post.silent for user in post.mentions)


@pytest.mark.parametrize("seats", [2, 9])
def test_every_message_fits_and_everyone_is_pinged_once(seats):
    event = Event(200, seats=seats, starts_at=9_000, minutes=720, **LARGEST)
    event.ring()
    assert event.told(Reminder)
    assert check_everything(event) == list(PEOPLE)
    event.ring()
    assert event.told(Seated)
    assert check_everything(event) == list(PEOPLE)
    event.do(Cancel(999, admin=True))
    assert event.told(Ended)
    check_everything(event)


@pytest.mark.parametrize("players", [60, 200])
def test_an_edit_of_everything_fits_and_everyone_is_pinged_once(players):
    event = Event(players, game="horse", starts_at=9_000, minutes=720, **LARGEST)
    levels = (Level(10**8, 10**9, 10**9, True, 120, True, 60),) * 60
    terms = Terms(configure(game="eight-game"), 1, "*" * 50, levels=levels, payouts=(200,) * 50)
    event.do(Edit(999, True, Advert(event.state.terms, 9_000), Advert(terms, 90_000)))
    assert check_everything(event) == list(PEOPLE)[:players]


@pytest.mark.parametrize(("paid", "name"), [(30, "Björn Andersson"), (200, "@" * 32)])
def test_the_recap_has_every_paid_place(paid, name):
    event = Event(2, **LARGEST)
    results = tuple(Result(n, n, 1, 10**5 * (n <= paid), n, n, 100) for n in PEOPLE)
    view = replace(event.view, phase="over", ending="won", results=results)
    tournament = tournament_of(event, People({n: Person(n, name) for n in PEOPLE}))
    lines = [Line(1, player, 10**6, 1, 1) for player in range(1, 11)]
    league = League(SeasonTable(9, None, 1, 20, lines, None, []), People())

    posts = recap_posts(tournament, view, league)

    rows = rows_of("\n".join(check(post).without_embed().text for post in posts))
    assert [int(row[0]) for row in rows if "100 pts" in row] == list(range(1, paid + 1))
    assert sum("+100" in row for row in rows) == 10
    assert len({post.embed.title for post in posts}) == len(posts)  # Their nonces differ by it.
    assert [bool(post.rows) for post in posts] == [False] * (len(posts) - 1) + [True]


def test_past_tournaments_fit():
    title = Title(LARGEST["name"], 10**6)
    page = [
        PastTournament(n, title, SNOWFLAKE, "deal", 10**10, 200, n, False) for n in range(1, 11)
    ]
    check(list_post(Page(2, 10**5, page), PEOPLE, embeds=True))
    most = 200 * MOST_CHIPS
    results = [Result(n, n, 1, most, most, 199, 141) for n in PEOPLE]
    struck = page[0]._replace(struck=True)
    check(places_post(struck, results, PEOPLE, 1, page=20, list_page=10**5, embeds=True))


def test_a_refund_reaches_everyone():
    event = Event(200, **LARGEST)
    event.do(Cancel(HOST, admin=False))
    assert check_everything(event) == list(PEOPLE)


def test_a_deal_and_a_nine_way_knockout_fit():
    event = Event(9, **LARGEST).start()
    event.do(AnswerDeal(1, agrees=True))
    event.play_hand(passive)
    assert event.told(DealOffered)
    check_everything(event)
    while not event.over:
        event.advance(shove)
    check_everything(event)


def test_a_season_fits():
    lines = [Line(1, player, 10**6, 10**4, 10**4) for player in range(1, 11)]
    past = [PastSeason(number, list(PEOPLE), 10**6) for number in range(5)]
    table = SeasonTable(9, 10**10, 1, 20, lines, lines[0], past)
    screen = fitted_screen(lambda most: season_screen(table, 1, Markdown(PEOPLE), most))
    assert "👑" in check(screen_post(screen, embeds=False)).text
    check(screen_post(screen, embeds=True))


def test_the_snapshot_stays_small_and_reads_back():
    event = Event(200).start()
    for _ in range(400):
        event.advance(passive)
    game = TournamentGame(event.state, Booking())
    snapshot = snapshots.encode(game)
    assert len(snapshot) < 50_000
    assert snapshots.decode_game(snapshot) == game
