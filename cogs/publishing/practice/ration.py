"""How many new threads practice may have, of the few that Discord allows a channel.

After several in a row, Discord makes the next wait for minutes, and no header warns of it. A player
can practise elsewhere, but a tournament's table cannot deal. So practice stops short of that limit,
and starts none at all while a tournament may be about to need one.
"""

from cardroom.games.handles import TournamentHandle
from cardroom.games.lobby import Lobby
from cardroom.runtime.clock import Clock

THREADS_A_WINDOW = 2
WINDOW_SECONDS = 5 * 60
"""Longer than any wait that has been reported."""
_BEFORE_A_START_SECONDS = 3 * WINDOW_SECONDS


class ThreadRation:
    """Counts the threads that practice asks for in each channel. A restart forgets them."""

    def __init__(self, clock: Clock, lobby: Lobby) -> None:
        self._clock = clock
        self._lobby = lobby
        self._spent: list[tuple[int, float]] = []
        """A channel's id, and until when a request counts against it."""

    def take(self, server: int, channel: int) -> bool:
        """Count one request for a thread, if it may be made."""
        now = self._clock.steady()
        self._spent = [(where, until) for where, until in self._spent if until > now]
        if sum(where == channel for where, _ in self._spent) >= THREADS_A_WINDOW:
            return False
        tournaments = self._lobby.tournaments(server)
        if any(self._may_need_one(each) for each in tournaments if each.channel_id == channel):
            return False
        self._spent.append((channel, now + WINDOW_SECONDS))
        return True

    def refused(self, channel: int, wait_seconds: float) -> None:
        """Discord has said to wait, and asking sooner would count toward a ban."""
        self._spent += [(channel, self._clock.steady() + wait_seconds)] * THREADS_A_WINDOW

    def _may_need_one(self, tournament: TournamentHandle) -> bool:
        if not (tournament.open and tournament.booking.threads):
            return False
        if tournament.running:
            return bool(tournament.unplaced()) or tournament.view().taking_entries
        starts_at = tournament.view().starts_at
        return starts_at is None or starts_at - self._clock.now() < _BEFORE_A_START_SECONDS
