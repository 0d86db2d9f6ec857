"""The private answers to `/tournament edit` and `/tournament kick`."""

from cardroom.games.handles import TournamentHandle
from cardroom.language import tr
from cardroom.present.markup import Markup
from cardroom.present.tournament.changes import change_lines, goes_alike
from cardroom.present.tournament.phrases import bold_title, span
from cardroom.services.tournament_edits import Proposal
from engine.phrases import Phrase, phrase
from engine.tournament.advert import Change, needs_notice
from engine.tournament.notice import NOTICE_SECONDS


def edited(
    tournament: TournamentHandle, proposal: Proposal, markup: Markup, most: int
) -> list[str]:
    """Say what an edit changed, for which weeks, and what that means for the entrants."""
    name = bold_title(tournament.title, markup)
    this_week = proposal.this_week
    if this_week.differs:
        lines = [
            tr("You changed {tournament}.", tournament=name),
            *change_lines(this_week, markup, most),
        ]
    elif tournament.registering:
        lines = [tr("{tournament} stays as it is this week.", tournament=name)]
    else:
        lines = [tr("{tournament} has begun, so it stays as it is this week.", tournament=name)]
    if this_week.differs and tournament.registering:
        lines += _about_the_entrants(tournament, proposal)
    if proposal.later_weeks:
        lines += _about_later_weeks(this_week, proposal.later_weeks, markup, most)
    if _left_the_league(proposal):
        lines.append(
            tr(
                "⚠️ An admin had put it in the league, and your change takes it out. "
                "They can put it back with {edit}.",
                edit=markup.command("tournament edit league:True"),
            )
        )
    return lines


def kept_to_this_week(tournament: TournamentHandle, proposal: Proposal, markup: Markup) -> str:
    assert proposal.later_weeks is not None
    return tr(
        "Your change to {tournament} is for this week alone. "
        "The series goes on as before, from {date}.",
        tournament=bold_title(tournament.title, markup),
        date=_start(proposal.later_weeks, markup),
    )


def removed(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    return tr(
        "{name} is out of {tournament}, and has been told. Whatever they paid is refunded. "
        "They cannot enter again unless you let them back.",
        name=markup.name(player),
        tournament=bold_title(tournament.title, markup),
    )


def let_back(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    return tr(
        "{name} may register for {tournament} again.",
        name=markup.name(player),
        tournament=bold_title(tournament.title, markup),
    )


def one_table_only(seats: int) -> Phrase:
    return phrase(
        "It was put on without threads, so it has room for one table of {seats}.", seats=seats
    )


def _about_the_entrants(tournament: TournamentHandle, proposal: Proposal) -> list[str]:
    view = tournament.view()
    change = proposal.this_week
    if not view.standings:
        return []
    lines = [tr("The entrants have been told.")]
    if change.after.starts_at != proposal.command.wanted.starts_at:
        lines.append(
            tr(
                "The start is put off, so that they have {duration} to withdraw.",
                duration=span(NOTICE_SECONDS),
            )
        )
    if view.anyone_owes and needs_notice(change.before, change.after):
        lines.append(
            tr("Whoever has not paid the difference by the start is refunded, and left out.")
        )
    return [" ".join(lines)]


def _about_later_weeks(this_week: Change, later: Change, markup: Markup, most: int) -> list[str]:
    if not later.differs:
        return [tr("Later weeks stay as they were.")]
    if goes_alike(this_week, later, markup):
        return [markup.bold(tr("Later weeks change too, from {date}.", date=_start(later, markup)))]
    return [markup.bold(tr("From next week:")), *change_lines(later, markup, most)]


def _left_the_league(proposal: Proposal) -> bool:
    """Whether a member's edit cost any week its place in the league, unasked."""
    command = proposal.command
    asked_to_leave = command.before.terms.league and not command.wanted.terms.league
    changes = filter(None, (proposal.this_week, proposal.later_weeks))
    left = any(change.before.terms.league and not change.after.terms.league for change in changes)
    return left and not (command.admin or asked_to_leave)


def _start(change: Change, markup: Markup) -> str:
    return markup.date(change.after.starts_at or 0)
