"""Tells a loop that is waiting for its own sockets from one that is waiting for time to pass.

A busy kernel may take any time to carry bytes over loopback, so a test's clock stands still for it.
Both ends of each connection must be on the one loop.
"""

import contextlib
import selectors
import socket
from collections import Counter
from unittest.mock import patch


class SocketTraffic:
    """The bytes that each socket has sent and received."""

    def __init__(self, loop):
        self._loop = loop
        self._sent = Counter()
        self._received = Counter()

    @classmethod
    @contextlib.contextmanager
    def watching(cls, loop):
        traffic = cls(loop)
        calls = [
            ("send", traffic._sent, int),
            ("sendmsg", traffic._sent, int),
            ("recv", traffic._received, len),
        ]
        with contextlib.ExitStack() as patches:
            for name, tally, size_of in calls:
                counted = _counting(getattr(socket.socket, name), tally, size_of)
                patches.enter_context(patch.object(socket.socket, name, counted))
            yield traffic

    @property
    def under_way(self):
        """Whether a socket is sure to wake the loop, with no more done by anyone."""
        watched = self._loop._selector.get_map().values()
        if any(key.events & selectors.EVENT_WRITE for key in watched):
            return True  # It is connecting, or has more to send.
        ends = {
            (end.get_extra_info("sockname"), end.get_extra_info("peername")): end
            for end in self._loop._transports.values()
            if not end.is_closing()
        }
        return any(self._awaits(end, ends.get((to, at))) for (at, to), end in ends.items())

    def _awaits(self, end, other_end):
        if not end.is_reading():
            return False
        if other_end is None:
            return True  # It has yet to be accepted, or this end has yet to hear of its closing.
        return self._sent[other_end._sock] > self._received[end._sock]


def _counting(call, tally, size_of):
    def counted(sock, *arguments):
        result = call(sock, *arguments)
        tally[sock] += size_of(result)
        return result

    return counted
