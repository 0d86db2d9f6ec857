"""A cash game as the runner sees it: a table, what its news means for the ledger, and any
computer players."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from cardroom.people import Person
from cardroom.store import ledger
from cardroom.store.ledger import Account, Transfer
from engine.opponents import Profile, decide
from engine.table import cash, seating
from engine.table.commands import Act, ChooseGame, Close, Command, Join, Tick, TopUp
from engine.table.dealer import chooser, menu
from engine.table.invariants import check_table, chips_by_player
from engine.table.news import BoughtIn, CashedOut, HandEnded, News
from engine.table.state import Deal, Table
from engine.table.turns import actor
from engine.value import Value
from engine.viewing import hand_view

NOBODY = 0
"""The host of a table where computers play each other."""

_COMPUTER_NAMES = (
    "Robin",
    "Wren",
    "Finch",
    "Heron",
    "Kestrel",
    "Magpie",
    "Plover",
    "Raven",
    "Swift",
)


class CashGame(Value, tag="cash"):
    table: Table
    practice: bool = False
    """Its chips are make-believe, and never reach the ledger or the records."""
    computers: tuple[int, ...] = ()
    """Their ids are negative."""

    @classmethod
    def for_practice(cls, table: Table, computers: int, now: float) -> "CashGame":
        """The computers sit down at once, but nothing is dealt before the first command."""
        ids = tuple(range(-1, -computers - 1, -1))
        for computer in ids:
            table = seating.join(table, Join(computer, table.config.usual_buy_in), now)
        return cls(replace(table, news=()), practice=True, computers=ids)

    @property
    def tables(self) -> tuple[Table, ...]:
        return (self.table,)

    @property
    def finished(self) -> bool:
        return self.table.stage == "closed"

    def computer_people(self) -> list[Person]:
        return [Person(id_, _COMPUTER_NAMES[-id_ - 1], computer=True) for id_ in self.computers]

    def players(self) -> set[int]:
        """Everyone whom the game may need to name."""
        table = self.table
        tallied = (tally.player for tally in table.tallies)
        return {table.host, *tallied, *(waiter.player for waiter in table.waiting)}

    def involves(self, player: int) -> bool:
        waiting = any(waiter.player == player for waiter in self.table.waiting)
        return waiting or self.table.find(player) is not None

    def step(
        self, table_number: int, command: Command, now: float, seed: bytes
    ) -> tuple["CashGame", tuple[News, ...]]:
        table, news = cash.step(self.table, command, now, seed)
        while self.practice and (chore := self._chore(table)):
            table, more = cash.step(table, chore, now, seed)
            news += more
        return replace(self, table=table), news

    def check(self) -> None:
        check_table(self.table)

    def due(self, table: Table) -> float | None:
        if (actor(table) or chooser(table)) in self.computers:
            return table.since + table.config.pace.computer
        return table.deadline

    def when_due(self, table: Table, rng: Random) -> Command:
        player = actor(table) or chooser(table)
        if player is None or player not in self.computers:
            return Tick(table.decision)
        if table.stage == "choosing" or table.deal is None:
            return ChooseGame(player, rng.choice(menu(table)).key, table.decision)
        view = hand_view(table.deal.hand, table.deal.position_of(player))
        return Act(player, decide(view, Profile("normal"), {}, rng).action, table.decision)

    def transfers(self, game: int, news: Sequence[News]) -> Iterator[Transfer]:
        for item in () if self.practice else news:
            match item:
                case BoughtIn(player, amount):
                    seat = ledger.seat(game, player)
                    yield Transfer(ledger.wallet(player), seat, amount, "buy-in")
                case CashedOut(player, amount):
                    seat = ledger.seat(game, player)
                    yield Transfer(seat, ledger.wallet(player), amount, "cash-out")
                case HandEnded() if self.table.deal:
                    yield from _hand_transfers(game, self.table.deal)

    def holdings(self, game: int) -> dict[Account, int]:
        """What the ledger must say that this game holds."""
        chips = {} if self.practice else chips_by_player(self.table)
        return {ledger.seat(game, player): held for player, held in chips.items() if held}

    def _chore(self, table: Table) -> Command | None:
        """Computers rebuy by themselves, and stop when the last person has left."""
        if table.closing:
            return None
        seats = [seat for _, seat in table.occupied()]
        if table.host != NOBODY and all(s.player in self.computers for s in seats):
            return Close(table.host, admin=True)
        for seat in seats if table.stage == "result" else ():
            if seat.player in self.computers and not seat.stack:
                return TopUp(seat.player, table.config.usual_buy_in)
        return None


def _hand_transfers(game: int, deal: Deal) -> Iterator[Transfer]:
    # Losers come first, so that the pot is never overdrawn.
    for player, net in sorted(deal.nets().items(), key=lambda item: item[1]):
        seat, pot = ledger.seat(game, player), ledger.pot(game)
        yield Transfer(pot, seat, net, "hand") if net > 0 else Transfer(seat, pot, -net, "hand")
