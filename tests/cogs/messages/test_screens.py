"""Screens line up, and say the same with and without Embed Links."""

import re

import pytest

from cardroom.people import People, Person
from cardroom.present.chips import leaderboard_screen
from cardroom.store.leaderboards import Entry, Leaderboard
from cogs.messages.markdown import Markdown
from cogs.messages.screen import screen_post
from engine.table.config import MOST_CHIPS
from tests.support.discord_limits import check_in_every_language
from tests.support.poker_night import PokerNight
from tests.support.screens import rows_of
from tests.support.simulated_server import answer, text_of

COMMANDS = ("leaderboard", "season", "stats", "history", "settings", "help", "poker-admin settings")


def board_of(names, scores):
    people = People({n: Person(n, name) for n, name in enumerate(names)})
    entries = [Entry(n + 8, n, score) for n, score in enumerate(scores)]
    board = Leaderboard("winnings", "all time", 1, 1, entries, entries[0])
    return leaderboard_screen(board, 0, Markdown(people))


def test_no_name_moves_the_figures_or_outgrows_its_row():
    names = ["`*_" * 10, "山" * 20, "محمد", "W" * 32]
    screen = board_of(names, [MOST_CHIPS, 5, 0, -70])

    text = screen_post(screen, embeds=False).text

    figures = re.findall(r"^\u200e?(`[^`]+` `[^`]+`) ", text, re.MULTILINE)
    assert list(map(len, figures)) == [len("`10` `+1,000,000,000,000`")] * 4
    shown = [row[-1] for row in rows_of(text)]
    assert shown == [r"\`\*\_" * 5 + "…", "山" * 7 + "…", "محمد", "W" * 15 + "…"]
    assert re.search("^\u200e.*محمد$", text, re.MULTILINE)


@pytest.mark.parametrize("embeds", [True, False])
def test_the_longest_leaderboard_fits(embeds):
    names, scores = ["@" * 32] * 10, [-1_000 * MOST_CHIPS] * 10
    check_in_every_language(lambda: [screen_post(board_of(names, scores), embeds=embeds)])


async def test_without_embed_links_each_screen_is_text_with_the_same_facts(server):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "fold")
    mod = server.member("mod", admin=True)

    async def screens():
        askers = [mod if "admin" in command else ann for command in COMMANDS]
        return [answer(await server.slash(*ask)) for ask in zip(askers, COMMANDS, strict=True)]

    embedded = await screens()
    await server.set_permissions(embed_links=False)
    plain = await screens()

    assert {(message.content, len(message.embeds)) for message in embedded} == {("", 1)}
    assert not any(message.embeds for message in plain)
    assert [message.content for message in plain] == list(map(text_of, embedded))


async def test_an_embed_goes_when_its_message_becomes_a_plain_answer(server):
    ann = server.member("ann")
    question = answer(await server.tap(ann, "Erase", answer(await server.slash(ann, "settings"))))
    settings = answer(await server.tap(ann, "Keep it", question))
    assert "Your settings" in text_of(settings)

    question = answer(await server.tap(ann, "Erase", settings))
    done = answer(await server.tap(ann, "Yes, erase", question))

    assert (done.content, done.embeds) == ("Your data in this server is erased.", [])


async def test_a_tournaments_card_and_recap_follow_the_permission(server):
    night = await PokerNight.create(server, 2)
    facts = text_of(night.card())

    await server.set_permissions(embed_links=False)
    assert (night.card().content, night.card().embeds) == (facts, [])
    await server.set_permissions(embed_links=True)
    assert (night.card().content, text_of(night.card())) == ("", facts)

    server.env.http_requests.clear()
    await server.restart()
    assert all(r.json["embeds"] for r in server.env.http_requests if r.method == "PATCH")

    await night.start()
    await server.set_permissions(embed_links=False)
    recap = await night.play_out()
    assert [message.content for message in night.find(recap)] == [recap]


async def test_a_recap_that_is_refused_as_an_embed_is_sent_as_text(server):
    night = await (await PokerNight.create(server, 2)).start()
    await night.slash(night.host, "pause")
    await night.play_hand(server.channel, all_in=0)
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50013)

    await night.slash(server.member("mod", admin=True), "cancel")

    assert [message.content for message in night.find("🏁")] == [night.recap()]
