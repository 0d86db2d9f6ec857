"""Who the computer players are: how well each plays, and in what style."""

from typing import Literal, get_args

from msgspec.structs import replace

from engine.phrases import translatable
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
    """A computer player as the table knows it. Any of them plays at any level."""

    name: str
    style: str
    """A key of `STYLES`."""
    description: str


class Profile(Value):
    """How one computer player plays."""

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
    # Translators: how the computer player Robin plays. It follows that name.
    Character("Robin", "balanced", translatable("steady and balanced")),
    # Translators: how the computer player Kestrel plays. It follows that name.
    Character("Kestrel", "aggressive", translatable("attacks every pot")),
    # Translators: how the computer player Wren plays. It follows that name.
    Character("Wren", "tight", translatable("waits for good cards")),
    # Translators: how the computer player Magpie plays. It follows that name.
    Character("Magpie", "bluffing", translatable("loves to steal")),
    # Translators: how the computer player Heron plays. It follows that name.
    Character("Heron", "trapping", translatable("stands still, then strikes")),
    # Translators: how the computer player Finch plays. It follows that name.
    Character("Finch", "loose", translatable("plays a lot of hands")),
    # Translators: how the computer player Raven plays. It follows that name.
    Character("Raven", "big-betting", translatable("bets big")),
    # Translators: how the computer player Plover plays. It follows that name.
    Character("Plover", "stubborn", translatable("hates to fold")),
    # Translators: how the computer player Swift plays. It follows that name.
    Character("Swift", "small-ball", translatable("jabs with small bets")),
)


class Temperament(Value):
    """A level and a style, as the numbers that steer a bet."""

    heed: float = 1
    """How far an opponent's betting narrows their range, from 0 to 1."""
    adapts: bool = True
    """Uses what opponents have done in earlier hands."""
    solves: bool = True
    """Plays by an equilibrium where `engine.solver` has one."""
    guarded: bool = True
    """In the first round, its sizes give nothing away, and it cannot be bluffed with any cards."""
    mixes_sizes: bool = True
    """Considers every size on the menu and all-in, and not only the first two."""
    temperature: float = 0.03
    """The share of the pot by which a choice must be better to be clearly preferred."""
    looseness: float = 1
    """Multiplies the share of starting hands that are played."""
    calling: float = 1
    """Multiplies the habit of calling."""
    raising: float = 1
    """Multiplies the habit of raising."""
    caution: float = 0.03
    """The share of a bluff's winnings that is not counted on."""
    curiosity: float = 0
    """The share of a call's price that is overlooked."""
    sizing: float = 1
    """Multiplies the size of a bet or raise."""


_BY_LEVEL = {
    "hard": Temperament(),
    "normal": Temperament(
        heed=0.55,
        adapts=False,
        solves=False,
        guarded=False,
        mixes_sizes=False,
        temperature=0.06,
        caution=0.14,
        looseness=1.2,
    ),
    "easy": Temperament(
        heed=0,
        adapts=False,
        solves=False,
        guarded=False,
        mixes_sizes=False,
        temperature=0.15,
        looseness=1.8,
        calling=3,
        raising=0.4,
        caution=0.3,
        curiosity=0.25,
    ),
}


def temperament_of(profile: Profile) -> Temperament:
    """The numbers of the profile's level, adjusted by its style."""
    level = _BY_LEVEL[profile.level]
    style = STYLES[profile.style]
    return replace(
        level,
        looseness=level.looseness * 1.25**style.loose,
        calling=level.calling * 1.5**style.sticky,
        raising=level.raising * 0.6**style.trapping,
        caution=level.caution - 0.05 * style.bluffing,
        curiosity=level.curiosity + 0.02 * style.sticky,
        sizing=1.25**style.sizing,
    )
