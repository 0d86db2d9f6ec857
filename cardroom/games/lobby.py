"""Which game is in which channel: opening games, finding them, and closing them.

A channel has one open table at most. A new table takes its channel before anything is awaited, so
of two people who open one at once, the second finds the first's. A game is stored by its first
command, so one whose first command is refused leaves nothing behind.

A new table may displace a practice table, which is closed only once the new one has been stored.
"""

import contextlib
import math
from collections.abc import Iterator
from functools import partial
from itertools import count

from msgspec.structs import replace

from cardroom.errors import (
    AllInUnderWay,
    ChannelNeededLater,
    ChannelReserved,
    HostingTooMany,
    HostingTooManySlow,
    NoTable,
    StorageFailed,
    TableAlreadyOpen,
    TooManyTables,
)
from cardroom.games import recovery
from cardroom.games.cash_game import CashGame
from cardroom.games.computers import Computers, check_room
from cardroom.games.context import GameContext
from cardroom.games.front_end import FrontEnd, GuardedFrontEnd
from cardroom.games.game import Game
from cardroom.games.game_state import GameState
from cardroom.games.handles import TableHandle, TournamentHandle, table_handles, tournament_handle
from cardroom.games.runner import Runner
from cardroom.games.tournament_game import TournamentGame
from cardroom.people import Person
from cardroom.store import games, players
from cardroom.store.games import StoredTable
from engine.errors import Refusal
from engine.opponents import Level
from engine.table.cash import open_table
from engine.table.commands import Abandon, Close, Command, Join, Kick, RestartClock
from engine.table.config import TableConfig
from engine.table.state import NOBODY, Table
from engine.tournament.commands import WHOLE_TOURNAMENT, Disqualify
from engine.tournament.entries import EXPIRY_SECONDS

MOST_GAMES_PER_SERVER = 200
MOST_TABLES_PER_HOST = 25
MOST_SLOW_TABLES_PER_HOST = 5
"""Each keeps its channel for days, even if nobody plays."""
RESERVED_SECONDS = 60 * 60
"""How long before its start a tournament without threads keeps new tables out of its channel.

One with no start time does so for as long after it was put on.
"""


