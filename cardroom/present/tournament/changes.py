"""What an edit changed, from what to what, for the entrants, the editor and the admins' log."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from cardroom.language import number, tr, tr_as, tr_phrase, tr_plural
from cardroom.present import games, quantities
from cardroom.present.markup import Markup, one_line
from cardroom.present.setting_values import ante_text, blinds_text, change_text, yes_or_no
from cardroom.present.tournament.phrases import duration, interval, share_text, some
from engine.phrases import translatable
from engine.tournament.advert import Advert, Change
from engine.tournament.levels import Level
from engine.tournament.terms import AddOn, Breaks, Terms
from engine.variants import wild_name

T = TypeVar("T")

# Translators: When a tournament starts, in a list of what an edit changed.
_START = translatable("Start")
_MOST_IN_A_LIST = 4


def differences(change: Change, markup: Markup) -> dict[str, tuple[str, str]]:
    """By the English name of each fact that differs, what it was and what it is."""
    before = _facts(change.before, change.after.terms, markup)
    after = _facts(change.after, change.before.terms, markup)
    return {name: (before[name], after[name]) for name in after if before[name] != after[name]}


def change_lines(change: Change, markup: Markup, most: int) -> list[str]:
    """A line for each of the first few differences, and the blank one that ends a list."""
    lines = [
        f"- {change_text(tr(name), old, markup.bold(new))}"
        for name, (old, new) in differences(change, markup).items()
    ]
    if len(lines) > most:
        rest = tr_plural(
            "- And {count} more: see {status}",
            "- And {count} more: see {status}",
            len(lines) - most,
            status=markup.command("tournament status"),
        )
        lines[most:] = [rest]
    return [*lines, ""]


def goes_alike(this_week: Change, later: Change, markup: Markup) -> bool:
    """Whether an edit does to later weeks just what it does to this one."""

    def new_values(change: Change) -> dict[str, str]:
        changed = differences(change, markup).items()
        return {name: new for name, (_, new) in changed if name != _START}

    return this_week.differs and later.differs and new_values(this_week) == new_values(later)


def _facts(advert: Advert, other: Terms, markup: Markup) -> dict[str, str]:
    """All that an edit can change, in words, with what matters most to an entrant first.

    A long list is given from where it differs from that of the `other` terms.
    """
    terms = advert.terms
    table = terms.table
    # Translators: The value of any setting that is off or empty: "Bounty: none → 50".
    none = tr_as("setting", "none")
    # Translators: A tournament's payouts or length are left to depend on how many enter.
    to_suit = tr_as("setting", "to suit the field")
    start = markup.date(advert.starts_at) if advert.starts_at else ""
    payouts = _excerpt(terms.payouts, other.payouts, share_text)
    levels = _excerpt(terms.levels, other.levels, _level)
    each_level = duration(terms.level_minutes) if terms.level_minutes else ""
    return {
        translatable("Buy-in"): number(terms.buy_in) if terms.buy_in else tr_as("setting", "free"),
        _START: start or tr_as("setting", "when the organiser says"),
        translatable("Counts for the league"): yes_or_no(terms.league),
        translatable("Bounty"): number(terms.bounty) if terms.bounty else none,
        translatable("Payouts"): payouts or to_suit,
        translatable("Stack"): number(terms.stack),
        translatable("Add-on"): _add_on(terms.add_on) if terms.add_on else none,
        translatable("Game"): _excerpt(table.games, other.table.games, games.game_name),
        translatable("Wild cards"): tr(wild_name(table.wild)) if table.wild else none,
        # Translators: How long a tournament should last.
        translatable("Length"): duration(terms.minutes) if terms.minutes else to_suit,
        translatable("Speed"): tr_phrase(terms.preset.name),
        translatable("Levels"): levels or tr_as("setting", "worked out"),
        # Translators: How long each level lasts.
        translatable("Each level"): each_level or tr_as("setting", "as planned"),
        translatable("Breaks"): _breaks(terms.breaks) if terms.breaks.minutes else none,
        translatable("Late entry"): duration(terms.late_minutes) if terms.late_minutes else none,
        translatable("Re-entries"): number(terms.re_entries) if terms.re_entries else none,
        translatable("Seats at a table"): number(table.seats),
        # Translators: The largest number who may enter.
        translatable("Most players"): number(terms.most_players),
        translatable("Seconds a turn"): number(table.turn_seconds),
        translatable("Name"): markup.quote(one_line(terms.name)) or none,
        translatable("Every week"): yes_or_no(advert.weekly),
    }


def _add_on(add_on: AddOn) -> str:
    return tr("{chips} for {price}", chips=quantities.chips(add_on.chips), price=add_on.price)


def _excerpt(items: Sequence[T], others: Sequence[T], word: Callable[[T], str]) -> str:
    """A few of the items, which take in the first that is not the same among the `others`."""
    pairs = zip(items, others, strict=False)
    alike = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    skipped = alike - 1 if alike >= _MOST_IN_A_LIST else 0
    shown = some([word(item) for item in items[skipped:]], _MOST_IN_A_LIST)
    if not skipped:
        return shown
    # Translators: {items} is the rest of a list of levels, payouts or games.
    return tr_plural(
        "(after the first {count}) {items}",
        "(after the first {count}) {items}",
        skipped,
        items=shown,
    )


def _level(level: Level) -> str:
    notes = []
    if level.ante:
        notes.append(ante_text(level.ante, by_big_blind=level.big_blind_ante))
    if level.minutes:
        notes.append(tr("{minutes} min", minutes=level.minutes))
    if level.break_follows and level.break_minutes:
        notes.append(tr("then a break of {minutes} min", minutes=level.break_minutes))
    elif level.break_follows:
        # Translators: A note on a tournament's level: "50/100 (20 min, then a break)".
        notes.append(tr("then a break"))
    blinds = blinds_text(level.small_blind, level.big_blind)
    return f"{blinds} ({', '.join(notes)})" if notes else blinds


def _breaks(breaks: Breaks) -> str:
    length = duration(breaks.minutes)
    if breaks.every_minutes:
        # Translators: Breaks, as in "5 minutes every hour".
        return tr(
            "{length} every {interval}", length=length, interval=interval(breaks.every_minutes)
        )
    if breaks.every_levels:
        # Translators: Breaks, as in "5 minutes every 4 levels".
        return tr_plural(
            "{length} every level",
            "{length} every {count} levels",
            breaks.every_levels,
            length=length,
        )
    return length
