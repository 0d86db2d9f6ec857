"""What a reader may type in their language, from its file in `vocabularies` and Babel's data."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from babel.numbers import get_decimal_symbol, get_group_symbol

from cardroom.language.languages import Language, current_language
from engine.amounts import parse_chips
from engine.writing import CardNames, Spellings, Vocabulary, Writing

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
    """One section of a language's vocabulary."""
    words: Spellings = _file(language).get(section, {})
    return words


@cache
def _writing(language: Language) -> Writing:
    def vocabulary(*sections: str) -> Vocabulary:
        return Vocabulary(*(typed_words(language, section) for section in sections))

    thousands = typed_words(language, "scales").get("thousand", ())
    cards = _file(language).get("cards")
    return Writing(
        group_mark=get_group_symbol(language.locale),
        decimal_mark=get_decimal_symbol(language.locale),
        m_may_be_thousand=any(word.startswith("m") for word in thousands),
        amounts=vocabulary("scales", "amounts"),
        structures=vocabulary("scales", "answers", "structures"),
        answers=vocabulary("answers"),
        hands=vocabulary("hands"),
        cards=CardNames(**cards) if cards else None,
    )


@cache
def _file(language: Language) -> dict[str, Any]:
    """A language without one, such as English, is typed in English words."""
    path = VOCABULARIES / f"{language.locale}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
