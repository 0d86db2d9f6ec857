"""Messages that grow with a list fit when it is at its longest, in every language."""

from typing import get_args

import pytest

from cardroom import errors
from cardroom.people import People, Person
from cardroom.present import admin_announcements
from cardroom.present.practice import practice_thread_name
from cardroom.present.refusals import explain
from cardroom.present.server_settings import server_settings_screen
from cardroom.present.tournament.phrases import thread_name, title_label
from cardroom.services.own_hands import MOST_HANDS_AN_EVENING, OwnHand
from cardroom.services.reviews import Evening, Mistake, ReviewedHand
from cardroom.services.tournaments import MOST_PER_SERVER
from cardroom.store.admin_log import AdminAction, LogPage, Search
from cardroom.store.deeds import Deed, Kind, SettingsChange, TableChange
from cardroom.store.seasons import PastSeason
from cardroom.store.servers import ServerSettings
from cardroom.titles import Title
from cogs.commands.server_settings import MOST_CHANNELS
from cogs.messages.admin_log import admin_log_post
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from cogs.messages.review import decision_post, evening_post
from cogs.messages.screen import screen_post
from engine.coach import COSTLIEST_COUNT, review
from engine.table.config import MOST_CHIPS, MOST_GAMES, configure
from engine.tournament.errors import EntrantsHaveNotice
from tests.support.discord_limits import check_in_every_language, utf16
from tests.support.past_hands import play
from tests.support.seeded_tables import HIGHEST_STAKES, Scene, shoving
from tests.support.worst_languages import worded

PEOPLE = People({n: Person(n, "@" * 32, discord_id=2**63 + n) for n in range(1, 201)})
MARKUP = Markdown(PEOPLE)
CHANNELS = tuple(range(2**63, 2**63 + MOST_CHANNELS))
TITLE = Title("@" * 50, 10**6)
LARGEST_SETTINGS = ServerSettings(
    starting_chips=MOST_CHIPS,
    daily_chips=MOST_CHIPS,
    small_blind=MOST_CHIPS // 400,
    big_blind=MOST_CHIPS // 200,
    pictures=False,
    time_zone="America/Argentina/ComodRivadavia",
    channels=CHANNELS,
    language="pt-BR",
)


@pytest.mark.parametrize(
    "refusal",
    [
        errors.ChannelNotAllowed(CHANNELS),
        errors.StillPlaying(CHANNELS),
        errors.NoTournament(None, CHANNELS[:MOST_PER_SERVER]),
        errors.WhichTournament((TITLE,) * MOST_PER_SERVER, number_given=False),
        EntrantsHaveNotice(tuple(PEOPLE), 2**31),
    ],
    ids=lambda refusal: type(refusal).__name__,
)
def test_a_refusal_fits(refusal):
    check_in_every_language(lambda: [Post(explain(refusal, MARKUP))])


@pytest.mark.parametrize("embeds", [True, False])
def test_a_servers_settings_and_a_season_that_everyone_won_fit(embeds):
    def posts():
        yield screen_post(server_settings_screen(LARGEST_SETTINGS, MARKUP), embeds=embeds)
        season = PastSeason(999, list(PEOPLE), 10**6)
        yield Post(admin_announcements.season_started(MARKUP.name(1), season, MARKUP))

    check_in_every_language(posts)


def test_the_admin_log_fits():
    rotation = ", ".join(["fixed-limit short-deck"] * (MOST_GAMES - 1))
    before = configure(game=f"{rotation}, omaha")
    after = configure(game=f"{rotation}, holdem", turn_seconds=86_399, **HIGHEST_STAKES)
    deeds = [
        Deed("settings", (SettingsChange(ServerSettings(), LARGEST_SETTINGS),)),
        Deed("edit-table", (TableChange(before, after),), CHANNELS[0]),
        *(Deed(kind, (), CHANNELS[0], TITLE, "#999999", MOST_CHIPS) for kind in get_args(Kind)),
    ]

    def posts():
        for first in (0, 1, *range(2, len(deeds), 8)):
            entries = [AdminAction(1, 2, deed, 2**31) for deed in deeds[first : first + 8]]
            page = LogPage(Search(1, 2), "newer", dict(enumerate(entries)), True, True)
            yield admin_log_post(page, PEOPLE, embeds=False)

    check_in_every_language(posts)


@pytest.mark.parametrize("game", ["omaha-hilo", "stud-hilo"])
def test_a_review_of_a_full_table_fits(game):
    (played,) = play(Scene(5, policy=shoving, game=game, limit="no-limit", **HIGHEST_STAKES), 1)
    hand = OwnHand("#999999", played.archived.seen_by(1), practice=False)
    reviewed = ReviewedHand(hand, review(hand.seen), PEOPLE)
    mistakes = [Mistake(hand, n, reviewed.review.judgements[0]) for n in range(COSTLIEST_COUNT)]
    evening = Evening(frozenset(map(str, range(MOST_HANDS_AN_EVENING))), mistakes)

    def posts():
        for picture in (b"png", None):
            yield decision_post(reviewed, 0, picture, embeds=False, mid_hand=True)
        yield evening_post(evening, embeds=False)

    check_in_every_language(posts)


@pytest.mark.parametrize("name", ["", "😀" * 50])
def test_the_names_of_threads_and_a_pickers_choices_fit(name):
    title = Title(name, 10**6)

    def names():
        yield from (thread_name(title, 100, weekly=weekly) for weekly in (True, False))
        yield practice_thread_name(100)
        yield title_label(title)

    assert max(map(utf16, worded(names))) <= 100
