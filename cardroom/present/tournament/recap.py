"""A tournament's closing message: how it ended, who won what, the highlights and the league."""

from cardroom.games.handles import TournamentHandle
from cardroom.language import number, tr
from cardroom.present import quantities
from cardroom.present.hand_words import hand_name
from cardroom.present.markup import Markup
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import plain_title, re_entries, some, span
from cardroom.present.tournament.places import has_winner, knockout_section, place_lines
from cardroom.present.tournament.seasons import league_section
from cardroom.store.seasons import SeasonTable
from engine.phrases import translatable
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS
from engine.tournament.views import Ending, TournamentView

_PODIUM = 3
_KNOCKOUT_LEADERS = 5
_WITHOUT_A_WIN: dict[Ending, str] = {
    "deal": translatable("It ends in a deal, with the prizes shared by ICM."),
    "stopped": translatable("It was cancelled in play, and is settled by ICM."),
    # Translators: The bot lost the channel that the tournament was in.
    "lost": translatable("It could no longer be shown, and is settled by ICM."),
    "deserted": translatable(
        "It was left by everyone, and is settled by ICM as it stood when someone last acted."
    ),
}


def recap_screen(
    tournament: TournamentHandle, view: TournamentView, league: SeasonTable | None, markup: Markup
) -> Screen:
    """The recap of a tournament that has results. `league` is the season with its points added.

    It has every paid place, so it may take more than one message.
    """
    if view.ending in _WITHOUT_A_WIN:
        headline = tr(_WITHOUT_A_WIN[view.ending])
    else:
        headline = tr("🏆 {name} wins!", name=markup.bold(markup.name(view.results[0].player)))
    placed = [result for result in view.results if result.prize or result.place <= _PODIUM]
    sections = [
        Section(tr("Results"), place_lines(placed, view.ending, markup)),
        knockout_section(view.results, markup, _KNOCKOUT_LEADERS),
        Section(tr("Biggest pot"), _biggest_pot(view, markup)),
    ]
    if league:
        sections.append(league_section(league, view.results, markup))
    paid = [tr("{amount} paid to wallets", amount=view.paid_in)] if view.paid_in else []
    lines = [headline, *paid, _about_points(view, markup)]
    return Screen(f"🏁 {plain_title(tournament.title, markup)}", lines, sections, _totals(view))


def _biggest_pot(view: TournamentView, markup: Markup) -> list[str]:
    pot = view.biggest_pot
    if pot is None:
        return []
    first, *others = (markup.name(player) for player in pot.winners)
    lines = aligned([(number(pot.chips), first)], markup)
    if pot.hand:
        lines.append(markup.aside(hand_name(pot.hand)))
    if others:
        lines.append(markup.aside(tr("Shared with {names}", names=some(others, _PODIUM))))
    return lines


def _totals(view: TournamentView) -> str:
    repeated = view.entries - len(view.results)
    return dotted(
        quantities.players(len(view.results)),
        re_entries(repeated) if repeated else "",
        quantities.hands(view.hands),
        span(view.seconds),
    )


def _about_points(view: TournamentView, markup: Markup) -> str:
    """Say that the players scored season points, or why they did not."""
    if view.results[0].points:
        return tr("Everyone scored points: {season}", season=markup.command("season"))
    if not view.league:
        return tr("It was not a league tournament, so it gives no season points.")
    if view.ending == "deserted":
        return tr("A tournament that was not played out gives no season points.")
    if not has_winner(view.ending):
        return tr("A cancelled tournament gives no season points.")
    if len(view.results) < LEAST_FIELD_FOR_POINTS:
        return tr(
            "Season points take {players}.", players=quantities.players(LEAST_FIELD_FOR_POINTS)
        )
    if view.ending == "deal":
        return tr("A deal after so little play gives no season points.")
    return tr("Most of the field never played, so there are no season points.")
