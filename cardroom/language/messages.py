"""Looking a message up in the reader's catalogue, and filling in its fields.

A whole number is written with the language's separators, so give a label such as a hand's number as
text. The script that gathers messages knows these functions by name, and reads only literals.
"""

from collections.abc import Mapping

from cardroom.language.formats import number
from cardroom.language.inflection import Inflected, as_inflected, inflected, split_forms
from cardroom.language.languages import current_language
from engine.phrases import Field, Phrase


def tr(english: str, /, **fields: Field) -> str:
    """A message in the reader's language."""
    return _filled(current_language().translations.gettext(english), fields)


def tr_as(context: str, english: str, /, **fields: Field) -> str:
    """A message whose English has several uses, as "Call" is a button and also advice."""
    return _filled(current_language().translations.pgettext(context, english), fields)


def tr_plural(singular: str, plural: str, count: int, /, **fields: Field) -> str:
    """A message whose words depend on `count`, which is also a field."""
    translation = current_language().translations.ngettext(singular, plural, abs(count))
    return _filled(translation, {"count": count, **fields})


def tr_phrase(phrase: Phrase, /) -> str:
    """A phrase that was made before its reader was known."""
    count = phrase.fields.get("count")
    if phrase.plural and isinstance(count, int):
        return tr_plural(phrase.english, phrase.plural, count, **phrase.fields)
    return tr(phrase.english, **phrase.fields)


def _filled(translation: str, fields: Mapping[str, Field]) -> str:
    usual, forms = split_forms(translation)
    shown = {name: _shown(value) for name, value in fields.items()}
    text = usual.format_map(shown)
    if not forms:
        return text
    return inflected(text, {name: form.format_map(shown) for name, form in forms.items()})


def _shown(field: Field) -> Inflected:
    if isinstance(field, str):
        return as_inflected(field)
    return as_inflected(number(field) if isinstance(field, int) else tr_phrase(field))
