"""A database and a Discord as a busy bot leaves them: every table partway through a hand."""

import asyncio
from pathlib import Path
from random import Random
from typing import Any

from cardroom.floor.cardroom import Cardroom
from cardroom.floor.room import Room, seeded_entropy
from cardroom.store.database import Database
from cogs.publishing.display import Display
from engine.actions import Call, Fold
from engine.table.commands import Act, Join, Pause, Resume
from engine.table.config import Pace, configure
from tests.support.loopback.players import Party

SEATS = 6
_TABLES_A_SERVER = 5
_PACE = Pace(result=2)
"""The next hand is dealt between two beats, so that a table never misses one."""
_LONGEST_START = 18


class _Nobody:
    def table_changed(self, *_: object) -> None:
        """The tables are first shown by the bot itself."""


async def furnish(discord: Any, path: Path, tables: int, seed: int) -> list[Party]:
    """Everyone has played before, so their DM channels are known."""
    parties = []
    for number in range(tables):
        if not number % _TABLES_A_SERVER:
            guild = discord.add_guild()
        names = [f"player{number * SEATS + seat}" for seat in range(SEATS)]
        parties.append(Party(discord, discord.add_channel(guild), names))
    database = await Database.open(path, durable=False)
    room = Cardroom(Room(database, _Nobody(), entropy=seeded_entropy(seed), pace=_PACE))
    rng = Random(seed)
    try:
        await asyncio.gather(*(_seat(room, p, rng.randrange(_LONGEST_START)) for p in parties))
    finally:
        await room.stop()
        await database.close()
    return parties


async def _seat(room: Cardroom, party: Party, actions: int) -> None:
    server, config, people = party.channel.guild.id, configure(seats=SEATS), []
    for user in party.users:
        person = await room.members.identify(server, user.id, user.name, user.name)
        people.append(await room.members.update(server, person, dm_channel_id=user.dm.id))
    host, *guests = people
    table = await room.lobby.open(server, party.channel.id, host, config, config.usual_buy_in)
    await table.submit(Pause(host.id, admin=False))
    for guest in guests:
        await table.submit(Join(guest.id, config.usual_buy_in), guest)
    await table.submit(Resume(host.id, admin=False))
    for action in [Fold(), *[Call()] * _LONGEST_START][:actions]:
        await table.submit(Act(table.view().actor, action))
    delivered = {person.id: (1, table.view(person.id).hand.cards) for person in people}
    await table.remember(Display(delivered=delivered).write())
