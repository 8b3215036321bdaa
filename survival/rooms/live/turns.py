"""Work for many sockets is done in short turns, so that commits and their replies overtake it."""

import asyncio
import time

SOCKETS_A_SECOND = 8000
# However far behind that pace a busy worker has fallen.
MOST_IN_A_TURN = 25
# A bare yield would keep the interpreter's lock, and the thread that commits would wait for it.
PAUSE_SECONDS = 0.001


class Turns:
    """Those of one broadcast, or of one round of pings."""

    def __init__(self) -> None:
        self._due, self._in_this_turn = time.perf_counter(), 0

    async def count_one(self) -> None:
        """Call this after each socket. It pauses at the end of a turn."""
        self._due += 1 / SOCKETS_A_SECOND
        self._in_this_turn += 1
        is_early = self._due - time.perf_counter() >= PAUSE_SECONDS
        if is_early or self._in_this_turn == MOST_IN_A_TURN:
            self._in_this_turn = 0
            await asyncio.sleep(PAUSE_SECONDS)
