"""What a player is told on coming to a table, or leaving it."""

from cardroom.present.games import table_terms
from cardroom.present.table import dotted
from cardroom.present.voice import Voice
from engine.table.news import CashedOut
from engine.views import TableView


def joined_text(view: TableView, voice: Voice) -> str:
    seat = view.seat_of(view.viewer)
    if seat is None:
        return "The table has closed."
    if view.tournament:
        return f"You are back, with {seat.stack:,}."
    if seat.status == "leaving":
        return "You play out this hand, and then have to leave the table."
    text = f"You are at the table with {seat.stack:,}"
    text += f", and {seat.top_up:,} more once this hand is over." if seat.top_up else "."
    if seat.waits_for_blind:
        text += " You are dealt in when the big blind reaches you."
    elif seat.owes_blind:
        text += (
            f" You owe a big blind of {view.config.big_blind:,}, and post it next hand. To wait "
            f"for the blind instead, use {voice.command('poker sitin wait:True')}."
        )
    elif seat.position is None and view.hand:
        text += " You are dealt in from the next hand."
    return f"{text}\n{voice.small(dotted(*table_terms(view.config)))}"


def left_text(view: TableView) -> str:
    seat = view.seat_of(view.viewer)
    if seat and seat.status == "leaving":
        return "You leave when this hand ends, and your chips go home then."
    for news in reversed(view.notices):
        if isinstance(news, CashedOut) and news.player == view.viewer:
            return f"You leave the table with {news.amount:,}."
    return "You have left."
