"""Brings each catalogue up to date with the source, compiles it, and lists what is wrong with it.

    python -m scripts.catalogues [LOCALE...]

A language that has no catalogue is given an empty one.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from cardroom.language import ENGLISH, LANGUAGES
from scripts.catalogues.compiling import CATALOGUES, compile_changed, read_catalogue
from scripts.catalogues.faults import faults
from scripts.catalogues.gathering import gather
from tests.support.simulated_server import SimulatedServer

_HEADER = """\
# Railbird's messages. docs/translating.md says how to correct one.
# The translations are model-made, and no native speaker has checked them."""


async def gather_from_the_bot():
    with TemporaryDirectory() as folder:
        async with SimulatedServer.running(Path(folder, "railbird.db")) as server:
            return gather(server.env.bot.tree)


def update(locale, template):
    source = CATALOGUES / f"{locale}.po"
    if source.exists():
        catalogue = read_catalogue(source)
    else:
        catalogue = Catalog(locale, project="Railbird", header_comment=_HEADER, fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        # Other tools would take "25% of" for a field, and a form's name for a bad format spec.
        message.flags -= {"python-format", "python-brace-format"}
    with source.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main():
    every = [language.locale for language in LANGUAGES.values() if language is not ENGLISH]
    compile_changed()
    template = asyncio.run(gather_from_the_bot())
    found = []
    for locale in sys.argv[1:] or every:
        found += [f"{locale}: {fault}" for fault in faults(update(locale, template), template)]
    compile_changed()
    print(*found, f"{len(template):,} messages, {len(found):,} faults", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
