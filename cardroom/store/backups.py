"""Backups of the database: taking one, putting one back, and keeping the latest few."""

import glob
import math
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from cardroom.errors import UnusableDatabase
from cardroom.store import files
from cardroom.store.audit import audit

_STAMP = "%Y%m%dT%H%M%SZ"
_ANY_STAMP = f"{'[0-9]' * 8}T{'[0-9]' * 6}Z"


def back_up(database: Path, target: Path) -> None:
    """`target` may be an earlier backup. No other file is overwritten."""
    if not files.format_of(database):
        raise UnusableDatabase(f"There is no database at {database} yet, so nothing to back up.")
    _refuse_itself(database, target)
    if files.exists(target) and target.stat().st_size and not _is_backup(target):
        raise UnusableDatabase(f"{target} exists and is not a backup. Choose another name.")
    files.copy(database, target)


def restore(backup: Path, database: Path, now: float) -> Path | None:
    """Returns where the database that it replaces has been kept, if there was one."""
    _refuse_itself(database, backup)
    files.check_integrity(backup)
    if not files.format_of(backup):
        raise UnusableDatabase(f"{backup} is empty, so there is nothing in it to restore.")
    if faults := audit(backup).faults:
        raise files.damaged(backup, faults[0])
    target = files.parts(database)[0]
    with files.exclusively(database), files.draft_copy(backup, target) as draft:
        kept = _set_aside(target, now)
        draft.replace(target)
    return kept


@dataclass(frozen=True)
class Rotation:
    """Automatic backups. Their names say when they were taken, so a restart keeps the rhythm."""

    database: Path
    folder: Path
    every_seconds: float
    keep: int

    def taken(self) -> dict[Path, float]:
        """When each backup in the folder was taken, oldest first."""
        paths = sorted(self.folder.glob(self._pattern))
        return {path: _moment(path.stem.rpartition("-")[2]) for path in paths}

    def seconds_to_next(self, now: float) -> float:
        # A backup from the future, left by a wrong clock, must not hold up the rest.
        recent = [at for at in self.taken().values() if abs(now - at) < self.every_seconds]
        if not self.keep:
            return math.inf
        return max(recent) + self.every_seconds - now if recent else 0

    def take(self, now: float) -> Path:
        """The oldest go only once the new one is safe."""
        target = self.folder / f"{self.database.stem}-{_stamp(now)}.db"
        files.copy(self.database, target)
        older = [path for path in reversed(self.taken()) if path != target]
        interrupted = self.folder.glob(f"{self._pattern}.*.partial*")
        for path in [*older[self.keep - 1 :], *interrupted]:
            with files.writing(path):
                path.unlink()
        return target

    @property
    def _pattern(self) -> str:
        return f"{glob.escape(self.database.stem)}-{_ANY_STAMP}.db"


def _refuse_itself(database: Path, other: Path) -> None:
    if files.parts(other)[0] in files.parts(database):
        raise UnusableDatabase(f"{other} is the bot's own database. Name a separate file.")


def _is_backup(path: Path) -> bool:
    """A database that a bot has run on is in WAL mode, and a backup is not."""
    try:
        with files.connect(path) as connection:
            (mode,) = connection.execute("PRAGMA journal_mode").fetchone()
        return mode != "wal" and files.format_of(path) > 0
    except UnusableDatabase:
        return False


def _set_aside(database: Path, now: float) -> Path | None:
    """Renamed, not read, since it may be damaged. Its log goes with it, being part of it."""
    names = (Path(f"{database}.replaced-{_stamp(now + later)}") for later in count())
    kept = next(name for name in names if not name.exists())
    for part, new_name in zip(files.parts(database), files.parts(kept), strict=True):
        if part.exists():
            part.rename(new_name)
    return kept if kept.exists() else None


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(_STAMP)


def _moment(stamp: str) -> float:
    return datetime.fromisoformat(stamp).timestamp()
