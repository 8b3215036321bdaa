"""Deleting all of someone's rehearsals at once."""

from contextlib import suppress

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef

from survival.engine.fold import fold
from survival.engine.round_events import RoundStarted
from survival.rehearsal.guided.state import real_people
from survival.review import retention
from survival.rooms.models import Event, Room
from survival.rooms.seats.events import Joined, Moved
from survival.rooms.store import event_rows
from survival.rooms.store.damage import Damaged, reading_log

_MAY_BRING_PEOPLE = (Joined.kind, Moved.kind, RoundStarted.kind)


def clear(owner: User) -> tuple[int, int]:
    """How many were deleted, and how many were kept because they may hold real people's play."""
    rooms = list(Room.objects.filter(owner=owner).rehearsals().values_list("pk", flat=True))
    deleted = sum(_delete_if_only_bots(room_id, owner) for room_id in rooms)
    return deleted, len(rooms) - deleted


def _delete_if_only_bots(room_id: int, owner: User) -> bool:
    with suppress(Damaged):
        with reading_log(room_id):
            room = fold(event_rows.entries(room_id))
        if real_people(room) or any(round.real_chips for round in room.rounds):
            return False
        # Someone may join between this reading and the deletion.
        since = Event.objects.filter(room=OuterRef("pk"), seq__gt=room.seq)
        unchanged = Room.objects.exclude(Exists(since.filter(type__in=_MAY_BRING_PEOPLE)))
        return retention.delete(room_id, unchanged.filter(owner=owner))
    return False
