"""Deleting rooms: when their owner asks, or when they have lain unused for too long."""

import logging
import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.db import transaction

from survival.review import archive
from survival.rooms.clock import wall_time
from survival.rooms.live.hub import Hub
from survival.rooms.models import Presence, Room, RoomQuerySet
from survival.rooms.store import database, event_rows
from survival.serving.erasure import erase_deleted_text

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 60 * 60
# Phones and dashboards need a moment to come back after a restart.
GRACE_SECONDS = 60
_DAY = 24 * 60 * 60 * 1000


def delete(room_id: int, among: RoomQuerySet | None = None) -> bool:
    """Under the room's lock, so that no commit is half done, and only if it is still `among`."""
    deleted = 0
    with suppress(Room.DoesNotExist), transaction.atomic():
        event_rows.lock(room_id)
        deleted, _ = (Room.objects.all() if among is None else among).filter(pk=room_id).delete()
    if deleted:
        erase_deleted_text()
    return deleted > 0


def expired(days: int, watched: Collection[int] = ()) -> RoomQuerySet:
    """Rooms with no event for that long, and with nobody connected to any worker."""
    now = wall_time()
    cutoff = max(0, now - days * _DAY)
    # A worker also holds a round that was left running, which alone does not count as use.
    held = Presence.objects.filter(until__gt=now).exclude(seats=[], room__heartbeat__isnull=False)
    old = Room.objects.filter(active_at__lt=cutoff, created__lt=archive.moment(cutoff))
    return old.exclude(pk__in=watched).exclude(pk__in=held.values("room"))


class Sweeper:
    """A chore for the hub. It deletes one room a tick, so that live rooms never wait long."""

    def __init__(self) -> None:
        self.next_sweep = time.monotonic() + GRACE_SECONDS

    async def __call__(self, hub: Hub) -> None:
        if settings.RETENTION_DAYS and time.monotonic() >= self.next_sweep:
            self.next_sweep = time.monotonic() + SWEEP_SECONDS
            watched = [room.id for room in hub.rooms.values() if room.audience]
            if await database.write(partial(delete_oldest, settings.RETENTION_DAYS, watched)):
                self.next_sweep = time.monotonic()


def delete_oldest(days: int, watched: Collection[int] = ()) -> bool:
    rooms = expired(days, watched)
    oldest = rooms.order_by("active_at").first()
    if oldest is None:
        return False
    room_id = oldest.pk
    if delete(room_id, rooms):
        logger.info("Room %s was deleted after %d days without use", room_id, days)
    return True
