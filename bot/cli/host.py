"""What the commands that work on the host's settings and database share."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.settings import Settings


def load_settings() -> "Settings":
    """The settings, from the environment and from `.env` in the current folder."""
    from bot.settings import Settings, with_dotenv

    with plain_errors():
        return Settings.from_mapping(with_dotenv(os.environ, Path(".env")))


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    """Say what the host can put right in a sentence, without a traceback."""
    from bot.errors import BadSetting, BrokenInstall, DiscordUnavailable
    from cardroom.errors import UnusableDatabase

    try:
        yield
    except (BadSetting, BrokenInstall, DiscordUnavailable, UnusableDatabase) as error:
        raise click.ClickException(str(error)) from None
