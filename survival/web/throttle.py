"""Token buckets, in this process's memory."""

import time
from collections.abc import Callable, Hashable


class Throttle:
    """Each key may do `burst` things at once, and then `rate` a second."""

    _MOST_KEYS = 10_000

    def __init__(
        self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._step = 1 / rate
        self._slack = (burst - 1) * self._step
        self._clock = clock
        # When each key's bucket will be full again.
        self._full_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable) -> float:
        """Seconds until this key may go again."""
        return max(0.0, self._full_at.get(key, 0.0) - self._slack - self._clock())

    def spend(self, key: Hashable) -> None:
        now = self._clock()
        self._full_at[key] = max(self._full_at.pop(key, now), now) + self._step
        if len(self._full_at) > self._MOST_KEYS:
            self._full_at.pop(next(iter(self._full_at)), None)

    def allows(self, key: Hashable) -> bool:
        if self.wait(key):
            return False
        self.spend(key)
        return True
