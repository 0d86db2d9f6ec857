"""A tournament's card: the message with its terms and entrants, and later its standings."""

from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cardroom.language import listed, number, tr, tr_as, tr_plural
from cardroom.present import games, quantities
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup
from cardroom.present.ordinals import ordinal
from cardroom.present.screen import Screen, Section, aligned
from cardroom.present.table import dotted
from cardroom.present.tournament import add_on, pace
from cardroom.present.tournament.phrases import (
    duration,
    hold_text,
    how_to_return,
    plain_title,
    short_stakes,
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
        return Screen(title, lines, [Section(tr("Leaders"), leaders), prizes, tables])
    if view.ending in ("won", "deal", "deserted"):
        return Screen(title, [tr("It is over, after {hands}.", hands=quantities.hands(view.hands))])
    return Screen(title, [tr("It was cancelled.")])


def own_line(
    tournament: TournamentHandle, view: TournamentView, player: int, markup: Markup
) -> str:
    """Tell a player where they stand: their place, their stack and their table."""
    own = view.standing_of(player)
    if own is None:
        return tr("You have not entered.")
    if own.owes:
        return tr(
            "The buy-in has risen. To play, you must pay {amount} more before the start.",
            amount=own.owes,
        )
    if view.phase == "registering":
        return tr("You are registered.")
    place = ordinal(own.place)
    if not own.stack and own.may_re_enter:
        return tr("You are out, in {place}. You may re-enter.", place=place)
    if not own.stack:
        # Translators: {place} is an ordinal, such as "4th".
        return tr("You are out, in {place}.", place=place)
    # Translators: {place} is an ordinal, such as "4th", and {stack} is a number of chips.
    lines = [tr("You are {place} with {stack}.", place=place, stack=markup.bold(number(own.stack)))]
    if table := tournament.table(own.table):
        lines.append(tr("Your table: {channel}", channel=markup.channel(table.channel_id)))
    else:
        lines.append(tr("Your seat is being drawn."))
    if own.away:
        warning = tr("You are being blinded off.")
        lines.append(f"{warning} {how_to_return(markup)}")
    return "\n".join(lines)


def re_entry_label(view: TournamentView) -> str:
    if view.terms.buy_in:
        return tr_as("button", "Re-enter for {price}", price=view.terms.buy_in)
    return tr_as("button", "Re-enter")


def standing_lines(
    view: TournamentView, standings: Sequence[Standing], markup: Markup
) -> list[str]:
    """These players' places and stacks, in columns."""
    rows = []
    for standing in standings:
        name = short_name(standing.player, markup)
        if standing.stack:
            figures = (number(standing.stack), _big_blinds(view, standing.stack))
            label = tr("{name}, away", name=name) if standing.away else name
            rows.append((str(standing.place), *figures, label))
        else:
            # Translators: Knocked out. It stands in place of a player's stack.
            rows.append((str(standing.place), tr_as("narrow column", "out"), "–", name))
    return aligned(rows, markup)


def level_stakes(view: TournamentView, level: int) -> str:
    return short_stakes(view.terms, view.structure.level(level))


# Before the start.


def _start_lines(tournament: TournamentHandle, view: TournamentView, markup: Markup) -> list[str]:
    if view.starts_at:
        moment = markup.moment(view.starts_at)
        if tournament.repeats:
            # Translators: Discord writes {moment} in the reader's language, like "in 2 hours".
            countdown = tr("Starts {moment}, and every week", moment=moment)
        else:
            # Translators: Discord writes {moment} in the reader's language, like "in 2 hours".
            countdown = tr("Starts {moment}", moment=moment)
        return [markup.date(view.starts_at), markup.aside(countdown)]
    start = markup.command("tournament start")
    lines = [tr("Starts when {name} uses {start}.", name=markup.name(view.host), start=start)]
    if view.expires_at:
        # Translators: "that" is the start of the tournament.
        expiry = tr(
            "If that is not by {date}, it is called off.", date=markup.date(view.expires_at)
        )
        lines.append(markup.aside(expiry))
    return lines


def _offer_lines(terms: Terms, markup: Markup) -> list[str]:
    """The game, and the price of entry."""
    lines = [dotted(games.table_games(terms.table), games.wild_note(terms.table.wild))]
    rotation = games.variant_names(terms.table)
    if len(rotation) > 1:
        lines.append(markup.aside(listed(rotation)))
    if terms.buy_in:
        price = markup.bold(number(terms.buy_in))
        lines.append(
            tr_plural(
                "{amount} chip to enter", "{amount} chips to enter", terms.buy_in, amount=price
            )
        )
    else:
        lines.append(markup.bold(tr("Free to enter")))
    if terms.bounty:
        lines.append(markup.aside(tr("Knock a player out to win {bounty}", bounty=terms.bounty)))
    return lines


def _entrants(view: TournamentView, markup: Markup, most: int) -> Section:
    names = [markup.name(standing.player) for standing in view.standings]
    if not names:
        return Section(tr("Players"), [tr("Nobody has registered.")])
    lines = [some(names, most)]
    if owing := [markup.name(standing.player) for standing in view.standings if standing.owes]:
        lines.append(
            markup.aside(tr("Yet to pay the higher buy-in: {names}", names=some(owing, most)))
        )
    return Section(tr_plural("{count} registered", "{count} registered", len(names)), lines)


def _format(view: TournamentView, markup: Markup) -> Section:
    """How long it should last, its pace, and what can be bought after the start."""
    terms = view.terms
    opening = stakes(terms, view.structure.level(0))
    lines = [
        *pace.length_lines(view, markup),
        # Translators: What each player starts with. {stakes} is like "blinds 25/50".
        tr("{chips} each, {stakes}", chips=quantities.chips(terms.stack), stakes=opening),
        pace.rise_line(view.structure),
    ]
    if terms.late_minutes:
        lines.append(tr("Late entry for {duration}", duration=duration(terms.late_minutes)))
    if terms.re_entries:
        lines.append(
            tr_plural("{count} re-entry each", "{count} re-entries each", terms.re_entries)
        )
    if terms.add_on:
        lines += add_on.card_lines(terms.add_on, view.structure, markup)
    # Translators: A heading for a tournament's length, stacks and pace.
    return Section(tr("Format"), lines)


def _small_print(terms: Terms) -> str:
    return dotted(
        # Translators: How many sit at each table.
        tr("{seats} a table", seats=terms.table.seats),
        tr_plural("up to {count} player", "up to {count} players", terms.most_players),
        tr("{seconds} s a turn", seconds=terms.table.turn_seconds),
    )


# In play.


def _progress(view: TournamentView, markup: Markup) -> list[str]:
    """Any hold, how many are left, the level, and whatever is open to the players."""
    left = len(view.still_in)
    average = sum(standing.stack for standing in view.still_in) // left
    depth = _big_blinds(view, average)
    present = markup.bold(level_stakes(view, view.level))
    lines = [markup.bold(hold_text(view.hold, view.hold_until, markup))] if view.hold else []
    lines += [
        tr_plural(
            "{left} of {count} player left",
            "{left} of {count} players left",
            len(view.standings),
            left=markup.bold(number(left)),
        ),
        # Translators: {depth} is like "40 bb".
        markup.aside(tr("Average stack {stack} ({depth})", stack=average, depth=depth)),
        tr("Level {number}: {stakes}", number=view.level + 1, stakes=present),
    ]
    if view.level < view.structure.last_level:
        lines.append(markup.aside(_next_level(view, markup)))
    if view.taking_entries:
        lines.append(_late_entry(view, markup))
    if votes := view.still_in_among(view.cancel_votes):
        lines.append(
            tr_plural(
                "{count} of {total} has asked to cancel.",
                "{count} of {total} have asked to cancel.",
                votes,
                total=left,
            )
        )
    return lines


def _next_level(view: TournamentView, markup: Markup) -> str:
    coming = level_stakes(view, view.level + 1)
    if view.level_ends_at:
        # Translators: The next level. {stakes} is like "50/100, ante 10".
        return tr("Next {stakes} at {time}", stakes=coming, time=markup.time(view.level_ends_at))
    # Translators: The next level. {stakes} is like "50/100, ante 10".
    return tr("Next {stakes}", stakes=coming)


def _late_entry(view: TournamentView, markup: Markup) -> str:
    price = view.terms.buy_in
    time = markup.time(view.entries_close_at) if view.entries_close_at else ""
    if time and price:
        return tr("Entry is open until {time}, for {price}.", time=time, price=price)
    if time:
        return tr("Entry is open until {time}.", time=time)
    return tr("Entry is open, for {price}.", price=price) if price else tr("Entry is open.")


def _tables(
    tournament: TournamentHandle, view: TournamentView, markup: Markup, most: int
) -> Section:
    tables = [tournament.table(number) for number in view.tables]
    channels = [markup.channel(table.channel_id) for table in tables if table]
    lines = channels[:most]
    if len(channels) > most:
        lines.append(tr_plural("and {count} more", "and {count} more", len(channels) - most))
    # Translators: A heading for the channels that have a tournament's tables.
    return Section(tr("Playing in"), lines)


def _big_blinds(view: TournamentView, chips: int) -> str:
    """A stack in big blinds at this level, or in bets if no game has blinds."""
    count = chips // view.structure.level(view.level).big_blind
    if view.terms.has_blinds:
        # Translators: A stack in big blinds.
        return tr("{amount} bb", amount=count)
    # Translators: A stack, measured in bets of the present size.
    return tr_plural("{count} bet", "{count} bets", count)
