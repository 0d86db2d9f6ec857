"""What a release has stored opens, whole, in every later one."""

import json

import pytest

from cardroom.present.admin_log import admin_log_screen
from cardroom.present.markup import Markup
from cardroom.store import database_file
from cardroom.store.admin_log import NEWEST, Search
from engine.table.commands import Tick
from tests.support.stored_databases import STORED, opened, what_it_holds


@pytest.mark.parametrize("version", range(1, len(database_file.migrations()) + 1))
async def test_a_stored_database_opens_whole_and_plays_on(version, tmp_path, no_errors_logged):
    stored = STORED / f"format-{version}.sqlite"
    async with opened(stored, tmp_path / "railbird.db") as front_end:
        recorded = json.loads(stored.with_suffix(".json").read_bytes())
        held = await what_it_holds(front_end)
        assert {part: held[part] for part in recorded} == recorded  # Later formats have more parts.
        tables = front_end.cardroom.lobby.tables()
        assert [table.view().stage for table in tables] == ["playing"] * 5

        for table in tables:
            while table.view().stage == "playing":
                await table.submit(Tick(table.view().decision))

        assert front_end.stopped_channels == []
        assert front_end.audit().balanced


async def test_the_first_releases_log_is_still_shown(tmp_path):
    async with opened(STORED / "format-1.sqlite", tmp_path / "railbird.db") as front_end:
        ((server,),) = front_end.sql("SELECT id FROM servers")
        page, people = await front_end.cardroom.admin.log(server, Search(), "older", NEWEST)

    newest = admin_log_screen(page, Markup(people), 1).lines[1]
    assert newest == "mod set daily chips to 500 and time zone to `Europe/Paris`"


def test_no_migration_has_been_edited_since_its_format_was_stored(tmp_path):
    def schema(path):
        database_file.prepare(path)
        with database_file.connect(path) as connection:
            return sorted(connection.execute("SELECT name, sql FROM sqlite_schema"))

    migrated = tmp_path / "migrated.db"
    migrated.write_bytes((STORED / "format-1.sqlite").read_bytes())
    assert schema(migrated) == schema(tmp_path / "new.db")
