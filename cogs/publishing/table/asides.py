"""Private answers at a table that are true only for the moment, such as a refusal or a menu.

Each would push the table up the player's screen, and stay after it had stopped being true. So it is
deleted when that member next taps anything else, or types a command.

At a slow table that may be tomorrow, when its token can no longer delete it. So there it also goes
while the token still can.
"""

from collections.abc import Callable
from typing import NamedTuple

from cardroom.games.handles import TableHandle
from cardroom.runtime.clock import Timer
from cogs.api.channel import InteractionToken, Posted
from cogs.publishing.resources import Resources
from cogs.publishing.table.panel import RENEW_SECONDS


class _Aside(NamedTuple):
    player: int
    posted: Posted
    has_controls: bool


class Asides:
    """Those that are on show in one table's channel. `on_gone` is given a player and a message."""

    def __init__(
        self, resources: Resources, table: TableHandle, on_gone: Callable[[int, int], None]
    ) -> None:
        self._on_gone = on_gone
        self._resources = resources
        self._table = table
        self._timer = Timer(resources.clock)
        self._asides: dict[int, _Aside] = {}
        """By the message's id."""

    def __contains__(self, message_id: int) -> bool:
        return message_id in self._asides

    def add(self, player: int, posted: Posted, *, has_controls: bool = False) -> None:
        self._asides[posted.id] = _Aside(player, posted, has_controls)
        if self._table.view().config.slow:
            self._delete_old()

    def forget(self, message_id: int) -> None:
        """The message has been made into one that is to stay."""
        if aside := self._asides.pop(message_id, None):
            self._on_gone(aside.player, message_id)

    def heard_from(self, player: int, token: InteractionToken, tapped: int | None) -> None:
        """Delete this player's asides, but for the one that they tapped or were just given."""
        for owner, posted, _ in list(self._asides.values()):
            left_behind = owner == player and posted.id != tapped and posted.token is not token
            if left_behind or not (posted.token and posted.token.alive):
                self._delete(posted)

    def delete_menus(self) -> None:
        """Delete the menus and offers. What only tells of something done can stay."""
        for aside in list(self._asides.values()):
            if aside.has_controls:
                self._delete(aside.posted)

    def stop(self) -> None:
        """Start nothing new. The menus that were waiting for the timer go at once."""
        if self._timer.is_set:
            self.delete_menus()
        self._timer.stop()

    def _delete_old(self) -> None:
        """Delete those whose tokens are near their end, and come back for the next."""
        seconds_left = []
        for _, posted, _ in list(self._asides.values()):
            if posted.token and posted.token.age < RENEW_SECONDS:
                seconds_left.append(RENEW_SECONDS - posted.token.age)
            else:
                self._delete(posted)
        if seconds_left:
            # The extra second keeps a timer that rings a little early from finding nothing to do.
            self._timer.set(min(seconds_left) + 1, self._delete_old)

    def _delete(self, posted: Posted) -> None:
        self.forget(posted.id)
        self._resources.delete_private(posted)
