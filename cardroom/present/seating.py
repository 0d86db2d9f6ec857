"""What a player is told on coming to a table, sitting out, pausing it or leaving it."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardroom.language import listed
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
            return "You are away, so your hands are folded and your blinds are paid."
        case "away":
            return "You are sitting out, since your time ran out twice."
        case "sitting out" if seat.must_agree:
            as_if_agreed = seat_status_text(view, replace(seat, must_agree=False))
            return f"{as_if_agreed}\n{_new_terms_text(view)}"
        case "sitting out" if seat.in_debt:
            return (
                f"You are sitting out. Coming back costs {_blinds_owed(view, seat)}, unless you "
                "then wait until the big blind reaches you."
            )
        case "sitting out":
            return "You are sitting out."
        case "busted":
            return "You are out of chips."
        case "leaving" | "gone":
            return "You leave when this hand ends, and your chips go home then."
        case "ready":
            return f"{stack_text(seat)} {_next_deal_text(view, seat)}"


def stack_text(seat: SeatView) -> str:
    text = f"You are at the table with {seat.stack:,}"
    if seat.top_up:
        text += f", and {seat.top_up:,} more once this hand is over"
    return f"{text}."


def _new_terms_text(view: TableView) -> str:
    """What a player would be agreeing to, since the table may be off their screen."""
    config = view.upcoming
    terms = [games.table_games(config), games.stakes(config, None), *games.forced_terms(config)]
    if view.bomb_pot_called:
        terms.append("a bomb pot next")
    return f"The terms have changed: {', '.join([*terms, clock_text(config)])}."


def _next_deal_text(view: TableView, seat: SeatView) -> str:
    if seat.player in view.yet_to_agree:
        return f"{_new_terms_text(view)} Are you in?"
    if seat.waits_for_blind:
        return "You are dealt in when the big blind reaches you."
    if seat.in_debt:
        return (
            f"You owe {_blinds_owed(view, seat)}, a forced bet, to play the next hand. "
            "Or you can wait until the big blind reaches you."
        )
    if view.hand or view.stage == "changing":
        return "You are dealt in from the next hand."
    return "Your cards will be shown here, to you alone."


def _blinds_owed(view: TableView, seat: SeatView) -> str:
    big = f"a big blind of {view.upcoming.big_blind:,}"
    small = f"a small blind of {view.upcoming.small_blind:,}"
    if seat.owes_blind and seat.owes_small_blind:
        return f"{big} and {small}"
    return big if seat.owes_blind else small


def sat_out_text(view: TableView, markup: Markup) -> str:
    back = f"{markup.command('poker sitin')} deals you back in"
    if view.tournament:
        return f"You are blinded off. {back}."
    limit = f"until you have been out for {length_text(waits_for(view.config).absence)}"
    return f"You sit out from the next hand. {back}, {limit}."


def paused_text(view: TableView, markup: Markup) -> str:
    until = view.paused_until
    at_the_latest = f", or {deadline_text(view.config, until, markup)}" if until else ""
    return f"No new hand is dealt until {markup.command('poker resume')}{at_the_latest}."


def back_after_gap_text(players: Sequence[int], until: float, markup: Markup) -> str:
    """Call players back after the bot was out of reach, and say how long their clocks wait."""
    who = listed([markup.mention(player) for player in players])
    return (
        f"{who}, I was out of reach, and I am back. Play on when you are ready: your clock does "
        f"not start before {markup.time(until)}."
    )


def out_of_play_text(seat: SeatView, until: float, markup: Markup) -> str:
    """Tell a player at a slow table why they are not dealt in, and how to come back."""
    who = markup.mention(seat.player)
    if seat.status == "busted":
        why = f"{who}, you are out of chips. {markup.command('poker join')} buys more."
    elif seat.must_agree:
        why = (
            f"{who}, the table's terms have changed, and you are sitting out. "
            f"{markup.command('poker sitin')} deals you in on the new ones."
        )
    else:
        why = (
            f"{who}, your time ran out twice, so you are sitting out. "
            f"{markup.command('poker sitin')} deals you back in."
        )
    return f"{why} {seat_kept_text(until, markup)}"


def seat_kept_text(until: float, markup: Markup) -> str:
    return f"Your seat is kept until {markup.date(until)}."


def left_text(view: TableView) -> str:
    """Tell the viewer that they have left and with what, or that they will after this hand."""
    seat = view.seat_of(view.viewer)
    if seat and seat.status == "leaving":
        return seat_status_text(view, seat)
    for news in reversed(view.notices):
        if isinstance(news, CashedOut) and news.player == view.viewer:
            return f"You leave the table with {news.amount:,}."
    return "You have left."
