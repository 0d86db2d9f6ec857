"""What a reader may type in their language, from its file in `vocabularies` and Babel's data."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from babel.numbers import get_group_symbol

from cardroom.language.languages import ENGLISH, Language, current_language
from engine.amounts import parse_chips
from engine.writing import ENGLISH_WRITING, CardNames, Spellings, Vocabulary, Writing

VOCABULARIES = Path(__file__).with_name("vocabularies")


def current_writing() -> Writing:
    """How the reader writes, for the engine's parsers."""
    return _writing(current_language())


def read_chips(typed: str, big_blind: int | None = None) -> int:
    """An amount that the reader typed."""
    return parse_chips(typed, big_blind, current_writing())


def answer_in_english(typed: str) -> str:
    """A short answer in lower case, with the reader's words for `none` and `all` in English."""
    return current_writing().answers.translate(" ".join(typed.lower().split()))


def typed_words(language: Language, section: str) -> Spellings:
    """One section of a language's vocabulary. English needs none."""
    return {} if language == ENGLISH else _file(language)[section]


@cache
def _writing(language: Language) -> Writing:
    if language == ENGLISH:
        return ENGLISH_WRITING
    words = _file(language)
    return Writing(
        group_mark=get_group_symbol(language.locale),
        m_may_be_thousand=words["scales"]["thousand"][0].startswith("m"),
        amounts=Vocabulary(words["scales"], words["amounts"]),
        structures=Vocabulary(words["scales"], words["answers"], words["structures"]),
        answers=Vocabulary(words["answers"]),
        hands=Vocabulary(words["hands"]),
        cards=CardNames(**words["cards"]),
    )


@cache
def _file(language: Language) -> dict[str, Any]:
    return tomllib.loads((VOCABULARIES / f"{language.locale}.toml").read_text("utf-8"))
