"""Deleting rooms: when their owner asks, or when they have lain unused for too long."""

import logging
import time
from collections.abc import Collection
from contextlib import suppress

from django.conf import settings
from django.db import transaction

from survival.engine.clock import wall_time
from survival.review import dates
from survival.review.archive import importing
from survival.rooms.live.chores import Chore
from survival.rooms.live.expiry import SWEEP_SECONDS
from survival.rooms.models import Presence, Room, RoomQuerySet
from survival.rooms.store import erasing, event_rows, sweeping
from survival.system import replaced

logger = logging.getLogger(__name__)

# Phones and dashboards need a moment to come back after a restart.
GRACE_SECONDS = 60
_DAY = 24 * 60 * 60 * 1000


def delete(room_id: int, among: RoomQuerySet | None = None) -> bool:
    """Under the room's lock, so that no commit is half done, and only if it is still `among`."""
    deleted = False
    with suppress(Room.DoesNotExist), transaction.atomic():
        event_rows.lock(room_id)
        room = (Room.objects.all() if among is None else among).filter(pk=room_id)
        if deleted := erasing.delete(room):
            _shut(Room._base_manager.only("pk").get(pk=room_id))
    if deleted:
        sweeping.erase_deleted_text()
    return deleted


def _shut(room: Room) -> None:
    """Ends every way to its rows while they are being removed. Nobody can type such a code."""
    room.links.all().delete()
    room.cohosts.clear()
    room.code, room.owner, room.closed, room.heartbeat = f"-{room.pk}", None, True, None
    room.save(update_fields=["code", "owner", "closed", "heartbeat"])


def expired(days: int, watched: Collection[int] = ()) -> RoomQuerySet:
    """Rooms with no event for that long, and with nobody connected to any worker."""
    now = wall_time()
    cutoff = max(0, now - days * _DAY)
    # A worker also holds a round that was left running, which alone does not count as use.
    in_use = Presence.objects.filter(until__gt=now).exclude(seats=[], room__heartbeat__isnull=False)
    old = Room.objects.filter(active_at__lt=cutoff, created__lt=dates.moment(cutoff))
    return old.exclude(pk__in=watched).exclude(pk__in=in_use.values("room"))


class Sweeper(Chore):
    """It finishes every erasure, whoever began it, and deletes one expired room a tick."""

    def __init__(self) -> None:
        self.next_sweep = time.monotonic() + GRACE_SECONDS
        self.next_look_at_files = time.monotonic()

    def work(self, watched: Collection[int]) -> None:
        sweeping.erase_deleted_text()
        if settings.RETENTION_DAYS and time.monotonic() >= self.next_sweep:
            self.next_sweep = time.monotonic() + SWEEP_SECONDS
            if delete_oldest(settings.RETENTION_DAYS, watched):
                self.next_sweep = time.monotonic()
        if time.monotonic() >= self.next_look_at_files:
            self.next_look_at_files = time.monotonic() + GRACE_SECONDS
            replaced.delete_expired()
            importing.give_up_unfinished()


def delete_oldest(days: int, watched: Collection[int] = ()) -> bool:
    rooms = expired(days, watched)
    room_id = rooms.order_by("active_at").values_list("pk", flat=True).first()
    if room_id is None:
        return False
    if delete(room_id, rooms):
        logger.info("Room %s was deleted after %d days without use", room_id, days)
    return True
