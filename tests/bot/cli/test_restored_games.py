"""After a restore, no hand goes on with cards that may have been seen."""

import re
import shutil

import pytest

from cardroom.store import backups
from cardroom.store.audit import audit
from engine.table.commands import Tick
from tests.support.database_files import kept_beside
from tests.support.fake_front_end import FakeFrontEnd
from tests.support.poker_night import PokerNight
from tests.support.simulated_server import NEXT_HAND, answer, text_of
from tests.support.stored_databases import STORED

VOID = "restored from a backup, so the hand that was then in play is void"


@pytest.fixture
def back_up(server, tmp_path):
    return lambda: backups.back_up(server.database, tmp_path / "backup.db")


@pytest.fixture
def restore(server, railbird, tmp_path):
    async def restore(how="by the command"):
        await server.stop()
        if how == "by hand":
            shutil.copyfile(tmp_path / "backup.db", server.database)
        elif how == "afresh":
            server.database.unlink()
        else:
            if how == "with the database lost":
                server.database.unlink()
            assert railbird("restore", "backup.db").exit_code == 0
        await server.restart()

    return restore


def seal(message):
    return re.search(r"seal (\w+)", message.attachments[0].description)[1]


@pytest.mark.parametrize("how", ["by the command", "by hand"])
async def test_a_restored_hand_is_void_and_dealt_afresh(server, back_up, restore, how):
    ann, bob, cat = await server.seat("ann", "bob", "cat")
    first_to_act = server.to_act()
    seen = seal(server.table())
    await server.slash(first_to_act, "raise", amount="300")
    back_up()
    await server.play_passively()
    await server.wait(NEXT_HAND)

    await restore(how)

    assert VOID in server.table().content
    assert server.to_act() is None
    await server.wait(NEXT_HAND)
    assert seal(server.table()) != seen
    assert server.to_act() is first_to_act
    assert "Pot **30**" in server.table().content
    assert [await server.chips(member) for member in (ann, bob, cat)] == [10_000] * 3


async def test_what_was_restored_and_what_it_replaced_are_both_whole(server, back_up, railbird):
    ann, _ = await server.seat("ann", "bob")
    back_up()
    await server.slash(ann, "daily")
    await server.stop()

    result = railbird("restore", "backup.db")

    (kept,) = kept_beside(server.database)
    assert "Games in progress: 1" in result.output
    assert str(kept) in result.output
    assert (audit(kept).issued, server.audit().issued) == (21_000, 20_000)


async def test_a_restart_after_a_restore_is_a_plain_one(server, back_up, restore):
    ann, bob = await server.seat("ann", "bob")
    back_up()
    await restore()
    await server.wait(NEXT_HAND)
    before = server.table()

    await server.restart()

    assert seal(server.table()) == seal(before)
    await server.tap(ann, "Call", before)
    assert server.to_act() is bob


async def test_a_restored_tournament_says_that_its_hand_is_void_and_plays_to_its_end(
    server, back_up, restore
):
    night = await (await PokerNight.create(server, 3)).start()
    seen = seal(server.table())
    await server.go_all_in(server.to_act())
    back_up()

    await restore()

    assert VOID in server.table().content
    await server.wait(NEXT_HAND)
    assert seal(server.table()) != seen
    assert await night.play_out()


@pytest.mark.parametrize("settings", [{"STREET_SECONDS": "6"}])
async def test_an_all_in_that_was_paid_stands(server, back_up, restore, stack_the_deck):
    stack_the_deck("As Ah Ks Kh 3d 2c 7d 9h 4d 3s 5d Jc")
    ann, bob = await server.seat("ann", "bob")
    await server.slash(ann, "allin")
    await server.slash(bob, "call")
    assert "Dealing the rest" in server.table().content
    back_up()

    await restore()
    await server.wait(30)

    assert not any(VOID in message.content for message in server.channel.history())
    assert sorted([await server.chips(ann), await server.chips(bob)]) == [8_000, 12_000]


async def test_every_hand_in_a_backup_of_the_first_format_is_dealt_afresh(
    database, no_errors_logged
):
    """It has three cash games, a practice table and a tournament."""
    backups.restore(STORED / "format-1.sqlite", database, 0)
    front_end = FakeFrontEnd(database)
    await front_end.start()
    try:
        tables = front_end.cardroom.lobby.tables()
        assert [table.view().hand for table in tables] == [None] * 5
        for table in tables:
            await table.submit(Tick(table.view().decision))
        stored_seals = (STORED / "format-1.json").read_text("utf-8")
        assert [table.view().seal in stored_seals for table in tables] == [False] * 5
    finally:
        await front_end.stop()
    assert front_end.audit() == audit(STORED / "format-1.sqlite")


async def test_numbers_that_people_have_seen_are_not_given_out_again(server, back_up, restore):
    async def numbers():
        server.channel = server.guild.create_text_channel("poker")
        await server.seat("ann", "bob")
        card = answer(await server.slash(server.member("cat"), "tournament create"))
        hand = re.search(r"hand #(\d+)", server.table().content, re.IGNORECASE)[1]
        return hand, re.search(r"ournament (\d+)", text_of(card))[1]

    back_up()
    hand, tournament = await numbers()

    await restore()

    later_hand, later_tournament = await numbers()
    assert (hand, later_hand) == ("1", "2")
    assert "restored from a backup" in await server.says(server.member("dan"), "history", hand=hand)
    assert int(later_tournament) > int(tournament)
