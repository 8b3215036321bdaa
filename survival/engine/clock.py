"""The server's time, and a round's clock, to which that time is always passed in."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

from msgspec import Struct

from survival.engine.log import Millis

# The 3-2-1 before a round that asks for one. Stored rounds are timed by it, so it cannot change.
COUNT_IN: Millis = 3_000


class SteadyTime:
    """The system's time, except that it carries on unmoved when that is set back."""

    def __init__(
        self,
        system_ns: Callable[[], int] = lambda: time.time_ns(),
        monotonic_ns: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self._system_ns, self._monotonic_ns = system_ns, monotonic_ns
        # What the time was when the monotonic clock read zero. It only ever grows.
        self.origin_ns = system_ns() - monotonic_ns()

    def __call__(self) -> Millis:
        # In this order, a delay between the two readings cannot push the origin forward.
        system, monotonic = self._system_ns(), self._monotonic_ns()
        self.origin_ns = max(self.origin_ns, system - monotonic)
        return (self.origin_ns + monotonic) // 1_000_000


wall_time = SteadyTime()


def wall_datetime() -> datetime:
    return datetime.fromtimestamp(wall_time() / 1000, UTC)


class Clock(Struct, frozen=True):
    """Counts play time, which leaves pauses out. A game's own timers are in play time too."""

    limit: Millis | None
    spent: Millis = 0
    # It lies in the future while a round is being counted in.
    running_since: Millis | None = None

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def elapsed(self, now: Millis) -> Millis:
        if self.running_since is None or now < self.running_since:
            return self.spent
        return self.spent + now - self.running_since

    def reaches(self, elapsed: Millis | None) -> Millis | None:
        """When the clock will show `elapsed`, if it is running."""
        if elapsed is None or self.running_since is None:
            return None
        return self.running_since + elapsed - self.spent

    def stopped(self, now: Millis) -> "Clock":
        return Clock(self.limit, self.elapsed(now))

    def started(self, now: Millis) -> "Clock":
        return Clock(self.limit, self.spent, now)
