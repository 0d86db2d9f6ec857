"""A database and a Discord as a busy bot leaves them: every table partway through a hand."""

import asyncio
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.load.habits import beginnings
from cardroom.cardroom import Cardroom
from cardroom.games.context import GameContext, seeded_entropy
from cardroom.store.database import Database
from cogs.publishing.table.saved_state import SavedState
from engine.actions import Action
from engine.hand import Hand
from engine.shuffle import SEED_BYTES
from engine.table.cash import open_table, step
from engine.table.commands import Act, Join, Pause, Resume
from engine.table.config import Pace, configure
from tests.support.loopback.players import TableGroup

SEATS = 6
_TABLES_A_SERVER = 5
_PACE = Pace(result=2)
"""The next hand is dealt between two beats, so that a table never misses one."""
_MOMENTS = 5_000
"""Each table starts at one of so many moments of play, so that hands end at a steady rate."""


class _NoFrontEnd:
    def table_changed(self, *_: object) -> None:
        """The tables are first shown by the bot itself."""


async def furnish(discord: Any, path: Path, tables: int, seed: int) -> list[TableGroup]:
    """Store the tables, and return their players. Everyone's DM channel is already known."""
    groups = []
    for number in range(tables):
        if not number % _TABLES_A_SERVER:
            guild = discord.add_guild()
        names = [f"player{number * SEATS + seat}" for seat in range(SEATS)]
        groups.append(TableGroup(discord, discord.add_channel(guild), names))
    database = await Database.open(path, durable=False)
    cardroom = Cardroom(GameContext(database, entropy=seeded_entropy(seed), pace=_PACE))
    await cardroom.start(_NoFrontEnd())
    rng = Random(seed)
    moments = list(islice(beginnings(_first_hand(), rng), _MOMENTS))
    try:
        await asyncio.gather(*(_seat(cardroom, group, rng.choice(moments)) for group in groups))
    finally:
        await cardroom.stop()
        await database.close()
    return groups


def _first_hand() -> Hand:
    config = configure(seats=SEATS)
    table = open_table(config, 1, 0)
    host, *guests = (Join(player, config.usual_buy_in) for player in range(1, SEATS + 1))
    for command in (host, Pause(1, admin=False), *guests, Resume(1, admin=False)):
        table, _ = step(table, command, 0, bytes(SEED_BYTES))
    return table.deal.hand


async def _seat(cardroom: Cardroom, group: TableGroup, actions: tuple[Action, ...]) -> None:
    """Open a group's table, and play its first hand as far as these actions."""
    server = group.channel.guild.id
    config = configure(seats=SEATS)
    people = []
    for user in group.users:
        person = await cardroom.members.identify(server, user.id, user.name, user.name)
        people.append(await cardroom.members.update(server, person, dm_channel_id=user.dm.id))
    host, *guests = people
    table = await cardroom.lobby.open(server, group.channel.id, host, config, config.usual_buy_in)
    await table.submit(Pause(host.id, admin=False))
    for guest in guests:
        await table.submit(Join(guest.id, config.usual_buy_in), guest)
    await table.submit(Resume(host.id, admin=False))
    for action in actions:
        await table.submit(Act(table.view().actor, action))
    delivered = {person.id: (1, table.view(person.id).hand.cards) for person in people}
    await table.save_state(SavedState(delivered=delivered).write())
