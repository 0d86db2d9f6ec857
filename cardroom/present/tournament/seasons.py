"""A season's standings, and its champions."""

from collections.abc import Sequence

from cardroom.present.boards import own_place_line, short_name, unplaced_line, with_medal
from cardroom.present.markup import Markup, counted
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.tournament.phrases import some
from cardroom.store.seasons import Line, PastSeason, SeasonTable
from engine.table.news import Result
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS

_JOINT_CHAMPIONS = 3


def season_screen(table: SeasonTable, reader: int, markup: Markup, most: int) -> Screen:
    """One page of a season's standings, and then the champions of up to `most` past seasons."""
    lines = [markup.aside(f"Ended on {markup.date(table.ended_at)}")] if table.ended_at else []
    if table.lines:
        lines += _standings(table, reader, markup)
    elif table.ended_at:
        lines.append("Everyone who scored in it has been taken off the leaderboards.")
    else:
        lines.append(
            f"No points yet. They come from tournaments of {LEAST_FIELD_FOR_POINTS} or more: "
            f"{markup.command('tournament create')}"
        )
    champions = [
        (f"Season {season.number}", f"{season.points:,}", _champions(season, markup))
        for season in table.past[:most]
    ]
    sections = [Section("👑 Champions", aligned(champions, markup))]
    return Screen(f"Season {table.number}", lines, sections)


def league_section(table: SeasonTable, results: Sequence[Result], markup: Markup) -> Section:
    """The top of a season's standings, with what each player has just scored in `results`."""
    scored = {result.player: f"+{result.points}" for result in results}
    rows = [
        (
            f"{line.rank:,}",
            f"{line.points:,}",
            scored.get(line.player, "–"),
            short_name(line.player, markup),
        )
        for line in table.lines
    ]
    return Section(f"The league, season {table.number}", aligned(rows, markup))


def champion_text(season: PastSeason, markup: Markup) -> str:
    names = _champions(season, markup)
    return f"👑 Season {season.number}: {names}, with {counted(season.points, 'point')}"


def _standings(table: SeasonTable, reader: int, markup: Markup) -> list[str]:
    rows = [
        (
            f"{line.rank:,}",
            f"{line.points:,}",
            _record(line),
            with_medal(short_name(line.player, markup), line.rank),
        )
        for line in table.lines
    ]
    if own := table.own:
        foot = own_place_line(own.player, own.rank, counted(own.points, "point"), markup)
    else:
        foot = unplaced_line(reader, markup)
    key = markup.aside("Points, then wins out of played")
    return [key, *aligned(rows, markup), "", foot]


def _champions(season: PastSeason, markup: Markup) -> str:
    names = [markup.bold(markup.name(player)) for player in season.champions]
    return some(names, _JOINT_CHAMPIONS)


def _record(line: Line) -> str:
    if not line.played:  # Their results were erased before final standings were kept.
        return "–"
    return f"{line.wins}/{line.played}"
