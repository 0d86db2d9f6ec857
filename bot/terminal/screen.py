"""Tells a table as it is played, and lays it out when the player has to act."""

import asyncio
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.panel import Panel

from bot.terminal.markup import RichMarkup
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.present import table as words
from cardroom.present.commentary import event_lines
from cardroom.present.private import own_cards, own_position
from cardroom.present.results import result_lines
from cardroom.present.runout import run_out_lines
from cardroom.store.games import StoredTable
from engine.odds.runout import run_out_odds
from engine.table.news import News
from engine.views import TableView


class Screen:
    """The terminal as the card room's front end."""

    def __init__(self) -> None:
        self.console = Console(highlight=False, emoji=False)
        self.changed = asyncio.Event()
        self._hand_number = 0
        self._events_told = 0
        self._cards: object = None

    def table_changed(self, table: TableHandle, news: Sequence[News]) -> None:
        self.changed.set()

    def tournament_changed(self, tournament: TournamentHandle) -> None:
        self.changed.set()

    def table_stopped(self, server: int, table: StoredTable) -> None:
        self.changed.set()

    def check_reach(self, table_id: int, on_proof: Callable[[], None]) -> None:
        on_proof()  # The keyboard is always in reach.

    def say(self, *lines: str) -> None:
        if lines:
            self.console.print("\n".join(lines), soft_wrap=not self.console.is_terminal)

    def catch_up(self, view: TableView, markup: RichMarkup) -> None:
        """Tell whatever has happened in the hand since the last call."""
        hand = view.hand
        if hand is None:
            return
        if view.hand_number != self._hand_number:
            self._hand_number = view.hand_number
            self._events_told = 0
            self._cards = None
            self.say("", *words.heading(view, markup, f"hand {view.hand_number}"))
        events = hand.log[self._events_told :]
        self._events_told = len(hand.log)
        self.say(*(line for event in events for line in event_lines(event, view, hand, markup)))
        if hand.cards and hand.cards != self._cards and view.actor != view.viewer:
            self.say(own_cards(hand, markup))
        self._cards = hand.cards
        if events and view.stage == "run-out" and (odds := run_out_odds(hand)):
            self.say(*run_out_lines(view, hand, odds, markup))
        if events and hand.over:
            stacks = (f"{markup.name(seat.player)} {seat.stack:,}" for seat in view.seats)
            self.say(*result_lines(view, hand, markup), markup.small(words.dotted(*stacks)))

    def lay_out(self, view: TableView, markup: RichMarkup) -> None:
        """Show the whole table, and the player's choices."""
        lines = words.seat_lines(view, markup)
        if view.hand:
            lines += ["", *own_position(view.hand, markup)]
        else:
            lines += ["", ", ".join(game.key for game in view.menu)]
            lines.append(markup.small("Wild cards may follow it, as in: stud deuces"))
        self.console.print(Panel("\n".join(lines), expand=False, border_style="dim"))
        self.say(words.prompt(view, markup))
