"""Opens players' DM channels, one at a time for the whole bot, at the pace that `DmPace` allows.

The queue holds games, and not people. Whenever a channel may be opened, each game is asked who is
waiting for one, and whoever needs theirs soonest gets it. So the queue is never longer than the
list of games, and nobody who has left is in it.
"""

import contextlib
import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import NamedTuple, Protocol

import discord
from msgspec.structs import replace

from cardroom.cardroom import Cardroom
from cardroom.errors import StorageFailed
from cardroom.games.handles import TableHandle, TournamentHandle
from cardroom.people import Person
from cardroom.runtime.clock import Timer
from cardroom.runtime.tasks import OnDemandLoop, Tasks
from cardroom.services.dm_pace import LONGEST_PAUSE_SECONDS
from cogs.api.channel import nonce_for
from cogs.api.errors import SEND_FAILURES, Code, code_of, describe_failure, retry_seconds
from cogs.api.rate_limit import RateLimiter
from cogs.messages.post import Post

log = logging.getLogger(__name__)

_Game = TableHandle | TournamentHandle


class _Pause(NamedTuple):
    seconds: float
    for_the_log: str


_PAUSES: dict[int, _Pause] = {
    Code.DMS_OPENED_TOO_FAST: _Pause(
        60 * 60,
        "Discord says that DM channels were opened too fast (40003). None is opened for an hour. "
        "New players see their cards under the table meanwhile.",  # English
    ),
    Code.QUARANTINED: _Pause(
        LONGEST_PAUSE_SECONDS,
        "Discord has quarantined this bot (20026), so it can neither DM new players nor join "
        "servers. Appeal from its page in the Developer Portal. One DM channel is tried each day, "
        "and new players see their cards under the table meanwhile.",  # English
    ),
}
_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


class Waiting(NamedTuple):
    """A player who has no DM channel."""

    player: int
    needed_in_seconds: float
    """How long they can well do without. It only decides who goes first."""


class Recipients(Protocol):
    """The players of one table, or the entrants of one tournament."""

    @property
    def game(self) -> _Game: ...

    def waiting_for_channels(self) -> Iterator[Waiting]: ...

    def first_message(self, player: int) -> Post | None:
        """What to send in a new channel at once, if no cards are about to be."""

    async def channel_settled(self, player: int) -> None:
        """A player's channel has been opened, or their DMs have turned out to be closed."""


def needs_channel(person: Person) -> bool:
    return person.dm_channel_id is None and person.dms == "on" and person.discord_id is not None


