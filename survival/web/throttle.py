"""Token buckets, in this process's memory."""

import threading
import time
from collections.abc import Callable, Hashable

from cachetools import FIFOCache

_MOST_KEYS = 10_000


class Throttle:
    """Each key may do `burst` things at once, and then `rate` a second."""

    def __init__(
        self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._interval = 1 / rate
        self._slack = (burst - 1) * self._interval
        self._clock = clock
        # When each key's bucket will be full again.
        self._full_at = FIFOCache[Hashable, float](_MOST_KEYS)
        self._lock = threading.Lock()

    def wait(self, key: Hashable) -> float:
        """Seconds until this key may go again."""
        with self._lock:
            return max(0.0, self._full_at.get(key, 0.0) - self._slack - self._clock())

    def spend(self, key: Hashable) -> None:
        now = self._clock()
        with self._lock:
            self._full_at[key] = max(self._full_at.pop(key, now), now) + self._interval

    def allows(self, key: Hashable) -> bool:
        if self.wait(key):
            return False
        self.spend(key)
        return True
