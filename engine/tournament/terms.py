"""What an organiser chooses, and the check that it can be played."""

from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.table.config import LONGEST_LIVE_TURN_SECONDS, MOST_CHIPS, TableConfig
from engine.tournament.levels import (
    BREAK_MINUTES,
    LEVEL_MINUTES,
    MOST_LEVELS,
    Level,
    check_levels,
    from_to,
)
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
_MINUTES_BETWEEN_BREAKS = range(10, 6 * 60 + 1)

Speed = Literal["turbo", "usual", "deep"]


class Preset(NamedTuple):
    """What a speed stands for."""

    length: float
    """As a multiple of what is usual for the field."""
    opening_big_blinds: int
    """In a starting stack. A small field may start deeper."""
    level_minutes: int
    """For the organiser's own levels."""


PRESETS: dict[Speed, Preset] = {
    "turbo": Preset(length=0.5, opening_big_blinds=50, level_minutes=5),
    "usual": Preset(length=1, opening_big_blinds=100, level_minutes=10),
    "deep": Preset(length=2, opening_big_blinds=200, level_minutes=20),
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
        return any(game.variant.has_blinds for game in self.table.games)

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


def set_terms(
    table: TableConfig,
    *,
    buy_in: int,
    name: str = "",
    bounty: int = 0,
    stack: int = 10_000,
    minutes: int | None = None,
    late_minutes: int | None = None,
    re_entries: int = 0,
    most_players: int = MOST_PLAYERS,
    league: bool = True,
    levels: tuple[Level, ...] = (),
    payouts: tuple[int, ...] = (),
    speed: Speed = "usual",
    level_minutes: int | None = None,
    breaks: Breaks | None = None,
    add_on: AddOn | None = None,
) -> Terms:
    """Fill in whatever was left out to suit the rest, and refuse what cannot be played."""
    if late_minutes is None:
        late_minutes = usual_late_minutes(minutes, re_entries, speed)
    terms = Terms(
        table=table,
        buy_in=buy_in,
        name=name,
        bounty=bounty,
        stack=stack,
        minutes=minutes,
        late_minutes=late_minutes,
        re_entries=re_entries,
        most_players=most_players,
        league=league,
        levels=levels,
        payouts=payouts,
        speed=speed,
        level_minutes=level_minutes,
        breaks=breaks or Breaks(),
        add_on=add_on,
    )
    _check_chips(terms)
    _check_field(terms)
    _check_own_levels(terms)
    _check_pace(terms)
    _check_breaks(terms.breaks)
    _check_add_on(terms)
    _check_payouts(payouts)
    return terms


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


def percentage(share: int) -> str:
    """A part of `WHOLE_POOL` as people write it, such as "60%" or "33.3%"."""
    return f"{Decimal(100 * share) / WHOLE_POOL:,}%"


def usual_late_minutes(minutes: int | None, re_entries: int, speed: Speed) -> int:
    """How long registration stays open after the start, if the organiser does not say."""
    if not re_entries:
        return 0
    return minutes // 3 if minutes else round(_USUAL_RE_ENTRY_MINUTES * PRESETS[speed].length)


def _check_chips(terms: Terms) -> None:
    if not 0 <= terms.buy_in <= MOST_CHIPS:
        raise ImpossibleGame(f"A buy-in is from 0, for a freeroll, to {MOST_CHIPS:,} chips.")
    if not 0 <= terms.bounty <= terms.buy_in:
        raise ImpossibleGame(
            f"The bounty comes out of the buy-in, so it is {terms.buy_in:,} at most. "
            "Raise the buy-in, or lower the bounty."
        )
    if terms.stack not in STACKS:
        raise ImpossibleGame(f"A starting stack is from {STACKS[0]:,} to {STACKS[-1]:,}.")


def _check_field(terms: Terms) -> None:
    if terms.table.dealers_choice:
        raise ImpossibleGame("A tournament plays one game or a rotation, not dealer's choice.")
    if terms.table.slow:
        raise ImpossibleGame(
            f"A tournament's clock is {LONGEST_LIVE_TURN_SECONDS} seconds at most. "
            "Only a cash table can be slower."
        )
    if not 2 <= terms.most_players <= MOST_PLAYERS:
        raise ImpossibleGame(f"A tournament has from 2 to {MOST_PLAYERS} players.")
    if terms.minutes is not None and terms.minutes not in MINUTES:
        raise ImpossibleGame(
            f"A tournament lasts from {MINUTES[0]} minutes to {MINUTES[-1] // 60} hours."
        )
    longest = MINUTES[-1] if terms.minutes is None else terms.minutes
    latest = longest // 2
    if not 0 <= terms.late_minutes <= latest:
        raise ImpossibleGame(
            f"Late registration closes by half-way, so it lasts {latest} minutes at most."
        )
    if not 0 <= terms.re_entries <= MOST_RE_ENTRIES:
        raise ImpossibleGame(f"A player may re-enter up to {MOST_RE_ENTRIES} times.")
    if terms.re_entries and not terms.late_minutes:
        raise ImpossibleGame(
            "Re-entries are taken during late registration. Give it some minutes, or leave it out."
        )


def _check_own_levels(terms: Terms) -> None:
    check_levels(terms.levels)
    first = terms.levels[0] if terms.levels else None
    if first and first.big_blind + first.ante >= terms.stack:
        raise ImpossibleGame(
            f"Level 1 would put the big blind all-in, with a starting stack of {terms.stack:,}. "
            "Raise the stack, or start lower."
        )


def _check_pace(terms: Terms) -> None:
    """Refuse two choices that each decide how long it lasts, since one would have to be ignored."""
    if terms.level_minutes is not None and terms.level_minutes not in LEVEL_MINUTES:
        raise ImpossibleGame(f"A level lasts {from_to(LEVEL_MINUTES)}.")
    timed = terms.level_minutes or any(level.minutes for level in terms.levels)
    if terms.speed != "usual" and terms.minutes:
        raise ImpossibleGame(
            f"The {terms.speed} speed sets how long it lasts, and so does the length. "
            "Leave one of them out."
        )
    if terms.speed != "usual" and timed:
        raise ImpossibleGame(
            f"The {terms.speed} speed sets the minutes of a level, and you have given your own. "
            "Leave one of them out."
        )
    if terms.minutes and terms.levels and timed:
        raise ImpossibleGame(
            "Your levels and their minutes decide how long it lasts, so leave the length out. "
            "Or leave the minutes out, and they are fitted to the length."
        )
    if terms.minutes and terms.level_minutes and terms.minutes < 2 * terms.level_minutes:
        raise ImpossibleGame(
            f"A length of {terms.minutes} minutes has no room for two levels of "
            f"{terms.level_minutes}. Shorten the levels, or leave the length out."
        )


def _check_breaks(breaks: Breaks) -> None:
    if breaks.minutes and breaks.minutes not in BREAK_MINUTES:
        raise ImpossibleGame(f"A break lasts {from_to(BREAK_MINUTES)}.")
    if breaks.every_minutes is not None and breaks.every_minutes not in _MINUTES_BETWEEN_BREAKS:
        raise ImpossibleGame(
            f"The play between breaks lasts {from_to(_MINUTES_BETWEEN_BREAKS)}. "
            "To count it in levels, say so: every 4 levels."
        )
    if breaks.every_levels is not None and not 1 <= breaks.every_levels <= MOST_LEVELS:
        raise ImpossibleGame(f"There are from 1 to {MOST_LEVELS} levels between breaks.")


def _check_add_on(terms: Terms) -> None:
    add_on = terms.add_on
    if add_on is None:
        return
    if not 0 <= add_on.price <= MOST_CHIPS:
        raise ImpossibleGame(f"An add-on costs from 0 to {MOST_CHIPS:,} chips.")
    if not 1 <= add_on.chips <= STACKS[-1]:
        raise ImpossibleGame(f"An add-on gives from 1 to {STACKS[-1]:,} chips.")
    if not terms.breaks.minutes:
        raise ImpossibleGame(
            "The add-on is sold at the first break, so it needs one. Allow breaks, or leave it out."
        )


def _check_payouts(payouts: tuple[int, ...]) -> None:
    if not payouts:
        return
    if len(payouts) > MOST_PAID_PLACES:
        raise ImpossibleGame(f"Up to {MOST_PAID_PLACES} places can be paid.")
    if surplus := sum(payouts) - WHOLE_POOL:
        remedy = "Take off {}." if surplus > 0 else "Add {}."
        raise ImpossibleGame(
            f"The payouts total {percentage(sum(payouts))}, and must total 100%. "
            + remedy.format(percentage(abs(surplus)))
        )
    for place, (above, share) in enumerate(pairwise(payouts), start=2):
        if share > above:  # It would pay to lose on purpose.
            raise ImpossibleGame(
                f"Place {place} would get {percentage(share)}, which is more than the "
                f"{percentage(above)} for place {place - 1}. Give them from first place down."
            )
    if payouts[-1] <= 0:
        raise ImpossibleGame(f"Place {len(payouts)} would get nothing, so leave it out.")
