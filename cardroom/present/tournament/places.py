"""A tournament's results in columns, for its recap and for looking it up later."""

from collections.abc import Sequence

from cardroom.language import number, tr, tr_plural
from cardroom.present.boards import short_name, with_medal
from cardroom.present.markup import Markup
from cardroom.present.screen import Section, aligned
from engine.table.news import Result
from engine.tournament.views import Ending


def has_winner(ending: Ending | None) -> bool:
    """Whether first place was played for or agreed on, and was not just the largest stack."""
    return ending in ("won", "deal")


def place_lines(results: Sequence[Result], ending: Ending | None, markup: Markup) -> list[str]:
    """Each player's place, prize and points. A column that would have nothing in it is left out."""
    has_prizes = any(result.prize for result in results)
    has_points = any(result.points for result in results)
    rows = []
    for result in results:
        figures = [str(result.place)]
        if has_prizes:
            figures.append(_chips(result.prize))
        if has_points:
            # Translators: Season points, in a narrow column.
            figures.append(tr_plural("{count} pts", "{count} pts", result.points))
        name = short_name(result.player, markup)
        rows.append((*figures, with_medal(name, result.place) if has_winner(ending) else name))
    return aligned(rows, markup)


def knockout_section(results: Sequence[Result], markup: Markup, most: int) -> Section:
    """Who knocked out how many, with any bounties, the most first."""
    scorers = [result for result in results if result.knockouts or result.bounties]
    scorers.sort(key=lambda result: (-result.knockouts, -result.bounties))
    has_bounties = any(result.bounties for result in scorers)
    rows = []
    for result in scorers[:most]:
        bounties = [_chips(result.bounties)] if has_bounties else []
        rows.append((str(result.knockouts), *bounties, short_name(result.player, markup)))
    lines = aligned(rows, markup)
    if len(scorers) > most:
        lines.append(
            markup.aside(tr_plural("And {count} more", "And {count} more", len(scorers) - most))
        )
    return Section(tr("Knockouts and bounties") if has_bounties else tr("Knockouts"), lines)


def _chips(amount: int) -> str:
    return number(amount) if amount else "–"
