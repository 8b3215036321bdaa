"""A round's clock. It never looks at the time: the time is passed in."""

import time

from msgspec import Struct

from survival.rooms.log import Millis


def wall_time() -> Millis:
    return time.time_ns() // 1_000_000


class Clock(Struct, frozen=True):
    """Counts play time, which leaves pauses out. A game's own timers are in play time too."""

    limit: Millis | None
    spent: Millis = 0
    running_since: Millis | None = None

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def elapsed(self, now: Millis) -> Millis:
        return self.spent if self.running_since is None else self.spent + now - self.running_since

    def reaches(self, elapsed: Millis | None) -> Millis | None:
        """When the clock will show `elapsed`, if it is running."""
        if elapsed is None or self.running_since is None:
            return None
        return self.running_since + elapsed - self.spent

    def stopped(self, now: Millis) -> "Clock":
        return Clock(self.limit, self.elapsed(now))

    def started(self, now: Millis) -> "Clock":
        return Clock(self.limit, self.spent, now)
