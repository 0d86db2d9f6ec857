"""The reader's language: whole sentences from gettext catalogues, and numbers and lists by Babel.

    with speaking(LANGUAGES["es"]):
        tr("{name} raises to {total}.", name="Ann", total=1500)      # Ann sube a 1.500.

The language belongs to the running task, and is English unless a front end says otherwise. So the
code that words a message does not know who will read it, and the terminal needs to do nothing.

The rules, which docs/translating.md explains:

- A message is a whole sentence or label in one literal, with named fields. The only format spec in
  English is `:cap`, which starts a field with a capital.
- A field is a name, a figure, or a noun phrase that is itself a message. It is never a verb or a
  clause. A translation may ask for it in another case, as `inflection` describes.
- Nothing is translated at import. A constant is marked with `engine.phrases.translatable`.
- Whatever keeps words for later must be keyed by `current_language()` too.
"""

from cardroom.language.formats import alternatives, listed, number, percent
from cardroom.language.inflection import capitalised
from cardroom.language.languages import (
    ENGLISH,
    FOLLOW_DISCORD,
    LANGUAGES,
    Language,
    current_language,
    language_for,
    speak_in_this_task,
    speaking,
)
from cardroom.language.messages import tr, tr_as, tr_phrase, tr_plural

__all__ = [
    "ENGLISH",
    "FOLLOW_DISCORD",
    "LANGUAGES",
    "Language",
    "alternatives",
    "capitalised",
    "current_language",
    "language_for",
    "listed",
    "number",
    "percent",
    "speak_in_this_task",
    "speaking",
    "tr",
    "tr_as",
    "tr_phrase",
    "tr_plural",
]
