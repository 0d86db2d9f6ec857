"""The host's settings, from the environment and then from `.env`."""

import logging
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values

from engine.table.config import Pace


class BadSetting(Exception):
    """The message names the setting, and never repeats the token."""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database_path: Path
    log_level: int
    pace: Pace

    @classmethod
    def from_mapping(cls, environ: Mapping[str, str]) -> "Settings":
        given = {name: value.strip() for name, value in environ.items() if value.strip()}
        usual_path = platformdirs.user_data_path("railbird", appauthor=False) / "railbird.db"
        level = logging.getLevelNamesMapping().get(given.get("LOG_LEVEL", "INFO").upper())
        if level is None:
            raise BadSetting("LOG_LEVEL must be DEBUG, INFO, WARNING or ERROR.")
        return cls(
            token=given.get("DISCORD_TOKEN"),
            database_path=Path(given.get("DATABASE_PATH", usual_path)).expanduser(),
            log_level=level,
            pace=Pace(
                result=_seconds(given, "RESULT_SECONDS", Pace().result),
                street=_seconds(given, "STREET_SECONDS", Pace().street),
                computer=_seconds(given, "COMPUTER_SECONDS", Pace().computer),
            ),
        )


def with_dotenv(environ: Mapping[str, str], path: Path) -> dict[str, str]:
    try:
        stored = dotenv_values(path, encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeError) as error:
        raise BadSetting(f"{path} cannot be read. Save it as UTF-8 text.") from error
    return {name: value for name, value in [*stored.items(), *environ.items()] if value}


def _seconds(given: Mapping[str, str], name: str, default: float) -> float:
    try:
        seconds = float(given.get(name, default))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 60:
        raise BadSetting(f"{name} must be a number of seconds from 0 to 60, like 2.5.")
    return seconds
