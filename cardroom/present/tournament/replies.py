"""The private answers to the `/tournament` commands.

Most are worded from the tournament as it stands once the command has been carried out. They name
it, since a channel can have several.
"""

from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import bold_title, how_to_return
from cardroom.present.tournament.summary import own_line


def opened(tournament: TournamentHandle, markup: Markup) -> str:
    return f"{_name(tournament, markup)} is open for registration."


def read_as_utc(markup: Markup) -> str:
    """Warn that a start time was read as UTC, and say how to change that."""
    return (
        "I read that time as UTC. An admin can set this server's own time zone with "
        f"{markup.command('poker-admin settings')}."
    )


def one_table_only(seats: int, missing: Sequence[str]) -> str:
    """Say why a tournament here cannot have a thread for each table, and so is limited to one.

    `missing` has the permissions that threads would take, if the channel can have any.
    """
    if missing:
        return (
            f"I need {listed(missing)} in this channel, to give each table a thread. An admin can "
            f"allow that in its settings, or set the players option to {seats} for one table."
        )
    return (
        f"Threads cannot be made here, so there is room for one table of {seats}. "
        "Use an ordinary text channel for more."
    )


def entered(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    """Confirm an entry, and say what comes next: the start, or where the player sits."""
    view = tournament.view()
    paid = f", for {view.terms.buy_in:,} from your wallet" if view.terms.buy_in else ""
    if view.phase == "registering":
        when = f" on {markup.date(view.starts_at)}" if view.starts_at else ""
        then = f"Entrants are pinged when it starts{when}, and can withdraw until then."
    else:
        then = own_line(tournament, view, player, markup)
    return f"You entered {_name(tournament, markup)}{paid}.\n{then}"


def stayed_in(tournament: TournamentHandle, paid: int, markup: Markup) -> str:
    """Confirm an entrant's agreement to an edit, for which they have just `paid` so much."""
    said = f"You are still in {_name(tournament, markup)}"
    return f"{said}, for {paid:,} more from your wallet." if paid else f"{said}."


def withdrawn(tournament: TournamentHandle, player: int, refund: int, markup: Markup) -> str:
    """Answer a player who asked to leave. Once play has begun, they stay in and are blinded off."""
    view = tournament.view()
    name = _name(tournament, markup)
    if player in view.no_shows:
        return (
            f"{name} has begun. If you make no move in it, you are taken out and refunded later. "
            f"{how_to_return(markup)}"
        )
    if view.standing_of(player):
        return f"{name} has begun, so you are blinded off. {how_to_return(markup)}"
    refunded = f", and {refund:,} is back in your wallet" if refund else ""
    return f"You have withdrawn from {name}{refunded}."


def started(tournament: TournamentHandle, markup: Markup) -> str:
    """Answer a request to start: it has started, or so many entrants agree so far."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.phase != "registering":
        return f"{name} has started."
    return (
        f"So far, {len(view.start_votes)} of the {len(view.standings)} entrants agree to start "
        f"{name} now. It takes all, or else it starts as advertised, on "
        f"{markup.date(view.starts_at or 0)}."
    )


def paused(tournament: TournamentHandle, markup: Markup) -> str:
    until = tournament.view().paused_until
    at_the_latest = f", or it resumes by itself at {markup.time(until)}" if until else ""
    return (
        f"{_name(tournament, markup)} is paused from the end of the hands in play. Use "
        f"{markup.command('tournament resume')}{at_the_latest}."
    )


def resumed(tournament: TournamentHandle, markup: Markup) -> str:
    return f"Play resumes in {_name(tournament, markup)}."


def deal_answered(tournament: TournamentHandle, markup: Markup) -> str:
    """Say where a deal stands: made, off, or agreed to by so many."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.offer is None:
        if tournament.open:
            return f"The deal is off, and {name} goes on."
        return f"{name} ends in a deal."
    agreed = f"{view.still_in_among(view.offer.agreed)} of {len(view.still_in)}"
    stacks = "" if view.offer.until else ", on the stacks after this hand"
    forfeits_points = view.league and not view.deal_would_count
    points = " So early, it would give no season points." if forfeits_points else ""
    return f"So far, {agreed} agree to share the prizes of {name} by ICM{stacks}.{points}"


def series_question(tournament: TournamentHandle, markup: Markup) -> str:
    """Ask whether to cancel one week of a weekly tournament, or all of them."""
    view = tournament.view()
    when = f", on {markup.date(view.starts_at)}" if view.starts_at else ""
    this_week = "is in play" if view.phase == "running" else f"has yet to start{when}"
    return f"{_name(tournament, markup)} {this_week}. Cancel just that one, or every week's?"


def cancelled(tournament: TournamentHandle, markup: Markup) -> str:
    """Answer a request to cancel: how far it has got, and what becomes of any later weeks."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.ending is None:
        votes = f"{view.still_in_among(view.cancel_votes)} of the {len(view.still_in)} still in"
        said = f"So far, {votes} have asked to cancel {name}. It takes all."
    elif tournament.open:
        said = f"{name} is cancelled, from the end of the hands in play, unless they decide it."
    else:
        said = f"{name} is cancelled."
    if not tournament.booking.weekly:
        return said
    if tournament.repeats:
        return f"{said} Next week's goes ahead."
    return f"{said} It no longer repeats."


def refused(tournament: TournamentHandle, why: str, markup: Markup) -> str:
    """Put the tournament's name before the wording of a refusal."""
    return f"{_name(tournament, markup)}: {why}"


def _name(tournament: TournamentHandle, markup: Markup) -> str:
    return bold_title(tournament.title, markup)
