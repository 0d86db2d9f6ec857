"""Two made-up languages, which show up any words that bypass the catalogues or miss their reader.

Each is English in other letters: Greek for the server, and Cyrillic for its members. A test finds
its buttons through `back_translation`, as it does in a real language.
"""

import contextlib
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
        letters = self.alphabet + self.alphabet.upper()
        return _PseudoCatalogue(str.maketrans(string.ascii_letters, letters))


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
_NOT_PROSE = re.compile(
    r"""
    <t:\d+(:\w)?> | https://\S+     # A time that Discord words, or a link.
    | `/[^`]+`                      # A command.
    | `(UTC|\w+/\w+)`               # A time zone.
    | [A-Za-z0-9+/]{27}             # A seal.
    | HTTP\ \d+,\ code\ \d+         # What a check gives for the host to pass on,
    | Railbird\ \d.*                # with the versions in use.
    """,
    re.VERBOSE,
)
_CARDS_OR_AMOUNT = re.compile(r"((10|[2-9TJQKA])[cdhs]?)+|\d+k")
_WORD = re.compile(r"[^\W_]+(?:_[^\W_]+)*…?")
"""An underscore is part of a name, or at either end is markup."""


def pseudo_languages():
    """Inside this, they stand in for the real languages that have their codes."""
    return patch.dict(LANGUAGES, {language.code: language for language in (GREEK, CYRILLIC)})


def language_of(text):
    """Greek or Cyrillic if the text has their letters, or else English. It must not have both."""
    (language,) = [each for each in (GREEK, CYRILLIC) if re.search(each.script, text)] or [ENGLISH]
    return language


class LanguageCheck:
    """Judges each request that a bot makes of a simulated server, and keeps the `faults`."""

    def __init__(self, server):
        self.faults = {}
        """By the words that are wrong, the first text that they were in."""
        self.texts_judged = 0
        self.server = server
        self._tournament_names = []
        self._dispatch = router.dispatch

    @classmethod
    @contextlib.asynccontextmanager
    async def watching(cls, server):
        """Give the server and its members their languages."""
        check = cls(server)
        server.env.backend.subscribers.append(check._note_tournament_name)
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
        return self._dispatch(backend, method, path, **request)

    def _language_for(self, request):
        is_private = (
            request.path.endswith("/callback") and request.json["type"] in _PRIVATE_CALLBACKS
        )
        return CYRILLIC if is_private or self.server.reader_of(request) else GREEK

    def _judge(self, text, language):
        self.texts_judged += 1
        other = GREEK if language is CYRILLIC else CYRILLIC
        words = _WORD.findall(_prose_of(text))
        foreign = [word for word in words if re.search(f"[A-Za-z]|{other.script}", word)]
        if wrong := [word for word in foreign if not self._is_no_word(word)]:
            audience = "private" if language is CYRILLIC else "public"
            self.faults.setdefault(f"{audience}: {' '.join(wrong)}", text)

    def _is_no_word(self, word):
        """Whether it is cards, an amount, or part of a name, which may have been cut short."""
        if _CARDS_OR_AMOUNT.fullmatch(word):
            return True
        parts = _WORD.findall(" ".join(self._names()))
        if word.endswith("…"):
            return any(part.startswith(word[:-1]) for part in parts)
        return word in parts

    def _names(self):
        backend = self.server.env.backend
        members = backend.guilds[self.server.guild.id].members.values()
        yield from (
            each.name for each in (*backend.users.values(), *CHARACTERS, *LANGUAGES.values())
        )
        yield from (member.nick for member in members if member.nick)
        yield from self._tournament_names

    def _note_tournament_name(self, event, payload):
        if event == "INTERACTION_CREATE":
            for subcommand in payload["data"].get("options") or ():
                options = subcommand.get("options") or ()
                self._tournament_names += [o["value"] for o in options if o["name"] == "name"]


def _prose_of(text):
    text = re.sub(r"[\\\u200b]", "", text)  # They keep a name from being read as markup.
    text = _UNTRANSLATED.sub(lambda part: " " if part[0] in _left_to_type else part[0], text)
    return _NOT_PROSE.sub(" ", text)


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
