"""Ctrl-C and its kin as a request to stop, which the program honours at a safe moment."""

import contextlib
import signal
from collections.abc import Callable, Iterator

_STOPS = ("SIGINT", "SIGTERM", "SIGBREAK")
"""Only Windows has the last, which is Ctrl-Break. It never sends SIGTERM."""


class StopRequest:
    def __init__(self) -> None:
        self.made = False
        self._listeners: list[Callable[[], object]] = []

    def make(self) -> None:
        self.made = True
        for listener in self._listeners:
            listener()

    @contextlib.contextmanager
    def calling(self, listener: Callable[[], object]) -> Iterator[None]:
        """`listener` may be called from a signal handler, and more than once."""
        self._listeners.append(listener)
        try:
            if self.made:
                listener()
            yield
        finally:
            self._listeners.remove(listener)


@contextlib.contextmanager
def stop_signals() -> Iterator[StopRequest]:
    """Nothing is raised, so a signal cannot break off an import or a migration halfway."""
    request = StopRequest()
    with contextlib.ExitStack() as stack:
        for number in (known for known in signal.Signals if known.name in _STOPS):
            before = signal.signal(number, lambda *_: request.make())
            stack.callback(signal.signal, number, before)
        yield request
