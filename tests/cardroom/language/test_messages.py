"""Messages and figures come out in the language that is being spoken."""

import asyncio
import gettext
from dataclasses import dataclass
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from cardroom.language import (
    ENGLISH,
    LANGUAGES,
    Language,
    alternatives,
    current_language,
    language_for,
    listed,
    number,
    percent,
    speaking,
    tr,
    tr_as,
    tr_phrase,
    tr_plural,
)
from engine.phrases import phrase, plural_phrase


@dataclass(frozen=True)
class SomeRussian(Language):
    @property
    def translations(self):
        catalogue = Catalog("ru")
        catalogue.add("king", "король|ins=королём")
        catalogue.add("ace", "туз|ins=тузом")
        catalogue.add("Beaten by {card}.", "Бито {card:ins}.")
        catalogue.add("{card:cap} wins.", "{card:cap} побеждает.")
        catalogue.add("Call", "Колл", context="button")
        forms = ("{count} фишка", "{count} фишки", "{count} фишек")
        catalogue.add(("{count} chip", "{count} chips"), forms)
        compiled = BytesIO()
        write_mo(compiled, catalogue)
        return gettext.GNUTranslations(BytesIO(compiled.getvalue()))


RUSSIAN = SomeRussian("ru", "Русский", "ru")


def test_a_translation_picks_the_case_of_a_field():
    with speaking(RUSSIAN):
        assert tr("Beaten by {card}.", card=tr("king")) == "Бито королём."
        assert tr("{card:cap} wins.", card=tr("king")) == "Король побеждает."
        either = alternatives([tr("king"), tr("ace"), "Q♥"])
        assert tr("Beaten by {card}.", card=either) == "Бито королём, тузом или Q♥."


def test_a_users_text_in_a_field_is_never_read_as_a_template():
    with speaking(RUSSIAN):
        assert tr("Beaten by {card}.", card="{card}|ins=x") == "Бито {card}|ins=x."


def test_a_context_tells_two_uses_apart():
    with speaking(RUSSIAN):
        assert (tr_as("button", "Call"), tr("Call")) == ("Колл", "Call")


@pytest.mark.parametrize(
    ("count", "english", "russian"),
    [
        (1, "1 chip", "1 фишка"),
        (22, "22 chips", "22 фишки"),
        (1011, "1,011 chips", "1\xa0011 фишек"),
    ],
)
def test_a_count_picks_its_plural(count, english, russian):
    chips = plural_phrase("{count} chip", "{count} chips", count)
    assert str(chips) == tr_phrase(chips) == english
    with speaking(RUSSIAN):
        assert tr_plural("{count} chip", "{count} chips", count) == tr_phrase(chips) == russian


def test_a_phrase_within_a_phrase_is_translated_too():
    beaten = phrase("Beaten by {card}.", card=phrase("ace"))
    assert str(beaten) == "Beaten by ace."
    with speaking(RUSSIAN):
        assert tr_phrase(beaten) == "Бито тузом."


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en-US", "+12,500.5 12.5% a, b and c"),
        ("es", "+12.500,5 12,5\xa0% a, b y c"),
        ("pt-BR", "+12.500,5 12,5% a, b e c"),
        ("fr", "+12\u202f500,5 12,5\xa0% a, b et c"),
        ("de", "+12.500,5 12,5\xa0% a, b und c"),
        ("ru", "+12\xa0500,5 12,5\xa0% a, b и c"),
    ],
)
def test_figures_and_lists_are_written_as_the_language_does(code, written):
    with speaking(LANGUAGES[code]):
        assert f"{number(12500.5, 1, signed=True)} {percent(0.125, 1)} {listed('abc')}" == written


@pytest.mark.parametrize(
    ("locale", "code"), [("es-419", "es"), ("es-ES", "es"), ("en-GB", "en-US"), ("ja", None)]
)
def test_discords_locales_are_served_by_the_nearest_language(locale, code):
    assert language_for(locale) is LANGUAGES.get(code)


async def test_tasks_that_take_turns_each_keep_their_language():
    async def speak(language):
        with speaking(language):
            await asyncio.sleep(0)
            return current_language()

    assert await asyncio.gather(*map(speak, LANGUAGES.values())) == list(LANGUAGES.values())
    assert current_language() is ENGLISH
