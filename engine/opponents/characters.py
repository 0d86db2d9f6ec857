"""Who the computer players are: how well each plays, and in what style."""

from typing import Literal, get_args

from engine.value import Value

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Style(Value):
    """Leanings, from -1 to 1. They settle close decisions, so no style is a way of losing."""

    loose: float = 0
    """Plays more starting hands."""
    bluffing: float = 0
    sticky: float = 0
    """Calls down more lightly."""
    sizing: float = 0
    """Prefers larger bets."""
    trapping: float = 0
    """Checks and calls with more of the best hands."""


class Character(Value):
    name: str
    style: str
    """A key of `STYLES`."""
    description: str


class Profile(Value):
    level: Level
    style: str = "balanced"


STYLES = {
    "balanced": Style(),
    "tight": Style(loose=-1, bluffing=-0.5),
    "loose": Style(loose=1, sticky=0.3),
    "trapping": Style(loose=-0.3, trapping=1),
    "aggressive": Style(loose=0.5, bluffing=0.6, trapping=-1),
    "bluffing": Style(bluffing=1, sizing=0.3),
    "small-ball": Style(loose=0.5, sizing=-1),
    "big-betting": Style(loose=-0.3, sizing=1),
    "stubborn": Style(sticky=1, bluffing=-0.3),
}

CHARACTERS = (
    Character("Robin", "balanced", "steady and balanced"),
    Character("Kestrel", "aggressive", "attacks every pot"),
    Character("Wren", "tight", "waits for good cards"),
    Character("Magpie", "bluffing", "loves to steal"),
    Character("Heron", "trapping", "stands still, then strikes"),
    Character("Finch", "loose", "plays a lot of hands"),
    Character("Raven", "big-betting", "bets big"),
    Character("Plover", "stubborn", "hates to fold"),
    Character("Swift", "small-ball", "jabs with small bets"),
)
