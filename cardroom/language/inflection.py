"""Words that change with their place in a sentence, as a hand's name does in German or Russian.

A translation may follow its usual form with others, under names of the translator's choosing:

    "kings"              ->  "Könige|dat=Königen"
    "wins with {ranks}"  ->  "gewinnt mit {ranks:dat}"

So each language has the cases and articles that it needs, and the code knows none of them. A field
that lacks the form is shown as it is. `{ranks:cap}` or `{ranks:dat,cap}` starts it with a capital.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType

CAPITAL = "cap"
_FORM_NAME = re.compile(r"\|([a-z_]+)=")


class Inflected(str):
    """Text in its usual form, from which a format spec can pick another."""

    forms: Mapping[str, str] = MappingProxyType({})

    def __format__(self, spec: str) -> str:
        text = str(self)
        if not spec:
            return text
        names = spec.split(",")
        text = self.forms.get(names[0], text)
        return capitalised(text) if CAPITAL in names else text


def inflected(usual: str, forms: Mapping[str, str]) -> Inflected:
    text = Inflected(usual)
    text.forms = forms
    return text


def as_inflected(text: str) -> Inflected:
    return text if isinstance(text, Inflected) else Inflected(text)


def joined(items: Iterable[str], join: Callable[[list[str]], str]) -> str:
    """Items as one text, which has each form that any of them has."""
    each = [as_inflected(item) for item in items]

    def in_form(name: str) -> str:
        return join([format(item, name) for item in each])

    names = {name for item in each for name in item.forms}
    return inflected(in_form(""), {name: in_form(name) for name in names}) if names else in_form("")


@lru_cache(maxsize=16_384)
def split_forms(translation: str) -> tuple[str, Mapping[str, str]]:
    """A catalogue's text as its usual form, and its others by name."""
    usual, *rest = _FORM_NAME.split(translation)
    return usual, dict(zip(rest[::2], rest[1::2], strict=True))


def capitalised(text: str) -> str:
    """Text with a capital first letter. Unlike `str.capitalize`, it leaves the others alone."""
    return text[:1].upper() + text[1:]
