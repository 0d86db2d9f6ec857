"""The host's settings, from the environment and then from `.env`."""

import contextlib
import io
import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import platformdirs
from dotenv.parser import parse_stream

from bot.errors import BadSetting
from cardroom.store.backups import Rotation
from engine.table.config import Pace

N = TypeVar("N", int, float)

HOUR_SECONDS = 60 * 60
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database_path: Path
    log_level: int
    pace: Pace
    backups: Rotation
    metrics_port: int | None

    @classmethod
    def from_mapping(cls, environ: Mapping[str, str]) -> "Settings":
        given, usual = _Given(environ), Pace()
        data_folder = platformdirs.user_data_path("railbird", appauthor=False)
        database = given.path("DATABASE_PATH", data_folder / "railbird.db")
        return cls(
            token=given.text("DISCORD_TOKEN") or None,
            database_path=database,
            log_level=given.log_level("LOG_LEVEL"),
            pace=Pace(
                result=given.number("RESULT_SECONDS", usual.result, float, 0, 60),
                street=given.number("STREET_SECONDS", usual.street, float, 0, 60),
                computer=given.number("COMPUTER_SECONDS", usual.computer, float, 0, 60),
            ),
            backups=Rotation(
                database,
                folder=given.path("BACKUP_FOLDER", database.parent / "backups"),
                every_seconds=given.number("BACKUP_HOURS", 24, int, 1, 720) * HOUR_SECONDS,
                keep=given.number("BACKUP_COUNT", 7, int, 0, 1000),
            ),
            metrics_port=given.number("METRICS_PORT", 0, int, 0, 65535) or None,
        )


def with_dotenv(environ: Mapping[str, str], path: Path) -> dict[str, str]:
    """A line that cannot be read is refused: skipping it might start the bot on a new database."""
    try:
        text = "" if path.is_dir() else path.read_text("utf-8-sig")  # A venv may have this name.
    except FileNotFoundError:
        text = ""
    except OSError as error:
        raise BadSetting(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeError:
        raise BadSetting(
            f"{path} is not UTF-8 text. In Notepad, choose Save As, and UTF-8 as the encoding."
        ) from None
    stored = {}
    for name, value, (statement, first_line), unreadable in parse_stream(io.StringIO(text)):
        if unreadable:
            blank_lines = statement.removesuffix(statement.lstrip()).count("\n")
            raise BadSetting(
                f"Line {first_line + blank_lines} of {path} cannot be read. Write it as "
                "NAME=value, without quotes."
            )
        if name and value:
            stored[name] = value
    return stored | {name: value for name, value in environ.items() if value.strip()}


class _Given:
    """Reads one setting at a time. A blank one counts as unset, and no value is ever echoed."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        self._environ = environ

    def text(self, name: str) -> str:
        return self._environ.get(name, "").strip()

    def number(self, name: str, default: N, kind: Callable[[str], N], least: N, most: N) -> N:
        with contextlib.suppress(ValueError):
            if least <= (number := kind(self.text(name) or str(default))) <= most:
                return number
        what = "a whole number" if kind is int else "a number, like 2.5,"
        raise BadSetting(f"{name} must be {what} from {least} to {most}.")

    def path(self, name: str, default: Path) -> Path:
        text = self.text(name)
        if any(character < " " for character in text):
            raise BadSetting(
                f"{name} holds a control character. Between double quotes a backslash makes one, "
                "so write the path without quotes."
            )
        try:
            os.fsencode(text)
            return Path(text or default).expanduser().absolute()
        except UnicodeError:
            raise BadSetting(f"{name} has letters that this locale cannot put in a path.") from None
        except RuntimeError:
            raise BadSetting(f"{name} starts with a home folder that does not exist.") from None

    def log_level(self, name: str) -> int:
        level = self.text(name).upper() or "INFO"
        if level not in _LOG_LEVELS:
            raise BadSetting(f"{name} must be DEBUG, INFO, WARNING or ERROR.")
        return logging.getLevelNamesMapping()[level]
