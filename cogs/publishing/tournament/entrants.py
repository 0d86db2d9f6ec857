"""Has a tournament's entrants given DM channels before it starts, when there is time to go slowly.

Each new channel gets one silent line. Discord may count a DM as opened only at its first message,
and a whole field's first cards go out together.
"""

from collections.abc import Iterator

from cardroom.games.handles import TournamentHandle
from cardroom.present.tournament.announcements import first_dm_text
from cogs.messages.markdown import Markdown
from cogs.messages.post import Post
from cogs.publishing.dm_channels import Waiting, needs_channel
from cogs.publishing.resources import Resources

_UNSCHEDULED_START_SECONDS = 5 * 60
"""How soon a tournament with no start time is taken to begin."""


class Entrants:
    """Those who have registered for one tournament, as `Recipients` of DM channels."""

    def __init__(self, resources: Resources, tournament: TournamentHandle) -> None:
        self.game = tournament
        self._resources = resources
        self._clock = resources.clock

    def waiting_for_channels(self) -> Iterator[Waiting]:
        if not self.game.registering:  # In play, each table speaks for its own players.
            return
        view = self.game.view()
        seconds: float = _UNSCHEDULED_START_SECONDS
        if view.starts_at is not None:
            seconds = max(1, view.starts_at - self._clock.now())  # After anyone already playing.
        for standing in view.standings:
            if needs_channel(self.game.people[standing.player]):
                yield Waiting(standing.player, seconds)

    def first_message(self, player: int) -> Post:
        with self._resources.speaking_to_player(self.game, player):
            return Post(first_dm_text(self.game, Markdown()), silent=True)

    async def channel_settled(self, player: int) -> None:
        """There is nothing more to send until the first hand, whose table tells of closed DMs."""
