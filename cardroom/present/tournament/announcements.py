"""What is announced as a tournament goes on.

What has happened is told in the past tense, so that it stays true. What is still to come has its
time of day, since a countdown does not tick on a phone.
"""

from collections.abc import Mapping, Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.tournament.changes import change_lines
from cardroom.present.tournament.phrases import ENDINGS, bold_title, span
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

_BACK_BUTTON = "I'm back"


def reminder_text(
    tournament: TournamentHandle, view: TournamentView, reminder: Reminder, markup: Markup
) -> str:
    """Remind the entrants of the start, or give the new time if the bot was offline for it."""
    name = bold_title(tournament.title, markup)
    if view.starts_at:
        when = f"at {markup.time(view.starts_at)}"
    else:
        when = f"when {markup.name(view.host)} uses {markup.command('tournament start')}"
    if reminder.delayed:
        said = f"⏰ I was offline when {name} was due. It now starts {when}."
    else:
        said = f"⏰ {name} starts {when}."
    return f"{said}\n{_price_rise_text(markup)}" if view.anyone_owes else said


def changed_lines(
    tournament: TournamentHandle, view: TournamentView, changed: Changed, markup: Markup, most: int
) -> list[str]:
    """Tell the entrants what an edit changed, and what they can do about it."""
    name = bold_title(tournament.title, markup)
    lines = [
        f"✏️ {markup.name(changed.by)} changed {name}.",
        *change_lines(changed.change, markup, most),
    ]
    if changed.refunded:
        lines.append("What you paid above the new buy-in is back in your wallet.")
    if changed.notice_from is None:
        return lines
    if view.anyone_owes:
        lines.append(_price_rise_text(markup))
    else:
        lines.append("You are still in. You can withdraw for a refund until it starts.")
    if view.starts_at is None:
        wait = f"It cannot start for {span(NOTICE_SECONDS)}, unless everyone taps Stay in."
        lines.append(markup.small(wait))
    return lines


def see_the_change_text(tournament: TournamentHandle, markup: Markup) -> str:
    """Call entrants to an edit's message, where that has no room to mention them all."""
    return f"{bold_title(tournament.title, markup)} has changed, as above."


def stay_in_label(view: TournamentView) -> str:
    return f"Stay in for {view.terms.buy_in:,}" if view.anyone_owes else "Stay in"


def removed_text(tournament: TournamentHandle, removed: Removed, markup: Markup) -> str:
    """Tell an entrant that they have been kicked out."""
    name = bold_title(tournament.title, markup)
    said = f"{markup.name(removed.by)} took you out of {name}."
    return f"{said} Your {removed.refund:,} is back in your wallet." if removed.refund else said


def left_out_text(tournament: TournamentHandle, markup: Markup) -> str:
    """Tell those who did not pay a higher price that it has begun without them."""
    return (
        f"{bold_title(tournament.title, markup)} began without you, since you had not "
        "agreed to its higher buy-in. Whatever you paid is back in your wallet."
    )


def start_asked_text(
    tournament: TournamentHandle, view: TournamentView, player: int, until: float, markup: Markup
) -> str:
    """Ask the entrants whether they agree to start before the advertised time."""
    name = bold_title(tournament.title, markup)
    return (
        f"⏰ {markup.name(player)} would like to start {name} now.\n"
        f"Every entrant must agree by {markup.time(until)}.\n"
    ) + markup.small(f"Otherwise it starts as advertised, on {markup.date(view.starts_at or 0)}.")


def held_text(
    tournament: TournamentHandle, view: TournamentView, until: float, markup: Markup
) -> str:
    """Say that play is on hold because everyone is away, and what happens if nobody returns."""
    return (
        f"⏸️ Everyone is away, so {bold_title(tournament.title, markup)} is on hold. "
        f"Tap {markup.bold(_BACK_BUTTON)} to play on. "
        f"If nobody has by {markup.time(until)}, it is settled "
        "on the stacks as they stood when someone last acted, with no season points."
    )


