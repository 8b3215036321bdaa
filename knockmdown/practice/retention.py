"""Practice links hold pupils' names, so they are deleted when they lie unused, as rooms are."""

import time
from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from knockmdown.models import Practice
from survival.review.retention import SWEEP_SECONDS
from survival.rooms.live.chores import Chore
from survival.rooms.store import erasing, sweeping

# Python has no dates before the year 1.
_MOST_DAYS = 365_000


class Sweeper(Chore):
    """It deletes one link a tick."""

    def __init__(self) -> None:
        self.next_sweep = time.monotonic()

    def work(self, watched: Collection[int]) -> None:
        if settings.RETENTION_DAYS and time.monotonic() >= self.next_sweep:
            self.next_sweep = time.monotonic() + SWEEP_SECONDS
            if delete_oldest(settings.RETENTION_DAYS):
                self.next_sweep = time.monotonic()


def delete_oldest(days: int) -> bool:
    """A link's days count from its last use or its due date, whichever is later."""
    cutoff = timezone.now() - timedelta(days=min(days, _MOST_DAYS))
    unused = Practice.objects.filter(used__lt=cutoff).exclude(due__gte=cutoff)
    oldest = unused.order_by("used").values_list("pk", flat=True).first()
    if oldest is not None and erasing.delete(unused.filter(pk=oldest)):
        sweeping.erase_deleted_text()
    return oldest is not None
