"""Two hundred players with the longest names, and the largest amounts."""

from functools import partial
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cardroom.games import snapshots
from cardroom.games.handles import TournamentHandle
from cardroom.games.tournament_game import Booking, Rebook, TournamentGame
from cardroom.people import People, Person
from cardroom.present.tournament import announcements as announcement_words
from cardroom.present.tournament.seasons import season_screen
from cardroom.services.past_tournaments import League
from cardroom.services.tournament_edits import Proposal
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
from cogs.messages.tournament_edits import edited_post
from engine.table.config import MOST_CHIPS, configure
from engine.table.news import Result
from engine.tournament.advert import Advert, Change
from engine.tournament.announcements import DealOffered, Ended, Reminder, Seated
from engine.tournament.commands import AnswerDeal, Cancel, Edit
from engine.tournament.levels import Level
from engine.tournament.terms import Terms
from tests.support.discord_limits import check_in_every_language
from tests.support.engine_tournament import HOST, Event, passive, shove
from tests.support.screens import rows_of
from tests.support.worst_languages import SAMPLED, TRANSLATED

SNOWFLAKE = 10**19
PEOPLE = People({n: Person(n, "@" * 32, discord_id=SNOWFLAKE + n) for n in range(1, 201)})
LARGEST = {"buy_in": MOST_CHIPS, "bounty": 10**11, "stack": 10**7, "name": "@" * 50}


def tournament_of(event, people=PEOPLE):
    numbers = range(event.state.tables_opened + 1)
    state = SimpleNamespace(
        id=10**6,
        title=Title(event.state.terms.name, 10**4),
        server_id=1,
        people=people,
        game=TournamentGame(event.state, Booking()),
        placed={n: StoredTable(n + 1, n, SNOWFLAKE + n) for n in numbers},
        table=lambda number: SimpleNamespace(stage="playing"),
    )
    return TournamentHandle.of(SimpleNamespace(state=state, stopped=False), state.placed[0])


def check(build, languages=TRANSLATED):
    """Check the posts that `build` makes, in every language, as embeds and as text."""

    def in_both_forms():
        for post in build():
            assert len(post.mentions) <= 100
            assert all(len(row) <= 5 for row in post.rows)
            assert "@@" not in post.without_embed().text
            yield from (post, post.without_embed()) if post.embed else (post,)

    check_in_every_language(in_both_forms, languages)


def check_everything(event, languages=TRANSLATED):
    """Returns who is pinged, which must be the same in every language."""
    tournament, announcements, event.announcements = tournament_of(event), event.announcements, []
    pinged = set()

    def posts():
        yield summary_post(tournament, event.view, embeds=True)
        yield status_post(tournament, 1, embeds=True)
        yield structure_post(tournament, 1, embeds=True)
        yield field_post(tournament, 1, embeds=True)
        told = [post for item in announcements for _, post in notices(tournament, item, event.now)]
        users = (user for post in told if not post.silent for user in post.mentions)
        pinged.add(tuple(sorted(user - SNOWFLAKE for user in users)))
        yield from told

    check(posts, languages)
    (players,) = pinged
    return list(players)


@pytest.mark.parametrize(("seats", "languages"), [(2, SAMPLED), (9, TRANSLATED)])
def test_every_message_fits_and_everyone_is_pinged_once(seats, languages):
    event = Event(200, seats=seats, starts_at=9_000, minutes=720, **LARGEST)
    event.ring()
    assert event.told(Reminder)
    assert check_everything(event, languages) == list(PEOPLE)
    event.ring()
    assert event.told(Seated)
    assert check_everything(event, languages) == list(PEOPLE)
    event.do(Cancel(999, admin=True))
    assert event.told(Ended)
    check_everything(event, languages)


@pytest.mark.parametrize(("players", "languages"), [(60, TRANSLATED), (200, SAMPLED)])
def test_an_edit_of_everything_fits_and_everyone_is_pinged_once(players, languages):
    event = Event(players, game="horse", starts_at=9_000, minutes=720, **LARGEST)
    levels = (Level(10**8, 10**9, 10**9, True, 120, True, 60),) * 60
    terms = Terms(configure(game="eight-game"), 1, "*" * 50, levels=levels, payouts=(200,) * 50)
    before, after = Advert(event.state.terms, 9_000), Advert(terms, 90_000)
    event.do(Edit(999, True, before, after))
    assert check_everything(event, languages) == list(PEOPLE)[:players]

    command = Rebook(999, False, before, after, booking=Booking())
    proposal = Proposal(command, Change(before, after), Change(after, before))
    check(lambda: [edited_post(tournament_of(event), proposal)])


@pytest.mark.parametrize(("paid", "name"), [(30, "Björn Andersson"), (200, "@" * 32)])
def test_the_recap_has_every_paid_place(paid, name):
    event = Event(2, **LARGEST)
    results = tuple(Result(n, n, 1, 10**5 * (n <= paid), n, n, 100) for n in PEOPLE)
    view = replace(event.view, phase="over", ending="won", results=results)
    tournament = tournament_of(event, People({n: Person(n, name) for n in PEOPLE}))
    lines = [Line(1, player, 10**6, 1, 1) for player in range(1, 11)]
    league = League(SeasonTable(9, None, 1, 20, lines, None, []), People())

    posts = recap_posts(tournament, view, league)

    check(partial(recap_posts, tournament, view, league))
    rows = rows_of("\n".join(post.without_embed().text for post in posts))
    assert [int(row[0]) for row in rows if "100 pts" in row] == list(range(1, paid + 1))
    assert sum("+100" in row for row in rows) == 10
    assert len({post.embed.title for post in posts}) == len(posts)  # Their nonces differ by it.
    assert [bool(post.rows) for post in posts] == [False] * (len(posts) - 1) + [True]


def test_past_tournaments_fit():
    title = Title(LARGEST["name"], 10**6)
    page = [
        PastTournament(n, title, SNOWFLAKE, "deal", 10**10, 200, n, False) for n in range(1, 11)
    ]
    check(lambda: [list_post(Page(2, 10**5, page), PEOPLE, embeds=True)])
    most = 200 * MOST_CHIPS
    results = [Result(n, n, 1, most, most, 199, 141) for n in PEOPLE]
    struck = page[0]._replace(struck=True)
    places = partial(places_post, struck, results, PEOPLE, 1, page=20, list_page=10**5)
    check(lambda: [places(embeds=True)])


def test_a_long_announcement_leaves_room_for_its_mentions(monkeypatch):
    monkeypatch.setattr(announcement_words, "refund_text", lambda *_: "x" * 1_500)
    event = Event(200, **LARGEST)
    event.do(Cancel(HOST, admin=False))
    assert check_everything(event, languages=()) == list(PEOPLE)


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

    def posts():
        screen = fitted_screen(partial(season_screen, table, 1, Markdown(PEOPLE)))
        assert "👑" in screen_post(screen, embeds=False).text
        yield screen_post(screen, embeds=True)

    check(posts)


def test_the_snapshot_stays_small_and_reads_back():
    event = Event(200).start()
    for _ in range(400):
        event.advance(passive)
    game = TournamentGame(event.state, Booking())
    snapshot = snapshots.encode(game)
    assert len(snapshot) < 50_000
    assert snapshots.decode_game(snapshot) == game
