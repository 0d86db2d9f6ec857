"""When to try again at a message that could not be shown, and when to stop trying.

An outage is waited out, however long, with longer and longer pauses. A refusal counts toward a ban
of the whole bot, so it is not repeated without a reason to expect another answer, except once
before giving up.
"""

from collections.abc import Callable

from cardroom.runtime.clock import Clock, Timer
from cogs.api.errors import retry_seconds

GIVE_UP_SECONDS = 30 * 60
"""How long a table may be refused by its channel before it is closed."""
ONE_OF_SEVERAL_SECONDS = 3 * 60
"""The same in a tournament, whose other tables may be waiting. Its players get a new thread."""
_QUICK_DELETION_SECONDS = 60
_MOST_QUICK_DELETIONS = 3


class RetryPolicy:
    """Is told how each try went, and calls `retry` or `give_up` when the time comes."""

    def __init__(
        self,
        clock: Clock,
        retry: Callable[[], None],
        give_up: Callable[[], None],
        give_up_seconds: Callable[[], float] = lambda: GIVE_UP_SECONDS,
    ) -> None:
        self.refused = False
        """No request is to be made, other than to answer an interaction."""
        self._clock = clock
        self._retry = retry
        self._give_up = give_up
        self._give_up_seconds = give_up_seconds
        self._outages = 0
        self._on_last_try = False
        self._quick_deletions = 0
        self._first_deleted_post_at = 0.0
        self._next_try = Timer(clock)
        self._last_try = Timer(clock)

    @property
    def in_outage(self) -> bool:
        """The last try did not get through, and another is to come."""
        return self._outages > 0 and not self.refused

    def succeeded(self) -> None:
        self._next_try.cancel()
        self._last_try.cancel()
        self._outages = 0
        self.refused = False
        self._on_last_try = False

    def outage(self) -> None:
        self._outages += 1
        self._next_try.set(retry_seconds(self._outages), self._retry)

    def refusal(self) -> None:
        self.refused = True
        self._count_down()

    def fault(self) -> None:
        """An error of our own is retried like an outage, but for no longer than a refusal."""
        self.outage()
        self._count_down()

    def retry_if_refused(self) -> None:
        """Something has changed that may have lifted a refusal."""
        if self.refused:
            self.refused = False
            self._retry()

    def deleted(self, posted_at: float) -> None:
        """The message was deleted. A channel that keeps deleting it quickly is refusing it."""
        if self._clock.steady() - posted_at > _QUICK_DELETION_SECONDS:
            self._quick_deletions = 0
            return
        if not self._quick_deletions:
            self._first_deleted_post_at = posted_at
        self._quick_deletions += 1
        if self._quick_deletions > _MOST_QUICK_DELETIONS:
            going_on_for = posted_at + _QUICK_DELETION_SECONDS - self._first_deleted_post_at
            self._on_last_try = going_on_for > self._give_up_seconds()
            self.refusal()

    def tapped(self) -> None:
        """The message lasted long enough to be played on."""
        self._quick_deletions = 0

    def stop(self) -> None:
        self._next_try.stop()
        self._last_try.stop()

    def _count_down(self) -> None:
        if self._on_last_try:
            self._give_up()
        elif not self._last_try.is_set:
            self._last_try.set(self._give_up_seconds(), self._try_once_more)

    def _try_once_more(self) -> None:
        self._on_last_try = True
        self.retry_if_refused()
