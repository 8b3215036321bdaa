"""Practice links hold pupils' names, so they are deleted when they lie unused, as rooms are."""

import time
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.utils import timezone

from knockmdown.models import Practice
from survival.review.retention import SWEEP_SECONDS
from survival.rooms.live.hub import Hub
from survival.rooms.store import database
from survival.serving.erasure import erase_deleted_text

# Python has no dates before the year 1.
_MOST_DAYS = 365_000


class Sweeper:
    """A chore for the hub."""

    def __init__(self) -> None:
        self.next_sweep = time.monotonic()

    async def __call__(self, hub: Hub) -> None:
        if settings.RETENTION_DAYS and time.monotonic() >= self.next_sweep:
            self.next_sweep = time.monotonic() + SWEEP_SECONDS
            await database.write(partial(delete_unused, settings.RETENTION_DAYS))


def delete_unused(days: int) -> None:
    """A link's days count from its last use or its due date, whichever is later."""
    cutoff = timezone.now() - timedelta(days=min(days, _MOST_DAYS))
    if Practice.objects.filter(used__lt=cutoff).exclude(due__gte=cutoff).delete()[0]:
        erase_deleted_text()
