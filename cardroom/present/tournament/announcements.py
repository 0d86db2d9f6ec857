"""What is announced as a tournament goes on.

What has happened is told in the past tense, so that it stays true. What is still to come has its
time of day, since a countdown does not tick on a phone.
"""

from collections.abc import Mapping, Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed, number, tr, tr_as
from cardroom.present import quantities
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.tournament.changes import change_lines
from cardroom.present.tournament.phrases import bold_title, span, stay_in_name
from engine.tournament.announcements import (
    BubbleBurst,
    Changed,
    DealOff,
    KnockedOut,
    Reminder,
    Removed,
)
from engine.tournament.endings import OFFER_SECONDS
from engine.tournament.notice import NOTICE_SECONDS
from engine.tournament.views import TournamentView


def reminder_text(
    tournament: TournamentHandle, view: TournamentView, reminder: Reminder, markup: Markup
) -> str:
    """Remind the entrants of the start, or give the new time if the bot was offline for it."""
    name = bold_title(tournament.title, markup)
    said = _new_start(name, view, markup) if reminder.delayed else _start(name, view, markup)
    return f"⏰ {said}\n{_price_rise_text(markup)}" if view.anyone_owes else f"⏰ {said}"


def changed_lines(
    tournament: TournamentHandle, view: TournamentView, changed: Changed, markup: Markup, most: int
) -> list[str]:
    """Tell the entrants what an edit changed, and what they can do about it."""
    name = bold_title(tournament.title, markup)
    lines = [
        tr("✏️ {name} changed {tournament}.", name=markup.name(changed.by), tournament=name),
        *change_lines(changed.change, markup, most),
    ]
    if changed.refunded:
        lines.append(tr("What you paid above the new buy-in is back in your wallet."))
    if changed.notice_from is None:
        return lines
    if view.anyone_owes:
        lines.append(_price_rise_text(markup))
    else:
        lines.append(tr("You are still in. You can withdraw for a refund until it starts."))
    if view.starts_at is None:
        wait = tr(
            "It cannot start for {duration}, unless everyone taps {button}.",
            duration=span(NOTICE_SECONDS),
            button=stay_in_name(),
        )
        lines.append(markup.small(wait))
    return lines


def see_the_change_text(tournament: TournamentHandle, markup: Markup) -> str:
    """Call entrants to an edit's message, where that has no room to mention them all."""
    return tr(
        "{tournament} has changed, as above.", tournament=bold_title(tournament.title, markup)
    )


def stay_in_label(view: TournamentView) -> str:
    if view.anyone_owes:
        return tr_as("button", "Stay in for {price}", price=view.terms.buy_in)
    return stay_in_name()


def removed_text(tournament: TournamentHandle, removed: Removed, markup: Markup) -> str:
    """Tell an entrant that they have been kicked out."""
    name = bold_title(tournament.title, markup)
    said = tr("{name} took you out of {tournament}.", name=markup.name(removed.by), tournament=name)
    if not removed.refund:
        return said
    refund = tr("Your {amount} is back in your wallet.", amount=removed.refund)
    return f"{said} {refund}"


def left_out_text(tournament: TournamentHandle, markup: Markup) -> str:
    """Tell those who did not pay a higher price that it has begun without them."""
    return tr(
        "{tournament} began without you, since you had not agreed to its higher buy-in. "
        "Whatever you paid is back in your wallet.",
        tournament=bold_title(tournament.title, markup),
    )


def start_asked_text(
    tournament: TournamentHandle, view: TournamentView, player: int, until: float, markup: Markup
) -> str:
    """Ask the entrants whether they agree to start before the advertised time."""
    name = bold_title(tournament.title, markup)
    date = markup.date(view.starts_at or 0)
    lines = [
        tr(
            "⏰ {name} would like to start {tournament} now.",
            name=markup.name(player),
            tournament=name,
        ),
        tr("Every entrant must agree by {time}.", time=markup.time(until)),
        markup.small(tr("Otherwise it starts as advertised, on {date}.", date=date)),
    ]
    return "\n".join(lines)


