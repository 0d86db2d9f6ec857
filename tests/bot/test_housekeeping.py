"""Automatic backups, and the erasure of servers that the bot has left."""

import asyncio
import threading

import pytest

from bot.housekeeping import FIRST_ROUND_SECONDS
from cardroom.store import database_file
from cardroom.store.audit import audit
from cardroom.store.backups import Rotation
from tests.support.time_limits import HANG_SECONDS

HOUR = 3600
DAY = 24 * HOUR


@pytest.fixture
def taken(tmp_path):
    return lambda folder="backups": sorted((tmp_path / folder).glob("*.db"))


async def test_backups_are_on_by_default_and_a_restart_keeps_their_rhythm(server, taken):
    await server.chips(server.member("ann"))
    await server.wait(FIRST_ROUND_SECONDS)
    (first,) = taken()
    assert audit(first).issued == 10_000

    await server.restart(down_for=22 * HOUR)
    await server.wait(HOUR + FIRST_ROUND_SECONDS)
    assert taken() == [first]
    await server.wait(HOUR)
    assert len(taken()) == 2


@pytest.mark.parametrize("settings", [{"BACKUP_HOURS": "1", "BACKUP_COUNT": "2"}])
async def test_only_the_latest_are_kept_and_other_files_are_left_alone(server, taken):
    await server.wait(FIRST_ROUND_SECONDS)
    (first,) = taken()
    mine = first.with_name("railbird-before-the-party.db")
    interrupted = first.with_name(f"{first.name}.x1y2.partial")
    mine.touch()
    interrupted.touch()

    await server.wait(HOUR)
    second = taken()[1]
    await server.wait(HOUR)

    assert (len(taken()), taken()[0], taken()[2]) == (3, second, mine)
    assert not interrupted.exists()


@pytest.mark.parametrize("settings", [{"BACKUP_COUNT": "0"}])
async def test_a_count_of_zero_turns_backups_off(server, tmp_path):
    await server.wait(2 * HOUR)
    assert not (tmp_path / "backups").exists()


async def test_a_failed_backup_is_logged_and_tried_again(
    server, taken, tmp_path, expected_errors, caplog
):
    expected_errors.append("The backup failed")
    (tmp_path / "backups").touch()
    await server.wait(FIRST_ROUND_SECONDS)
    assert "cannot be written" in caplog.text

    (tmp_path / "backups").unlink()
    await server.wait(HOUR)
    assert len(taken()) == 1


async def test_the_event_loop_runs_on_during_a_backup(server, taken, monkeypatch):
    loop, copy = asyncio.get_running_loop(), database_file.copy

    def copy_once_the_loop_has_run(source, target):
        ran = threading.Event()
        loop.call_soon_threadsafe(ran.set)
        assert ran.wait(HANG_SECONDS)
        copy(source, target)

    monkeypatch.setattr(database_file, "copy", copy_once_the_loop_has_run)
    await server.wait(FIRST_ROUND_SECONDS)
    assert len(taken()) == 1


def test_a_backup_from_the_future_neither_blocks_nor_outlives_a_new_one(database, tmp_path, taken):
    database_file.prepare(database)
    rotation = Rotation(database, tmp_path / "elsewhere", DAY, keep=1)
    rotation.take(9000 * DAY)
    assert rotation.seconds_to_next(100 * DAY) == 0
    assert [rotation.take(100 * DAY)] == taken("elsewhere")


async def test_a_server_is_erased_thirty_days_after_the_bot_leaves_it(server, taken):
    await server.chips(server.member("ann"))
    with server.env.time_context():
        await server.env.bot.get_guild(server.guild.id).leave()
    await server.env.settle()

    server.env.backend.advance_clock(30 * DAY - HOUR)
    await server.wait(FIRST_ROUND_SECONDS)
    assert server.audit().issued == 10_000

    server.env.backend.advance_clock(DAY)
    await server.wait(HOUR)
    assert server.audit().issued == 0
    assert [audit(backup).issued for backup in taken()] == [10_000, 0]


async def test_who_has_won_from_whom_is_added_up_before_any_admin_asks(server):
    ann, _ = await server.seat("ann", "bob")
    await server.slash(ann, "fold")
    await server.slash(ann, "poker close")
    await server.wait(FIRST_ROUND_SECONDS)
    with database_file.connect(server.database) as connection:
        assert connection.execute("SELECT sum(won) FROM pairs").fetchall() == [(10,)]
