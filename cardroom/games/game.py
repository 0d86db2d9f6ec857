"""What a runner needs from a game. `CashGame` and `TournamentGame` both provide it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Protocol, Self

from cardroom.games.computer_worker import Question
from cardroom.games.skipping import SkipHand
from cardroom.people import Person
from cardroom.store import ledger
from cardroom.store.ledger import Account, Transfer
from cardroom.store.tournaments import Listing
from engine.table.commands import Command
from engine.table.news import BoughtIn, CashedOut, News
from engine.table.state import Table
from engine.tournament.commands import TournamentCommand
from engine.views import TableView

GameCommand = Command | TournamentCommand | SkipHand


class Game(Protocol):
    """One or more tables that are stepped and stored together. It is frozen, and does no I/O."""

    @property
    def tables(self) -> tuple[Table, ...]:
        """Those that are open, and any that have closed but are still to be shown."""

    @property
    def practice(self) -> bool:
        """Its chips are make-believe, and never reach the ledger or the records."""

    @property
    def for_cash(self) -> bool:
        """Each hand counts toward its players' winnings and statistics."""

    @property
    def listing(self) -> Listing | None:
        """What the server's list of tournaments is to say of it, if it is one."""

    @property
    def finished(self) -> bool:
        """Nothing more will happen in it."""

    @property
    def deadline(self) -> float | None:
        """When the game as a whole is next due a `Tick`. Its tables have their own deadlines."""

    @property
    def waits_on_players(self) -> bool:
        """Whether that deadline ends the players' chance to do something."""

    def step(
        self, table_number: int, command: GameCommand, now: float, seed: bytes
    ) -> tuple[Self, tuple[News, ...]]:
        """The game after a command, and what happened. It raises a `Refusal` for a mistake."""

    def with_tables(self, tables: tuple[Table, ...]) -> Self:
        """The same game, with changed copies of its `tables`."""

    def check(self) -> None:
        """Raise `BrokenInvariant` if this state could not have come about."""

    def view(self, table: Table) -> TableView:
        """One of its tables, as everyone may see it."""

    def due(self, table: Table) -> float | None:
        """When a table next moves by itself, if nobody acts first."""

    def when_due(self, table: Table, rng: Random) -> Command | Question:
        """The move that it then makes: a computer player's, or the clock's.

        A move that takes long to find is left as a question, for the worker.
        """

    def players(self) -> set[int]:
        """Everyone whom the game may need to name."""

    def computer_people(self) -> list[Person]:
        """Its computer players, who are not in the database."""

    def involves(self, player: int) -> bool:
        """Whether the player has a seat, a place in the queue or chips to come from it."""

    def transfers(self, game_id: int, news: Sequence[News]) -> Iterator[Transfer]:
        """How the news of a step moves chips in the ledger."""

    def holdings(self, game_id: int) -> dict[Account, int]:
        """What the ledger must say that this game holds."""


def wallet_transfer(game_id: int, news: BoughtIn | CashedOut, reason: str) -> Transfer:
    """The move of a player's chips from their wallet to their seat in a game, or back."""
    wallet = ledger.wallet(news.player)
    seat = ledger.seat(game_id, news.player)
    if isinstance(news, BoughtIn):
        return Transfer(wallet, seat, news.amount, reason)
    return Transfer(seat, wallet, news.amount, reason)