class Lobby:
    """The directory of running games. It can open none until it has been started."""

    _front_end: GuardedFrontEnd
    _game_ids: Iterator[int]
    _table_ids: Iterator[int]

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._runners: dict[int, dict[int, Runner]] = {}
        """By server, then by game."""
        self._by_channel: dict[int, TableHandle] = {}

    async def start(self, front_end: FrontEnd) -> None:
        """Resume every stored game, to be shown by this front end."""
        reader = self._context.database.reader
        self._front_end = GuardedFrontEnd(front_end, self._context)
        last_game, last_table = await games.last_ids(reader)
        self._game_ids = count(last_game + 1)
        self._table_ids = count(last_table + 1)
        await self._context.hand_serials.load(reader)
        states = await recovery.load_games(self._context, self._front_end)
        runners = [Runner(self._context, self._front_end, state, self._remove) for state in states]
        for runner in runners:
            self._add(runner)
        # The bot may have stopped between recording a ban and acting on it.
        servers = recovery.servers_by_player(states)
        for player in await players.banned_among(reader, servers):
            self._context.tasks.start(self.remove_banned(servers[player], player))
        for runner in runners:
            runner.resume()

    # Finding games.

    def find(self, channel: int) -> TableHandle | None:
        """The table that is open in a channel."""
        table = self._by_channel.get(channel)
        return table if table and table.open else None

    def at(self, channel: int) -> TableHandle:
        """Like `find`, for a command that needs a table."""
        table = self.find(channel)
        if table is None:
            raise NoTable
        return table

    def tables(self, server: int | None = None) -> list[TableHandle]:
        """The tables of one server's running games, or of all. Some may have closed."""
        return [table for runner in self._running(server) for table in table_handles(runner)]

    def tables_of(self, server: int, player: int) -> list[TableHandle]:
        """The tables of the games in which a player is seated or waiting."""
        runners = (runner for runner in self._running(server) if runner.state.game.involves(player))
        return [table for runner in runners for table in table_handles(runner)]

    def tournaments(self, server: int, player: int | None = None) -> list[TournamentHandle]:
        """A server's tournaments, or only those that a player has entered."""
        runners = self._running(server)
        if player is not None:
            runners = (runner for runner in runners if runner.state.game.involves(player))
        return list(filter(None, map(tournament_handle, runners)))

    def is_playing(self, server: int, player: int) -> bool:
        """Whether a player is seated, waiting for a seat, or entered in a tournament."""
        return any(runner.state.game.involves(player) for runner in self._running(server))

    def has_games(self, server: int) -> bool:
        return server in self._runners

    def is_free(self, server: int, channel: int) -> bool:
        """Whether a table could open in this channel."""
        try:
            self._check_channel_is_free(server, channel)
        except Refusal:
            return False
        return True

    def check_may_host(self, server: int, host: int) -> None:
        """Refuse another table to a host, or in a server, that has its limit of them."""
        if len(self._hosted_by(server, host)) >= MOST_TABLES_PER_HOST:
            raise HostingTooMany(MOST_TABLES_PER_HOST)
        self._check_room_for_game(server)

    def check_may_be_slow(self, server: int, channel: int, host: int) -> None:
        """Refuse a slow clock to a new table, or to one that is live, if it may not stay long."""
        if tournament := self._tournament_needing(server, channel, within=math.inf):
            raise ChannelNeededLater(tournament.title)
        slow = sum(table.upcoming.slow for table in self._hosted_by(server, host))
        if slow >= MOST_SLOW_TABLES_PER_HOST:
            raise HostingTooManySlow(MOST_SLOW_TABLES_PER_HOST)

    def check_results_shown(self, server: int, player: int) -> None:
        """Refuse while it would give away an all-in to say which games the player is still in."""
        for runner in self._running(server):
            if runner.state.ahead_of_tables and player in runner.state.game.players():
                raise AllInUnderWay

    def check_not_reserved(self, server: int, channel: int, within: float = math.inf) -> None:
        """Refuse if a tournament without threads needs this channel `within` so many seconds."""
        if tournament := self._tournament_needing(server, channel, within):
            raise ChannelReserved(tournament.title)

    # Opening them.

    async def open(
        self,
        server: int,
        channel: int,
        host: Person,
        config: TableConfig,
        buy_in: int,
        *,
        private: bool = False,
        displacing: TableHandle | None = None,
    ) -> TableHandle:
        """Open a cash table and seat its host. It exists only if their buy-in is accepted."""
        game = CashGame(self._new_table(config, host.id, private=private))
        first = Join(host.id, buy_in)
        return await self._open_cash_game(server, channel, game, first, host, displacing)

    async def open_practice(
        self,
        server: int,
        channel: int,
        host: Person | None,
        config: TableConfig,
        opponents: int,
        level: Level,
        displacing: TableHandle | None = None,
    ) -> TableHandle:
        """Open a table of computer players. With no host, they play each other."""
        table = self._new_table(config, host.id if host else NOBODY, private=False)
        check_room(config, opponents, for_host=host is not None)
        computers = Computers(opponents, level)
        game = CashGame(computers.seated_at(table, self._context.clock.now()), computers)
        first = Join(host.id, config.usual_buy_in) if host else RestartClock()
        return await self._open_cash_game(server, channel, game, first, host, displacing)

    async def open_tournament(
        self, server: int, channel: int, game: TournamentGame, host: Person | None
    ) -> TournamentHandle:
        runner = self._new_runner(server, channel, game, WHOLE_TOURNAMENT)
        tournament = TournamentHandle.of(runner, runner.state.placed[WHOLE_TOURNAMENT])
        await tournament.submit(RestartClock(), host)  # Any first command stores the game.
        return tournament

    async def place(self, tournament: TournamentHandle, number: int, channel: int) -> None:
        """Give one of a tournament's tables its channel. It deals nothing until it has one."""
        if self.find(channel):
            raise TableAlreadyOpen
        if not tournament.open:
            return
        runner = self._runners[tournament.server_id][tournament.game_id]
        stored = StoredTable(next(self._table_ids), number, channel)
        table = TableHandle.of(runner, stored)
        self._by_channel[channel] = table
        try:
            await runner.place(stored)
        finally:
            if number not in runner.state.placed:
                self._free_channel(table)

    # Acting on them from outside.

    async def close(self, table: TableHandle) -> None:
        """Close a cash table once its hand is over, to free its channel."""
        if not table.view().closing:
            await table.submit(Close(NOBODY, admin=True))

    async def displace(self, practice: TableHandle) -> None:
        """Close a practice table at once, even during a hand, since its chips are make-believe."""
        with contextlib.suppress(Refusal):
            await practice.submit(Abandon())

    async def abandon(self, table: TableHandle) -> None:
        """Finish the hand and close a table that can never be shown again."""
        if runner := self._runners.get(table.server_id, {}).get(table.game_id):
            runner.state.lost_channels.add(table.channel_id)
        with contextlib.suppress(Refusal):
            await table.submit(Abandon())
        if not table.open:
            table.shown(table.view().decision)  # Or its runner would wait for that for ever.

    async def abandon_tournaments(self, server: int, channel: int | None = None) -> None:
        """End the tournaments of a channel, or of a whole server, that has gone."""
        for tournament in self.tournaments(server):
            if channel in (None, tournament.channel_id):
                with contextlib.suppress(Refusal):
                    await tournament.submit(Abandon())

    async def remove_banned(self, server: int, player: int) -> None:
        """Take a banned player out of every game, once any hand that they are in is over."""
        await self._context.keep_trying(partial(self._remove_player, server, player))

    def person_changed(self, server: int, player: int, person: Person | None) -> None:
        """Tell the running games of a changed name or preference, or with None of an erasure."""
        for runner in self._running(server):
            was_known = runner.state.people.pop(player, None)
            if was_known and person:
                runner.state.people[player] = person

    def wake_games(self) -> None:
        """Have each look again at what is due or, during a shutdown, stop its timer."""
        for runner in self._running(None):
            runner.wake()

    def _new_table(self, config: TableConfig, host: int, *, private: bool) -> Table:
        paced = replace(config, pace=self._context.pace)
        return open_table(paced, host, self._context.clock.now(), private=private)

    async def _open_cash_game(
        self,
        server: int,
        channel: int,
        game: CashGame,
        first: Command,
        host: Person | None,
        displacing: TableHandle | None,
    ) -> TableHandle:
        self._check_channel_is_free(server, channel, ignoring=displacing)
        self.check_may_host(server, game.table.host)
        if game.table.config.slow:
            self.check_may_be_slow(server, channel, game.table.host)
        runner = self._new_runner(server, channel, game, game.table.number)
        (table,) = table_handles(runner)
        try:
            await table.submit(first, host)
        except Refusal:
            if displacing and displacing.open:
                self._by_channel[channel] = displacing
            raise
        if displacing:
            self._context.tasks.start(self.displace(displacing))
        return table

    def _check_channel_is_free(
        self, server: int, channel: int, ignoring: TableHandle | None = None
    ) -> None:
        table = self._by_channel.get(channel)
        if table and table.open and table != ignoring:
            raise TableAlreadyOpen
        if table and table.result_unshown:
            raise AllInUnderWay  # That the channel is free would tell how a tournament ended.
        self.check_not_reserved(server, channel, within=RESERVED_SECONDS)

    def _tournament_needing(
        self, server: int, channel: int, within: float
    ) -> TournamentHandle | None:
        now = self._context.clock.now()
        for tournament in self.tournaments(server):
            if tournament.channel_id != channel or tournament.booking.threads:
                continue
            view = tournament.view()
            if view.expires_at is None:
                is_needed = (view.starts_at or now) < now + within
            else:
                put_on_at = view.expires_at - EXPIRY_SECONDS
                is_needed = now < put_on_at + within
            if is_needed and not tournament.finished:
                return tournament
        return None

    def _hosted_by(self, server: int, host: int) -> list[Table]:
        running = (runner.state.game for runner in self._running(server))
        tables = (game.table for game in running if isinstance(game, CashGame))
        return [table for table in tables if table.host == host]

    def _check_room_for_game(self, server: int) -> None:
        if len(self._runners.get(server, ())) >= MOST_GAMES_PER_SERVER:
            raise TooManyTables(MOST_GAMES_PER_SERVER)

    def _new_runner(self, server: int, channel: int, game: Game, number: int) -> Runner:
        self._check_room_for_game(server)
        game_id = next(self._game_ids)
        tables = [StoredTable(next(self._table_ids), number, channel)]
        state = GameState(game_id, server, game, tables)
        runner = Runner(self._context, self._front_end, state, self._remove)
        self._add(runner)
        return runner

    def _running(self, server: int | None) -> Iterator[Runner]:
        if server is None:
            for runners in self._runners.values():
                yield from runners.values()
        else:
            yield from self._runners.get(server, {}).values()

    async def _remove_player(self, server: int, player: int) -> None:
        kick = Kick(NOBODY, admin=True, player=player)
        removals = [partial(table.submit, kick) for table in self.tables_of(server, player)]
        entered = self.tournaments(server, player)
        for tournament in self.tournaments(server):
            if tournament in entered or tournament.view().host == player:
                removals.append(partial(tournament.submit, Disqualify(player)))
        for remove in removals:
            try:
                await remove()
            except StorageFailed:
                raise
            except Refusal:
                continue  # That game has no more hold on them.

    def _add(self, runner: Runner) -> None:
        self._runners.setdefault(runner.state.server_id, {})[runner.state.id] = runner
        for table in table_handles(runner):
            if table.open:
                self._by_channel[table.channel_id] = table

    def _remove(self, runner: Runner) -> None:
        runners = self._runners[runner.state.server_id]
        del runners[runner.state.id]
        if not runners:
            del self._runners[runner.state.server_id]
        for table in table_handles(runner):
            self._free_channel(table)

    def _free_channel(self, table: TableHandle) -> None:
        if self._by_channel.get(table.channel_id) == table:  # Another may have opened there since.
            del self._by_channel[table.channel_id]
