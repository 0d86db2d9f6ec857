"""Reads the bot's words back into English, so that a test or a scene can play in any language.

It notes each message as the bot words it. So it needs no catalogue, and serves a made-up language.
"""

import contextlib
import re
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import patch

from cardroom.language import ENGLISH, capitalised, current_language, messages, speaking
from cardroom.language.inflection import as_inflected

_fill = messages._filled


class BackTranslation:
    """The English of all that has been worded in another language while it was watching."""

    def __init__(self):
        self._originals = defaultdict(dict)
        """For each piece of text, the fields of each English message that has given it."""
        self._readings = {}

    @classmethod
    @contextlib.contextmanager
    def watching(cls):
        watcher = cls()
        with patch.multiple(messages, current_language=_tracing, _filled=watcher._fill_and_note):
            yield watcher

    def readings(self, text):
        """What the text may be in English. Two messages can share one translation."""
        if text not in self._readings:
            senses = max((len(self._originals[each]) for each in self._pieces_of(text)), default=1)
            self._readings[text] = [self._reading(text, sense) for sense in range(senses)]
        return self._readings[text]

    def matches(self, pattern, text):
        """Whether the text has this English pattern."""
        return any(re.search(pattern, reading) for reading in self.readings(text))

    def _fill_and_note(self, translation, fields):
        text = _fill(translation, fields)
        if isinstance(translation, _Translation):
            for form in (str(text), *as_inflected(text).forms.values()):
                self._note(form, translation.english, fields)
                self._note(capitalised(form), translation.english, fields)
        return text

    def _note(self, piece, english, fields):
        originals = self._originals[piece]
        if originals and english not in originals:  # Text that has been read has another sense.
            self._readings.clear()
        originals[english] = fields

    def _pieces_of(self, text):
        return [piece for piece in self._originals if piece in text]

    def _reading(self, text, sense):
        pieces = sorted(self._pieces_of(text), key=len, reverse=True)
        if not pieces:
            return text
        any_piece = "|".join(map(re.escape, pieces))
        return re.sub(rf"(?<!\w)({any_piece})(?!\w)", lambda m: self._english(m[0], sense), text)

    def _english(self, piece, sense):
        originals = list(self._originals[piece].items())
        english, fields = originals[sense % len(originals)]
        # A field that is as long as its whole message would be read back without end.
        words = {
            name: self._reading(field, sense)
            for name, field in fields.items()
            if isinstance(field, str) and len(field) < len(piece)
        }
        with speaking(ENGLISH):
            return _fill(english, {**fields, **words})


class _Translation(str):
    """A catalogue's text, which knows the English that it was looked up by."""

    def __new__(cls, text, english):
        translation = super().__new__(cls, text)
        translation.english = english
        return translation


class _TracedCatalogue:
    def __init__(self, catalogue):
        self._catalogue = catalogue

    def gettext(self, english):
        return _Translation(self._catalogue.gettext(english), english)

    def pgettext(self, context, english):
        return _Translation(self._catalogue.pgettext(context, english), english)

    def ngettext(self, singular, plural, count):
        english = singular if count == 1 else plural
        return _Translation(self._catalogue.ngettext(singular, plural, count), english)


def _tracing():
    """The current language, as far as looking up a message goes."""
    language = current_language()
    if language is ENGLISH:
        return language
    return SimpleNamespace(translations=_TracedCatalogue(language.translations))
