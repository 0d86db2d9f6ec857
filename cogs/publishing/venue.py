"""What the parts that publish one table have in common."""

from dataclasses import dataclass

import discord

from cardroom.floor.cardroom import Cardroom
from cardroom.floor.live_table import LiveTable
from cardroom.tasks import Tasks
from cogs.publishing.display import Display
from cogs.publishing.outlet import Outlet
from cogs.publishing.painter import Painter


@dataclass
class Venue:
    client: discord.Client
    room: Cardroom
    painter: Painter
    tasks: Tasks
    table: LiveTable
    outlet: Outlet
    display: Display

    async def wants_pictures(self) -> bool:
        return (await self.room.office.settings(self.table.server_id)).pictures

    def remember(self) -> None:
        if self.table.open:
            self.tasks.start(self.table.remember(self.display.write()))
