"""One sitting at a practice table, on a database of its own that is thrown away afterwards."""

import asyncio
import contextlib
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.terminal import keyboard
from bot.terminal.clock import PauseClock
from bot.terminal.markup import RichMarkup
from bot.terminal.screen import Screen
from cardroom.cardroom import Cardroom
from cardroom.games.computer_worker import ComputerWorker
from cardroom.games.context import GameContext, seeded_entropy
from cardroom.games.handles import TableHandle
from cardroom.games.skipping import SkipHand
from cardroom.people import Person
from cardroom.present.hints import hint_text
from cardroom.present.refusals import explain
from cardroom.present.table import introductions, tally_lines
from cardroom.present.typed import require_turn
from cardroom.store.database import Database
from engine.errors import Refusal
from engine.opponents import Level
from engine.table.commands import Close, Leave
from engine.table.config import Pace, TableConfig

_SERVER = _CHANNEL = _USER = 1
_WITH_PAUSES = Pace(result=2, street=1, computer=0.6)
_WITHOUT_PAUSES = Pace(result=0, street=0.001, computer=0)  # Any pause at all shows the odds.


def play_in_terminal(
    config: TableConfig,
    *,
    computers: int,
    level: Level,
    hands: int | None,
    watch: bool,
    pauses: bool,
    seed: int | None,
) -> None:
    """Play until so many `hands` are over, or the player leaves. With `watch`, they do not sit."""
    pace = _WITH_PAUSES if pauses else _WITHOUT_PAUSES
    # The event loop runs only between prompts, so that Ctrl-C reaches a waiting `input`.
    with TemporaryDirectory(prefix="railbird-") as folder, asyncio.Runner() as loop:
        screen = Screen()
        database = loop.run(Database.open(Path(folder, "practice.db"), durable=False))
        # A seed would not repeat its game if a slow machine could hurry a computer player.
        unhurried = ComputerWorker(patience_seconds=None)
        context = GameContext(database, PauseClock(), pace=pace, computer_worker=unhurried)
        if seed is not None:
            context.entropy = seeded_entropy(seed)
        cardroom = Cardroom(context)
        try:
            loop.run(cardroom.start(screen))
            you = None
            if not watch:
                you = loop.run(cardroom.members.identify(_SERVER, _USER, "Hero", "hero"))
            table = loop.run(
                cardroom.lobby.open_practice(_SERVER, _CHANNEL, you, config, computers, level)
            )
            _Sitting(loop, cardroom, table, screen, you).play(hands)
        finally:
            loop.run(cardroom.stop())
            loop.run(database.close())


class _Sitting:
    """Alternates between letting the table move and reading the player's moves."""

    def __init__(
        self,
        loop: asyncio.Runner,
        cardroom: Cardroom,
        table: TableHandle,
        screen: Screen,
        you: Person | None,
    ) -> None:
        self._run = loop.run
        self._cardroom = cardroom
        self._table = table
        self._screen = screen
        self._you = you
        self._viewer = you.id if you else None
        self._markup = RichMarkup(table.people)
        self._skip: SkipHand | None = None
        """For the latest hand that the player has asked not to watch."""

    def play(self, hands: int | None) -> None:
        if self._you:
            self._screen.say("You play as Hero.", self._markup.small(keyboard.HELP))
        self._screen.say(self._markup.small(introductions(self._table.view(), self._markup)))
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while self._table.open and self._next(hands):
                pass
        if not self._table.open:
            raise click.ClickException("The game was stopped by a fault.")
        self._leave()

    def _next(self, hands: int | None) -> bool:
        """Take the table one decision further. Returns whether to go on."""
        view = self._table.view(self._viewer)
        self._screen.catch_up(view, self._markup)
        seat = view.seat_of(self._viewer)
        if view.stage == "result" and view.hand_number == hands:
            return False
        if self._you and seat and seat.status == "busted":
            rebuy = self._run(self._cardroom.bank.topping_up(self._table, self._you))
            self._run(self._table.submit(rebuy))
            self._screen.say(f"You rebuy for {rebuy.amount:,}.")
        elif self._skip and self._skip.applies_to(view) and view.hand_number != hands:
            self._run(self._table.submit(self._skip))
        elif self._you and view.actor == self._viewer:
            # The table is never marked as shown, so no clock runs.
            return self._take_turn(self._you.id)
        else:
            self._run(self._let_the_table_move(view.decision))
        return True

    def _take_turn(self, player: int) -> bool:
        """Read lines until one is a move. Returns False if the player leaves instead."""
        view = self._table.view(self._viewer)
        self._screen.lay_out(view, self._markup)
        while (line := self._read()) not in keyboard.LEAVING:
            try:
                if line == "hint":
                    hand = require_turn(view)
                    hint = self._run(self._cardroom.hints.on(hand))
                    self._screen.say(hint_text(hint, hand, self._markup))
                    continue
                if line == "cards" or (line in keyboard.ASKING and view.stage == "choosing"):
                    self._screen.lay_out(view, self._markup)
                    continue
                if line in keyboard.ASKING:
                    self._screen.say(keyboard.HELP)
                    continue
                self._run(self._table.submit(keyboard.command_for(line, view)))
                if line in keyboard.SKIPPING:
                    self._skip = SkipHand(player, view.hand_number)
                return True
            except keyboard.NotAMove as advice:
                self._screen.say(str(advice))
            except Refusal as refusal:
                self._screen.say(explain(refusal, self._markup))
        return False

    def _read(self) -> str:
        line = input("> ")
        if not sys.stdin.isatty():
            click.echo()
        return keyboard.tidy(line)

    async def _let_the_table_move(self, decision: int) -> None:
        self._screen.changed.clear()
        self._table.shown(decision)
        await self._screen.changed.wait()

    def _leave(self) -> None:
        """Close the table. The hand in play is finished first, as at any other."""
        self._run(self._table.submit(Close(_USER, admin=True)))
        if self._you and self._table.open:
            self._run(self._table.submit(Leave(self._you.id)))
        while True:
            view = self._table.view(self._viewer)
            self._screen.catch_up(view, self._markup)
            if not self._table.open:
                break
            self._run(self._let_the_table_move(view.decision))
        self._screen.say("", "The table is closed.", *tally_lines(view, self._markup))
