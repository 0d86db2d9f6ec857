"""A season's standings, and its champions."""

from collections.abc import Sequence

from cardroom.language import number, tr, tr_plural
from cardroom.present.boards import own_place_line, short_name, unplaced_line, with_medal
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.tournament.phrases import some
from cardroom.store.seasons import Line, PastSeason, SeasonTable
from engine.table.news import Result
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS

_JOINT_CHAMPIONS = 3


def season_screen(table: SeasonTable, reader: int, markup: Markup, most: int) -> Screen:
    """One page of a season's standings, and then the champions of up to `most` past seasons."""
    lines = []
    if table.ended_at:
        # Translators: It is a season that ended.
        lines.append(markup.aside(tr("Ended on {date}", date=markup.date(table.ended_at))))
    if table.lines:
        lines += _standings(table, reader, markup)
    elif table.ended_at:
        lines.append(tr("Everyone who scored in it has been taken off the leaderboards."))
    else:
        lines.append(
            # Translators: {least} is a number of players, and {create} is a command.
            tr(
                "No points yet. They come from tournaments of {least} or more: {create}",
                least=LEAST_FIELD_FOR_POINTS,
                create=markup.command("tournament create"),
            )
        )
    champions = [
        (_season(season.number), number(season.points), _champions(season, markup))
        for season in table.past[:most]
    ]
    sections = [Section(tr("👑 Champions"), aligned(champions, markup))]
    return Screen(_season(table.number), lines, sections)


def league_section(table: SeasonTable, results: Sequence[Result], markup: Markup) -> Section:
    """The top of a season's standings, with what each player has just scored in `results`."""
    scored = {result.player: f"+{result.points}" for result in results}
    rows = [
        (
            number(line.rank),
            number(line.points),
            scored.get(line.player, "–"),
            short_name(line.player, markup),
        )
        for line in table.lines
    ]
    return Section(tr("The league, season {number}", number=table.number), aligned(rows, markup))


def champion_text(season: PastSeason, markup: Markup) -> str:
    return tr(
        "👑 Season {number}: {names}, with {points}",
        number=season.number,
        names=_champions(season, markup),
        points=_points(season.points),
    )


def _standings(table: SeasonTable, reader: int, markup: Markup) -> list[str]:
    rows = [
        (
            number(line.rank),
            number(line.points),
            _record(line),
            with_medal(short_name(line.player, markup), line.rank),
        )
        for line in table.lines
    ]
    if own := table.own:
        foot = own_place_line(own.player, own.rank, _points(own.points), markup)
    else:
        foot = unplaced_line(reader, markup)
    # Translators: The key to two columns, such as "120  2/5", of points and of tournaments.
    key = markup.aside(tr("Points, then wins out of played"))
    return [key, *aligned(rows, markup), "", foot]


def _season(season: int) -> str:
    return tr("Season {number}", number=season)


def _points(count: int) -> str:
    return tr_plural("{count} point", "{count} points", count)


def _champions(season: PastSeason, markup: Markup) -> str:
    names = [markup.bold(markup.name(player)) for player in season.champions]
    return some(names, _JOINT_CHAMPIONS)


def _record(line: Line) -> str:
    if not line.played:  # Their results were erased before final standings were kept.
        return "–"
    return f"{line.wins}/{line.played}"
