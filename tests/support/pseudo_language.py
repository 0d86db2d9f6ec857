"""Two made-up languages, which show up any words that bypass the catalogues or miss their reader.

Each is English in other letters: Greek for the server, and Cyrillic for its members. Whatever the
bot sends is judged, and then put back into English, so a test plays on as it would in English.
"""

import contextlib
import json
import re
import string
from dataclasses import dataclass
from gettext import NullTranslations
from types import SimpleNamespace
from unittest.mock import patch

from simcord.http import router

from cardroom.language import ENGLISH, LANGUAGES, Language
from engine.opponents.characters import CHARACTERS
from tests.support.picture_text import drawn_in, recording_drawn_text

_UNTRANSLATED = re.compile(r"(\{[^}]*\}|`[^`]*`)")
"""A translator leaves a message's fields alone, and what it says to type."""
_left_to_type = set()


@dataclass(frozen=True)
class PseudoLanguage(Language):
    alphabet: str
    """In place of a to z."""
    script: str
    """A pattern for any of its letters, with those of the words that Babel adds."""

    @property
    def translations(self):
        return _PseudoCatalogue(str.maketrans(string.ascii_letters, self._letters))

    def to_english(self, text):
        return text.translate(str.maketrans(self._letters, string.ascii_letters))

    @property
    def _letters(self):
        return self.alphabet + self.alphabet.upper()


class _PseudoCatalogue(NullTranslations):
    def __init__(self, letters):
        super().__init__()
        self._letters = letters

    def gettext(self, message):
        parts = _UNTRANSLATED.split(message)
        _left_to_type.update(part for part in parts[1::2] if part.startswith("`"))
        parts[::2] = [part.translate(self._letters) for part in parts[::2]]
        return "".join(parts)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


# Sigma has two small forms. The Cyrillic has no letter of Квітка, who is a member in the scenes.
GREEK = PseudoLanguage("de", "Ελληνικά", "el", "αβψδεφγηιξκλμνοπάρέτθωόχυζ", "[Ά-ώ]+")
CYRILLIC = PseudoLanguage("ru", "Русский", "ru", "ябцдефгхийчлмнопщрсшуюжьыз", "[Ѐ-џ]+")

_WORDED = {"content", "title", "description", "name", "text", "label", "placeholder"}
"""The keys of a request that a member reads. So is a `value`, in an embed."""
_PRIVATE_CALLBACKS = (8, 9)
"""Suggestions, and a form."""
_SEAL = re.compile(r"[A-Za-z0-9+/]{27}")
_NOT_WORDS = re.compile(
    r"""
    <t:\d+(:\w)?> | https://\S+          # A time that Discord words, or a link.
    | `/[^`]+`                            # A command.
    | (?<![^\W\d])([2-9TJQKA][cdhs♣♦♥♠]?)+(?![^\W\d])  # Cards, or their ranks.
    """,
    re.VERBOSE,
)


def pseudo_languages():
    """Inside this, they stand in for the real languages that have their codes."""
    return patch.dict(LANGUAGES, {language.code: language for language in (GREEK, CYRILLIC)})


def language_of(text):
    """Greek or Cyrillic if the text has their letters, or else English. It must not have both."""
    (language,) = [each for each in (GREEK, CYRILLIC) if re.search(each.script, text)] or [ENGLISH]
    return language


class LanguageCheck:
    """Judges each request that a bot makes of a simulated server, and keeps the `faults`."""

    def __init__(self, server, typed):
        self.faults = {}
        """By the words that are wrong, the first text that they were in."""
        self.judged = {GREEK: 0, CYRILLIC: 0}
        self._server = server
        self._typed = typed
        self._dispatch = router.dispatch

    @classmethod
    @contextlib.asynccontextmanager
    async def watching(cls, server, typed=()):
        """Give the server and its members their languages. `typed` is the users' own text."""
        check = cls(server, typed)
        with (
            pseudo_languages(),
            patch.object(router, "dispatch", check._judge_and_pass_on),
            recording_drawn_text(),
        ):
            server.member_locale = CYRILLIC.code
            await server.set_guild_locale(GREEK.code)
            yield check

    def _judge_and_pass_on(self, backend, method, path, **request):
        body = request.get("json")
        if isinstance(body, dict) and path.startswith(("/channels", "/interactions", "/webhooks")):
            language = self._language_for(SimpleNamespace(method=method, path=path, json=body))
            drawn = (text for file in request.get("files") or () for text in drawn_in(file))
            for text in (*_texts(body), *drawn):
                self._judge(text, language)
            text = json.dumps(body, ensure_ascii=False)
            request["json"] = json.loads(GREEK.to_english(CYRILLIC.to_english(text)))
        return self._dispatch(backend, method, path, **request)

    def _language_for(self, request):
        is_private = (
            request.path.endswith("/callback") and request.json["type"] in _PRIVATE_CALLBACKS
        )
        return CYRILLIC if is_private or self._server.reader_of(request) else GREEK

    def _judge(self, text, language):
        self.judged[language] += 1
        other = GREEK if language is CYRILLIC else CYRILLIC
        words = _NOT_WORDS.sub(" ", self._without_names(_SEAL.sub(" ", text)))
        if wrong := re.findall(f"[A-Za-z]+|{other.script}", words):
            audience = "private" if language is CYRILLIC else "public"
            self.faults.setdefault(f"{audience}: {' '.join(wrong)}", text)

    def _without_names(self, text):
        members = self._server.env.backend.guilds[self._server.guild.id].members.values()
        names = {
            *(user.name for user in self._server.env.backend.users.values()),
            *(member.nick for member in members if member.nick),
            *(each.name for each in (*CHARACTERS, *LANGUAGES.values())),
            *self._typed,
            *_left_to_type,
        }
        text = re.sub(r"[\\\u200b]", "", text)  # What keeps a name from being read as markup.
        for name in sorted((name for name in names if name in text), key=len, reverse=True):
            text = re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", " ", text)
        # A name may have been cut short.
        return re.sub(r"[\w ]+…", lambda cut: _without_start_of(names, cut[0]), text)


def _without_start_of(names, cut):
    """Text that ends in an ellipsis, less any start of a name that comes just before it."""
    starts = (word.start() for word in re.finditer(r"\w+", cut))
    start = next((i for i in starts if any(name.startswith(cut[i:-1]) for name in names)), None)
    return cut[:start]


def _texts(part, in_embed=False):
    """All that a member can read in a request's body."""
    if isinstance(part, list):
        for item in part:
            yield from _texts(item, in_embed)
    elif isinstance(part, dict):
        for key, value in part.items():
            if not isinstance(value, str):
                yield from _texts(value, in_embed or key == "embeds")
            elif key in _WORDED or (in_embed and key == "value"):
                yield value
