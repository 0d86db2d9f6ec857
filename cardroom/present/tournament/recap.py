"""A tournament's closing message: how it ended, who won what, and the highlights."""

from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.present.boards import short_name, with_medal
from cardroom.present.markup import Markup, counted
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import ENDINGS, plain_title, some, span
from engine.table.news import Result
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS
from engine.tournament.views import TournamentView

_PODIUM = 3
_MOST_PLACES = 10


def recap_screen(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, most: int
) -> Screen:
    """The recap of a tournament that has results."""
    most = min(most, _MOST_PLACES)
    if view.ending in ENDINGS:
        headline = f"It {ENDINGS[view.ending]}"
    else:
        headline = f"🏆 {markup.bold(markup.name(view.results[0].player))} wins!"
    sections = [
        Section("Results", _places(view, markup, most)),
        Section("Bounties", _bounties(view.results, markup, min(most, _PODIUM))),
        Section("Most knockouts", _most_knockouts(view.results, markup)),
        Section("Biggest pot", _biggest_pot(view, markup, most)),
    ]
    paid = [f"{view.paid_in:,} paid to wallets"] if view.paid_in else []
    lines = [headline, *paid, _about_points(view, markup)]
    title = f"🏁 {plain_title(tournament.game_id, view.terms, markup)}"
    return Screen(title, lines, sections, _totals(view))


def _places(view: TournamentView, markup: Markup, most: int) -> list[str]:
    """The podium and everyone else in the prizes, with their prizes and points."""
    # Medals are for a tournament that was played out, or ended in a deal.
    has_medals = view.ending in ("won", "deal")
    rows = []
    for result in view.results:
        if result.prize or result.place <= _PODIUM:
            prize = [f"{result.prize:,}"] if view.prizes else []
            points = [f"{result.points} pts"] if view.results[0].points else []
            name = short_name(result.player, markup)
            label = with_medal(name, result.place) if has_medals else name
            rows.append((str(result.place), *prize, *points, label))
    return _first_few(rows, markup, most)


def _bounties(results: Sequence[Result], markup: Markup, most: int) -> list[str]:
    best_first = sorted(results, key=lambda result: -result.bounties)
    rows = [
        (f"{result.bounties:,}", short_name(result.player, markup))
        for result in best_first
        if result.bounties
    ]
    return _first_few(rows, markup, most)


def _first_few(rows: Sequence[Sequence[str]], markup: Markup, most: int) -> list[str]:
    lines = aligned(rows[:most], markup)
    if len(rows) > most:
        lines.append(markup.aside(f"And {len(rows) - most} more"))
    return lines


def _most_knockouts(results: Sequence[Result], markup: Markup) -> list[str]:
    record = max(result.knockouts for result in results)
    if not record:
        return []
    holders = [markup.name(result.player) for result in results if result.knockouts == record]
    return aligned([(str(record), some(holders, _PODIUM))], markup)


def _biggest_pot(view: TournamentView, markup: Markup, most: int) -> list[str]:
    pot = view.biggest_pot
    if pot is None:
        return []
    first, *others = (markup.name(player) for player in pot.winners)
    lines = aligned([(f"{pot.chips:,}", first)], markup)
    if pot.hand:
        lines.append(markup.aside(pot.hand))
    if others:
        lines.append(markup.aside(f"Shared with {some(others, most)}"))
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
    if view.ending not in ("won", "deal"):
        return "A cancelled tournament gives no season points."
    if len(view.results) < LEAST_FIELD_FOR_POINTS:
        return f"Season points take {LEAST_FIELD_FOR_POINTS} players."
    if view.ending == "deal":
        return "A deal after so little play gives no season points."
    return "Most of the field never played, so there are no season points."
