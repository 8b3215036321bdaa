"""How many connections a worker can hold, and who gives way when it is near that number.

On Windows the event loop waits with `select()`, which takes 512 sockets and raises an error that
ends the process if it is given more. A browser keeps six connections open after it has loaded a
page, so most of those sockets would be doing nothing. As the worker fills up:

1. HTTP connections that are between requests are closed, the longest unused first.
2. If there are none, new connections wait in the listening socket's queue.
3. Nobody new is given a seat, so that those who have one can still reconnect.
4. A websocket is refused, so that pages can still be served. Its screen falls back on polling.
"""

import selectors
import sys
import time
from itertools import islice, takewhile
from typing import Protocol

SELECT_SOCKETS = 512
# The listener, the event loop's own sockets and those to Redis.
OWN_SOCKETS = 12
# The database's files are open once for each thread that draws pages.
OWN_FILES = 72
KEPT_FOR_PAGES = 24
KEPT_FOR_RECONNECTING = 12
# A phone that is loading a page leaves a connection unused for about one round trip.
IDLE_SECONDS = 0.5
CLOSED_AT_ONCE = 32


class Connection(Protocol):
    def close_if_quiet(self) -> bool:
        """Close it, unless there are bytes on their way in or out."""


def most_connections() -> int:
    most = sys.maxsize
    if issubclass(selectors.DefaultSelector, selectors.SelectSelector):
        most = SELECT_SOCKETS - OWN_SOCKETS
    if sys.platform != "win32":
        import resource

        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        if files != resource.RLIM_INFINITY:
            most = min(most, files - OWN_FILES)
    return most


class Capacity:
    def __init__(self, most: int = sys.maxsize) -> None:
        self.most = most
        self._open: set[Connection] = set()
        self._websockets: set[Connection] = set()
        # Since when each has been between requests, the earliest first.
        self._idle: dict[Connection, float] = {}
        self._crowded_until = 0.0

    @property
    def free(self) -> int:
        return self.most - len(self._open)

    @property
    def takes_websockets(self) -> bool:
        return len(self._websockets) < self.most - KEPT_FOR_PAGES

    @property
    def takes_seats(self) -> bool:
        return len(self._websockets) < self.most - KEPT_FOR_PAGES - KEPT_FOR_RECONNECTING

    @property
    def crowded(self) -> bool:
        """Whether new connections are being kept waiting, so that none should be kept alive."""
        return time.monotonic() < self._crowded_until

    def opened(self, connection: Connection) -> None:
        self._open.add(connection)
        self.idle(connection)

    def busy(self, connection: Connection) -> None:
        self._idle.pop(connection, None)

    def idle(self, connection: Connection) -> None:
        if connection in self._open:
            self._idle[connection] = time.monotonic()

    def upgraded(self, connection: Connection) -> None:
        self._websockets.add(connection)

    def closed(self, connection: Connection) -> None:
        self._open.discard(connection)
        self._websockets.discard(connection)
        self._idle.pop(connection, None)

    def make_room(self) -> None:
        now = time.monotonic()
        unused = takewhile(lambda each: now - self._idle[each] >= IDLE_SECONDS, self._idle)
        closing = list(islice((each for each in unused if each.close_if_quiet()), CLOSED_AT_ONCE))
        for connection in closing:
            del self._idle[connection]
        if not closing:
            self._crowded_until = now + IDLE_SECONDS


# This process's own. It has no limit until a server sets one.
capacity = Capacity()
