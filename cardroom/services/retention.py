"""How long a server's data is kept: while the bot is in it, and for 30 days after."""

import contextlib
from collections.abc import Callable
from functools import partial

from cardroom.errors import StorageFailed
from cardroom.games.context import GameContext
from cardroom.games.lobby import Lobby
from cardroom.services.bank import DAY_SECONDS
from cardroom.store import servers
from cardroom.store.database import Connection
from cardroom.store.server_erasure import ServerErasure
from engine.errors import Refusal
from engine.tournament.commands import Announced

KEEP_DAYS = 30
_KEEP_SECONDS = KEEP_DAYS * DAY_SECONDS


class Retention:
    """Follows which servers the bot is in, closes the games of those it leaves, and erases them."""

    def __init__(
        self, context: GameContext, lobby: Lobby, on_erased: Callable[[int], None]
    ) -> None:
        self._context = context
        self._lobby = lobby
        self._on_erased = on_erased
        self._present: set[int] = set()
        """The servers that Discord says the bot is in, whether or not that could be saved."""

    async def server_joined(self, server: int) -> None:
        self._present.add(server)
        await self._context.database.write(lambda db: servers.set_left(db, server, None))

    async def server_left(self, server: int) -> None:
        self._present.discard(server)
        now = self._context.clock.now()
        await self._context.database.write(lambda db: servers.set_left(db, server, now))
        await self._close_games(server)

    async def roll_call(self, current: set[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was not running."""
        self._present = set(current)
        known = await servers.presence(self._context.database.reader)
        for server, was_present in known.items():
            with contextlib.suppress(StorageFailed):  # The next roll call tries again.
                if was_present and server not in current:
                    await self.server_left(server)
                elif not was_present and server in current:
                    await self.server_joined(server)

    async def erase_departed_servers(self) -> float:
        """Erase each server whose time is up. Returns the earliest that another's can be."""
        reader = self._context.database.reader
        cutoff = self._context.clock.now() - _KEEP_SECONDS
        for server in await servers.left_before(reader, cutoff):
            await self._erase(server)
        first_left = await servers.first_departure(reader)
        return (first_left or self._context.clock.now()) + _KEEP_SECONDS

    async def _erase(self, server: int) -> None:
        """It is done in many small commits, so that no table waits for long."""
        database = self._context.database
        if server not in self._present:
            await self._close_games(server)
            await self._drop_announcements(server)
        erasure = ServerErasure(server)
        step = partial(self._erase_some, server=server, erasure=erasure)
        more_to_do = True
        while more_to_do and not self._context.closing:
            more_to_do = await database.write(step)
        if erasure.finished:
            self._on_erased(server)
            self._context.hand_serials.forget(server)
        await self._context.keep_trying(database.empty_log)

    async def _erase_some(self, db: Connection, server: int, erasure: ServerErasure) -> bool:
        """Returns whether to go on. A server that is in use again is left as it is."""
        if server in self._present:
            await servers.set_left(db, server, None)
            return False
        # A game that is still winding up would write to rows that had gone. The next try gets it.
        if self._lobby.has_games(server):
            return False
        await erasure.step(db)
        return not erasure.finished

    async def _close_games(self, server: int) -> None:
        await self._lobby.abandon_tournaments(server)
        for table in self._lobby.tables(server):
            await self._lobby.abandon(table)

    async def _drop_announcements(self, server: int) -> None:
        """A tournament runs until they are made, and there is nobody left to hear them."""
        for tournament in self._lobby.tournaments(server):
            if not tournament.open and (pending := tournament.announcements()):
                with contextlib.suppress(Refusal):
                    await tournament.submit(Announced(pending[-1][0]))