def held_text(tournament: TournamentHandle, until: float, markup: Markup) -> str:
    """Say that play is on hold because everyone is away, and what happens if nobody returns."""
    button = tr_as("button", "I'm back")
    return tr(
        "⏸️ Everyone is away, so {tournament} is on hold. Tap {button} to play on. "
        "If nobody has by {time}, it is settled on the stacks as they stood when someone last "
        "acted, with no season points.",
        tournament=bold_title(tournament.title, markup),
        button=markup.bold(button),
        time=markup.time(until),
    )


def no_shows_text(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> str:
    """Tell those who never turned up that they have been taken out."""
    name = bold_title(tournament.title, markup)
    if not view.terms.buy_in:
        return tr(
            "You did not turn up for {tournament}, so you have been taken out of it.",
            tournament=name,
        )
    return tr(
        "You did not turn up for {tournament}, so you have been taken out of it, "
        "with your {amount} refunded.",
        tournament=name,
        amount=view.terms.buy_in,
    )


def waiting_for_tables_text(why: str) -> str:
    """Say that no table can be placed. `why` is in whole sentences."""
    waiting = tr("The tournament is waiting for its tables.")
    return f"{waiting} {why}"


def slow_threads_text() -> str:
    return tr(
        "Discord is slow to make threads, so some players are waiting for their tables. "
        "They will be pinged there, and the blinds do not rise until then."
    )


def first_dm_text(tournament: TournamentHandle, markup: Markup) -> str:
    """Tell a new player what their DMs with the bot are for."""
    name = bold_title(tournament.title, markup)
    settings = markup.command("settings")
    return tr(
        "Your cards for {tournament} will come here too. To stop that, use {settings} "
        "in the server.",
        tournament=name,
        settings=settings,
    )


def welcome_text(tournament: TournamentHandle, players: Sequence[int], markup: Markup) -> str:
    """Call players to the table where they have been seated."""
    who = listed([markup.mention(player) for player in players])
    name = bold_title(tournament.title, markup)
    if len(players) == 1:
        return tr("{name}, you have been seated here for {tournament}.", name=who, tournament=name)
    return tr("{names}, you have been seated here for {tournament}.", names=who, tournament=name)


def farewell_lines(moving: Mapping[int, Sequence[int]], markup: Markup) -> list[str]:
    """Send players on to their new tables. `moving` has the players bound for each channel."""
    lines = []
    for channel, players in moving.items():
        who = listed([markup.mention(player) for player in players])
        table = markup.channel(channel)
        if len(players) == 1:
            lines.append(tr("➡️ {name}, you have been moved to {channel}.", name=who, channel=table))
        else:
            lines.append(
                tr("➡️ {names}, you have been moved to {channel}.", names=who, channel=table)
            )
    return lines


def knockout_text(view: TournamentView, out: KnockedOut, markup: Markup) -> str:
    names = listed([markup.name(player) for player in out.by])
    if view.terms.bounty:
        by = tr(
            "Knocked out by {names}, for a bounty of {bounty}.",
            names=names,
            bounty=view.terms.bounty,
        )
    else:
        by = tr("Knocked out by {names}.", names=names)
    return f"💥 {_out_in(view, out.player, out.place, markup)} {by}"


def bubble_lines(
    tournament: TournamentHandle, view: TournamentView, burst: BubbleBurst, markup: Markup
) -> list[str]:
    """Announce that everyone left wins a prize, and who has just gone out."""
    name = bold_title(tournament.title, markup)
    out = (standing for standing in view.standings if standing.player in burst.out)
    return [
        tr(
            "💰 The bubble has burst in {tournament}: everyone left is in the prizes.",
            tournament=name,
        ),
        *(_out_in(view, standing.player, standing.place, markup) for standing in out),
    ]


def offer_screen(
    view: TournamentView, until: float, shares: Mapping[int, int], markup: Markup
) -> Screen:
    """Put a deal to the players still in. `shares` has what each of them would get."""
    lines = [
        tr("End it now, and share the prizes?"),
        tr(
            "Everyone must agree within {seconds}, by {time}.",
            seconds=quantities.seconds(OFFER_SECONDS),
            time=markup.time(until),
        ),
    ]
    if view.league and not view.deal_would_count:
        lines.append(tr("A deal this early gives no season points."))
    rows = [
        (
            number(shares[standing.player]),
            number(standing.stack),
            short_name(standing.player, markup),
        )
        for standing in view.still_in
    ]
    sections = [Section(tr("Each prize, and the stack it is for"), aligned(rows, markup))]
    footer = tr("Shares are by ICM: each stack's chances of each prize. Places go by stack.")
    # Translators: A deal is an agreement to end a tournament and share its prizes.
    return Screen(tr("🤝 A deal is on offer"), lines, sections, footer)


def deal_off_text(off: DealOff, markup: Markup) -> str:
    if off.declined_by is None:
        return tr("The deal has lapsed, and play goes on.")
    return tr("{name} turned the deal down, so play goes on.", name=markup.name(off.declined_by))


def cancel_asked_text(
    tournament: TournamentHandle, player: int, until: float, markup: Markup
) -> str:
    """Ask the players still in whether they agree to cancel."""
    return tr(
        "{name} asks to cancel {tournament}. If every player still in uses {cancel} by {time}, "
        "it is settled by ICM, with no season points.",
        name=markup.name(player),
        tournament=bold_title(tournament.title, markup),
        cancel=markup.command("tournament cancel"),
        time=markup.time(until),
    )


def refund_text(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> str:
    """Announce that a tournament is called off, and that any buy-ins have gone back."""
    name = bold_title(tournament.title, markup)
    if tournament.repeats:  # Next week's card follows, with the same title.
        # Translators: The subject of a sentence such as "{tournament} is cancelled."
        name = tr("This week's {tournament}", tournament=name)
    if view.ending == "too few":
        said = tr("{tournament} is cancelled, since it needs two players.", tournament=name)
    else:
        said = tr("{tournament} is cancelled.", tournament=name)
    if not view.paid_in:
        return said
    if view.added_on:
        refund = tr("Every buy-in and add-on is back in its wallet.")
    else:
        refund = tr("Every buy-in is back in its wallet.")
    return f"{said} {refund}"


def _start(name: str, view: TournamentView, markup: Markup) -> str:
    if view.starts_at:
        return tr(
            "{tournament} starts at {time}.", tournament=name, time=markup.time(view.starts_at)
        )
    return tr(
        "{tournament} starts when {name} uses {start}.",
        tournament=name,
        name=markup.name(view.host),
        start=markup.command("tournament start"),
    )


def _new_start(name: str, view: TournamentView, markup: Markup) -> str:
    if view.starts_at:
        return tr(
            "I was offline when {tournament} was due. It now starts at {time}.",
            tournament=name,
            time=markup.time(view.starts_at),
        )
    return tr(
        "I was offline when {tournament} was due. It now starts when {name} uses {start}.",
        tournament=name,
        name=markup.name(view.host),
        start=markup.command("tournament start"),
    )


def _price_rise_text(markup: Markup) -> str:
    return tr(
        "If you entered for less, tap {button} to pay the difference. "
        "Otherwise you are refunded at the start, and do not play.",
        button=markup.bold(stay_in_name()),
    )


def _out_in(view: TournamentView, player: int, place: int | None, markup: Markup) -> str:
    """Say that a player went out, in which place, and with any prize that is still to be paid."""
    name = markup.bold(markup.name(player))
    if place is None:
        # Translators: Was knocked out of a tournament.
        return tr("{name} went out.", name=name)
    nth = ordinal(place)
    if sum(standing.place == place for standing in view.standings) > 1:
        # Translators: {place} is an ordinal, such as "4th". Another player shares it.
        return tr("{name} went out in joint {place}.", name=name, place=nth)
    if place > len(view.prizes) or view.phase == "over":
        # Translators: {place} is an ordinal, such as "4th".
        return tr("{name} went out in {place}.", name=name, place=nth)
    prize = view.prizes[place - 1]
    if view.prizes_may_grow:
        return tr(
            "{name} went out in {place}, for {prize} and a share of any add-ons at the end.",
            name=name,
            place=nth,
            prize=prize,
        )
    # Translators: {place} is like "4th". The prize is paid when the tournament ends.
    return tr(
        "{name} went out in {place}, for {prize} at the end.", name=name, place=nth, prize=prize
    )
