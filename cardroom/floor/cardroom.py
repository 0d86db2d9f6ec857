"""A running card room, as the front ends hold it."""

from cardroom.errors import ChannelNotAllowed, TooPoor
from cardroom.floor.bank import Bank
from cardroom.floor.library import Library
from cardroom.floor.live_table import LiveTable
from cardroom.floor.lobby import Lobby
from cardroom.floor.members import Members
from cardroom.floor.office import Office
from cardroom.floor.room import Room
from cardroom.floor.tournaments import Tournaments
from cardroom.people import Person
from engine.amounts import parse_chips
from engine.table.commands import Command, Join, SitIn, TopUp
from engine.table.config import TableConfig
from engine.table.errors import AlreadySeated, NotSeated, TopUpTooLarge
from engine.tournament.errors import CashTablesOnly


class Cardroom:
    def __init__(self, room: Room) -> None:
        self.clock = room.clock
        self.lobby = Lobby(room)
        self.bank = Bank(room, self.lobby)
        self.members = Members(room, self.lobby)
        self.office = Office(room, self.lobby)
        self.library = Library(room, self.lobby)
        self.tournaments = Tournaments(room, self.lobby)
        self._room = room

    async def stop(self) -> None:
        """Refuse new commands, and finish those already accepted."""
        self._room.closing = True
        self.lobby.stop_timers()
        self.library.close()
        await self._room.tasks.finish()

    async def check_channel(self, server: int, *channels: int | None) -> None:
        """`channels` are the channel and, for a thread, its parent."""
        allowed = (await self.office.settings(server)).channels
        if allowed and not set(allowed).intersection(channels):
            raise ChannelNotAllowed(allowed)

    async def buy_in(
        self, server: int, person: Person, config: TableConfig, typed: str | None, *, practice: bool
    ) -> int:
        """What was typed, or else the usual buy-in, or as much of it as the wallet holds."""
        if typed:
            return parse_chips(typed, config.big_blind)
        if practice:
            return config.usual_buy_in
        wallet = await self.bank.wallet(server, person.id)
        if wallet < config.min_buy_in:
            raise TooPoor(wallet, config.min_buy_in)
        return min(wallet, config.usual_buy_in)

    async def joining(
        self, table: LiveTable, person: Person, typed: str | None = None, *, wait: bool = False
    ) -> Command:
        """The command that gets this person dealt in: sitting down, coming back or rebuying."""
        view = table.view()
        seat = view.seat_of(person.id)
        if view.tournament:
            if seat is None or seat.status == "busted" or typed:
                raise CashTablesOnly
            return SitIn(person.id)
        if seat is None or seat.status == "gone":
            chips = await self.buy_in(
                table.server_id, person, view.config, typed, practice=table.practice
            )
            return Join(person.id, chips, wait)
        if seat.status == "busted":
            return await self.topping_up(table, person, typed)
        if seat.status == "ready":
            raise AlreadySeated
        return SitIn(person.id, wait)

    async def topping_up(self, table: LiveTable, person: Person, typed: str | None = None) -> TopUp:
        """Without an amount, up to the usual buy-in."""
        view = table.view()
        config, seat = view.config, view.seat_of(person.id)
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
        wallet = wanted if table.practice else await self.bank.wallet(table.server_id, person.id)
        return TopUp(person.id, min(wanted, wallet) or wanted, held)
