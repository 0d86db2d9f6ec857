"""Making `Terms` from what an organiser chose, and refusing any that cannot be played."""

from itertools import pairwise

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
from engine.tournament.terms import (
    MINUTES,
    MOST_PAID_PLACES,
    MOST_PLAYERS,
    MOST_RE_ENTRIES,
    STACKS,
    WHOLE_POOL,
    AddOn,
    Breaks,
    Speed,
    Terms,
    percentage,
    usual_late_minutes,
)

_MINUTES_BETWEEN_BREAKS = range(10, 6 * 60 + 1)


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
            # Translators: "every 4 levels" is typed, so use the words of your vocabulary.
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
                    "Place {place} would get {share}, which is more than the {share_above} "
                    "for place {place_above}. Give them from first place down.",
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
