"""Other members, who join the table and take their turns by slash command, at a human pace."""

import random

from engine.table.config import LONGEST_LIVE_TURN_SECONDS
from scripts.preview.mistake import Mistake
from scripts.preview.people import NAMES

_AGREE = "Deal me in"
_THINKING_SECONDS = (2, 6)
_SLOW_STEP_SECONDS = LONGEST_LIVE_TURN_SECONDS // 2
_PROMPTNESS = 0.4
"""The odds at each step that a friend agrees to new terms."""
_WAGERS = (
    ("call", {}),
    ("fold", {}),
    ("raise", {"amount": "half"}),
    ("raise", {"amount": "min"}),
)
_WAGER_WEIGHTS = (60, 22, 10, 8)
_SAFE_MOVES = (
    ("call", {}),
    ("draw", {"cards": "none"}),
    ("run", {"times": "once"}),
    ("choose", {"game": "holdem"}),
)


class Friends:
    """They know only whose turn it is, so they try moves until the table takes one."""

    def __init__(self, server):
        self.members = {}
        self._server = server
        self._random = random.Random()
        self._seconds_to_think = self._random.randint(*_THINKING_SECONDS)

    def named(self, name):
        """The friend of this name, who enters the server if they are new."""
        if name not in self.members:
            self.members[name] = self._server.member(name)
        return self.members[name]

    async def join(self, count):
        """Seat this many more at the table, opening one if there is none."""
        free = [name for name in NAMES if name not in self.members]
        if not 0 <= count <= len(free):
            raise Mistake(f"Up to {len(free)} more friends can come.")
        for name in free[:count]:
            await self._server.slash(self.named(name), "poker join")

    def seconds_to_skip(self):
        """How far the clock can move at once, without anyone missing a turn."""
        lobby = self._server.env.bot.get_cog("Administration").cardroom.lobby
        views = [table.view() for table in lobby.tables()]
        is_live = lobby.tournaments(self._server.guild.id) or any(not v.config.slow for v in views)
        return 1 if is_live else _SLOW_STEP_SECONDS

    async def pass_time(self, seconds=1):
        """Move the bot's clock on, and let a friend who has thought for long enough act."""
        await self._server.wait(seconds)
        channels = (self._server.channel, *self._server.channel.threads)
        for channel in channels:
            await self._agree_to_new_terms(channel)
        turns = [channel for channel in channels if self.to_act(channel) in self.members.values()]
        if not turns:
            return
        self._seconds_to_think -= seconds
        if self._seconds_to_think <= 0:
            self._seconds_to_think = self._random.randint(*_THINKING_SECONDS)
            for channel in turns:
                await self._act(channel)

    def to_act(self, channel):
        """The member whose turn it is here, if there is a table and a turn."""
        try:
            return self._server.to_act(channel)
        except StopIteration:
            return None

    async def _agree_to_new_terms(self, channel):
        try:
            table = self._server.table(channel)
        except StopIteration:
            return
        asking = self._server.english.readings(table.content)[0].splitlines()[-1]
        for name, friend in self.members.items():
            if _AGREE in asking and name in asking and self._random.random() < _PROMPTNESS:
                await self._server.tap(friend, _AGREE, table)
                return

    async def _act(self, channel):
        friend = self.to_act(channel)
        before = self._server.table(channel).content
        wagers = self._random.choices(_WAGERS, _WAGER_WEIGHTS)
        for command, options in (*wagers, *_SAFE_MOVES):
            await self._server.slash(friend, command, channel, **options)
            if self._server.table(channel).content != before:
                return
