"""Deleting lists that have lain unused for as long as a room may."""

import time
from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from survival.people.lists import saved
from survival.people.lists.models import PeopleList
from survival.rooms.live.chores import Chore

SWEEP_SECONDS = 60 * 60
_LONGEST_DAYS = 100 * 365


def delete_oldest(days: int) -> bool:
    cutoff = timezone.now() - timedelta(days=min(days, _LONGEST_DAYS))
    unused = PeopleList.objects.filter(used__lt=cutoff)
    if (oldest := unused.order_by("used").values_list("pk", flat=True).first()) is None:
        return False
    saved.delete(unused.filter(pk=oldest))
    return True


class ListSweeper(Chore):
    """It deletes one list a tick."""

    _next_sweep = 0.0

    def work(self, watched: Collection[int]) -> None:
        if settings.RETENTION_DAYS and time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            if delete_oldest(settings.RETENTION_DAYS):
                self._next_sweep = time.monotonic()
