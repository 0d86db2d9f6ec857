"""The Structure screen: a tournament's levels and breaks, a page at a time, and its prizes."""

from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise
from math import ceil

from cardroom.games.handles import TournamentHandle
from cardroom.present.boards import page_footer
from cardroom.present.markup import Markup, counted
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament import add_on, pace
from cardroom.present.tournament.phrases import duration, plain_title
from cardroom.present.tournament.rewards import prize_section
from engine.table.config import TableConfig
from engine.tournament.views import TournamentView

_MOST_ON_A_PAGE = 16
_LEVELS_BEYOND_THE_PLAN = 3
"""Play can outlast the plan."""
_SHORTENED_FROM = 10_000


def level_pages(view: TournamentView) -> list[range]:
    """The levels that are worth showing, from the present one on, in pages of about equal size."""
    structure = view.structure
    likely_end = max(int(structure.planned_levels), view.level) + _LEVELS_BEYOND_THE_PLAN
    end = min(max(likely_end, len(structure.own_levels) + 1), structure.last_level + 1)
    levels = range(view.level, end)
    size = ceil(len(levels) / ceil(len(levels) / _MOST_ON_A_PAGE))
    return [levels[first : first + size] for first in range(0, len(levels), size)]


def structure_screen(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, page: int, most: int
) -> Screen:
    """One of the `level_pages`, counting from 1. The first has the terms and the prizes too."""
    pages = level_pages(view)
    title = plain_title(tournament.title, markup)
    sections = _level_sections(view, pages[page - 1], markup)
    footer = dotted(page_footer(page, page, len(pages)), _small_print(view))
    if page > 1:
        return Screen(title, (), sections, footer)
    return Screen(title, _notes(view), [*sections, _prizes(view, markup, most)], footer)


def _notes(view: TournamentView) -> list[str]:
    """What the columns cannot say."""
    terms = view.terms
    lines = [f"{pace.rise_line(view.structure)}."]
    if any(level.big_blind_ante for level in terms.levels) and terms.has_blinds:
        lines.append("The big blind pays the ante for the whole table.")
    elif any(level.ante for level in terms.levels):
        lines.append("Everyone pays the ante, in every hand.")
    if terms.has_blinds and any(game.limit == "fixed-limit" for game in terms.table.games):
        lines.append("At fixed limit, a bet is one big blind, and later two.")
    if terms.add_on and view.add_on_stage != "closed":
        lines.append(add_on.explanation(terms.add_on))
    return lines


def _level_sections(view: TournamentView, levels: range, markup: Markup) -> list[Section]:
    """The levels in columns, with each break as the heading of those that follow it."""
    columns = _columns(view)
    rows = [
        (str(level + 1), *(cell(level) for cell in columns.values()), _remark(view, level, markup))
        for level in levels
    ]
    headings, *lines = aligned([("#", *columns, ""), *rows], markup)
    breaks = _break_headings(view, levels)
    starts = sorted({levels.start, *breaks})
    sections: list[Section] = []
    for start, end in pairwise([*starts, levels.stop]):
        shown = lines[start - levels.start : end - levels.start]
        above = [] if sections else [headings]
        sections.append(Section(breaks.get(start, "Levels"), [*above, *shown]))
    return sections


def _break_headings(view: TournamentView, levels: range) -> dict[int, str]:
    """The breaks that are still to come among these levels, by the level that each precedes."""
    headings = {}
    for count, (level, minutes) in enumerate(view.structure.breaks(levels[-1]).items(), start=1):
        if level in levels and level > view.level:
            name = "Add-on break" if count == 1 and view.terms.add_on else "Break"
            headings[level] = f"☕ {name} of {duration(minutes)}"
    return headings


def _columns(view: TournamentView) -> dict[str, Callable[[int], str]]:
    """The columns that this tournament needs: each heading, and what it says of a level."""
    terms = view.terms
    structure = view.structure

    def table_at(level: int) -> TableConfig:
        return structure.level(level).at(terms.table)

    columns: dict[str, Callable[[int], str]] = {}
    if terms.has_blinds:
        columns["Blinds"] = lambda n: _figures(table_at(n).small_blind, table_at(n).big_blind)
        if any(level.ante for level in terms.levels):
            columns["Ante"] = lambda n: _figures(table_at(n).ante)
    else:
        at_a_limit = any(game.limit == "fixed-limit" for game in terms.table.games)
        multiples = (1, 2) if at_a_limit else (1,)
        columns["Bets"] = lambda n: _figures(*(m * table_at(n).big_blind for m in multiples))
        columns["Ante"] = lambda n: _figures(table_at(n).stud_ante)
    shortest, longest = pace.level_minutes(structure)
    if shortest != longest:
        columns["Min"] = lambda n: str(structure.minutes_of(n))
    return columns


def _figures(*amounts: int) -> str:
    """Amounts that go together. Large round ones are shortened, so that a row fits a phone."""
    if not any(amounts):
        return "–"
    for unit, letter in ((1_000_000, "m"), (1_000, "k")):
        is_round = not any(amount % (unit // 10) for amount in amounts)
        if is_round and min(amounts) >= unit and max(amounts) >= _SHORTENED_FROM:
            return "/".join(f"{Decimal(amount) / unit:,}{letter}" for amount in amounts)
    return "/".join(f"{amount:,}" for amount in amounts)


def _remark(view: TournamentView, level: int, markup: Markup) -> str:
    return markup.bold("now") if view.phase == "running" and level == view.level else ""


def _prizes(view: TournamentView, markup: Markup, most: int) -> Section:
    """The prizes for the field so far, and what becomes of any share that it has no place for."""
    heading, lines = prize_section(view, markup, most)
    if len(view.standings) < len(view.terms.payouts):
        lines = [*lines, markup.aside("Places that nobody fills go to the others, in proportion.")]
    return Section(heading, lines)


def _small_print(view: TournamentView) -> str:
    if view.terms.levels:
        fitted = view.terms.minutes and view.phase == "registering"
        changing = " The minutes change as more players enter." if fitted else ""
        return f"After level {len(view.terms.levels)} the stakes keep rising.{changing}"
    field = counted(max(2, view.entries), "entry", "entries")
    changing = " Later levels and the prizes change as more players enter."
    return f"The structure for {field}.{changing if view.taking_entries else ''}"
