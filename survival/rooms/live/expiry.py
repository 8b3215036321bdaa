"""Deleting what has lain unused for as long as a room may, such as lists and practice links."""

import time
from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from survival.rooms.live.chores import Chore

SWEEP_SECONDS = 60 * 60
# Python has no dates before the year 1.
_MOST_DAYS = 365_000


class Expiry(Chore):
    """It deletes one a tick. `delete_oldest` takes the days, and says whether it found one."""

    def __init__(self, delete_oldest: Callable[[int], bool]) -> None:
        self.delete_oldest, self.next_sweep = delete_oldest, time.monotonic()

    def work(self, watched: Collection[int]) -> None:
        if settings.RETENTION_DAYS and time.monotonic() >= self.next_sweep:
            self.next_sweep = time.monotonic() + SWEEP_SECONDS
            if self.delete_oldest(settings.RETENTION_DAYS):
                self.next_sweep = time.monotonic()


def days_ago(days: int) -> datetime:
    return timezone.now() - timedelta(days=min(days, _MOST_DAYS))
