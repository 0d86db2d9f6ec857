"""Which table is in which channel: opening games, finding them, and resuming them."""

import contextlib
import logging
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from cardroom.errors import NoTable, TableAlreadyOpen, TooManyTables
from cardroom.floor import bookkeeping, snapshots
from cardroom.floor.cash_game import CashGame
from cardroom.floor.computers import Computers
from cardroom.floor.live_table import LiveTable
from cardroom.floor.room import Room
from cardroom.floor.runner import Runner
from cardroom.people import Person
from cardroom.store import games, players
from cardroom.store.games import StoredGame, StoredTable
from engine.errors import BrokenInvariant, ImpossibleGame, Refusal
from engine.opponents import Level
from engine.table.cash import open_table
from engine.table.commands import Abandon, Command, Join, RestartClock
from engine.table.config import TableConfig
from engine.table.state import NOBODY, Table

log = logging.getLogger(__name__)

MOST_GAMES_PER_SERVER = 200


class Lobby:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._runners: dict[int, dict[int, Runner]] = {}
        """By server, then by game."""
        self._by_channel: dict[int, LiveTable] = {}
        self._game_ids = self._table_ids = count(1)

    async def recover(self) -> None:
        """Resume every stored game. One that cannot be trusted is voided from the ledger."""
        reader = self._room.database.reader
        last_game, last_table = await games.last_ids(reader)
        self._game_ids, self._table_ids = count(last_game + 1), count(last_table + 1)
        resumed = [await self._recover(stored) for stored in await games.resumable(reader)]
        for runner in filter(None, resumed):
            runner.resume()

    def find(self, channel: int) -> LiveTable | None:
        table = self._by_channel.get(channel)
        return table if table and table.open else None

    def at(self, channel: int) -> LiveTable:
        table = self.find(channel)
        if table is None:
            raise NoTable
        return table

    def tables(self, server: int | None = None) -> list[LiveTable]:
        return [table for runner in self._running(server) for table in runner.tables.values()]

    def tables_of(self, server: int, player: int) -> list[LiveTable]:
        """Where the player is seated or waiting."""
        runners = (runner for runner in self._running(server) if runner.game.involves(player))
        return [table for runner in runners for table in runner.tables.values()]

    async def open(
        self,
        server: int,
        channel: int,
        host: Person,
        config: TableConfig,
        buy_in: int,
        *,
        private: bool = False,
        cause: object = None,
    ) -> LiveTable:
        """The table exists only if the host's buy-in is accepted."""
        game = CashGame(self._new_table(config, host.id, private=private))
        return await self._start(server, channel, game, Join(host.id, buy_in), host, cause)

    async def open_practice(
        self,
        server: int,
        channel: int,
        host: Person | None,
        config: TableConfig,
        count: int,
        level: Level,
        cause: object = None,
    ) -> LiveTable:
        """With no host, the computers play each other."""
        table = self._new_table(config, host.id if host else NOBODY, private=False)
        most = config.seats - bool(host)
        if not 1 <= count <= most:
            raise ImpossibleGame(f"This game has room for 1 to {most} computer players.")
        computers = Computers(count, level)
        game = CashGame(computers.seated_at(table, self._room.clock.now()), computers)
        first = Join(host.id, config.usual_buy_in) if host else RestartClock()
        return await self._start(server, channel, game, first, host, cause)

    async def abandon(self, table: LiveTable) -> None:
        """The table can never be shown again, so it finishes its hand and closes."""
        with contextlib.suppress(Refusal):
            await table.submit(Abandon())
        if not table.open:
            table.shown(table.view().decision)

    def rename(self, server: int, player: int, person: Person | None) -> None:
        """Tell the running games of a changed name or preference, or with None of an erasure."""
        for runner in self._running(server):
            if runner.people.pop(player, None) and person:
                runner.people[player] = person

    def stop_timers(self) -> None:
        for runner in self._running(None):
            runner.wake()

    def _new_table(self, config: TableConfig, host: int, *, private: bool) -> Table:
        paced = replace(config, pace=self._room.pace)
        return open_table(paced, host, self._room.clock.now(), private=private)

    async def _start(
        self,
        server: int,
        channel: int,
        game: CashGame,
        first: Command,
        host: Person | None,
        cause: object,
    ) -> LiveTable:
        if self.find(channel):
            raise TableAlreadyOpen
        if len(self._runners.get(server, ())) >= MOST_GAMES_PER_SERVER:
            raise TooManyTables(MOST_GAMES_PER_SERVER)
        stored = StoredTable(next(self._table_ids), game.table.number, channel)
        # The channel is taken before anything is awaited, so a second opener finds this table.
        runner = Runner(self._room, next(self._game_ids), server, game, [stored], self._remove)
        self._add(runner)
        table = runner.tables[stored.number]
        await table.submit(first, host, cause)
        return table

    def _running(self, server: int | None) -> Iterator[Runner]:
        for runners in (
            self._runners.values() if server is None else [self._runners.get(server, {})]
        ):
            yield from runners.values()

    async def _recover(self, stored: StoredGame) -> Runner | None:
        room, server = self._room, stored.server_id
        reader = room.database.reader
        try:
            game = snapshots.decode_game(stored.snapshot)
            game.check()
            await bookkeeping.check_holdings(reader, server, stored.id, game)
        except (snapshots.UnreadableSnapshot, BrokenInvariant, LookupError) as error:
            log.error("Game %d cannot be resumed, so it is void: %s", stored.id, error)
            fault, now = error, room.clock.now()
            await room.database.write(
                lambda db: bookkeeping.void(db, server, stored.id, fault, now)
            )
            for table in stored.tables:
                room.audience.table_stopped(table.id, table.channel_id, table.display)
            return None
        runner = Runner(room, stored.id, server, game, stored.tables, self._remove, stored.steps)
        runner.people.update(await players.load(reader, game.players()))
        self._add(runner)
        return runner

    def _add(self, runner: Runner) -> None:
        self._runners.setdefault(runner.server_id, {})[runner.id] = runner
        for table in runner.tables.values():
            if table.open:
                self._by_channel[table.channel_id] = table

    def _remove(self, runner: Runner) -> None:
        runners = self._runners[runner.server_id]
        del runners[runner.id]
        if not runners:
            del self._runners[runner.server_id]
        for table in runner.tables.values():
            if self._by_channel.get(table.channel_id) is table:
                del self._by_channel[table.channel_id]
