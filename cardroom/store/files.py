"""The database as a file: creating it, checking it, copying it and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

from cardroom.errors import UnusableDatabase

OWNER_ONLY = 0o600
"""The file holds hole cards."""

APPLICATION_ID = 0x5241494C  # "RAIL"
_LARGEST_TO_CHECK_AT_START = 128 * 1024 * 1024


def migrations() -> list[str]:
    """Running the first N scripts gives format N."""
    scripts = (files(__package__) / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to an existing Railbird database, whose failures are worded for the host."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _check_origin(connection, path)
            yield connection
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"The database at {path} cannot be used: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from error


@contextmanager
def exclusively(path: Path) -> Iterator[None]:
    """Two bots on one database would each deal the same tables. A crash releases the lock."""
    create_private(path)
    resolved = path.resolve()
    try:
        held = FileLock(resolved.with_name(f"{resolved.name}.lock")).acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(
            f"Another Railbird is already running on {path}. Stop it first, or give this one its "
            "own DATABASE_PATH."
        ) from None
    with held:
        yield


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def check_integrity(path: Path) -> None:
    with connect(path) as connection:
        (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])


def prepare(path: Path) -> None:
    """Create the database, or check it and migrate it after taking a copy."""
    create_private(path)
    if path.stat().st_size <= _LARGEST_TO_CHECK_AT_START:
        check_integrity(path)
    with connect(path) as connection:
        version, scripts = format_of(connection), migrations()
        if 0 < version < len(scripts):
            copy(path, path.with_name(f"{path.name}.format-{version}"))
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], start=version + 1):
            marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            connection.executescript(f"BEGIN; {script} {marks} COMMIT;")


def copy(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot writes. `target` appears only once it is whole."""
    partial = target.with_name(target.name + ".partial")
    with connect(source) as connection:
        partial.unlink(missing_ok=True)
        create_private(partial)
        try:
            with closing(sqlite3.connect(partial)) as duplicate:
                connection.backup(duplicate)
                duplicate.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def create_private(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        path.touch(OWNER_ONLY)
        if path.is_file():
            path.chmod(OWNER_ONLY)
    except OSError as error:
        raise UnusableDatabase(f"{path} cannot be written: {error.strerror}.") from error


def _check_origin(connection: sqlite3.Connection, path: Path) -> None:
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise UnusableDatabase(f"{path} is another program's database, not Railbird's.")
    if format_of(connection) > len(migrations()):
        raise UnusableDatabase(
            f"The database at {path} was written by a newer release of Railbird. "
            "Upgrade Railbird, or restore a backup that this release made."
        )


def _damaged(path: Path, detail: str) -> UnusableDatabase:
    return UnusableDatabase(
        f"The database at {path} is damaged ({detail}). "
        "Put a backup in its place with `railbird restore FILE`."
    )
