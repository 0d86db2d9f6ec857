"""Finds every message: those marked in the source, and the slash commands' own."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from cogs.interactions.translator import CHOICE, DESCRIPTION

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("engine", "cardroom", "cogs")
MARKERS = {
    "tr": (1,),
    "tr_as": ((1, "c"), 2),
    "tr_plural": (1, 2),
    "phrase": (1,),
    "plural_phrase": (1, 2),
    "translatable": (1,),
}
"""The functions that mark a message, and which of their arguments hold it, as Babel takes them."""


def sources(*folders):
    """The Python files in these folders, as paths from the root."""
    files = (file for folder in folders for file in sorted((ROOT / folder).rglob("*.py")))
    return [file.relative_to(ROOT) for file in files]


def gather(tree):
    """A catalogue with no translations, given the bot's command tree."""
    template = Catalog(project="Railbird")
    for source in filter(_imports_a_marker, sources(*PACKAGES)):
        found = extract_from_file(
            "python", ROOT / source, MARKERS, ["Translators:"], strip_comment_tags=True
        )
        for _, english, comments, context in found:
            where = [(source.as_posix(), None)]
            template.add(english, locations=where, auto_comments=comments, context=context)
    for command in tree.walk_commands():
        name = f"/{command.qualified_name}"
        template.add(command.description, auto_comments=[name], context=DESCRIPTION)
        for option in getattr(command, "parameters", ()):
            use = [f"{name} {option.display_name}:"]
            template.add(option.description, auto_comments=use, context=DESCRIPTION)
            for choice in option.choices:
                template.add(choice.name, auto_comments=use, context=CHOICE)
    return template


def _imports_a_marker(source):
    text = (ROOT / source).read_text("utf-8")
    return "from cardroom.language import" in text or "from engine.phrases import" in text
