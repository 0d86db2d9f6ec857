"""A front end that sends nothing, with the real card room, a real database and a fake clock."""

import asyncio
import sqlite3
from contextlib import closing

from cardroom.cardroom import Cardroom
from cardroom.games.context import GameContext, seeded_entropy
from cardroom.store.audit import audit
from cardroom.store.database import Database
from engine.actions import Call
from engine.table.commands import Act, Join
from engine.table.config import configure
from tests.support.fake_clock import FakeClock

SERVER, CHANNEL = 1, 10
STARTING_CHIPS, BUY_IN, TURN = 10_000, 2_000, 45


class FakeFrontEnd:
    """Stands in for Discord, and shows each change at once while it is `showing`."""

    def __init__(self, path):
        self.path = path
        self.clock = FakeClock()
        self.showing = True
        self.stopped_channels = []

    def table_changed(self, table, news):
        if self.showing:
            table.shown(table.view().decision)

    def tournament_changed(self, tournament):
        """A tournament's announcements are never made."""

    def table_stopped(self, server, table):
        self.stopped_channels.append(table.channel_id)

    def check_reach(self, table_id, on_proof):
        on_proof()

    async def start(self):
        self.database = await Database.open(self.path, durable=False)
        await self.pragma("busy_timeout = 5")
        self._context = GameContext(self.database, self.clock, seeded_entropy(0))
        self.cardroom = Cardroom(self._context)
        await self.cardroom.start(self)
        await self.settle()

    async def stop(self):
        await self.cardroom.stop()
        await self.database.close()
        self.clock.restart(down_for=0)

    def think_in(self, computer_worker):
        self._context.computer_worker = computer_worker

    async def pragma(self, setting):
        """Set on the connection that writes."""
        await self.database.write(lambda db: db.run(f"PRAGMA {setting}"))

    async def settle(self):
        await self._context.tasks.finish()

    async def wait(self, seconds):
        end = self.clock.now() + seconds
        await self.settle()
        while self.clock.advance(end - self.clock.now()):
            await self.settle()

    async def person(self, number, server=SERVER):
        return await self.cardroom.members.identify(
            server, number, f"Name{number}", f"user{number}"
        )

    async def open(self, host, channel=CHANNEL, chips=BUY_IN, server=SERVER):
        config = configure(max_buy_in=STARTING_CHIPS)
        return await self.cardroom.lobby.open(server, channel, host, config, chips)

    async def heads_up(self, channel=CHANNEL, server=SERVER):
        """A table in its first hand, and its two players. The first is to act."""
        host, guest = [await self.person(channel * 10 + n, server) for n in (1, 2)]
        table = await self.open(host, channel, server=server)
        await table.submit(Join(guest.id, BUY_IN), guest)
        await self.settle()
        return table, host, guest

    async def call(self, table):
        view = table.view()
        await table.submit(Act(view.actor, Call(), view.decision))
        await self.settle()

    async def finish_hand(self, table):
        while table.view().stage == "playing":
            await self.call(table)

    async def wallets(self, *people, server=SERVER):
        return [await self.cardroom.bank.wallet(server, person.id) for person in people]

    def sql(self, statement, *parameters):
        """Run from outside the card room."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(statement, parameters).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.path)) as connection:
            return list(connection.iterdump())

    def audit(self):
        return audit(self.path)


async def outcomes(*requests):
    """Make the requests at once. Each gives its result, or else what it raised."""
    return await asyncio.gather(*requests, return_exceptions=True)
