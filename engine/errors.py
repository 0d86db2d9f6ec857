"""A player's mistakes, each with the facts that a helpful reply needs, and one of ours."""

from dataclasses import dataclass
from typing import Any, dataclass_transform

from engine.actions import Action, Options
from engine.phrases import Phrase


class BrokenInvariant(Exception):
    """A state that should be impossible, which is our mistake and stops the game.

    The message never names a card, because it is logged.
    """


@dataclass_transform()
class Refusal(Exception):
    """A request that was not carried out, so that nothing changed.

    Each subclass becomes a dataclass, whose fields are the facts that a reply needs.
    """

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        dataclass(cls, eq=False, repr=False)


class UnreadableCard(Refusal):
    text: str


class AmbiguousCard(Refusal):
    """A letter of it means one thing in English, and another in the reader's language."""

    text: str
    readings: dict[str, str]
    """Each thing that it may be, with a way to type that alone."""


class IllegalAction(Refusal):
    """The action is not among the options of the player whose turn it is."""

    action: Action
    options: Options


class CardNotHeld(Refusal):
    card: int


class HandIsOver(Refusal):
    pass


class ImpossibleGame(Refusal):
    """Settings that cannot be played. `advice` says why, and what would work."""

    advice: Phrase
