"""`/stats` and the leaderboards, through the real bot."""

import sqlite3
from contextlib import closing

import pytest

from cardroom.people import People, Person
from cardroom.present.statistics import career_screen, graph_description
from cardroom.services.statistics import DELAY_SECONDS, Career
from cardroom.store.seasons import Record
from cardroom.store.statistics import TABLES, Point, Totals
from cogs.messages.markdown import Markdown
from cogs.messages.post import Upload
from cogs.messages.screen import screen_post
from engine.cards import parse_cards
from engine.ranking import MadeHand
from engine.stats.best import KINDS
from engine.stats.counts import Counts
from tests.support.discord_limits import check_in_every_language, check_request
from tests.support.screens import rows_of
from tests.support.simulated_server import NEXT_HAND, answer, shown, text_of

QUEENS_HOLD = "QsQd AhKh 4c 2h7h9c 4d Jd 4s 3c"
"""Bob has the queens, and Ann the rest."""


def rows(server, table):
    with closing(sqlite3.connect(server.database)) as connection:
        return connection.execute(f"SELECT * FROM {table}").fetchall()


async def test_an_all_in_is_valued_after_a_restart_and_graphed(server, stack_the_deck):
    stack_the_deck(QUEENS_HOLD)
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "poker close")
    await server.slash(ann, "allin")
    await server.tap(bob, "Call")
    await server.restart()
    assert len(rows(server, "all_ins")) == 2

    await server.wait(DELAY_SECONDS)

    assert not rows(server, "all_ins")
    message = answer(await server.slash(ann, "stats", player=bob))
    # Queens have 53.79% against ace-king suited.
    assert {
        ("+2,000", "**Cash winnings**"),
        ("+151", "All-in adjusted"),
        ("+10,000.0", "Big blinds per 100 hands"),
        ("100%", "1/1", "Paid to play (VPIP)"),
    } <= set(rows_of(text_of(message)))
    assert f"{shown('QsQdJd9c7h')} High\n_Pair of queens_" in text_of(message)
    assert message.ephemeral
    assert "they end at +151" in message.attachments[0].description

    report = text_of(message)
    shared = await server.share(ann, "Show the channel", message)
    assert (text_of(shared), shared.flags.ephemeral) == (report, False)
    board = text_of(answer(await server.slash(bob, "leaderboard", by="biggest pot", period="week")))
    assert "**bob** is 1st with 4,000" in board
    assert "ann" not in board
    for request in server.env.http_requests[-3:]:
        check_request(request.method, request.path, request.json)


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
async def test_statistics_do_not_give_away_the_cards_of_a_run_out(server):
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "allin")
    await server.tap(bob, "Call")
    assert "No cash hands yet" in await server.says(server.member("cat"), "stats", player=bob)


async def test_without_pictures_it_is_text_and_a_mucked_hand_stays_unseen(server, stack_the_deck):
    stack_the_deck(QUEENS_HOLD)
    await server.slash(server.member("mod", admin=True), "poker-admin settings", pictures=False)
    ann, bob = await server.seat("ann", "bob")
    await server.play_passively()

    message = answer(await server.slash(bob, "stats", player=ann))

    assert not message.attachments
    assert ("100%", "1/1", "Showdowns reached") in rows_of(text_of(message))
    assert "None shown yet." in text_of(message)
    board = text_of(answer(await server.slash(bob, "leaderboard", by="big blinds per 100")))
    assert "at least 100 hands" in board
    assert rows_of(board) == []


async def test_practice_does_not_count_and_a_look_up_registers_nobody(server):
    ann, stranger = server.member("ann"), server.member("stranger")
    await server.practise(ann, opponents=1)
    for _ in range(3):
        await server.play_passively()
        await server.wait(NEXT_HAND)
    issued = server.audit().issued

    assert "No cash hands yet" in await server.says(ann, "stats")
    assert "not played in this server" in await server.says(ann, "stats", player=stranger)
    assert (len(rows(server, "players")), server.audit().issued) == (1, issued)


async def test_erasing_a_player_erases_their_statistics(server):
    ann, bob = await server.seat("ann", "bob")
    await server.tap(ann, "Fold")
    await server.wait(NEXT_HAND)
    await server.slash(ann, "poker close")
    await server.slash(bob, "allin")
    await server.tap(ann, "Call")
    assert [len(rows(server, table)) for table in TABLES] == [2, 2, 2]
    await server.slash(ann, "poker leave")

    panel = answer(await server.slash(ann, "settings"))
    await server.tap(ann, "Erase my data", panel)
    await server.tap(ann, "Yes, erase", panel)

    assert [len(rows(server, table)) for table in TABLES] == [1, 1, 1]
    assert "No cash hands yet" in await server.says(ann, "stats")


@pytest.mark.parametrize("embeds", [True, False])
def test_the_longest_statistics_fit_a_message(embeds):
    huge = 10**15
    person = Person(1, "*" * 32)
    made = MadeHand("Full house, queens full of sevens", 1, parse_cards("TsTcTs9s9c"))
    counts = Counts(10**7, -huge, -(10.0**9), huge, *[10**7] * 10)
    points = [Point(0, 0, 0), Point(10**7, -huge, huge)]
    totals = Totals(counts, dict.fromkeys(KINDS, made), huge, 999)
    career = Career(person, totals, points, Record(*[10**5] * 4, -huge))

    def posts():
        screen = career_screen(career, Markdown(People({1: person})))
        graph = Upload("graph.png", b"png", graph_description(points))
        yield screen_post(screen, upload=graph, embeds=embeds)

    check_in_every_language(posts)
