"""Refusing to start without a language's compiled catalogue.

Discord is given the commands in every language at once, so one missing file would register none.
"""

import struct

from bot.errors import BrokenInstall
from cardroom.language import LANGUAGES
from cardroom.language.languages import CATALOGUES

_DAMAGE = (OSError, struct.error, LookupError, ValueError)
"""gettext has no error of its own, and raises whatever its parser meets."""


def check_catalogues() -> None:
    """Load each language's catalogue, or say which one cannot be."""
    for language in LANGUAGES.values():
        try:
            _ = language.translations
        except _DAMAGE:
            raise BrokenInstall(
                f"The translations in {CATALOGUES / language.locale}.mo are missing or cannot be "
                "read. Delete that file if it is there, and install Railbird again."
            ) from None
