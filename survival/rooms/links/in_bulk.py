"""Changing who may come into many rooms, in the caller's transaction.

Their logs record it, which is how every worker learns of it and dismisses open screens. No log is
folded, so a damaged one is no obstacle and a long one costs nothing. Nor does this count as use of
a room, which would put off its deletion after the retention period.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import cast

from django.contrib.auth.models import User
from django.db.models import OuterRef, Subquery

from survival.accounts.credential_kinds import Ending, ended_by
from survival.engine.feature import DirectoryEvent
from survival.engine.log import Entry
from survival.rooms.links.events import CohostRemoved, HandedOver, LinkKind, LinkRevoked
from survival.rooms.models import Event, Link, Room, RoomQuerySet
from survival.rooms.store import event_rows


def end_links(rooms: RoomQuerySet, ending: Ending) -> None:
    lock(rooms)
    links = Link.objects.filter(room__in=rooms, kind__in=ended_by(ending))
    revoked = defaultdict[int, list[DirectoryEvent]](list)
    for room_id, kind in links.values_list("room", "kind").distinct().order_by("kind"):
        revoked[room_id].append(LinkRevoked(cast(LinkKind, kind)))
    _record(Room.objects.filter(pk__in=links.values("room")), revoked.__getitem__)
    links.delete()


def remove_cohost(user: User) -> None:
    places = Room.cohosts.through.objects.filter(user=user)
    lock(rooms := Room.objects.filter(pk__in=places.values("room")))
    _record(rooms, lambda room_id: [CohostRemoved()])
    places.delete()


def hand_over(rooms: RoomQuerySet, heir: User) -> None:
    lock(rooms)
    _record(rooms, lambda room_id: [HandedOver()])
    Room.cohosts.through.objects.filter(room__in=rooms, user=heir).delete()
    rooms.update(owner=heir)


def lock(rooms: RoomQuerySet) -> None:
    list(rooms.select_for_update().order_by("pk").values_list("pk"))


def _record(rooms: RoomQuerySet, events_of: Callable[[int], Iterable[DirectoryEvent]]) -> None:
    latest = Event.objects.filter(room=OuterRef("pk")).order_by("-seq")[:1]
    heads = rooms.annotate(at=Subquery(latest.values("at")))
    # Dated as the event before, because a round's end or the room's locking may be due since.
    for room_id, seq, at in heads.values_list("pk", "seq", "at"):
        events = enumerate(events_of(room_id), seq + 1)
        event_rows.append(room_id, [Entry(n, at or 0, "server", event) for n, event in events])
    rooms.update(seq=Subquery(latest.values("seq")))
