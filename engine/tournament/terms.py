"""What an organiser chooses, and what suits the rest where they do not."""

from decimal import Decimal
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.phrases import Phrase, phrase
from engine.table.config import TableConfig, has_blinds
from engine.tournament.levels import Level
from engine.value import Value

MOST_PLAYERS = 200
MOST_RE_ENTRIES = 10
STACKS = range(500, 10_000_001)
MINUTES = range(10, 12 * 60 + 1)
MOST_PAID_PLACES = 50
WHOLE_POOL = 10_000
"""A payout is counted in hundredths of a percent."""
USUAL_BREAK_MINUTES = 5

_USUAL_MINUTES = ((3, 30), (9, 45), (27, 60), (72, 90))
"""By the largest field that each suits."""
_USUAL_MINUTES_BEYOND = 120
_USUAL_RE_ENTRY_MINUTES = 20
_LEVELS_FOR_ONE_TABLE = 8
_LEVELS_FOR_SEVERAL = 12

Speed = Literal["turbo", "usual", "deep"]


class Preset(NamedTuple):
    """What a speed stands for."""

    name: Phrase
    length: float
    """As a multiple of what is usual for the field."""
    opening_big_blinds: int
    """In a starting stack. A small field may start deeper."""
    level_minutes: int
    """For the organiser's own levels."""


PRESETS: dict[Speed, Preset] = {
    # Translators: A tournament's speed, which makes it half as long as usual.
    "turbo": Preset(phrase("turbo"), length=0.5, opening_big_blinds=50, level_minutes=5),
    # Translators: A tournament's speed, between turbo and deep.
    "usual": Preset(phrase("usual"), length=1, opening_big_blinds=100, level_minutes=10),
    # Translators: A tournament's speed, with deep stacks, which makes it twice as long as usual.
    "deep": Preset(phrase("deep"), length=2, opening_big_blinds=200, level_minutes=20),
}


class Breaks(Value):
    """How long breaks last, and how often they come.

    With neither interval, they are those among the organiser's levels, or else about hourly.
    """

    minutes: int = USUAL_BREAK_MINUTES
    """0 is for no breaks at all."""
    every_minutes: int | None = None
    """Of play. A break waits for the nearest end of a level."""
    every_levels: int | None = None


class AddOn(Value):
    """More chips, which each player may buy once, at the first break."""

    price: int
    """All of it goes to the prize pool."""
    chips: int


class Terms(Value):
    """What a tournament is played for, and how. `set_terms` makes ones known to be playable."""

    table: TableConfig
    """Its blinds and buy-ins mean nothing here."""
    buy_in: int
    name: str = ""
    """The organiser's own text."""
    bounty: int = 0
    """The part of each buy-in that goes to whoever knocks the player out."""
    stack: int = 10_000
    minutes: int | None = None
    """The length that was asked for. None leaves it to the size of the field."""
    late_minutes: int = 0
    """Of play, during which players may still enter, or enter again."""
    re_entries: int = 0
    most_players: int = MOST_PLAYERS
    league: bool = True
    """It scores season points, and its win goes on the leaderboard. Only an admin may say so."""
    levels: tuple[Level, ...] = ()
    """The organiser's own. Without any, all are worked out."""
    payouts: tuple[int, ...] = ()
    """Each place's part of `WHOLE_POOL`. Without any, they go by the size of the field."""
    speed: Speed = "usual"
    level_minutes: int | None = None
    """It overrules any that the levels have."""
    breaks: Breaks = Breaks()
    add_on: AddOn | None = None

    @property
    def preset(self) -> Preset:
        return PRESETS[self.speed]

    @property
    def has_blinds(self) -> bool:
        """Some game in it does. Stud has only antes and a bring-in."""
        return has_blinds(self.table.games)

    def minutes_for(self, players: int) -> int:
        """How long it should last, breaks included, if its blinds are to be worked out."""
        if self.minutes:
            return self.minutes
        # Late registration closes by half-way.
        return max(self._usual_minutes(players), 2 * self.late_minutes)

    def _usual_minutes(self, players: int) -> int:
        if self.level_minutes:
            levels = _LEVELS_FOR_ONE_TABLE if players <= self.table.seats else _LEVELS_FOR_SEVERAL
            return min(levels * self.level_minutes, MINUTES[-1])
        suitable = (minutes for most, minutes in _USUAL_MINUTES if players <= most)
        usual = next(suitable, _USUAL_MINUTES_BEYOND)
        return 5 * round(usual * self.preset.length / 5)


def without_conflicts(
    old: Terms,
    levels: tuple[Level, ...] | None,
    minutes: int | None,
    speed: Speed | None,
    level_minutes: int | None,
) -> Terms:
    """Clear from terms that are being changed whatever these new choices would disagree with.

    Each is None if it is not being changed.
    """
    has_own_levels = bool(old.levels if levels is None else levels)
    new_preset = speed not in (None, "usual")
    new_times = any(level.minutes for level in levels or ())
    if minutes or level_minutes or new_times:
        old = replace(old, speed="usual")
    if new_preset or (has_own_levels and (level_minutes or new_times)):
        old = replace(old, minutes=None)
    if new_preset or new_times or (has_own_levels and minutes):
        untimed = tuple(replace(level, minutes=None) for level in old.levels)
        old = replace(old, levels=untimed, level_minutes=None)
    if any(level.break_follows for level in levels or ()):
        old = replace(old, breaks=Breaks(old.breaks.minutes or USUAL_BREAK_MINUTES))
    return old


def percentage(share: int | Decimal) -> Phrase:
    """A part of `WHOLE_POOL` as people write it, such as "60%" or "33.3%"."""
    whole, _, decimals = f"{(Decimal(100 * share) / WHOLE_POOL).normalize():f}".partition(".")
    if not decimals:
        return phrase("{whole}%", whole=int(whole))
    # Translators: A percentage such as 33.3%. Use the language's decimal mark.
    return phrase("{whole}.{decimals}%", whole=int(whole), decimals=decimals)


def usual_late_minutes(minutes: int | None, re_entries: int, speed: Speed) -> int:
    """How long registration stays open after the start, if the organiser does not say."""
    if not re_entries:
        return 0
    return minutes // 3 if minutes else round(_USUAL_RE_ENTRY_MINUTES * PRESETS[speed].length)
