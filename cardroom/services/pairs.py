"""Who has won how much from whom, for an admin who suspects that chips are being passed.

The totals are brought up to date from the ledger when an admin asks, and by the bot's regular jobs
so that there is then little left to do. Each game is one read apart from the players', and one
small write.
"""

import asyncio
from functools import partial
from typing import NamedTuple

from cardroom.errors import StorageFailed, UnknownPlayer
from cardroom.games.context import GameContext
from cardroom.people import People
from cardroom.store import ledger, pair_totals, pairs, players
from cardroom.store.pairs import Pair, PairsPage

_SECONDS_TO_CATCH_UP = 0.75
"""How long a look-up waits for the latest play to be added."""


class Ranking(NamedTuple):
    """A page of pairs, and the people on it."""

    page: PairsPage
    people: People
    complete: bool
    """Otherwise some games are still being added, or could not be."""


class Evidence(NamedTuple):
    """One pair, with where the loser's chips came from and what they have left."""

    pair: Pair
    people: People
    daily_chips: int
    chips_left: int


class Pairs:
    """Keeps the totals between each two players, and looks them up."""

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._database = context.database
        self._catching_up: dict[int, asyncio.Task[bool]] = {}
        """By server."""

    async def ranking(self, server: int, player: int, page: int) -> Ranking:
        """A page of the server's pairs, or of one player's, with the most one-sided first."""
        catching_up = self._catch_up(server)
        await asyncio.wait([catching_up], timeout=_SECONDS_TO_CATCH_UP)
        complete = catching_up.done() and catching_up.result()
        found = await pairs.ranked(self._database.slow_reader, server, player, page)
        named = {player}
        for pair, _ in found.listed:
            named |= {pair.winner, pair.loser}
        people = await players.load_within(self._database.reader, server, named)
        return Ranking(found, people, complete)

    async def evidence(self, server: int, one: int, other: int) -> Evidence:
        """All that is known of one pair."""
        reader = self._database.slow_reader
        pair = await pairs.between(reader, server, one, other)
        if pair is None:
            raise UnknownPlayer
        daily_chips = await ledger.daily_chips_taken(reader, server, pair.loser)
        _, chips_left = await ledger.wallet_and_total(reader, server, pair.loser)
        return Evidence(pair, await players.load(reader, (one, other)), daily_chips, chips_left)

    async def catch_up_everywhere(self) -> None:
        """Add the play that is new in each server that the bot is in, one server at a time."""
        for server in await pair_totals.servers_behind(self._database.slow_reader):
            if not self._context.closing:
                await self._catch_up(server)

    def _catch_up(self, server: int) -> asyncio.Task[bool]:
        """The task that is adding a server's new play, which is started if there is none."""
        if server not in self._catching_up:
            self._catching_up[server] = self._context.tasks.start(self._add_backlog(server))
        return self._catching_up[server]

    async def _add_backlog(self, server: int) -> bool:
        """Returns whether all of it was added. What was not is found again the next time."""
        reader = self._database.slow_reader
        try:
            for stretch in await pair_totals.backlog(reader, server):
                if self._context.closing:
                    return False
                found = await pair_totals.flows(reader, stretch)
                await self._database.write(partial(pair_totals.add, stretch=stretch, found=found))
        except StorageFailed:
            return False
        finally:
            del self._catching_up[server]
        return True
