"""How a reader writes numbers, words and cards, for the parsers of what they type.

The parsers read English. A `Vocabulary` first puts a reader's own words into it, so each grammar is
written once, and English works for everybody. `cardroom.language` makes each language's `Writing`.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

LETTER = r"[^\W\d_]"
DIGIT_MARK = "#"
"""At either end of a vocabulary's phrase, it stands for a digit that must be there."""

Spellings = Mapping[str, Sequence[str]]
"""The ways to type each thing, under its English."""


def folded(text: str) -> str:
    """The text in lower case and without accents, with each character still in its place."""
    plain = (unicodedata.normalize("NFD", character.lower())[0] for character in text)
    return "".join(plain).replace("’", "'")


class Vocabulary:
    """Words and phrases, each with what to put in its place. Case and accents do not matter."""

    def __init__(self, *sections: Spellings) -> None:
        meanings = {
            folded(phrase): meaning
            for section in sections
            for meaning, phrases in section.items()
            for phrase in phrases
        }
        longest_first = sorted(meanings, key=len, reverse=True)
        self._meanings = [meanings[phrase] for phrase in longest_first]
        self._phrases = re.compile("|".join(f"({_pattern(each)})" for each in longest_first))

    def translate(self, text: str) -> str:
        """The text with each known phrase replaced. The rest is left as it was typed."""
        if not self._meanings:
            return text
        text = unicodedata.normalize("NFC", text)
        for match in reversed(list(self._phrases.finditer(folded(text)))):
            assert match.lastindex is not None
            meaning = self._meanings[match.lastindex - 1]
            text = text[: match.start()] + meaning + text[match.end() :]
        return text


@dataclass(frozen=True, eq=False)
class CardNames:
    """A language's names for ranks and suits, under their English letters."""

    letters: Spellings
    """Its whole short notation, with the letters that it shares with English."""
    words: Spellings
    look_alikes: Spellings
    """Letters of its alphabet that are typed for the English ones."""
    links: Sequence[str]
    """What may come between a rank and a suit's word, as "of" does."""


@dataclass(frozen=True)
class Writing:
    """What the parsers need to know of a reader's language. The defaults are English's."""

    group_mark: str = ","
    """What parts the thousands of a number."""
    decimal_mark: str = "."
    m_may_be_thousand: bool = False
    """Its word for a thousand starts with m, so `2m` could mean two things."""
    amounts: Vocabulary = field(default_factory=Vocabulary)
    structures: Vocabulary = field(default_factory=Vocabulary)
    """For a tournament's levels, payouts and breaks."""
    answers: Vocabulary = field(default_factory=Vocabulary)
    """For a whole answer, such as `none`."""
    hands: Vocabulary = field(default_factory=Vocabulary)
    """For the words among cards, such as `vs`."""
    cards: CardNames | None = None


ENGLISH_WRITING = Writing()


def _pattern(phrase: str) -> str:
    """Matches the phrase as whole words, with spaces or hyphens, and an abbreviation's stop."""
    start = r"(?<=\d)" if phrase.startswith(DIGIT_MARK) else f"(?<!{LETTER})"
    end = r"(?=\s?\d)" if phrase.endswith(DIGIT_MARK) else rf"(?!{LETTER})(?:\.(?!\d))?"
    words = re.split("[ -]", phrase.strip(DIGIT_MARK).rstrip(" ."))
    return start + r"[\s-]".join(map(re.escape, words)) + end
