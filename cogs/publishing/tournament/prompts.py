"""Takes down each of a tournament's passing messages once it has stopped being true.

A reminder, a vote, a hold and the offer of a deal or of a re-entry each last for a while. Their
messages are remembered across restarts, and judged against the tournament whenever it changes.
"""

import math
from collections.abc import Callable

from cardroom.games.handles import TournamentHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import Channel, Posted
from cogs.api.errors import unless_refused
from cogs.messages.announcements import notices, true_until
from cogs.messages.post import Post
from cogs.publishing.resources import Resources
from cogs.publishing.tournament.saved_state import Prompt, SavedTournament
from engine.tournament.announcements import Changed, KnockedOut


class Prompts:
    """Rewords a prompt whose deadline has moved, and takes down one that is over."""

    def __init__(
        self,
        resources: Resources,
        tournament: TournamentHandle,
        saved: SavedTournament,
        wake_publisher: Callable[[], None],
    ) -> None:
        self._resources = resources
        self._tournament = tournament
        self._saved = saved
        self._wake_publisher = wake_publisher
        self._next_lapse = Timer(resources.clock)

    async def remember(self, prompt: Prompt) -> None:
        """Look after a message that has just been sent."""
        # After a crash it is sent again, and Discord answers with the message that it has already.
        if all(known.message_id != prompt.message_id for known in self._saved.prompts):
            self._saved.prompts.append(prompt)
            await self._saved.save(self._tournament)
        self._wake_publisher()

    async def update(self) -> None:
        """Make every prompt true, or gone."""
        for prompt in list(self._saved.prompts):
            if self._tournament.ahead_of_tables:
                return
            until = true_until(self._tournament, prompt.announcement, self._resources.clock.now())
            if until == prompt.until:
                continue
            if until is not None and await self._reword(prompt):
                prompt.until = until
            else:
                await take_down(self._channel_of(prompt), prompt)
                self._saved.prompts.remove(prompt)
            await self._saved.save(self._tournament)
        self._wait_for_a_lapse()

    def stop(self) -> None:
        self._next_lapse.stop()

    async def _reword(self, prompt: Prompt) -> bool:
        """Returns whether the message could be given its present wording."""
        if post := self._present_wording(prompt):
            with unless_refused():
                await self._channel_of(prompt).edit(Posted(prompt.message_id), post)
                return True
        return False

    def _channel_of(self, prompt: Prompt) -> Channel:
        return self._resources.channel(
            prompt.channel_id, is_patient=lambda: not self._tournament.running
        )

    def _present_wording(self, prompt: Prompt) -> Post | None:
        worded = notices(self._tournament, prompt.announcement, self._resources.clock.now())
        for part, (channel_id, post) in enumerate(worded):
            if (part, channel_id) == (prompt.part, prompt.channel_id):
                return post if self._saved.embeds else post.without_embed()
        return None

    def _wait_for_a_lapse(self) -> None:
        """A vote to start early lapses with no step of the game, so nothing else would notice."""
        now = self._resources.clock.now()
        waits = [prompt.until - now for prompt in self._saved.prompts if now < prompt.until]
        soonest = min(waits, default=math.inf)
        if soonest < math.inf:
            self._next_lapse.set(math.ceil(soonest), self._wake_publisher)
        else:
            self._next_lapse.cancel()


async def take_down(channel: Channel, prompt: Prompt) -> None:
    """Delete a prompt. A knockout or an edit is part of the story, so it only loses its buttons."""
    with unless_refused():  # It may have been deleted already, or its thread may have.
        if isinstance(prompt.announcement, KnockedOut | Changed):
            await channel.edit(Posted(prompt.message_id), None)
        else:
            await channel.delete(Posted(prompt.message_id))
