"""The Structure screen: a tournament's levels and breaks, a page at a time, and its prizes."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil

from cardroom.games.handles import TournamentHandle
from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present.boards import page_footer
from cardroom.present.markup import Markup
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
_THOUSAND = 1_000
_MILLION = 1_000_000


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
        lines.append(tr("The big blind pays the ante for the whole table."))
    elif any(level.ante for level in terms.levels):
        lines.append(tr("Everyone pays the ante, in every hand."))
    if terms.has_blinds and any(game.limit == "fixed-limit" for game in terms.table.games):
        lines.append(tr("At fixed limit, a bet is one big blind, and later two."))
    if terms.add_on and view.add_on_stage != "closed":
        lines.append(add_on.explanation(terms.add_on))
    return lines


def _level_sections(view: TournamentView, levels: range, markup: Markup) -> list[Section]:
    """The levels in columns, with each break as the heading of those that follow it."""
    columns = _columns(view)
    rows = [
        (str(level + 1), *(cell(level) for _, cell in columns), _remark(view, level, markup))
        for level in levels
    ]
    headings, *lines = aligned([("#", *(heading for heading, _ in columns), ""), *rows], markup)
    breaks = _break_headings(view, levels)
    starts = sorted({levels.start, *breaks})
    sections: list[Section] = []
    for start, end in pairwise([*starts, levels.stop]):
        shown = lines[start - levels.start : end - levels.start]
        above = [] if sections else [headings]
        sections.append(Section(breaks.get(start) or tr("Levels"), [*above, *shown]))
    return sections


def _break_headings(view: TournamentView, levels: range) -> dict[int, str]:
    """The breaks that are still to come among these levels, by the level that each precedes."""
    headings = {}
    for count, (level, minutes) in enumerate(view.structure.breaks(levels[-1]).items(), start=1):
        if level in levels and level > view.level:
            length = duration(minutes)
            if count == 1 and view.terms.add_on:
                headings[level] = tr("☕ Add-on break of {duration}", duration=length)
            else:
                headings[level] = tr("☕ Break of {duration}", duration=length)
    return headings


def _columns(view: TournamentView) -> list[tuple[str, Callable[[int], str]]]:
    """The columns that this tournament needs: each heading, and what it says of a level."""
    terms = view.terms
    structure = view.structure
    at_a_limit = any(game.limit == "fixed-limit" for game in terms.table.games)

    def table_at(level: int) -> TableConfig:
        return structure.level(level).at(terms.table)

    def blinds(level: int) -> str:
        return _figures(table_at(level).small_blind, table_at(level).big_blind)

    def bets(level: int) -> str:
        bet = table_at(level).big_blind
        return _figures(bet, 2 * bet) if at_a_limit else _figures(bet)

    def ante(level: int) -> str:
        return _figures(table_at(level).ante if terms.has_blinds else table_at(level).stud_ante)

    columns: list[tuple[str, Callable[[int], str]]] = []
    if terms.has_blinds:
        columns.append((tr_as("narrow column", "Blinds"), blinds))
    else:
        columns.append((tr_as("narrow column", "Bets"), bets))
    if not terms.has_blinds or any(level.ante for level in terms.levels):
        columns.append((tr_as("narrow column", "Ante"), ante))
    shortest, longest = pace.level_minutes(structure)
    if shortest != longest:
        # Translators: Minutes, in three letters.
        columns.append((tr_as("narrow column", "Min"), lambda n: number(structure.minutes_of(n))))
    return columns


def _figures(*amounts: int) -> str:
    """Amounts that go together. Large round ones are shortened, so that a row fits a phone."""
    if not any(amounts):
        return "–"
    for unit in (_MILLION, _THOUSAND):
        is_round = not any(amount % (unit // 10) for amount in amounts)
        if is_round and min(amounts) >= unit and max(amounts) >= _SHORTENED_FROM:
            return "/".join(_in_units(amount, unit) for amount in amounts)
    return "/".join(map(number, amounts))


def _in_units(amount: int, unit: int) -> str:
    figure = number(amount / unit, decimals=1 if amount % unit else 0)
    if unit == _MILLION:
        # Translators: Millions, as in "1.5m".
        return tr_as("narrow column", "{figure}m", figure=figure)
    # Translators: Thousands, as in "12.5k".
    return tr_as("narrow column", "{figure}k", figure=figure)


def _remark(view: TournamentView, level: int, markup: Markup) -> str:
    if view.phase != "running" or level != view.level:
        return ""
    # Translators: It marks the level that is being played.
    return markup.bold(tr_as("narrow column", "now"))


def _prizes(view: TournamentView, markup: Markup, most: int) -> Section:
    """The prizes for the field so far, and what becomes of any share that it has no place for."""
    heading, lines = prize_section(view, markup, most)
    if len(view.standings) < len(view.terms.payouts):
        lines = [
            *lines,
            markup.aside(tr("Places that nobody fills go to the others, in proportion.")),
        ]
    return Section(heading, lines)


def _small_print(view: TournamentView) -> str:
    if levels := view.terms.levels:
        sentences = [tr("After level {number} the stakes keep rising.", number=len(levels))]
        if view.terms.minutes and view.phase == "registering":
            sentences.append(tr("The minutes change as more players enter."))
        return " ".join(sentences)
    entries = max(2, view.entries)
    sentences = [
        tr_plural("The structure for {count} entry.", "The structure for {count} entries.", entries)
    ]
    if view.taking_entries:
        sentences.append(tr("Later levels and the prizes change as more players enter."))
    return " ".join(sentences)
