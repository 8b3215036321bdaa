"""Heartbeats: how a round tells play time from an outage."""

import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import Q

from survival.engine.clock import wall_time
from survival.engine.log import Millis
from survival.rooms.models import Room
from survival.rooms.store.damage import Damaged
from survival.rooms.store.ledger import OUTAGE, Ledger

BEAT_SECONDS = 1.0


class Wakefulness:
    """Since when this process has run without a gap, such as a laptop's sleep."""

    def __init__(self) -> None:
        self._since = self._last = wall_time()

    def since(self) -> Millis:
        """Ask at least once a beat."""
        now = wall_time()
        if now - self._last > OUTAGE - BEAT_SECONDS * 1000:
            self._since = now
        self._last = now
        return self._since


class Vitals(NamedTuple):
    code: str
    seq: int
    interrupted: bool


def beat(watched: Collection[int]) -> dict[int, Vitals]:
    """Renew the running rooms' heartbeats, and report on those and on the watched rooms."""
    rooms = Room.objects.filter(Q(pk__in=watched) | Q(heartbeat__isnull=False))
    rows, now = list(rooms.values_list("pk", "code", "seq", "heartbeat")), wall_time()
    if any(heartbeat for *_, heartbeat in rows):
        with transaction.atomic():
            # A stale heartbeat is left for the ledger to find, and a locked room is being renewed.
            fresh = Room.objects.filter(heartbeat__gte=now - OUTAGE)
            free = list(fresh.select_for_update(skip_locked=True).values_list("pk", flat=True))
            Room.objects.filter(pk__in=free).update(heartbeat=now)
    return {
        room: Vitals(code, seq, heartbeat is not None and now - heartbeat > OUTAGE)
        for room, code, seq, heartbeat in rows
    }


def recover(alone: bool) -> None:
    """Before serving, pause the rounds that were running with no worker left to run them."""
    running = Room.objects.filter(heartbeat__isnull=False).values_list("pk", "heartbeat")
    abandoned = set(running.all())
    # Nothing keeps a server with another data folder off the same PostgreSQL database.
    if abandoned and not (alone and connection.vendor == "sqlite"):
        time.sleep(2.5 * BEAT_SECONDS)  # Another machine would renew them meanwhile.
        abandoned &= set(running.all())
    for room, _ in abandoned:
        with suppress(Damaged):
            Ledger(room).commit([], gap=-1)
