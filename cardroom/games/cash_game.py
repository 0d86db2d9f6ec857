"""A cash or practice table as a `Game`, and what its news means for the ledger.

A seat's account holds the player's stack as it stood when the hand began. Chips move between
seats only when a hand ends, so a game can be voided from the ledger alone.
"""

from collections.abc import Iterator, Sequence
from random import Random

from cardroom.errors import NotPractice
from cardroom.games.computer_worker import Question
from cardroom.games.computers import Computers, next_chore
from cardroom.games.game import GameCommand, wallet_transfer
from cardroom.games.skipping import SkipHand
from cardroom.people import Person
from cardroom.store import ledger
from cardroom.store.ledger import Account, Transfer
from engine.table import cash, voiding
from engine.table.commands import Abandon, Act, Command, Tick
from engine.table.dealer import chooser
from engine.table.invariants import check_table, chips_by_player
from engine.table.news import BoughtIn, CashedOut, HandEnded, News
from engine.table.state import Deal, Table, is_computer
from engine.table.turns import actor
from engine.tournament.commands import TournamentCommand
from engine.value import Value
from engine.viewing import table_view
from engine.views import TableView


class CashGame(Value, tag="cash"):
    """One table, and for practice the computers who play at it. `Game` describes its methods."""

    table: Table
    computers: Computers | None = None

    @property
    def practice(self) -> bool:
        return self.computers is not None

    @property
    def for_cash(self) -> bool:
        return not self.practice

    @property
    def tables(self) -> tuple[Table, ...]:
        return (self.table,)

    @property
    def listing(self) -> None:
        return None

    @property
    def finished(self) -> bool:
        return self.table.stage == "closed"

    @property
    def deadline(self) -> float | None:
        return None

    @property
    def waits_on_players(self) -> bool:
        return False

    def computer_people(self) -> list[Person]:
        return self.computers.people() if self.computers else []

    def players(self) -> set[int]:
        table = self.table
        tallied = (tally.player for tally in table.tallies)
        return {table.host, *tallied, *(waiter.player for waiter in table.waiting)}

    def involves(self, player: int) -> bool:
        waiting = any(waiter.player == player for waiter in self.table.waiting)
        return waiting or self.table.find(player) is not None

    def step(
        self, table_number: int, command: GameCommand, now: float, seed: bytes
    ) -> tuple["CashGame", tuple[News, ...]]:
        assert not isinstance(command, TournamentCommand)
        table = self.table
        if isinstance(command, SkipHand):
            command = self._skipping_move(command, Random(seed))
        if self.practice and command == Abandon():
            table = _without_hand_in_play(table, now)
        table, news = cash.step(table, command, now, seed)
        computers = self.computers
        if computers is None:
            return CashGame(table), news
        while chore := next_chore(table):
            table, more_news = cash.step(table, chore, now, seed)
            news += more_news
        if table.deal and HandEnded(table.number) in news:
            computers = computers.having_watched(table.deal)
        return CashGame(table, computers), news

    def with_tables(self, tables: tuple[Table, ...]) -> "CashGame":
        (table,) = tables
        return CashGame(table, self.computers)

    def view(self, table: Table) -> TableView:
        return table_view(table)

    def check(self) -> None:
        check_table(self.table)

    def due(self, table: Table) -> float | None:
        if is_computer(actor(table) or chooser(table)):
            return table.since + table.config.pace.computer
        return table.deadline

    def when_due(self, table: Table, rng: Random) -> Command | Question:
        player = actor(table) or chooser(table)
        if self.computers and player and is_computer(player):
            return self.computers.move(table, player, rng)
        return Tick(table.decision)

    def transfers(self, game_id: int, news: Sequence[News]) -> Iterator[Transfer]:
        if self.practice:
            return
        for item in news:
            match item:
                case BoughtIn():
                    yield wallet_transfer(game_id, item, "buy-in")
                case CashedOut():
                    yield wallet_transfer(game_id, item, "cash-out")
                case HandEnded() if self.table.deal:
                    yield from _hand_transfers(game_id, self.table.deal)

    def holdings(self, game_id: int) -> dict[Account, int]:
        if self.practice:
            return {}
        chips = chips_by_player(self.table)
        return {ledger.seat(game_id, player): held for player, held in chips.items() if held}

    def _skipping_move(self, skip: SkipHand, rng: Random) -> Command:
        """The move that the table would next make by itself. No computer thinks long about it."""
        if not self.practice:
            raise NotPractice
        table = self.table
        skip.check(table_view(table))
        move = self.when_due(table, rng)
        if isinstance(move, Question):
            assert table.deal is not None
            return Act(table.deal.actor, move.hurried_answer(), table.decision)
        return move


def _without_hand_in_play(table: Table, now: float) -> Table:
    """A practice hand decides nothing, so it is dropped where a real one would be timed out."""
    if table.stage != "playing" or table.deal is None:
        return table
    return voiding.take_back(table, table.deal, now)


def _hand_transfers(game_id: int, deal: Deal) -> Iterator[Transfer]:
    pot = ledger.pot(game_id)
    # Losers come first, so that the pot is never overdrawn.
    for player, net in sorted(deal.nets().items(), key=lambda item: item[1]):
        seat = ledger.seat(game_id, player)
        if net > 0:
            yield Transfer(pot, seat, net, "hand")
        else:
            yield Transfer(seat, pot, -net, "hand")
