"""Finds every message: those marked in the source, and the slash commands' own."""

import ast
from itertools import dropwhile, takewhile
from operator import attrgetter
from pathlib import Path

from babel.messages.catalog import Catalog

from cogs.interactions.translator import CHOICE, DESCRIPTION

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("engine", "cardroom", "cogs")
MARKERS = {
    "tr": 1,
    "tr_as": 2,
    "tr_plural": 2,
    "phrase": 1,
    "plural_phrase": 2,
    "translatable": 1,
}
"""The functions that mark a message, and how many of their arguments are its text."""
_NOTE = "# Translators:"


def sources(*folders):
    """The Python files in these folders, as paths from the root."""
    files = (file for folder in folders for file in sorted((ROOT / folder).rglob("*.py")))
    return [file.relative_to(ROOT) for file in files]


def gather(tree):
    """A catalogue with no translations, given the bot's command tree."""
    template = Catalog(project="Railbird")
    for source in sources(*PACKAGES):
        for english, context, notes in marked_messages((ROOT / source).read_text("utf-8")):
            where = [(source.as_posix(), None)]
            template.add(english, locations=where, auto_comments=notes, context=context)
    for command in tree.walk_commands():
        name = f"/{command.qualified_name}"
        template.add(command.description, auto_comments=[name], context=DESCRIPTION)
        for option in getattr(command, "parameters", ()):
            use = [f"{name} {option.display_name}:"]
            template.add(option.description, auto_comments=use, context=DESCRIPTION)
            for choice in option.choices:
                template.add(choice.name, auto_comments=use, context=CHOICE)
    return template


def marked_messages(code):
    """Each message in a module, in order, with its context and its notes for translators.

    Babel's own extractor misses a call inside an f-string, and one that has another in a field.
    """
    if "from cardroom.language import" not in code and "from engine.phrases import" not in code:
        return
    lines = code.splitlines()
    calls = filter(_marks_a_literal, ast.walk(ast.parse(code)))
    for call in sorted(calls, key=attrgetter("lineno", "col_offset")):
        texts = [argument.value for argument in call.args[: MARKERS[call.func.id]]]
        context = texts.pop(0) if call.func.id == "tr_as" else None
        notes = _notes_above(call.lineno, lines) or _notes_above(call.args[0].lineno, lines)
        yield texts[0] if len(texts) == 1 else tuple(texts), context, notes


def _marks_a_literal(node):
    match node:
        case ast.Call(ast.Name(marker), arguments) if marker in MARKERS:
            return all(isinstance(each, ast.Constant) for each in arguments[: MARKERS[marker]])
    return False


def _notes_above(line_number, lines):
    earlier = map(str.strip, reversed(lines[: line_number - 1]))
    comment = [*takewhile(lambda line: line.startswith("#"), earlier)][::-1]
    note = dropwhile(lambda line: not line.startswith(_NOTE), comment)
    return [line.removeprefix(_NOTE).removeprefix("#").strip() for line in note]
