"""A control works for as long as what it was made for exists, and no longer."""

import shutil

import pytest

from cardroom.store import backups, database_file
from tests.support.simulated_server import answer, controls, private_text
from tests.support.stored_databases import STORED
from tests.support.unusable_databases import execute

FIRST_FORMAT = STORED / "format-1.sqlite"
OUTDATED = "from before the bot's data was restored or started afresh"


@pytest.fixture(params=["restored", "restored by hand", "started afresh"])
def go_back(request, server, tmp_path):
    """Loses the database, and with it all that has happened since the test began."""
    backup = tmp_path / "backup.db"
    backups.back_up(server.database, backup)

    async def go_back():
        await server.stop()
        server.database.unlink()
        if request.param == "restored":
            backups.restore(backup, server.database, 0)
        elif request.param == "restored by hand":
            shutil.copyfile(backup, server.database)
        await server.restart()

    return go_back


async def deal(server, ann, bob):
    await server.slash(ann, "poker open")
    await server.slash(bob, "poker join")
    return server.table()


async def test_an_old_register_button_buys_into_no_other_tournament(server, go_back):
    ann = server.member("ann")
    old_card = answer(await server.slash(ann, "tournament create", buyin="100"))
    await go_back()
    new_card = answer(await server.slash(ann, "tournament create", buyin="5000"))

    assert OUTDATED in private_text(await server.tap(ann, "Register", old_card))

    assert server.audit().in_play == 0
    await server.tap(ann, "Register", new_card)
    assert server.audit().in_play == 5_000


async def test_no_old_button_or_form_acts_at_another_table(server, go_back):
    ann, bob = server.member("ann"), server.member("bob")
    old_table = await deal(server, ann, bob)
    old_form = await server.tap(ann, "Raise", old_table)
    await go_back()
    new_table = await deal(server, ann, bob)

    for button in controls(old_table):
        assert OUTDATED in private_text(await server.tap(ann, button["label"], old_table))
    assert OUTDATED in private_text(await ann.submit_modal(old_form, {"choice": "60"}))

    assert (server.table().content, server.to_act()) == (new_table.content, ann)


async def test_an_old_history_opens_no_other_hand(server, go_back):
    ann, bob = server.member("ann"), server.member("bob")
    await deal(server, ann, bob)
    await server.play_passively()
    old_history = answer(await server.slash(ann, "history"))
    await go_back()
    await deal(server, ann, bob)
    await server.play_passively()

    assert OUTDATED in private_text(await ann.select(old_history, ["#1"]))


async def test_restoring_the_same_backup_again_outdates_what_was_posted_between(server, go_back):
    ann = server.member("ann")
    await go_back()
    old_card = answer(await server.slash(ann, "tournament create"))
    await go_back()
    await server.slash(ann, "tournament create")

    assert OUTDATED in private_text(await server.tap(ann, "Register", old_card))


def added_since_the_first_format(path, query):
    with database_file.connect(path) as now, database_file.connect(FIRST_FORMAT) as then:
        return set(now.execute(query)) - set(then.execute(query))


def take_back_to_the_first_format(path):
    for kind in ("trigger", "index", "table"):
        query = f"SELECT name FROM sqlite_schema WHERE type = '{kind}' AND sql IS NOT NULL"
        for (name,) in added_since_the_first_format(path, query):
            execute(path, f"DROP {kind} {name}")
    query = "SELECT tbl_name, info.name FROM sqlite_schema, pragma_table_info(tbl_name) AS info"
    for table, column in added_since_the_first_format(path, query):
        execute(path, f"ALTER TABLE {table} DROP COLUMN {column}")
    execute(path, "PRAGMA user_version = 1")


async def test_a_button_of_the_first_release_works_after_an_upgrade(server):
    await server.stop()
    execute(server.database, "UPDATE identity SET generation = 0")
    await server.restart()
    ann, bob = await server.seat("ann", "bob")
    table = server.table()
    assert "rb:cards:1" in [button["custom_id"] for button in controls(table)]
    await server.stop()
    take_back_to_the_first_format(server.database)

    await server.restart()

    await server.tap(ann, "Call", table)
    assert server.to_act() is bob
