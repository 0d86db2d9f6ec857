"""Putting a backup in the database's place, so that a crash at any point leaves one or the other.

The old database stays where it is until a single rename replaces it. By then its log is gone,
since SQLite would apply that to whatever file had the name. The first start on the new one
finds that it is a backup: see `database_file.prepare`.
"""

import glob
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cardroom.errors import UnusableDatabase
from cardroom.store import database_file


def replace_database(database: Path, backup: Path, kept: Path) -> None:
    """Replace `database` with a copy of `backup`, keeping the old one as `kept`.

    The caller holds the database's lock.
    """
    with database_file.writing(database):
        for interrupted in database.parent.glob(f"{glob.escape(database.name)}.*.partial*"):
            interrupted.unlink()
    with database_file.draft_copy(backup, database) as draft:
        _fold_in_log(database)
        with database_file.connect(draft) as connection:
            database_file.migrate(connection)
            _skip_numbers(connection, _last_numbers(database))
            _skip_serials(connection, _last_serials(database))
            _skip_titles(connection, _last_titles(database))
        _keep(database, kept)
        _flush_folder(database.parent)
        for companion in database_file.parts(database)[1:]:
            companion.unlink(missing_ok=True)
        _flush_folder(database.parent)
        draft.replace(database)
        _flush_folder(database.parent)


def _fold_in_log(database: Path) -> None:
    """Leave the database whole in its one file, unless it is too damaged for SQLite to open."""
    if database_file.is_blank(database) or not database_file.parts(database)[1].exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            in_use, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.OperationalError:
        raise  # The disk is at fault, and not the file.
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return
    if in_use:
        raise UnusableDatabase(
            f"Another program is using {database}, perhaps for a backup. Try again once it is done."
        )


def _last_numbers(database: Path) -> list[tuple[str, int]]:
    """The highest ids that the database gave to a game and to a table, if it can be read."""
    sql = "SELECT name, seq FROM sqlite_sequence WHERE name IN ('games', 'tables')"
    return _rows_if_readable(database, sql)


def _last_serials(database: Path) -> list[tuple[int, int]]:
    """The highest serial that the database gave to a hand in each server, if it can be read."""
    return _rows_if_readable(database, "SELECT id, last_serial FROM servers WHERE last_serial")


def _last_titles(database: Path) -> list[tuple[int, str, int]]:
    """The highest number that the database gave in each server's series, if it can be read."""
    sql = """SELECT server_id, series, max(number) FROM tournaments GROUP BY server_id, series
        UNION SELECT server_id, series, last_number FROM tournament_series"""
    return _rows_if_readable(database, sql)


def _rows_if_readable(database: Path, sql: str) -> list[Any]:
    if not database_file.is_blank(database):
        with suppress(UnusableDatabase), database_file.connect(database) as connection:
            return connection.execute(sql).fetchall()
    return []


def _skip_numbers(connection: sqlite3.Connection, last_numbers: list[tuple[str, int]]) -> None:
    """Make new games and tables take ids above `last_numbers`.

    People type these, so one that they have seen must not come to mean something else.
    """
    for name, last in last_numbers:
        own = connection.execute(
            "DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq", (name,)
        )
        highest = max([last, *(number for (number,) in own)])
        connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, highest))


def _skip_serials(connection: sqlite3.Connection, last_serials: list[tuple[int, int]]) -> None:
    """The same for each server's hands, even in a server that is newer than the backup."""
    connection.execute("BEGIN")
    connection.executemany(
        """INSERT INTO servers (id, last_serial) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET last_serial = max(last_serial, excluded.last_serial)""",
        last_serials,
    )
    connection.execute("COMMIT")


def _skip_titles(connection: sqlite3.Connection, last_titles: list[tuple[int, str, int]]) -> None:
    """Make each series of tournaments count on from `last_titles`, for the same reason."""
    connection.execute("BEGIN")
    for server, series, number in last_titles:
        connection.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
        connection.execute(
            """INSERT INTO tournament_series VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET last_number = max(last_number, excluded.last_number)""",
            (server, series, number),
        )
    connection.execute("COMMIT")


def _keep(database: Path, kept: Path) -> None:
    """Give the database and its companions a second name, or failing that copy them.

    A second name needs no room, and does not read a file that may be unreadable.
    """
    new_names = database_file.parts(kept)
    for part, new_name in zip(database_file.parts(database), new_names, strict=True):
        if part.exists():
            try:
                new_name.hardlink_to(part)
            except OSError:  # FAT and some shared folders give a file only one name.
                _copy_bytes(part, new_name)


def _copy_bytes(source: Path, target: Path) -> None:
    with database_file.new_draft(target) as draft:
        shutil.copyfile(source, draft)
        database_file.flush(draft)
        draft.replace(target)


def _flush_folder(folder: Path) -> None:
    """Put a folder's names on disk, so that a power cut cannot keep their changes out of order."""
    with suppress(OSError):  # Windows and some file systems have no way to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
