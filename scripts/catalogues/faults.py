"""What is wrong with a catalogue: a missing message, or a translation that cannot be filled in."""

import re
from string import Formatter

from cardroom.language.inflection import CAPITAL, split_forms
from cogs.interactions.translator import CHOICE, DESCRIPTION
from cogs.messages.limits import LONGEST_BUTTON, LONGEST_FORM_LABEL, LONGEST_OPTION

LONGEST = {
    DESCRIPTION: 100,
    CHOICE: LONGEST_OPTION,
    "button": LONGEST_BUTTON,
    "menu": LONGEST_OPTION,
    "form": LONGEST_FORM_LABEL,
}
"""Discord's limits, by a message's context. Other tests fill in the fields at their worst."""
_TYPED = re.compile(r"`/[^`]+`")


def faults(catalogue, template):
    """A line for each fault of one language's catalogue, given the messages in the source."""
    known_forms = {CAPITAL, *_names_of_forms(catalogue)}
    for wanted in filter(lambda message: message.id, template):
        message = catalogue.get(wanted.id, wanted.context)
        if message is None or message.id != wanted.id or message.fuzzy or not all(_texts(message)):
            yield f"{wanted.id!r} is not translated"
        else:
            for fault in dict.fromkeys(_faults_of(message, catalogue.num_plurals, known_forms)):
                yield f"{wanted.id!r} {fault}"
    for message in catalogue:
        if message.id and template.get(message.id, message.context) is None:
            yield f"{message.id!r} is not in the source"


def fields_of(text):
    """The names of a message's fields."""
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _faults_of(message, plurals, known_forms):
    english = message.id[-1] if message.pluralizable else message.id
    if message.pluralizable and len(message.string) != plurals:
        yield f"needs {plurals} plural forms"
    for place, text in enumerate(_texts(message)):
        usual, forms = split_forms(text)
        # Where the first form serves 1 alone, it may say "a" or "one". In Russian it serves 21 too.
        optional = {"count"} if message.pluralizable and place == 0 and plurals == 2 else set()
        for form in (usual, *forms.values()):
            try:
                yield from _faults_of_fields(form, english, optional, known_forms)
            except ValueError:
                yield "has an unmatched brace"
        if sorted(_TYPED.findall(usual)) != sorted(_TYPED.findall(english)):
            yield "changes a command's name"
        if len(usual) > LONGEST.get(message.context, len(usual)):
            yield f"is over {LONGEST[message.context]} characters"


def _faults_of_fields(form, english, optional, known_forms):
    if differing := (fields_of(form) ^ fields_of(english)) - optional:
        yield f"differs in the fields {sorted(differing)}"
    specs = (spec for _, _, spec, _ in Formatter().parse(form) if spec)
    if unknown := {name for spec in specs for name in spec.split(",")} - known_forms:
        yield f"asks for the forms {sorted(unknown)}, which no message has"


def _names_of_forms(catalogue):
    texts = (text for message in catalogue if message.id for text in _texts(message))
    return {name for text in texts for name in split_forms(text)[1]}


def _texts(message):
    texts = message.string if message.pluralizable else (message.string,)
    return [text or "" for text in texts]
