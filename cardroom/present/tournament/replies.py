"""The private answers to the `/tournament` commands.

Most are worded from the tournament as it stands once the command has been carried out. They name
it, since a channel can have several.
"""

from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed, tr, tr_plural
from cardroom.present.markup import Markup
from cardroom.present.tournament.phrases import bold_title, how_to_return
from cardroom.present.tournament.summary import own_line
from engine.phrases import Phrase, phrase


def opened(tournament: TournamentHandle, markup: Markup) -> str:
    return tr("{tournament} is open for registration.", tournament=_name(tournament, markup))


def read_as_utc(markup: Markup) -> str:
    """Warn that a start time was read as UTC, and say how to change that."""
    return tr(
        "I read that time as UTC. An admin can set this server's own time zone with {settings}.",
        settings=markup.command("poker-admin settings"),
    )


def one_table_only(seats: int, missing: Sequence[str]) -> Phrase:
    """Say why a tournament here cannot have a thread for each table, and so is limited to one.

    `missing` has the permissions that threads would take, if the channel can have any.
    """
    if missing:
        # Translators: "players" is the option's name, which stays in English.
        return phrase(
            "I need {permissions} in this channel, to give each table a thread. An admin can "
            "allow that in its settings, or set the players option to {seats} for one table.",
            permissions=listed(map(tr, missing)),
            seats=seats,
        )
    return phrase(
        "Threads cannot be made here, so there is room for one table of {seats}. "
        "Use an ordinary text channel for more.",
        seats=seats,
    )


def entered(tournament: TournamentHandle, player: int, markup: Markup) -> str:
    """Confirm an entry, and say what comes next: the start, or where the player sits."""
    view = tournament.view()
    name = _name(tournament, markup)
    if price := view.terms.buy_in:
        said = tr(
            "You entered {tournament}, for {price} from your wallet.", tournament=name, price=price
        )
    else:
        said = tr("You entered {tournament}.", tournament=name)
    if view.phase != "registering":
        then = own_line(tournament, view, player, markup)
    elif view.starts_at:
        then = tr(
            "Entrants are pinged when it starts on {date}, and can withdraw until then.",
            date=markup.date(view.starts_at),
        )
    else:
        then = tr("Entrants are pinged when it starts, and can withdraw until then.")
    return f"{said}\n{then}"


def stayed_in(tournament: TournamentHandle, paid: int, markup: Markup) -> str:
    """Confirm an entrant's agreement to an edit, for which they have just `paid` so much."""
    name = _name(tournament, markup)
    if not paid:
        return tr("You are still in {tournament}.", tournament=name)
    return tr(
        "You are still in {tournament}, for {amount} more from your wallet.",
        tournament=name,
        amount=paid,
    )


def withdrawn(tournament: TournamentHandle, player: int, refund: int, markup: Markup) -> str:
    """Answer a player who asked to leave. Once play has begun, they stay in and are blinded off."""
    view = tournament.view()
    name = _name(tournament, markup)
    if player in view.no_shows:
        said = tr(
            "{tournament} has begun. If you make no move in it, you are taken out and refunded "
            "later.",
            tournament=name,
        )
        return f"{said} {how_to_return(markup)}"
    if view.standing_of(player):
        # Translators: A player who is blinded off keeps paying the blinds, and folds every hand.
        said = tr("{tournament} has begun, so you are blinded off.", tournament=name)
        return f"{said} {how_to_return(markup)}"
    if not refund:
        return tr("You have withdrawn from {tournament}.", tournament=name)
    return tr(
        "You have withdrawn from {tournament}, and {amount} is back in your wallet.",
        tournament=name,
        amount=refund,
    )


