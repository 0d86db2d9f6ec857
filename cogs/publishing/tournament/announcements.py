"""Makes a tournament's announcements, in order and once each.

An announcement stays in the tournament's state until it is recorded as made, so a crash can only
repeat one. Each message has a nonce of its own, by which Discord drops that repeat.

A table that is waiting for its thread holds up none of them. The moves to it are set aside, and
announced once there is somewhere to send its players.
"""

from collections import Counter
from collections.abc import Sequence

from cardroom.games.handles import TournamentHandle
from cogs.api.channel import nonce_for
from cogs.api.errors import SEND_FAILURES, unless_refused
from cogs.messages.announcements import notices, true_until
from cogs.messages.post import Post
from cogs.publishing.resources import Resources
from cogs.publishing.tournament.prompts import Prompts
from cogs.publishing.tournament.saved_state import Prompt, SavedTournament
from engine.tournament.announcements import Announcement, Ended, Seated

_TRIES_AT_AN_ANNOUNCEMENT = 3
"""One that meets an error of our own so often is left out, so that the rest can follow."""


class Announcer:
    """Sends one tournament's reminders, seatings, knockouts and recap."""

    def __init__(
        self,
        resources: Resources,
        tournament: TournamentHandle,
        saved: SavedTournament,
        prompts: Prompts,
    ) -> None:
        self._resources = resources
        self._tournament = tournament
        self._saved = saved
        self._prompts = prompts
        self._sent: set[str] = set()
        """The nonces of messages whose announcement is yet to be recorded as made."""
        self._faults: Counter[int] = Counter()
        """How often each announcement, by its number, has met an error of our own."""

    async def announce(self, waiting: Sequence[tuple[int, Announcement]]) -> None:
        """Make these announcements, and record that they have been made."""
        if waiting:
            await self._make_in_order(waiting)
        if not self._tournament.ahead_of_tables:
            await self._announce_moves_set_aside()

    async def _make_in_order(self, waiting: Sequence[tuple[int, Announcement]]) -> None:
        tournament = self._tournament
        for number, announcement in waiting:
            if tournament.ahead_of_tables:  # Each is worded as things stand now.
                return
            if self._faults[number] >= _TRIES_AT_AN_ANNOUNCEMENT:
                continue
            try:
                await self._make(number, await self._set_aside_unplaced(announcement))
            except SEND_FAILURES:
                raise
            except Exception:
                self._faults[number] += 1
                raise
        last_number, _ = waiting[-1]
        threads = self._saved.threads.items()
        await self._resources.cardroom.tournaments.announced(tournament, last_number, threads)
        self._sent.clear()
        self._faults.clear()

    async def _set_aside_unplaced(self, announcement: Announcement) -> Announcement:
        """Returns the rest of the announcement, without any move to a table that has no channel."""
        if not isinstance(announcement, Seated):
            return announcement
        set_aside = self._saved.moves_to_announce
        unplaced = self._tournament.unplaced()
        new = [move for move in announcement.moves if move not in set_aside]
        if to_wait := [move for move in new if move.table in unplaced]:
            set_aside += to_wait
            await self._saved.save(self._tournament)
        return Seated(tuple(move for move in new if move not in to_wait))

    async def _announce_moves_set_aside(self) -> None:
        """Call the players who are still at each table that has since been given a channel."""
        saved = self._saved
        tables = {move.table for move in saved.moves_to_announce}
        for table in sorted(tables.difference(self._tournament.unplaced())):
            seated = {s.player for s in self._tournament.view().still_in if s.table == table}
            moves = [move for move in saved.moves_to_announce if move.table == table]
            if still_there := tuple(move for move in moves if move.player in seated):
                await self._make(-table, Seated(still_there))  # No announcement has that number.
            saved.moves_to_announce = [m for m in saved.moves_to_announce if m.table != table]
            await saved.save(self._tournament)

    async def _make(self, number: int, announcement: Announcement) -> None:
        league = None
        if isinstance(announcement, Ended):
            league = await self._resources.cardroom.past_tournaments.league_after(self._tournament)
        now = self._resources.clock.now()
        until = true_until(self._tournament, announcement, now)
        worded = list(notices(self._tournament, announcement, now, league))
        for part, (channel_id, post) in enumerate(worded):
            message_id = await self._send_once(number, channel_id, post)
            if message_id and until is not None:
                prompt = Prompt(channel_id, message_id, announcement, part, until)
                await self._prompts.remember(prompt)

    async def _send_once(self, number: int, channel_id: int, post: Post) -> int | None:
        """Returns the message's id, unless it was refused or had been sent already."""
        generation = self._resources.cardroom.generation
        part = (post.mentions, post.embed.title if post.embed else "")
        nonce = nonce_for(generation, self._tournament.game_id, number, channel_id, *part)
        if nonce in self._sent:
            return None
        message_id = None
        if post.embed and self._saved.embeds:
            message_id = await self._send(channel_id, post, nonce)
        # Embed Links may have been lost a moment ago, and an announcement has no second chance.
        if message_id is None:
            message_id = await self._send(channel_id, post.without_embed(), nonce)
        self._sent.add(nonce)
        return message_id

    async def _send(self, channel_id: int, post: Post, nonce: str) -> int | None:
        with unless_refused():
            posted = await self._resources.channel(channel_id).post(post, nonce)
            return posted.id
        return None
