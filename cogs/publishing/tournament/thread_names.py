"""Names a tournament's threads, and renames those that were made before it was itself renamed.

Discord allows a thread very few changes of name, and can take minutes over one. So each is asked
for once, in a task of its own, and a thread that keeps its old name is still played in.
"""

import discord

from cardroom.games.handles import TournamentHandle
from cardroom.present.tournament.phrases import is_thread_name, thread_name
from cogs.api.errors import best_effort
from cogs.messages.limits import LONGEST_THREAD_NAME, clipped
from cogs.publishing.resources import Resources


class ThreadNames:
    """The names of one tournament's threads, each of which is known by the number in its name."""

    def __init__(self, resources: Resources, tournament: TournamentHandle) -> None:
        self._resources = resources
        self._tournament = tournament
        self._asked_for: dict[int, str] = {}
        """By thread id, the last name that it was to be changed to."""

    def of(self, number: int) -> str:
        weekly = self._tournament.booking.weekly is not None
        with self._resources.speaking_to_server(self._tournament.server_id):
            name = thread_name(self._tournament.title, number, weekly=weekly)
        return clipped(name, LONGEST_THREAD_NAME)

    def correct(self, number: int, thread_id: int) -> None:
        """Rename a thread that has an earlier title. One that a moderator named is left alone."""
        server = self._resources.client.get_guild(self._tournament.server_id)
        thread = server.get_thread(thread_id) if server else None
        if thread is None or thread.archived or not is_thread_name(thread.name, number):
            return
        name = self.of(number)
        if name != self._asked_for.get(thread_id, thread.name):
            self._asked_for[thread_id] = name
            self._resources.tasks.start(self._rename(thread, name))

    async def _rename(self, thread: discord.Thread, name: str) -> None:
        with best_effort("rename a tournament's thread"):
            async with self._resources.rate_limiter.slot():
                await thread.edit(name=name)
