"""A tournament's card: the message with its terms and entrants, and later its standings."""

from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed
from cardroom.present import games
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup, counted
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament import add_on, pace
from cardroom.present.tournament.phrases import (
    duration,
    hold_text,
    how_to_return,
    plain_title,
    some,
    stakes,
)
from cardroom.present.tournament.rewards import league_line, prize_section
from engine.tournament.terms import Terms
from engine.tournament.views import Standing, TournamentView

_LEADERS = 5
_PRIZES = 5


def card_screen(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, most: int
) -> Screen:
    """The card as it stands: an invitation, the standings, or a line to say that it is over."""
    title = f"🏆 {plain_title(tournament.title, markup)}"
    prizes = prize_section(view, markup, min(most, _PRIZES))
    if view.phase == "registering":
        lines = [
            *_start_lines(tournament, view, markup),
            *_offer_lines(view.terms, markup),
            league_line(view),
        ]
        sections = [_entrants(view, markup, most), prizes, _format(view, markup)]
        return Screen(title, lines, sections, _small_print(view.terms))
    if view.phase == "running":
        leaders = standing_lines(view, view.still_in[: min(most, _LEADERS)], markup)
        tables = _tables(tournament, view, markup, most)
        lines = [*_progress(view, markup), league_line(view)]
        return Screen(title, lines, [Section("Leaders", leaders), prizes, tables])
    if view.ending in ("won", "deal", "deserted"):
        return Screen(title, [f"It is over, after {counted(view.hands, 'hand')}."])
    return Screen(title, ["It was cancelled."])


def own_line(
    tournament: TournamentHandle, view: TournamentView, player: int, markup: Markup
) -> str:
    """Tell a player where they stand: their place, their stack and their table."""
    own = view.standing_of(player)
    if own is None:
        return "You have not entered."
    if own.owes:
        return f"The buy-in has risen. To play, you must pay {own.owes:,} more before the start."
    if view.phase == "registering":
        return "You are registered."
    if not own.stack:
        again = " You may re-enter." if own.may_re_enter else ""
        return f"You are out, in {ordinal(own.place)}.{again}"
    table = tournament.table(own.table)
    lines = [
        f"You are {ordinal(own.place)} with {markup.bold(f'{own.stack:,}')}.",
        f"Your table: {markup.channel(table.channel_id)}" if table else "Your seat is being drawn.",
    ]
    if own.away:
        lines.append(f"You are being blinded off. {how_to_return(markup)}")
    return "\n".join(lines)


def re_entry_label(view: TournamentView) -> str:
    return f"Re-enter for {view.terms.buy_in:,}" if view.terms.buy_in else "Re-enter"


def standing_lines(
    view: TournamentView, standings: Sequence[Standing], markup: Markup
) -> list[str]:
    """These players' places and stacks, in columns."""
    rows = []
    for standing in standings:
        name = short_name(standing.player, markup)
        if standing.stack:
            figures = (f"{standing.stack:,}", _big_blinds(view, standing.stack))
            rows.append((str(standing.place), *figures, f"{name}, away" if standing.away else name))
        else:
            rows.append((str(standing.place), "out", "–", name))
    return aligned(rows, markup)


def level_stakes(view: TournamentView, level: int) -> str:
    return stakes(view.terms, view.structure.level(level)).removeprefix("blinds ")


# Before the start.


