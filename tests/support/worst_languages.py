"""The languages in which a message is judged at its worst."""

from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from cardroom.language import ENGLISH, LANGUAGES, Language, speaking
from cardroom.language.inflection import split_forms
from tests.support.depth import sample_size

_REAL = tuple(LANGUAGES.values())
TRANSLATED = tuple(language for language in _REAL if language != ENGLISH)


@dataclass(frozen=True)
class _LongestLanguage(Language):
    @property
    def translations(self):
        return _LongestCatalogue()


class _LongestCatalogue(NullTranslations):
    def gettext(self, message):
        return _longest("gettext", message)

    def pgettext(self, context, message):
        return _longest("pgettext", context, message)

    def ngettext(self, singular, plural, count):
        return _longest("ngettext", singular, plural, count)


@cache
def _longest(look_up, *message):
    translations = (getattr(language.translations, look_up)(*message) for language in _REAL)
    return max(translations, key=lambda translation: len(split_forms(translation)[0]))


LONGEST = _LongestLanguage("de", "Longest", "de")
"""A made-up language, which takes the longest translation of each message."""
SAMPLED = sample_size(quick=(LONGEST,), exhaustive=(LONGEST, *_REAL))
"""For where it costs too much to try each language every time."""


def offering(language):
    """Inside this, a simulated server can speak it, even if it is made up."""
    return patch.dict(LANGUAGES, {language.code: language})


def worded(build, languages=_REAL):
    """All that `build` returns or yields, in each language in turn."""
    made = []
    for language in languages:
        with speaking(language):
            made += build()
    return made
