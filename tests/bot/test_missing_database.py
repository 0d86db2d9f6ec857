"""A database that has gone missing is not replaced by an empty one, and costs no backup."""

import os
import shutil

import pytest

from bot.main import create_bot
from cardroom.errors import UnusableDatabase
from cardroom.store import backups, database_file
from cardroom.store.backups import Rotation
from tests.support.database_files import make, make_crashed, servers_in
from tests.support.login_server import TOKEN
from tests.support.stored_databases import STORED

DAY = 24 * 3600
STARTED = "Discord cannot be reached"
"""How far a bot gets in these tests if nothing is wrong with its database."""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def lost(database, folder):
    """The latest backup of a database that is no longer there."""
    rotation = Rotation(make(database, 1), folder, DAY, keep=2)
    rotation.take(DAY)
    latest = rotation.take(2 * DAY)
    database.unlink()
    return latest


def take_a_week_of_backups(database, folder):
    """Returns the two that are to be kept."""
    rotation = Rotation(database, folder, DAY, keep=2)
    return [rotation.take(day * DAY) for day in range(10, 17)][-2:]


@pytest.mark.parametrize("command", ["run", "doctor", "audit", "backup copy.db", "erase 1"])
@pytest.mark.parametrize("how", ["missing", "empty", "misspelt"])
def test_beside_backups_a_missing_database_is_refused(railbird, database, lost, how, command):
    if how == "empty":
        database.touch()
    elif how == "misspelt":
        database = database.with_name("railbrid.db")

    result = railbird(*command.split(), DISCORD_TOKEN=TOKEN, DATABASE_PATH=str(database))

    assert result.exit_code == 1
    assert f'`railbird restore "{lost}"`' in result.output
    assert "`railbird init`" in result.output
    assert database_file.format_of(database) == 0


def test_another_bots_newer_backup_is_not_the_one_advised(railbird, database, folder, lost):
    Rotation(make(database.with_name("other.db"), 2), folder, DAY, keep=2).take(3 * DAY)
    assert f'`railbird restore "{lost}"`' in railbird("audit").output


async def test_a_bot_that_another_program_starts_refuses_too(database, lost):
    async with create_bot({"DATABASE_PATH": str(database)}) as bot:
        with pytest.raises(UnusableDatabase, match="there are backups"):
            await bot.setup_hook()
    assert not database.exists()


def test_what_a_restore_kept_counts_as_a_backup(railbird, database):
    kept = make(database.with_name("railbird.db.replaced-20270101T000000Z"), 1)
    assert str(kept) in railbird("run", DISCORD_TOKEN=TOKEN).stderr


def test_the_newest_copy_beside_the_database_is_the_one_named(railbird, database):
    for day, suffix in enumerate(("format-9", "replaced-20270101T000000Z", "format-11")):
        newest = make(database.with_name(f"railbird.db.{suffix}"), 1)
        os.utime(newest, (day * DAY, day * DAY))
    assert str(newest) in railbird("run", DISCORD_TOKEN=TOKEN).stderr


@pytest.mark.parametrize("advice", ["restore", "init"])
def test_either_piece_of_advice_lets_the_bot_start(railbird, database, lost, advice):
    arguments, servers = {"restore": ([lost], [1]), "init": ([], [])}[advice]
    assert railbird(advice, *arguments).exit_code == 0
    assert STARTED in railbird("run", DISCORD_TOKEN=TOKEN).stderr
    assert servers_in(database) == servers


def test_starting_afresh_overwrites_no_database(railbird, database):
    make(database, 1)
    assert "already a database" in railbird("init").stderr
    assert servers_in(database) == [1]


def test_a_disk_that_held_the_database_and_its_backups_must_be_mounted(
    railbird, tmp_path, monkeypatch
):
    disk = tmp_path / "disk"
    mounted = {disk}
    monkeypatch.setattr(os.path, "ismount", lambda path: path in mounted)
    settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(disk / "poker" / "railbird.db")}
    assert STARTED in railbird("run", **settings).stderr

    shutil.rmtree(disk / "poker")
    mounted.clear()

    assert f"the disk that was at {disk} is not mounted" in railbird("run", **settings).stderr
    assert list(disk.iterdir()) == []


def test_a_backup_copied_over_a_crashed_database_is_not_mixed_with_its_log(
    railbird, database, tmp_path
):
    backups.back_up(make(tmp_path / "other.db", 2), tmp_path / "copy.db")
    shutil.copyfile(tmp_path / "copy.db", make_crashed(database, 1))

    assert "Move the log away" in railbird("run", DISCORD_TOKEN=TOKEN).stderr

    database_file.parts(database)[1].unlink()
    assert STARTED in railbird("run", DISCORD_TOKEN=TOKEN).stderr
    assert servers_in(database) == [2]


def test_a_new_database_deletes_no_backup_of_the_one_before(railbird, database, folder, lost):
    before = sorted(folder.iterdir())
    own = take_a_week_of_backups(make(database, 1), folder)
    assert sorted(folder.iterdir()) == before + own
    assert "never deleted: 2." in railbird("doctor").output


@pytest.mark.parametrize("other_bot", ["unrelated", "restored from this one"])
def test_bots_that_share_a_folder_leave_each_others_backups_alone(
    database, folder, tmp_path, other_bot
):
    make(database, 1)
    other = tmp_path / "other" / database.name
    if other_bot == "restored from this one":
        backups.restore(database, other, 0)
    theirs = take_a_week_of_backups(make(other, 2), folder)

    assert Rotation(database, folder, DAY, keep=2).seconds_to_next(16 * DAY) == 0
    own = take_a_week_of_backups(database, folder)

    assert sorted(folder.iterdir()) == sorted(theirs + own)
    assert [2 in servers_in(path) for path in theirs + own] == [True, True, False, False]


def test_a_backup_that_another_bot_is_still_writing_is_left_alone(database, folder):
    folder.mkdir()
    draft = folder / "railbird-19700102T000000Z.db.a1b2.partial"
    draft.touch()
    Rotation(make(database), folder, DAY, keep=2).take(DAY + 1)
    assert draft.exists()


def test_a_restored_database_goes_on_rotating_its_own(database, folder, lost):
    backups.restore(lost, database, 0)
    database_file.prepare(database)
    own = take_a_week_of_backups(database, folder)
    assert sorted(folder.iterdir()) == own


@pytest.mark.parametrize("upgraded", [True, False])
def test_a_backup_in_the_first_format_is_rotated_out_by_its_own_database_alone(
    database, folder, upgraded
):
    folder.mkdir()
    old = shutil.copyfile(STORED / "format-1.sqlite", folder / "railbird-19700101T000000Z.db")
    if upgraded:
        shutil.copyfile(old, database)
    take_a_week_of_backups(make(database), folder)
    assert old.exists() is not upgraded