class DmChannels:
    """Serves the games whose players are waiting for DM channels."""

    def __init__(
        self, client: discord.Client, cardroom: Cardroom, tasks: Tasks, rate_limiter: RateLimiter
    ) -> None:
        self._client = client
        self._cardroom = cardroom
        self._pace = cardroom.dm_pace
        self._rate_limiter = rate_limiter
        self._queue: dict[Recipients, None] = {}
        """A set that keeps its order, which breaks ties."""
        self._loop = OnDemandLoop(tasks, self._open_next)
        self._timer = Timer(cardroom.clock)
        self._failures = 0
        self._reported: set[int] = set()
        """The codes that the operator has been told of since a channel was last opened."""

    @property
    def waiting(self) -> int:
        """How many players are waiting, over all their games."""
        return sum(1 for recipients in self._queue for _ in recipients.waiting_for_channels())

    def serve(self, recipients: Recipients) -> None:
        """Open channels for these players in their turn, until none of them is waiting."""
        self._queue[recipients] = None
        if not self._timer.is_set:
            self._loop.wake()

    def forget(self, recipients: Recipients) -> None:
        self._queue.pop(recipients, None)

    async def open_at_once(self, server: int, person: Person) -> int | None:
        """Open a channel for someone who is in no game. Returns None if the pace allows none."""
        if person.discord_id is None or self._pace.seconds_to_wait():
            return None
        await self._pace.count_opening()
        channel_id = await self._open(person.discord_id)
        with contextlib.suppress(StorageFailed):
            await self._cardroom.members.update(server, person, dm_channel_id=channel_id)
        return channel_id

    async def pause_if_warned(self, error: BaseException) -> bool:
        """Stop opening channels if Discord objects to the bot's new DMs. Returns whether it does.

        That says nothing of the player whose DM it was.
        """
        code = code_of(error)
        if code not in _PAUSES:
            return False
        if code not in self._reported:
            self._reported.add(code)
            log.warning(_PAUSES[code].for_the_log)
        await self._pace.pause(_PAUSES[code].seconds)
        return True

    async def record(self, game: _Game, player: int, **changes: object) -> None:
        """Note what has been learned of a player's DMs. The game knows even if storage fails."""
        if person := game.people.get(player):
            game.people[player] = replace(person, **changes)
            with contextlib.suppress(StorageFailed):
                await self._cardroom.members.update(game.server_id, person, **changes)

    def stop(self) -> None:
        self._loop.stop()
        self._timer.stop()

    async def _open_next(self) -> None:
        if self._loop.stopped or self._timer.is_set or not self._queue:
            return
        if seconds := self._pace.seconds_to_wait():
            self._timer.set(seconds, self._loop.wake)
        elif chosen := self._most_urgent():
            await self._pace.count_opening()
            await self._try_to_open(*chosen)
            self._loop.wake()

    def _most_urgent(self) -> tuple[Recipients, int] | None:
        """The player to serve next, with their game. Games with nobody waiting leave the queue."""
        candidates = [
            (recipients, waiting)
            for recipients in self._queue
            for waiting in recipients.waiting_for_channels()
        ]
        self._queue = dict.fromkeys(recipients for recipients, _ in candidates)
        if not candidates:
            return None
        recipients, waiting = min(candidates, key=lambda pair: pair[1].needed_in_seconds)
        return recipients, waiting.player

    async def _try_to_open(self, recipients: Recipients, player: int) -> None:
        game = recipients.game
        discord_id = game.people[player].discord_id
        if discord_id is None:  # They have just erased their data.
            return
        channel_id = None
        try:
            channel_id = await self._open(discord_id)
            if first_message := recipients.first_message(player):
                await self._send(channel_id, first_message)
        except SEND_FAILURES as error:
            await self._failed(game, player, channel_id, error)
        except Exception:
            log.exception("A DM channel for player %d could not be opened", player)
            self._try_later()
        else:
            self._failures = 0
            self._reported.clear()
            await self._settle(game, player, dm_channel_id=channel_id)

    async def _open(self, discord_id: int) -> int:
        async with self._rate_limiter.slot():
            channel = await self._client.create_dm(discord.Object(discord_id))
        return channel.id

    async def _send(self, channel_id: int, first_message: Post) -> None:
        arguments = first_message.to_send(self._cardroom.generation)
        channel = self._client.get_partial_messageable(channel_id)
        async with self._rate_limiter.slot():
            await channel.send(**arguments, nonce=nonce_for("first message", channel_id))  # English

    async def _failed(
        self, game: _Game, player: int, channel_id: int | None, error: BaseException
    ) -> None:
        log.info("A DM channel for player %d was not opened: %s", player, describe_failure(error))
        if await self.pause_if_warned(error):
            return
        if isinstance(error, discord.HTTPException) and error.status in _REFUSALS:
            # The channel is kept, or turning DMs on again and again would use up the openings.
            await self._settle(game, player, dms="failed", dm_channel_id=channel_id)
        else:
            self._try_later()

    async def _settle(self, game: _Game, player: int, **changes: object) -> None:
        """Record how an opening went, and tell each game that the player may be waiting in."""
        await self.record(game, player, **changes)
        for recipients in [each for each in self._queue if player in each.game.people]:
            await recipients.channel_settled(player)

    def _try_later(self) -> None:
        self._failures += 1
        self._timer.set(retry_seconds(self._failures), self._loop.wake)
