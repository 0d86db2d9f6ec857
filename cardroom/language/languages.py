"""The languages that the bot speaks, and the one that it is speaking."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")


@dataclass(frozen=True)
class Language:
    code: str
    """Discord's, as the settings take it."""
    name: str
    """In the language itself."""
    locale: str
    """Babel's, for numbers, lists and dates. It also names the catalogue."""

    @property
    def translations(self) -> NullTranslations:
        return _translations(self.locale)


# Railbird's English is British, although its code is the one that Discord gives most people.
ENGLISH = Language("en-US", "English", "en_GB")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("es", "Español", "es"),
        Language("pt-BR", "Português do Brasil", "pt_BR"),
        Language("fr", "Français", "fr"),
        Language("de", "Deutsch", "de"),
        Language("ru", "Русский", "ru"),
    )
}
FOLLOW_DISCORD = "auto"
"""What a setting holds in place of a code, while Discord's locale is to decide."""

_current = ContextVar("language", default=ENGLISH)


def language_for(locale: str) -> Language | None:
    """The language that serves one of Discord's locales, such as `es-419`, if any does."""
    wanted = locale.partition("-")[0]
    related = (each for code, each in LANGUAGES.items() if code.partition("-")[0] == wanted)
    return LANGUAGES.get(locale) or next(related, None)


def current_language() -> Language:
    return _current.get()


@contextlib.contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Word everything inside in this language. A task or timer that starts inside inherits it."""
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


def speak_in_this_task(language: Language) -> None:
    """Like `speaking`, to the end of the running task, for a hook that cannot wrap what follows."""
    _current.set(language)


@cache
def _translations(locale: str) -> NullTranslations:
    if locale == ENGLISH.locale:
        return NullTranslations()
    with (CATALOGUES / f"{locale}.mo").open("rb") as compiled:
        return GNUTranslations(compiled)
