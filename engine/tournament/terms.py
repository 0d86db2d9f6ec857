"""What an organiser chooses, and the check that it can be played."""

from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.errors import ImpossibleGame
from engine.phrases import Phrase, phrase, plural_phrase
from engine.table.config import LONGEST_LIVE_TURN_SECONDS, MOST_CHIPS, TableConfig
from engine.tournament.levels import (
    BREAK_MINUTES,
    LEVEL_MINUTES,
    MOST_LEVELS,
    Level,
    bounds,
    check_levels,
    in_minutes,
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


def _check_chips(terms: Terms) -> None:
    if not 0 <= terms.buy_in <= MOST_CHIPS:
        raise ImpossibleGame(
            phrase("A buy-in is from 0, for a freeroll, to {chips}.", chips=_in_chips(MOST_CHIPS))
        )
    if not 0 <= terms.bounty <= terms.buy_in:
        raise ImpossibleGame(
            phrase(
                "The bounty comes out of the buy-in, so it is {most} at most. "
                "Raise the buy-in, or lower the bounty.",
                most=terms.buy_in,
            )
        )
    if terms.stack not in STACKS:
        raise ImpossibleGame(
            phrase("A starting stack is from {least} to {most}.", least=STACKS[0], most=STACKS[-1])
        )


def _check_field(terms: Terms) -> None:
    if terms.table.dealers_choice:
        raise ImpossibleGame(
            phrase("A tournament plays one game or a rotation, not dealer's choice.")
        )
    if terms.table.slow:
        raise ImpossibleGame(
            plural_phrase(
                "A tournament's clock is {count} second at most. Only a cash table can be slower.",
                "A tournament's clock is {count} seconds at most. Only a cash table can be slower.",
                LONGEST_LIVE_TURN_SECONDS,
            )
        )
    if not 2 <= terms.most_players <= MOST_PLAYERS:
        raise ImpossibleGame(
            plural_phrase(
                "A tournament has from 2 to {count} player.",
                "A tournament has from 2 to {count} players.",
                MOST_PLAYERS,
            )
        )
    if terms.minutes is not None and terms.minutes not in MINUTES:
        hours = plural_phrase("{count} hour", "{count} hours", MINUTES[-1] // 60)
        raise ImpossibleGame(
            phrase(
                "A tournament lasts from {minutes} to {hours}.",
                minutes=in_minutes(MINUTES[0]),
                hours=hours,
            )
        )
    longest = MINUTES[-1] if terms.minutes is None else terms.minutes
    latest = longest // 2
    if not 0 <= terms.late_minutes <= latest:
        raise ImpossibleGame(
            phrase(
                "Late registration closes by half-way, so it lasts {minutes} at most.",
                minutes=in_minutes(latest),
            )
        )
    if not 0 <= terms.re_entries <= MOST_RE_ENTRIES:
        raise ImpossibleGame(
            plural_phrase(
                "A player may re-enter up to {count} time.",
                "A player may re-enter up to {count} times.",
                MOST_RE_ENTRIES,
            )
        )
    if terms.re_entries and not terms.late_minutes:
        raise ImpossibleGame(
            phrase(
                "Re-entries are taken during late registration. "
                "Give it some minutes, or leave it out."
            )
        )


def _check_own_levels(terms: Terms) -> None:
    check_levels(terms.levels)
    first = terms.levels[0] if terms.levels else None
    if first and first.big_blind + first.ante >= terms.stack:
        raise ImpossibleGame(
            phrase(
                "Level 1 would put the big blind all-in, with a starting stack of {stack}. "
                "Raise the stack, or start lower.",
                stack=terms.stack,
            )
        )


def _check_pace(terms: Terms) -> None:
    """Refuse two choices that each decide how long it lasts, since one would have to be ignored."""
    if terms.level_minutes is not None and terms.level_minutes not in LEVEL_MINUTES:
        raise ImpossibleGame(
            phrase("A level lasts from {least} to {most}.", **bounds(LEVEL_MINUTES))
        )
    timed = terms.level_minutes or any(level.minutes for level in terms.levels)
    if terms.speed != "usual" and terms.minutes:
        raise ImpossibleGame(
            phrase(
                "The {speed} speed sets how long it lasts, and so does the length. "
                "Leave one of them out.",
                speed=terms.preset.name,
            )
        )
    if terms.speed != "usual" and timed:
        raise ImpossibleGame(
            phrase(
                "The {speed} speed sets the minutes of a level, and you have given your own. "
                "Leave one of them out.",
                speed=terms.preset.name,
            )
        )
    if terms.minutes and terms.levels and timed:
        raise ImpossibleGame(
            phrase(
                "Your levels and their minutes decide how long it lasts, so leave the length out. "
                "Or leave the minutes out, and they are fitted to the length."
            )
        )
    if terms.minutes and terms.level_minutes and terms.minutes < 2 * terms.level_minutes:
        raise ImpossibleGame(
            phrase(
                "A length of {minutes} has no room for two levels of {level_minutes}. "
                "Shorten the levels, or leave the length out.",
                minutes=in_minutes(terms.minutes),
                level_minutes=in_minutes(terms.level_minutes),
            )
        )


def _check_breaks(breaks: Breaks) -> None:
    if breaks.minutes and breaks.minutes not in BREAK_MINUTES:
        raise ImpossibleGame(
            phrase("A break lasts from {least} to {most}.", **bounds(BREAK_MINUTES))
        )
    if breaks.every_minutes is not None and breaks.every_minutes not in _MINUTES_BETWEEN_BREAKS:
        raise ImpossibleGame(
            # Translators: "every 4 levels" is typed, so it stays in English.
            phrase(
                "The play between breaks lasts from {least} to {most}. "
                "To count it in levels, say so: every 4 levels.",
                **bounds(_MINUTES_BETWEEN_BREAKS),
            )
        )
    if breaks.every_levels is not None and not 1 <= breaks.every_levels <= MOST_LEVELS:
        raise ImpossibleGame(
            plural_phrase(
                "There is from 1 to {count} level between breaks.",
                "There are from 1 to {count} levels between breaks.",
                MOST_LEVELS,
            )
        )


def _check_add_on(terms: Terms) -> None:
    add_on = terms.add_on
    if add_on is None:
        return
    if not 0 <= add_on.price <= MOST_CHIPS:
        raise ImpossibleGame(
            phrase("An add-on costs from 0 to {chips}.", chips=_in_chips(MOST_CHIPS))
        )
    if not 1 <= add_on.chips <= STACKS[-1]:
        raise ImpossibleGame(
            phrase("An add-on gives from 1 to {chips}.", chips=_in_chips(STACKS[-1]))
        )
    if not terms.breaks.minutes:
        raise ImpossibleGame(
            phrase(
                "The add-on is sold at the first break, so it needs one. "
                "Allow breaks, or leave it out."
            )
        )


def _check_payouts(payouts: tuple[int, ...]) -> None:
    if not payouts:
        return
    if len(payouts) > MOST_PAID_PLACES:
        raise ImpossibleGame(
            plural_phrase(
                "Up to {count} place can be paid.",
                "Up to {count} places can be paid.",
                MOST_PAID_PLACES,
            )
        )
    _check_total(sum(payouts))
    for place, (above, share) in enumerate(pairwise(payouts), start=2):
        if share > above:  # It would pay to lose on purpose.
            raise ImpossibleGame(
                phrase(
                    "Place {place} would get {share}, which is more than the {share_above} for place "
                    "{place_above}. Give them from first place down.",
                    place=place,
                    share=percentage(share),
                    share_above=percentage(above),
                    place_above=place - 1,
                )
            )
    if payouts[-1] <= 0:
        raise ImpossibleGame(
            phrase("Place {place} would get nothing, so leave it out.", place=len(payouts))
        )


def _check_total(total: int) -> None:
    fields = {"total": percentage(total), "difference": percentage(abs(total - WHOLE_POOL))}
    if total > WHOLE_POOL:
        raise ImpossibleGame(
            phrase(
                "The payouts total {total}, and must total 100%. Take off {difference}.", **fields
            )
        )
    if total < WHOLE_POOL:
        raise ImpossibleGame(
            phrase("The payouts total {total}, and must total 100%. Add {difference}.", **fields)
        )


def _in_chips(count: int) -> Phrase:
    return plural_phrase("{count} chip", "{count} chips", count)
