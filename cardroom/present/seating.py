"""What a player is told on coming to a table, sitting out, pausing it or leaving it."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardroom.language import listed, tr, tr_plural
from cardroom.present import games
from cardroom.present.deadlines import clock_text, deadline_text, length_text
from cardroom.present.markup import Markup
from engine.table.news import CashedOut
from engine.table.waits import waits_for
from engine.views import SeatView, TableView


def seat_status_text(view: TableView, seat: SeatView) -> str:
    """Tell a player who has nothing to decide how they stand, and when they are next dealt in."""
    match seat.status:
        case "away" if view.tournament:
            return tr("You are away, so your hands are folded and your blinds are paid.")
        case "away":
            return tr("You are sitting out, since your time ran out twice.")
        case "sitting out" if seat.must_agree:
            as_if_agreed = seat_status_text(view, replace(seat, must_agree=False))
            return f"{as_if_agreed}\n{_new_terms_text(view)}"
        case "sitting out" if seat.in_debt:
            # Translators: {blinds} is such as "a big blind of 20 and a small blind of 10".
            return tr(
                "You are sitting out. Coming back costs {blinds}, unless you then wait until the "
                "big blind reaches you.",
                blinds=_blinds_owed(view, seat),
            )
        case "sitting out":
            return tr("You are sitting out.")
        case "busted":
            return tr("You are out of chips.")
        case "leaving" | "gone":
            # Translators: chips "go home" from the table to their owner's balance.
            return tr("You leave when this hand ends, and your chips go home then.")
        case "ready":
            return f"{stack_text(seat)} {_next_deal_text(view, seat)}"


def stack_text(seat: SeatView) -> str:
    if seat.top_up:
        return tr(
            "You are at the table with {stack}, and {top_up} more once this hand is over.",
            stack=seat.stack,
            top_up=seat.top_up,
        )
    # Translators: {stack} is a number of chips, without the noun.
    return tr("You are at the table with {stack}.", stack=seat.stack)


def _new_terms_text(view: TableView) -> str:
    """What a player would be agreeing to, since the table may be off their screen."""
    config = view.upcoming
    terms = [games.table_games(config), games.stakes(config, None), *games.forced_terms(config)]
    if view.bomb_pot_called:
        # Translators: an item in a list of a table's terms. The next hand is a bomb pot.
        terms.append(tr("a bomb pot next"))
    terms.append(clock_text(config))
    # Translators: {terms} is such as "No-Limit Hold'em, blinds 10/20, 45 seconds a turn".
    return tr("The terms have changed: {terms}.", terms=", ".join(terms))


def _next_deal_text(view: TableView, seat: SeatView) -> str:
    if seat.player in view.yet_to_agree:
        # Translators: asks whether the player will play on, under the table's new terms.
        question = tr("Are you in?")
        return f"{_new_terms_text(view)} {question}"
    if seat.waits_for_blind:
        return tr("You are dealt in when the big blind reaches you.")
    if seat.in_debt:
        # Translators: {blinds} is such as "a big blind of 20 and a small blind of 10".
        return tr(
            "You owe {blinds}, a forced bet, to play the next hand. "
            "Or you can wait until the big blind reaches you.",
            blinds=_blinds_owed(view, seat),
        )
    if view.hand or view.stage == "changing":
        return tr("You are dealt in from the next hand.")
    return tr("Your cards will be shown here, to you alone.")


def _blinds_owed(view: TableView, seat: SeatView) -> str:
    big = tr("a big blind of {amount}", amount=view.upcoming.big_blind)
    small = tr("a small blind of {amount}", amount=view.upcoming.small_blind)
    if seat.owes_blind and seat.owes_small_blind:
        return listed([big, small])
    return big if seat.owes_blind else small


def sat_out_text(view: TableView, markup: Markup) -> str:
    sit_in = markup.command("poker sitin")
    if view.tournament:
        # Translators: the player's hands are folded, and their blinds are still paid.
        return tr("You are blinded off. {command} deals you back in.", command=sit_in)
    # Translators: {length} is such as "15 minutes".
    return tr(
        "You sit out from the next hand. {command} deals you back in, until you have been out for "
        "{length}.",
        command=sit_in,
        length=length_text(waits_for(view.config).absence),
    )


def paused_text(view: TableView, markup: Markup) -> str:
    resume = markup.command("poker resume")
    if not view.paused_until:
        return tr("No new hand is dealt until {command}.", command=resume)
    until = deadline_text(view.config, view.paused_until, markup)
    # Translators: {time} is a time of day, or a date with one.
    return tr("No new hand is dealt until {command}, or {time}.", command=resume, time=until)


def back_after_gap_text(players: Sequence[int], until: float, markup: Markup) -> str:
    """Call players back after the bot was out of reach, and say how long their clocks wait."""
    return tr_plural(
        "{names}, I was out of reach, and I am back. Play on when you are ready: your clock does "
        "not start before {time}.",
        "{names}, I was out of reach, and I am back. Play on when you are ready: your clock does "
        "not start before {time}.",
        len(players),
        names=listed([markup.mention(player) for player in players]),
        time=markup.time(until),
    )


def out_of_play_text(seat: SeatView, until: float, markup: Markup) -> str:
    """Tell a player at a slow table why they are not dealt in, and how to come back."""
    name = markup.mention(seat.player)
    if seat.status == "busted":
        why = tr(
            "{name}, you are out of chips. {command} buys more.",
            name=name,
            command=markup.command("poker join"),
        )
    elif seat.must_agree:
        why = tr(
            "{name}, the table's terms have changed, and you are sitting out. "
            "{command} deals you in on the new ones.",
            name=name,
            command=markup.command("poker sitin"),
        )
    else:
        why = tr(
            "{name}, your time ran out twice, so you are sitting out. {command} deals you back in.",
            name=name,
            command=markup.command("poker sitin"),
        )
    return f"{why} {seat_kept_text(until, markup)}"


def seat_kept_text(until: float, markup: Markup) -> str:
    return tr("Your seat is kept until {date}.", date=markup.date(until))


def left_text(view: TableView) -> str:
    """Tell the viewer that they have left and with what, or that they will after this hand."""
    seat = view.seat_of(view.viewer)
    if seat and seat.status == "leaving":
        return seat_status_text(view, seat)
    for news in reversed(view.notices):
        if isinstance(news, CashedOut) and news.player == view.viewer:
            return tr("You leave the table with {amount}.", amount=news.amount)
    # Translators: left the table.
    return tr("You have left.")
