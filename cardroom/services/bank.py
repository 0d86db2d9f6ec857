"""Players' chips: wallets, the daily allowance, leaderboards, and what to bring to a table."""

from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from cardroom.errors import DailyClaimed, DailyIsOff, TooPoor
from cardroom.games.context import GameContext
from cardroom.games.handles import TableHandle
from cardroom.language.vocabulary import read_chips
from cardroom.people import People, Person
from cardroom.store import leaderboards, ledger, players, servers, standings
from cardroom.store.database import Connection
from cardroom.store.leaderboards import Leaderboard, Measure
from cardroom.store.ledger import MINT, Transfer
from cardroom.store.standings import Period
from engine.table.commands import Command, Join, SitIn, TopUp
from engine.table.config import TableConfig
from engine.table.errors import AlreadySeated, HasAStack, NotSeated, TopUpTooLarge
from engine.tournament.errors import CashTablesOnly

DAY_SECONDS = 24 * 60 * 60


class Balance(NamedTuple):
    """A player's chips, in and out of games, and what they have won at play."""

    wallet: int
    in_play: int
    winnings: int


class Daily(NamedTuple):
    """A daily allowance that has been collected, and the wallet with it in."""

    amount: int
    wallet: int
    next_at: float


def day_of(now: float) -> str:
    """The date in UTC, by which the daily allowance goes."""
    return datetime.fromtimestamp(now, UTC).date().isoformat()


class Bank:
    """Reads wallets, pays the daily allowance, and works out buy-ins.

    A buy-in is only worked out here. Its chips move when a table accepts the command.
    """

    def __init__(self, context: GameContext) -> None:
        self._context = context

    async def wallet(self, server: int, player: int) -> int:
        wallet, _ = await ledger.wallet_and_total(self._context.database.reader, server, player)
        return wallet

    async def balance(self, server: int, player: int) -> Balance:
        reader = self._context.database.reader
        wallet, total = await ledger.wallet_and_total(reader, server, player)
        winnings = await standings.winnings(reader, server, player)
        return Balance(wallet, total - wallet, winnings)

    async def claim_daily(self, server: int, player: int) -> Daily:
        """Pay the daily allowance, once for each day in UTC."""
        now = self._context.clock.now()
        next_at = (now // DAY_SECONDS + 1) * DAY_SECONDS

        async def claim(db: Connection) -> Daily:
            amount = (await servers.settings(db, server)).daily_chips
            if not amount:
                raise DailyIsOff
            await players.check_not_banned(db, player)
            if not await players.take_daily(db, player, day_of(now)):
                raise DailyClaimed(next_at)
            transfer = Transfer(MINT, ledger.wallet(player), amount, "daily")
            await ledger.post(db, server, f"daily {player} {day_of(now)}", [transfer], now)
            wallet, _ = await ledger.wallet_and_total(db, server, player)
            return Daily(amount, wallet, next_at)

        return await self._context.database.write(claim)

    async def leaderboard(
        self, server: int, player: int, measure: Measure, period: Period, page: int
    ) -> tuple[Leaderboard, People]:
        """One page of a leaderboard with this player's own place, and the people on it."""
        reader = self._context.database.reader
        now = self._context.clock.now()
        board = await leaderboards.leaderboard(reader, server, player, measure, period, page, now)
        named = [player, *(entry.player for entry in board.entries)]
        return board, await players.load(reader, named)

    async def buy_in(
        self,
        server: int,
        person: Person,
        config: TableConfig,
        typed: str | None,
        *,
        practice: bool,
        at_least: int = 0,
    ) -> int:
        """The chips to sit down with: as typed, or else what the wallet has of the usual."""
        if typed:
            return read_chips(typed, config.big_blind)
        usual = max(config.usual_buy_in, at_least)
        if practice:
            return usual
        wallet = await self.wallet(server, person.id)
        if wallet < config.min_buy_in:
            raise TooPoor(wallet, config.min_buy_in)
        return min(wallet, usual)

    async def joining(
        self, table: TableHandle, person: Person, typed: str | None = None, *, wait: bool = False
    ) -> Command:
        """The command that gets this person dealt in: sitting down, coming back or rebuying."""
        view = table.view()
        seat = view.seat_of(person.id)
        if view.tournament:
            if seat is None or seat.status == "busted" or typed:
                raise CashTablesOnly
            return SitIn(person.id, wait)
        if seat is None or seat.status == "gone":
            return await self._sitting_down(table, person, typed, wait=wait)
        if seat.status == "busted":
            return replace(await self.topping_up(table, person, typed), wait_for_blind=wait)
        if seat.status == "ready" and not seat.must_agree:
            raise AlreadySeated
        if typed:
            raise HasAStack(seat.stack)
        return SitIn(person.id, wait)

    async def topping_up(
        self, table: TableHandle, person: Person, typed: str | None = None
    ) -> TopUp:
        """The command that adds chips to a stack: as typed, or else up to the usual buy-in."""
        view = table.view()
        config = view.upcoming
        seat = view.seat_of(person.id)
        if view.tournament:
            raise CashTablesOnly
        if seat is None or seat.status == "gone":
            raise NotSeated
        held = seat.stack + seat.top_up
        if typed or not held:
            chips = await self.buy_in(
                table.server_id, person, config, typed, practice=table.practice
            )
            return TopUp(person.id, chips, None if typed else held)
        wanted = config.usual_buy_in - held
        if wanted <= 0:
            raise TopUpTooLarge(max(0, config.max_buy_in - held), config.max_buy_in)
        if not table.practice:
            wallet = await self.wallet(table.server_id, person.id)
            if wallet:  # An empty one is left for the ledger to refuse.
                wanted = min(wanted, wallet)
        return TopUp(person.id, wanted, held)

    async def _sitting_down(
        self, table: TableHandle, person: Person, typed: str | None, *, wait: bool
    ) -> Join:
        owns = None
        if not table.practice:
            # Chips in other games count, or parking them there would be a way to come back short.
            balance = await self.balance(table.server_id, person.id)
            owns = balance.wallet + balance.in_play
        taken_away = table.stack_to_bring_back(person.id, owns)
        config = table.view().upcoming
        chips = await self.buy_in(
            table.server_id, person, config, typed, practice=table.practice, at_least=taken_away
        )
        return Join(person.id, chips, wait, owns)
