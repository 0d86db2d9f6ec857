"""A tournament's closing message: how it ended, who won what, the highlights and the league."""

from cardroom.games.handles import TournamentHandle
from cardroom.present.markup import Markup, counted
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import ENDINGS, plain_title, some, span
from cardroom.present.tournament.places import has_winner, knockout_section, place_lines
from cardroom.present.tournament.seasons import league_section
from cardroom.store.seasons import SeasonTable
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS
from engine.tournament.views import TournamentView

_PODIUM = 3
_KNOCKOUT_LEADERS = 5


def recap_screen(
    tournament: TournamentHandle, view: TournamentView, league: SeasonTable | None, markup: Markup
) -> Screen:
    """The recap of a tournament that has results. `league` is the season with its points added.

    It has every paid place, so it may take more than one message.
    """
    if view.ending in ENDINGS:
        headline = f"It {ENDINGS[view.ending]}"
    else:
        headline = f"🏆 {markup.bold(markup.name(view.results[0].player))} wins!"
    placed = [result for result in view.results if result.prize or result.place <= _PODIUM]
    sections = [
        Section("Results", place_lines(placed, view.ending, markup)),
        knockout_section(view.results, markup, _KNOCKOUT_LEADERS),
        Section("Biggest pot", _biggest_pot(view, markup)),
    ]
    if league:
        sections.append(league_section(league, view.results, markup))
    paid = [f"{view.paid_in:,} paid to wallets"] if view.paid_in else []
    lines = [headline, *paid, _about_points(view, markup)]
    return Screen(f"🏁 {plain_title(tournament.title, markup)}", lines, sections, _totals(view))


def _biggest_pot(view: TournamentView, markup: Markup) -> list[str]:
    pot = view.biggest_pot
    if pot is None:
        return []
    first, *others = (markup.name(player) for player in pot.winners)
    lines = aligned([(f"{pot.chips:,}", first)], markup)
    if pot.hand:
        lines.append(markup.aside(pot.hand))
    if others:
        lines.append(markup.aside(f"Shared with {some(others, _PODIUM)}"))
    return lines


def _totals(view: TournamentView) -> str:
    re_entries = view.entries - len(view.results)
    return dotted(
        counted(len(view.results), "player"),
        counted(re_entries, "re-entry", "re-entries") if re_entries else "",
        counted(view.hands, "hand"),
        span(view.seconds),
    )


def _about_points(view: TournamentView, markup: Markup) -> str:
    """Say that the players scored season points, or why they did not."""
    if view.results[0].points:
        return f"Everyone scored points: {markup.command('season')}"
    if not view.league:
        return "It was not a league tournament, so it gives no season points."
    if view.ending == "deserted":
        return "A tournament that was not played out gives no season points."
    if not has_winner(view.ending):
        return "A cancelled tournament gives no season points."
    if len(view.results) < LEAST_FIELD_FOR_POINTS:
        return f"Season points take {LEAST_FIELD_FOR_POINTS} players."
    if view.ending == "deal":
        return "A deal after so little play gives no season points."
    return "Most of the field never played, so there are no season points."