def no_shows_text(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> str:
    """Tell those who never turned up that they have been taken out."""
    refund = f", with your {view.terms.buy_in:,} refunded" if view.terms.buy_in else ""
    name = bold_title(tournament.title, markup)
    return f"You did not turn up for {name}, so you have been taken out of it{refund}."


def first_dm_text(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> str:
    """Tell a new player what their DMs with the bot are for."""
    name = bold_title(tournament.title, markup)
    settings = markup.command("settings")
    return f"Your cards for {name} will come here too. To stop that, use {settings} in the server."


def welcome_text(
    tournament: TournamentHandle, view: TournamentView, players: Sequence[int], markup: Markup
) -> str:
    """Call players to the table where they have been seated."""
    who = listed([markup.mention(player) for player in players])
    return f"{who}, you have been seated here for {bold_title(tournament.title, markup)}."


def farewell_lines(moving: Mapping[int, Sequence[int]], markup: Markup) -> list[str]:
    """Send players on to their new tables. `moving` has the players bound for each channel."""
    lines = []
    for channel, players in moving.items():
        who = listed([markup.mention(player) for player in players])
        lines.append(f"➡️ {who}, you have been moved to {markup.channel(channel)}.")
    return lines


def knockout_text(view: TournamentView, out: KnockedOut, markup: Markup) -> str:
    by = listed([markup.name(player) for player in out.by])
    bounty = f", for a bounty of {view.terms.bounty:,}" if view.terms.bounty else ""
    return f"💥 {_out_in(view, out.player, out.place, markup)}. Knocked out by {by}{bounty}."


def bubble_lines(
    tournament: TournamentHandle, view: TournamentView, burst: BubbleBurst, markup: Markup
) -> list[str]:
    """Announce that everyone left wins a prize, and who has just gone out."""
    name = bold_title(tournament.title, markup)
    out = (standing for standing in view.standings if standing.player in burst.out)
    return [
        f"💰 The bubble has burst in {name}: everyone left is in the prizes.",
        *(f"{_out_in(view, standing.player, standing.place, markup)}." for standing in out),
    ]


def offer_screen(
    view: TournamentView, until: float, shares: Mapping[int, int], markup: Markup
) -> Screen:
    """Put a deal to the players still in. `shares` has what each of them would get."""
    lines = [
        "End it now, and share the prizes?",
        f"Everyone must agree within {OFFER_SECONDS} seconds, by {markup.time(until)}.",
    ]
    if view.league and not view.deal_would_count:
        lines.append("A deal this early gives no season points.")
    rows = [
        (f"{shares[standing.player]:,}", f"{standing.stack:,}", short_name(standing.player, markup))
        for standing in view.still_in
    ]
    sections = [Section("Each prize, and the stack it is for", aligned(rows, markup))]
    footer = "Shares are by ICM: each stack's chances of each prize. Places go by stack."
    return Screen("🤝 A deal is on offer", lines, sections, footer)


def deal_off_text(off: DealOff, markup: Markup) -> str:
    if off.declined_by is None:
        return "The deal has lapsed, and play goes on."
    return f"{markup.name(off.declined_by)} turned the deal down, so play goes on."


def cancel_asked_text(
    tournament: TournamentHandle, view: TournamentView, player: int, until: float, markup: Markup
) -> str:
    """Ask the players still in whether they agree to cancel."""
    name = bold_title(tournament.title, markup)
    return (
        f"{markup.name(player)} asks to cancel {name}. "
        f"If every player still in uses {markup.command('tournament cancel')} by "
        f"{markup.time(until)}, it is settled by ICM, with no season points."
    )


def refund_text(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> str:
    """Announce that a tournament is called off, and that any buy-ins have gone back."""
    paid = "buy-in and add-on" if view.added_on else "buy-in"
    refunded = f" Every {paid} is back in its wallet." if view.paid_in else ""
    name = bold_title(tournament.title, markup)
    if tournament.repeats:  # Next week's card follows, with the same title.
        name = f"This week's {name}"
    return f"{name} {ENDINGS[view.ending or 'cancelled']}{refunded}"


def _price_rise_text(markup: Markup) -> str:
    return (
        f"If you entered for less, tap {markup.bold('Stay in')} to pay the difference. "
        "Otherwise you are refunded at the start, and do not play."
    )


def _out_in(view: TournamentView, player: int, place: int | None, markup: Markup) -> str:
    """Say that a player went out, in which place, and with any prize that is still to be paid."""
    text = f"{markup.bold(markup.name(player))} went out"
    if place is None:
        return text
    if sum(standing.place == place for standing in view.standings) > 1:
        return f"{text} in joint {ordinal(place)}"
    if place <= len(view.prizes) and view.phase != "over":
        more = " and a share of any add-ons" if view.prizes_may_grow else ""
        return f"{text} in {ordinal(place)}, for {view.prizes[place - 1]:,}{more} at the end"
    return f"{text} in {ordinal(place)}"
