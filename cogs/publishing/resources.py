"""What every publisher works with."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

import discord

from cardroom.cardroom import Cardroom
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.language import speaking
from cardroom.runtime.clock import Clock
from cardroom.runtime.load import LoadGauge
from cardroom.runtime.tasks import Tasks
from cogs.api.channel import Channel, InteractionToken, Posted
from cogs.api.errors import SEND_FAILURES, retry_seconds, unless_refused
from cogs.api.rate_limit import RateLimiter
from cogs.publishing.avatars import Avatars
from cogs.publishing.dm_channels import DmChannels
from cogs.publishing.latest_tokens import LatestTokens
from cogs.publishing.render_pool import RenderPool

ANSWER_WAIT_SECONDS = 6
"""How long a handler waits for an update that is under way, before it answers privately instead.

Its reply is deferred meanwhile, within Discord's three seconds.
"""


@dataclass(frozen=True)
class Resources:
    """The things of which the whole bot has one."""

    client: discord.Client
    cardroom: Cardroom
    clock: Clock
    tasks: Tasks
    rate_limiter: RateLimiter
    render_pool: RenderPool
    avatars: Avatars
    dm_channels: DmChannels
    latest_tokens: LatestTokens
    load: LoadGauge

    def channel(self, channel_id: int, is_patient: Callable[[], bool] = lambda: True) -> Channel:
        messageable = self.client.get_partial_messageable(channel_id)
        generation = self.cardroom.generation
        return Channel(messageable, self.clock, self.rate_limiter, generation, is_patient)

    def speaking_to_server(self, server: int) -> AbstractContextManager[None]:
        """Word public messages inside this."""
        return speaking(self.cardroom.languages.of_server(server))

    def speaking_to_player(
        self, game: TableHandle | TournamentHandle, player: int
    ) -> AbstractContextManager[None]:
        """Word one player's private messages inside this."""
        return speaking(self.cardroom.languages.of_player(game.server_id, game.people[player]))

    def delete_private(self, posted: Posted, failures: int = 0) -> None:
        """Delete a private message in the background, trying for as long as its token lasts."""
        if posted.token and posted.token.alive and not self.client.is_closed():
            self.tasks.start(self._delete_private(posted, posted.token, failures))

    async def _delete_private(self, posted: Posted, token: InteractionToken, failures: int) -> None:
        try:
            with unless_refused():
                await token.delete(posted.follow_up)
        except SEND_FAILURES:
            again = partial(self.delete_private, posted, failures + 1)
            self.clock.call_later(retry_seconds(failures + 2), again)

    async def wants_pictures(self, server: int) -> bool:
        try:
            return (await self.cardroom.admin.settings(server)).pictures
        except sqlite3.Error:
            return False  # The table can still be shown, as text.
