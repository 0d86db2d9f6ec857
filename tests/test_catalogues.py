"""Every message is marked for translation, and every catalogue has it with the same fields."""

import pytest
from babel.messages.catalog import Catalog

from cardroom.language import ENGLISH, LANGUAGES
from scripts.catalogues.compiling import CATALOGUES, read_catalogue
from scripts.catalogues.faults import faults
from scripts.catalogues.gathering import gather, marked_messages
from scripts.catalogues.marking import all_marking_faults, marking_faults

WINS = "{name} wins. Try `/poker join`."
CHIPS = ("{count} chip", "{count} chips")


async def test_every_catalogue_has_every_message_with_its_fields(server):
    template = gather(server.env.bot.tree)
    assert len(template) > 2_000
    for language in LANGUAGES.values():
        if language is not ENGLISH:
            catalogue = read_catalogue(CATALOGUES / f"{language.locale}.po")
            assert list(faults(catalogue, template)) == [], f"{language.code}: run make catalogues"


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        (WINS, None, "is not translated"),
        (WINS, "", "is not translated"),
        (WINS, "{имя} `/poker join`", "differs in the fields"),
        (WINS, "{name} `/poker join`|gen=его", "differs in the fields"),
        (WINS, "{name `/poker join`", "unmatched brace"),
        (WINS, "{name:dat} `/poker join`", "which no message has"),
        (WINS, "{name} `/покер`", "changes a command's name"),
        (CHIPS, ("{count} фишка", "{count} фишки"), "needs 3 plural forms"),
        (CHIPS, ("фишка", "{count} фишки", "{count} фишек"), "differs in the fields"),
    ],
)
def test_a_fault_in_a_catalogue_is_found(english, russian, fault):
    template, catalogue = Catalog(), Catalog("ru")
    template.add(english)
    if russian is not None:
        catalogue.add(english, russian)
    (found,) = faults(catalogue, template)
    assert fault in found


def test_messages_are_found_inside_fields_and_f_strings():
    code = """from cardroom.language import tr
def say(key):
    # Translators: a hint.
    return tr("Tap {button}.", button=f"**{tr_as('button', 'Call')}**") + tr(key)
"""
    found = [("Tap {button}.", None, ["a hint."]), ("Call", "button", ["a hint."])]
    assert list(marked_messages(code)) == found


def test_all_prose_for_discord_is_marked():
    assert list(all_marking_faults()) == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('def say(name): return f"{name} wins"', "is not marked"),
        ('def say(chips): return f"{chips:,}"', "as English does"),
        ('def say(name): return tr(f"{name} wins")', "needs a plain literal"),
        ('def say(name): return tr("{name} wins", who=name)', "differs from its arguments"),
        ('FOLD = tr("Fold")', "at import"),
    ],
)
def test_a_fault_in_marking_is_found(tmp_path, code, fault):
    source = tmp_path / "words.py"
    source.write_text(code, "utf-8")
    (found,) = marking_faults(source, prose=True)
    assert fault in found
