"""What an edit changed, from what to what, for the entrants, the editor and the admins' log."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from msgspec.structs import replace

from cardroom.present import games
from cardroom.present.markup import Markup, counted, one_line
from cardroom.present.tournament.phrases import duration, some
from cardroom.services.tournament_edits import Proposal
from cardroom.store import admin_log
from engine.tournament.advert import Advert, Change
from engine.tournament.levels import Level
from engine.tournament.terms import Breaks, Terms, percentage
from engine.variants import wild_name

T = TypeVar("T")

_START = "Start"
_MOST_IN_A_LIST = 4


def differences(change: Change, markup: Markup) -> dict[str, tuple[str, str]]:
    """By the name of each fact that differs, what it was and what it is."""
    before = _facts(change.before, change.after.terms, markup)
    after = _facts(change.after, change.before.terms, markup)
    return {name: (before[name], after[name]) for name in after if before[name] != after[name]}


def change_lines(change: Change, markup: Markup, most: int) -> list[str]:
    """A line for each of the first few differences, and the blank one that ends a list."""
    lines = [
        f"- {name}: {old} → {markup.bold(new)}"
        for name, (old, new) in differences(change, markup).items()
    ]
    if len(lines) > most:
        rest = f"- And {len(lines) - most} more: see {markup.command('tournament status')}"
        lines[most:] = [rest]
    return [*lines, ""]


def goes_alike(this_week: Change, later: Change, markup: Markup) -> bool:
    """Whether an edit does to later weeks just what it does to this one."""

    def new_values(change: Change) -> dict[str, str]:
        changed = differences(change, markup).items()
        return {name: new for name, (_, new) in changed if name != _START}

    return this_week.differs and later.differs and new_values(this_week) == new_values(later)


def logged_changes(proposal: Proposal, markup: Markup) -> list[admin_log.Change]:
    """An edit's differences, as the admins' log stores them. Only a time is marked up."""
    logged = _logged(proposal.this_week, markup)
    later = proposal.later_weeks
    if later and goes_alike(proposal.this_week, later, markup):
        logged.append(admin_log.Change("Later weeks", "as they were", "the same change"))
    elif later:
        logged += [replace(c, what=f"{c.what}, from next week") for c in _logged(later, markup)]
    return logged


def _logged(change: Change, markup: Markup) -> list[admin_log.Change]:
    values = differences(change, Markup())
    if _START in values:
        values[_START] = differences(change, markup)[_START]
    return [admin_log.Change(name, *pair, name == _START) for name, pair in values.items()]


def _facts(advert: Advert, other: Terms, markup: Markup) -> dict[str, str]:
    """All that an edit can change, in words, with what matters most to an entrant first.

    A long list is given from where it differs from that of the `other` terms.
    """
    terms = advert.terms
    table = terms.table
    add_on = terms.add_on
    return {
        "Buy-in": f"{terms.buy_in:,}" if terms.buy_in else "free",
        _START: markup.date(advert.starts_at) if advert.starts_at else "when the organiser says",
        "Counts for the league": "yes" if terms.league else "no",
        "Bounty": f"{terms.bounty:,}" if terms.bounty else "none",
        "Payouts": _excerpt(terms.payouts, other.payouts, percentage) or "to suit the field",
        "Stack": f"{terms.stack:,}",
        "Add-on": f"{add_on.chips:,} chips for {add_on.price:,}" if add_on else "none",
        "Game": _excerpt(table.games, other.table.games, games.game_name),
        "Wild cards": wild_name(table.wild) if table.wild else "none",
        "Length": duration(terms.minutes) if terms.minutes else "to suit the field",
        "Speed": terms.speed,
        "Levels": _excerpt(terms.levels, other.levels, _level) or "worked out",
        "Each level": duration(terms.level_minutes) if terms.level_minutes else "as planned",
        "Breaks": _breaks(terms.breaks),
        "Late entry": duration(terms.late_minutes) if terms.late_minutes else "none",
        "Re-entries": str(terms.re_entries or "none"),
        "Seats at a table": str(table.seats),
        "Most players": str(terms.most_players),
        "Seconds a turn": str(table.turn_seconds),
        "Name": markup.quote(one_line(terms.name)) or "none",
        "Every week": "yes" if advert.weekly else "no",
    }


def _excerpt(items: Sequence[T], others: Sequence[T], word: Callable[[T], str]) -> str:
    """A few of the items, which take in the first that is not the same among the `others`."""
    pairs = zip(items, others, strict=False)
    alike = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    skipped = alike - 1 if alike >= _MOST_IN_A_LIST else 0
    shown = some([word(item) for item in items[skipped:]], _MOST_IN_A_LIST)
    return f"(after the first {skipped}) {shown}" if skipped else shown


def _level(level: Level) -> str:
    notes = []
    if level.ante:
        notes.append(f"{'big-blind ante' if level.big_blind_ante else 'ante'} {level.ante:,}")
    if level.minutes:
        notes.append(f"{level.minutes} min")
    if level.break_follows:
        length = f" of {level.break_minutes} min" if level.break_minutes else ""
        notes.append(f"then a break{length}")
    blinds = f"{level.small_blind:,}/{level.big_blind:,}"
    return f"{blinds} ({', '.join(notes)})" if notes else blinds


def _breaks(breaks: Breaks) -> str:
    if not breaks.minutes:
        return "none"
    if breaks.every_minutes:
        return f"{duration(breaks.minutes)} every {duration(breaks.every_minutes)}"
    if breaks.every_levels:
        return f"{duration(breaks.minutes)} every {counted(breaks.every_levels, 'level')}"
    return duration(breaks.minutes)
