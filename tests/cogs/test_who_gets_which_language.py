"""Public messages are in the server's language, and private ones in the player's."""

import sqlite3
from contextlib import closing
from typing import get_args

import pytest

from cardroom.language import ENGLISH
from cardroom.services.bank import Bank
from cardroom.services.exports import Format
from engine.lessons.course import START
from tests.support.pseudo_language import CYRILLIC, GREEK, language_of, pseudo_languages
from tests.support.simulated_server import NEXT_HAND, answer, controls, text_of
from tests.support.stored_databases import STORED, opened

UNSPOKEN = "ja"


@pytest.fixture(autouse=True)
def _with_pseudo_languages():
    with pseudo_languages():
        yield


async def answered_in(server, member, command, channel=None, **options):
    return language_of(text_of(answer(await server.slash(member, command, channel, **options))))


def on_show(server, *members):
    """The languages of the table, and of these members' panels."""
    return [language_of(m.content) for m in (server.table(), *map(server.panel, members))]


def stored(server, sql):
    with closing(sqlite3.connect(server.database)) as connection:
        return connection.execute(sql).fetchall()


async def test_a_setting_beats_a_locale_and_a_player_falls_back_to_the_server(server):
    ann = server.member("ann", admin=True, locale=UNSPOKEN)

    async def public_and_private():
        return [await answered_in(server, ann, command) for command in ("leaderboard", "help")]

    await server.set_guild_locale(UNSPOKEN)
    assert await public_and_private() == [ENGLISH, ENGLISH]
    await server.set_guild_locale(GREEK.code)
    assert await public_and_private() == [GREEK, GREEK]
    assert await answered_in(server, ann, "poker-admin settings", language="ru") is CYRILLIC
    assert await public_and_private() == [CYRILLIC, CYRILLIC]
    server.set_locale(ann, "en-GB")
    assert await public_and_private() == [CYRILLIC, ENGLISH]
    assert await answered_in(server, ann, "settings", language="de") is GREEK
    await server.restart()
    assert await public_and_private() == [CYRILLIC, GREEK]
    await server.slash(ann, "poker-admin settings", language="auto")
    await server.slash(ann, "settings", language="auto")
    assert await public_and_private() == [GREEK, ENGLISH]


async def test_a_change_shows_at_once_at_an_open_table(server):
    ann, bob = await server.seat("ann", "bob")
    mod = server.member("mod", admin=True)
    elsewhere = server.guild.create_text_channel("elsewhere")

    await server.slash(mod, "poker-admin settings", elsewhere, language="de")
    assert on_show(server, ann, bob) == [GREEK, ENGLISH, ENGLISH]

    screen = answer(await server.slash(ann, "settings", elsewhere))
    changed = answer(await ann.select(screen, ["ru"], custom_id=controls(screen)[1]["custom_id"]))
    assert language_of(text_of(changed)) is CYRILLIC
    assert on_show(server, ann, bob) == [GREEK, CYRILLIC, ENGLISH]
    assert language_of(server.panel(ann).attachments[0].description) is CYRILLIC

    server.set_locale(bob, "de")
    await server.slash(bob, "balance")
    await server.slash(mod, "poker-admin settings", elsewhere, language="auto")
    assert on_show(server, ann, bob) == [ENGLISH, CYRILLIC, GREEK]

    await server.set_guild_locale("ru")
    assert on_show(server) == [CYRILLIC]


async def test_a_change_shows_at_once_on_a_tournaments_card(server):
    mod = server.member("mod", admin=True)
    card = answer(await server.slash(mod, "tournament create"))

    await server.slash(mod, "poker-admin settings", language="de")

    (card,) = [message for message in server.channel.history() if message.id == card.id]
    assert language_of(text_of(card)) is GREEK


async def test_the_last_locales_outlast_a_restart(server):
    await server.set_guild_locale(GREEK.code)
    ann, bob = server.member("ann", locale="ru"), server.member("bob")
    for member in (ann, bob):
        await server.slash(member, "poker join")
    await server.slash(server.to_act(), "fold")
    await server.stop()
    sent_before = len(server.env.http_requests)

    await server.restart()
    await server.wait(NEXT_HAND * 2)

    requests = server.env.http_requests[sent_before:]
    public = [r.json for r in requests if r.path.startswith(f"/channels/{server.channel.id}/")]
    assert {language_of(body["content"]) for body in public if body and "content" in body} == {
        GREEK
    }
    assert [language_of(dm.content) for dm in server.dms(ann)] == [CYRILLIC] * 2
    assert [language_of(dm.content) for dm in server.dms(bob)] == [ENGLISH] * 2


async def test_erasure_takes_a_players_language_and_locale(server):
    ann = server.member("ann", locale="ru")
    screen = answer(await server.slash(ann, "settings", language="de"))
    assert stored(server, "SELECT language, locale FROM players") == [("de", "ru")]

    await server.tap(ann, "Yes", answer(await server.tap(ann, "Erase", screen)))

    assert stored(server, "SELECT language, locale FROM players") == [("auto", "")]
    assert await answered_in(server, ann, "help") is CYRILLIC


async def test_a_dm_follows_the_players_setting(server):
    ann = server.member("ann", locale="ru")

    async def in_dm(command):
        return language_of(text_of(answer(await ann.user.slash(command))))

    lesson = START.run[0].hand
    with server.secrecy.revealing(" ".join((*lesson.hole_cards, lesson.board))):
        assert [await in_dm(command) for command in ("help", "learn", "balance")] == [CYRILLIC] * 3
    await server.slash(ann, "settings", language="de")
    assert await in_dm("help") is GREEK


async def test_refusals_faults_and_suggestions_are_private(server, monkeypatch, expected_errors):
    await server.set_guild_locale(GREEK.code)
    ann = server.member("ann", locale="ru")
    expected_errors.append("An interaction failed")
    monkeypatch.setattr(Bank, "balance", None)

    suggested = await ann.autocomplete(server.channel, "poker open", "clock", "")

    assert {language_of(choice["name"]) for choice in suggested} == {CYRILLIC}
    assert await answered_in(server, ann, "fold") is CYRILLIC
    assert await answered_in(server, ann, "balance") is CYRILLIC


async def test_an_export_stays_in_english(server):
    ann, _ = await server.seat("ann", "bob")
    await server.play_passively()
    server.set_locale(ann, CYRILLIC.code)

    for file_format in get_args(Format):
        exported = answer(await server.slash(ann, "export", format=file_format))
        assert language_of(exported.content) is CYRILLIC
        assert language_of((await exported.attachments[0].read()).decode()) is ENGLISH


async def test_a_server_from_before_languages_stays_in_english(tmp_path):
    async with opened(STORED / "format-8.sqlite", tmp_path / "copy.db") as front_end:
        ((server,),) = front_end.sql("SELECT id FROM servers")
        languages = front_end.cardroom.languages

        assert languages.of_server(server, GREEK.code) is ENGLISH
        assert languages.of_server(server + 1, GREEK.code) is GREEK
