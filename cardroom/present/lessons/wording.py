"""What a step's words are made of."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.lessons.steps import Move
from engine.phrases import translatable
from engine.ranking import Category


class Wording(NamedTuple):
    """One step's words, in English. Each may mark terms with asterisks, and use its `fields`."""

    teaching: str
    question: str
    wrong: str | Mapping[Move, str]
    """Why an answer is wrong. It takes the place of the teaching, so it has to be enough alone."""
    right: str = ""
    """What to add once the answer has been found."""
    introduces: tuple[Category, ...] = ()
    """The kinds of hand to list under the teaching."""


WHO_WINS = translatable("Who wins?")
