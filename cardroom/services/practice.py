"""Practice against computer players: a player's own table, and the threads that are kept for it."""

import contextlib
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from cardroom.errors import StorageFailed
from cardroom.games.computers import check_room
from cardroom.games.context import GameContext
from cardroom.games.handles import TableHandle
from cardroom.games.lobby import Lobby
from cardroom.people import Person
from cardroom.runtime.tasks import Locks
from cardroom.services.members import Members
from cardroom.store import practice_threads
from cardroom.store.practice_threads import PracticeThread
from engine.opponents import Level
from engine.table.config import TableConfig, configure
from engine.variants import Limit

_TURN_SECONDS = 120


class PracticeGame(NamedTuple):
    """What a player asks to practise."""

    opponents: int = 3
    level: Level = "normal"
    game: str = "holdem"
    limit: Limit | None = None
    wild: str | None = None

    def config(self) -> TableConfig:
        """Its table's rules. It raises a `Refusal` if they are impossible."""
        return configure(
            game=self.game, limit=self.limit, wild=self.wild, turn_seconds=_TURN_SECONDS
        )

    def is_played_at(self, table: TableHandle) -> bool:
        config = table.view().config
        same_rules = config == replace(self.config(), pace=config.pace)
        return same_rules and table.opponents == (self.opponents, self.level)


class Practice:
    """Opens and finds practice tables, and remembers their threads."""

    def __init__(self, context: GameContext, lobby: Lobby, members: Members) -> None:
        self.opening = Locks()
        """By player, so that a command which is sent twice opens one table."""
        self._database = context.database
        self._lobby = lobby
        self._members = members

    async def check(self, server: int, player: Person, game: PracticeGame) -> None:
        """Refuse as `open` would wherever it was, before a thread is spent on the table."""
        check_room(game.config(), game.opponents, for_host=True)
        self._lobby.check_may_host(server, player.id)
        await self._members.check_not_banned(player)

    async def open(
        self,
        server: int,
        channel: int,
        player: Person,
        game: PracticeGame,
        displacing: TableHandle | None = None,
    ) -> TableHandle:
        """Open a table and seat the player, in place of any that it is `displacing` there."""
        return await self._lobby.open_practice(
            server, channel, player, game.config(), game.opponents, game.level, displacing
        )

    def tables_of(self, server: int, player: int) -> list[TableHandle]:
        """The practice tables that a player runs, and is staying at."""
        tables = self._lobby.tables_of(server, player)
        return [table for table in tables if table.practice and _is_kept_by(table, player)]

    async def threads(self, server: int, channel: int) -> list[PracticeThread]:
        return await practice_threads.under(self._database.reader, server, channel)

    async def keep_thread(self, server: int, thread: PracticeThread) -> None:
        # Without the note, the worst that happens is that another thread is started.
        with contextlib.suppress(StorageFailed):
            await self._database.write(partial(practice_threads.save, server=server, thread=thread))

    async def forget_thread(self, server: int, thread_id: int) -> None:
        forget = partial(practice_threads.delete, server=server, thread_id=thread_id)
        with contextlib.suppress(StorageFailed):
            await self._database.write(forget)


def people_at(table: TableHandle) -> list[int]:
    """The players, other than computers, who have a seat and are not about to give it up."""
    view = table.view()
    seats = view.seats + view.newcomers
    staying = (seat.player for seat in seats if seat.status not in ("leaving", "gone"))
    return [player for player in staying if not table.people[player].computer]


def _is_kept_by(table: TableHandle, player: int) -> bool:
    view = table.view()
    return table.open and not view.closing and view.host == player and player in people_at(table)
