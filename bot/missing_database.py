"""Telling a first run from a database that has gone missing, where starting empty would hide it."""

import glob
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from bot.settings import Settings
from cardroom.errors import UnusableDatabase
from cardroom.store import database_file

_START_AFRESH = "To start afresh, with no chips and no history, run `railbird init`."


def check_not_missing(settings: Settings) -> None:
    """Refuse where there is no database, but there are signs that there was one."""
    database = settings.database_path
    database_file.check_log_belongs(database)
    if database_file.format_of(database):
        return
    if disk := _unmounted_disk(database):
        raise UnusableDatabase(
            f"There is no database at {database}, and the disk that was at {disk} is not mounted. "
            f"Mount it, or correct DATABASE_PATH. {_START_AFRESH}"
        )
    if copies := settings.backups.found() or _copies_beside(database):
        raise UnusableDatabase(
            f"The database at {database} is missing or empty, but there are backups. Check "
            "DATABASE_PATH, and that its disk is mounted. To go back to the latest backup, run "
            f'`railbird restore "{copies[-1]}"`. {_START_AFRESH}'
        )


def remember_disk(database: Path) -> None:
    """Note which disk the database is on, in the user's data folder.

    A disk that is not mounted takes the backups with it, so the only sign must be elsewhere.
    """
    note = _disks_note()
    disk = _mount_point(database)
    if disk not in (_mount_point(note), *_remembered_disks()):
        with suppress(OSError):  # A container may have no home folder.
            database_file.make_folder(note.parent)
            with note.open("ab") as file:
                file.write(os.fsencode(disk) + b"\n")


def _copies_beside(database: Path) -> list[Path]:
    """The copies that an upgrade or a restore made, from the oldest to the newest."""
    name = glob.escape(database.name)
    before_upgrades = database.parent.glob(f"{name}.format-*[0-9]")
    before_restores = database.parent.glob(f"{name}.replaced-*Z")
    return sorted([*before_upgrades, *before_restores], key=lambda copy: copy.lstat().st_mtime)


def _unmounted_disk(database: Path) -> Path | None:
    """A mount point above the database that was once noted, and has nothing mounted on it."""
    folders = Path(os.path.realpath(database)).parents
    disks = (disk for disk in _remembered_disks() if disk in folders)
    return next((disk for disk in disks if not os.path.ismount(disk)), None)


def _remembered_disks() -> list[Path]:
    try:
        lines = _disks_note().read_bytes().splitlines()
    except OSError:
        return []
    return [Path(os.fsdecode(line)) for line in lines]


def _disks_note() -> Path:
    return user_data_path("railbird", appauthor=False) / "disks.txt"


def _mount_point(path: Path) -> Path:
    real_path = Path(os.path.realpath(path))
    return next(filter(os.path.ismount, real_path.parents), Path(real_path.anchor))
