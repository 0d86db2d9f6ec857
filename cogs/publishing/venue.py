"""What the parts that publish one table have in common."""

import sqlite3
from dataclasses import dataclass, field

import discord

from cardroom.calculator import Calculator
from cardroom.floor.cardroom import Cardroom
from cardroom.floor.live_table import LiveTable
from cardroom.tasks import Tasks
from cogs.publishing.display import Display
from cogs.publishing.outlet import Outlet
from cogs.publishing.pacer import Pacer
from cogs.publishing.painter import Painter


@dataclass
class Venue:
    client: discord.Client
    room: Cardroom
    pacer: Pacer
    painter: Painter
    calculator: Calculator
    tasks: Tasks
    table: LiveTable
    outlet: Outlet
    display: Display
    without_cards: set[int] = field(default_factory=set)
    """Players whose DM for this hand is not to be waited for. The table tells them so."""
    finished: bool = False
    """The game is being cleared from the database, and its display must not be put back."""

    async def wants_pictures(self) -> bool:
        try:
            return (await self.room.office.settings(self.table.server_id)).pictures
        except sqlite3.Error:
            return False  # The table can still be shown, as text.

    def remember(self) -> None:
        self.tasks.start(self.save())

    async def save(self) -> None:
        if not self.finished:
            await self.table.remember(self.display.write())