def _start_lines(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> list[str]:
    if view.starts_at:
        weekly = ", and every week" if tournament.repeats else ""
        countdown = markup.aside(f"Starts {markup.moment(view.starts_at)}{weekly}")
        return [markup.date(view.starts_at), countdown]
    lines = [f"Starts when {markup.name(view.host)} uses {markup.command('tournament start')}."]
    if view.expires_at:
        expiry = f"If that is not by {markup.date(view.expires_at)}, it is called off."
        lines.append(markup.aside(expiry))
    return lines


def _offer_lines(terms: Terms, markup: Markup) -> list[str]:
    """The game, and the price of entry."""
    lines = [dotted(games.table_games(terms.table), games.wild_note(terms.table.wild))]
    rotation = games.variant_names(terms.table)
    if len(rotation) > 1:
        lines.append(markup.aside(listed(rotation)))
    if terms.buy_in:
        lines.append(f"{markup.bold(f'{terms.buy_in:,}')} chips to enter")
    else:
        lines.append(f"{markup.bold('Free')} to enter")
    if terms.bounty:
        lines.append(markup.aside(f"Knock a player out to win {terms.bounty:,}"))
    return lines


def _entrants(view: TournamentView, markup: Markup, most: int) -> Section:
    names = [markup.name(standing.player) for standing in view.standings]
    if not names:
        return Section("Players", ["Nobody has registered."])
    lines = [some(names, most)]
    if owing := [markup.name(standing.player) for standing in view.standings if standing.owes]:
        lines.append(markup.aside(f"Yet to pay the higher buy-in: {some(owing, most)}"))
    return Section(f"{len(names)} registered", lines)


def _format(view: TournamentView, markup: Markup) -> Section:
    """How long it should last, its pace, and what can be bought after the start."""
    terms = view.terms
    lines = [
        *pace.length_lines(view, markup),
        f"{terms.stack:,} chips each, {stakes(terms, view.structure.level(0))}",
        pace.rise_line(view.structure),
    ]
    if terms.late_minutes:
        lines.append(f"Late entry for {duration(terms.late_minutes)}")
    if terms.re_entries:
        lines.append(f"{counted(terms.re_entries, 're-entry', 're-entries')} each")
    if terms.add_on:
        lines += add_on.card_lines(terms.add_on, view.structure, markup)
    return Section("Format", lines)


def _small_print(terms: Terms) -> str:
    return dotted(
        f"{terms.table.seats} a table",
        f"up to {terms.most_players} players",
        f"{terms.table.turn_seconds} s a turn",
    )


# In play.


def _progress(view: TournamentView, markup: Markup) -> list[str]:
    """Any hold, how many are left, the level, and whatever is open to the players."""
    left = view.still_in
    average = sum(standing.stack for standing in left) // len(left)
    lines = [markup.bold(hold_text(view.hold, view.hold_until, markup))] if view.hold else []
    lines += [
        f"{markup.bold(str(len(left)))} of {counted(len(view.standings), 'player')} left",
        markup.aside(f"Average stack {average:,} ({_big_blinds(view, average)})"),
        f"Level {view.level + 1}: {markup.bold(level_stakes(view, view.level))}",
    ]
    if view.level < view.structure.last_level:
        when = f" at {markup.time(view.level_ends_at)}" if view.level_ends_at else ""
        lines.append(markup.aside(f"Next {level_stakes(view, view.level + 1)}{when}"))
    if view.taking_entries:
        closing = f" until {markup.time(view.entries_close_at)}" if view.entries_close_at else ""
        price = f", for {view.terms.buy_in:,}" if view.terms.buy_in else ""
        lines.append(f"Entry is open{closing}{price}.")
    if votes := view.still_in_among(view.cancel_votes):
        lines.append(f"{votes} of {len(left)} have asked to cancel.")
    return lines


def _tables(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, most: int
) -> Section:
    tables = [tournament.table(number) for number in view.tables]
    channels = [markup.channel(table.channel_id) for table in tables if table]
    lines = channels[:most]
    if len(channels) > most:
        lines.append(f"and {len(channels) - most} more")
    return Section("Playing in", lines)


def _big_blinds(view: TournamentView, chips: int) -> str:
    """A stack in big blinds at this level, or in bets if no game has blinds."""
    count = chips // view.structure.level(view.level).big_blind
    return f"{count:,} bb" if view.terms.has_blinds else counted(count, "bet")