def started(tournament: TournamentHandle, markup: Markup) -> str:
    """Answer a request to start: it has started, or so many entrants agree so far."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.phase != "registering":
        return tr("{tournament} has started.", tournament=name)
    votes = tr_plural(
        "So far, {count} of the {total} entrants agrees to start {tournament} now.",
        "So far, {count} of the {total} entrants agree to start {tournament} now.",
        len(view.start_votes),
        total=len(view.standings),
        tournament=name,
    )
    date = markup.date(view.starts_at or 0)
    # Translators: "It takes all" means that every entrant must agree.
    otherwise = tr("It takes all, or else it starts as advertised, on {date}.", date=date)
    return f"{votes} {otherwise}"


def paused(tournament: TournamentHandle, markup: Markup) -> str:
    name = _name(tournament, markup)
    resume = markup.command("tournament resume")
    said = tr("{tournament} is paused from the end of the hands in play.", tournament=name)
    if until := tournament.view().paused_until:
        then = tr(
            "Use {resume}, or it resumes by itself at {time}.",
            resume=resume,
            time=markup.time(until),
        )
    else:
        then = tr("Use {command}.", command=resume)
    return f"{said} {then}"


def resumed(tournament: TournamentHandle, markup: Markup) -> str:
    return tr("Play resumes in {tournament}.", tournament=_name(tournament, markup))


def deal_answered(tournament: TournamentHandle, markup: Markup) -> str:
    """Say where a deal stands: made, off, or agreed to by so many."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.offer is None:
        if tournament.open:
            return tr("The deal is off, and {tournament} goes on.", tournament=name)
        return tr("{tournament} ends in a deal.", tournament=name)
    sentences = [
        tr_plural(
            "So far, {count} of {total} agrees to share the prizes of {tournament} by ICM.",
            "So far, {count} of {total} agree to share the prizes of {tournament} by ICM.",
            view.still_in_among(view.offer.agreed),
            total=len(view.still_in),
            tournament=name,
        )
    ]
    if not view.offer.until:
        sentences.append(tr("The shares go by the stacks after this hand."))
    if view.league and not view.deal_would_count:
        sentences.append(tr("A deal this early gives no season points."))
    return " ".join(sentences)


def series_question(tournament: TournamentHandle, markup: Markup) -> str:
    """Ask whether to cancel one week of a weekly tournament, or all of them."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.phase == "running":
        this_week = tr("{tournament} is in play.", tournament=name)
    elif view.starts_at:
        this_week = tr(
            "{tournament} has yet to start, on {date}.",
            tournament=name,
            date=markup.date(view.starts_at),
        )
    else:
        this_week = tr("{tournament} has yet to start.", tournament=name)
    question = tr("Cancel just that one, or every week's?")
    return f"{this_week} {question}"


def cancelled(tournament: TournamentHandle, markup: Markup) -> str:
    """Answer a request to cancel: how far it has got, and what becomes of any later weeks."""
    view = tournament.view()
    name = _name(tournament, markup)
    if view.ending is None:
        said = tr_plural(
            "So far, {count} of the {total} still in has asked to cancel {tournament}. "
            "It takes all.",
            "So far, {count} of the {total} still in have asked to cancel {tournament}. "
            "It takes all.",
            view.still_in_among(view.cancel_votes),
            total=len(view.still_in),
            tournament=name,
        )
    elif tournament.open:
        said = tr(
            "{tournament} is cancelled, from the end of the hands in play, unless they decide it.",
            tournament=name,
        )
    else:
        said = tr("{tournament} is cancelled.", tournament=name)
    if not tournament.booking.weekly:
        return said
    later = tr("Next week's goes ahead.") if tournament.repeats else tr("It no longer repeats.")
    return f"{said} {later}"


def refused(tournament: TournamentHandle, why: str, markup: Markup) -> str:
    """Put the tournament's name before the wording of a refusal."""
    # Translators: {refusal} is whole sentences. If no capital may follow a colon, use a full stop.
    return tr("{tournament}: {refusal}", tournament=_name(tournament, markup), refusal=why)


def _name(tournament: TournamentHandle, markup: Markup) -> str:
    return bold_title(tournament.title, markup)
