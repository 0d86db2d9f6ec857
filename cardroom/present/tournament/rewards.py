"""What a tournament is played for, with the field as it stands: its prizes, and the league."""

from collections.abc import Sequence

from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present import quantities
from cardroom.present.markup import MEDALS, Markup
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Section, aligned
from cardroom.present.tournament.phrases import share_text, some
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS, prizes_for
from engine.tournament.views import TournamentView

_LEAST_FIELD = 2
_MOST_SHARES = 10


def prize_section(view: TournamentView, markup: Markup, most: int) -> Section:
    """The first few prizes, how far down the rest go, and any shares that the organiser set.

    Until there are enough entries to play, it has the prizes for the fewest that could.
    """
    heading = tr("Prizes so far") if view.prizes_may_grow else tr("Prizes")
    prizes = view.prizes
    if view.phase == "registering" and view.entries < _LEAST_FIELD:
        heading = tr_plural("Prizes if {count} plays", "Prizes if {count} play", _LEAST_FIELD)
        prizes = prizes_for(view.terms, _LEAST_FIELD, _LEAST_FIELD)
    if not prizes:
        return Section(tr("Prizes"), [_why_no_prizes(view), *_share_lines(view, markup)])
    # A share is true of its prize only while every one of the organiser's places is paid.
    if len(prizes) == len(view.terms.payouts):
        return Section(heading, _prize_lines(prizes, view.terms.payouts, markup, most))
    return Section(heading, [*_prize_lines(prizes, (), markup, most), *_share_lines(view, markup)])


def league_line(view: TournamentView) -> str:
    """Say whether it counts for the league, and if its field is too small for that."""
    if not view.league:
        return tr("Does not count for the league")
    if len(view.standings) >= LEAST_FIELD_FOR_POINTS:
        return tr("Counts for the league")
    if view.taking_entries and view.terms.most_players >= LEAST_FIELD_FOR_POINTS:
        return tr("Counts for the league if {least} or more play", least=LEAST_FIELD_FOR_POINTS)
    return tr(
        "No league points, with under {players}", players=quantities.players(LEAST_FIELD_FOR_POINTS)
    )


def _why_no_prizes(view: TournamentView) -> str:
    add_on = view.terms.add_on
    if add_on and add_on.price and view.add_on_stage != "closed":
        return tr("Whatever is paid for add-ons")
    return tr("Only the bounties") if view.terms.bounty else tr_as("prizes", "None")


def _prize_lines(
    prizes: Sequence[int], shares: Sequence[int], markup: Markup, most: int
) -> list[str]:
    # To say that there is one more would take the line that showing it does.
    shown = prizes if len(prizes) <= most + 1 else prizes[:most]
    rows = []
    for place, prize in enumerate(shown, start=1):
        share = [share_text(shares[place - 1])] if shares else []
        rows.append((ordinal(place), number(prize), *share, MEDALS.get(place, "")))
    lines = aligned(rows, markup)
    if len(shown) < len(prizes):
        last = ordinal(len(prizes))
        # Translators: The end of a list of prizes. {place} is an ordinal, such as "12th".
        rest = tr("And so on, down to {prize} for {place}", prize=prizes[-1], place=last)
        lines.append(markup.aside(rest))
    return lines


def _share_lines(view: TournamentView, markup: Markup) -> list[str]:
    shares = some([share_text(share) for share in view.terms.payouts], _MOST_SHARES)
    # Translators: Each place's part of the prize pool: "Shares: 50%, 30% and 20%".
    return [markup.aside(tr("Shares: {shares}", shares=shares))] if shares else []
