"""Each guest's code. No event tells of one, so writers hold the room's lock as a commit does."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from survival.people.models import Guest
from survival.people.personal_codes import secrets
from survival.rooms.models import Room
from survival.rooms.sealing import keys, sealed
from survival.rooms.sealing.keys import Sealed
from survival.rooms.store import event_rows

_CODE = [field for field in sealed.fields_of(Guest) if field.name == "code"]


def holder(room_id: int, code: str) -> Guest | None:
    """Should two ever draw the same code, it lets in neither."""
    key_id = Room.objects.filter(pk=room_id).values_list("key", flat=True).first()
    hidden = keys.by_id(key_id or 0).seal(code)
    found = list(Guest.objects.filter(room_id=room_id, code=hidden)[:2]) if code else []
    return found[0] if len(found) == 1 else None


def of_seat(room_id: int, seat: int) -> str:
    """Of two, the one that they had as a walk-in, which they may have written down."""
    own = Guest.objects.filter(room_id=room_id, seat=seat).exclude(code=Sealed())
    if not own.exists():
        make(room_id, seats=[seat])
    return min(own.order_by("pk"), key=lambda guest: guest.listed or 0).code


def make(room_id: int, seats: Collection[int] = (), listed: Collection[int] = ()) -> None:
    """For those who have none. Someone who is not on the list becomes a guest for it."""
    with _locked(room_id) as guests:
        seated = guests.filter(seat__in=seats)
        walk_ins = sorted({*seats} - {*seated.values_list("seat", flat=True)})
        Guest.objects.bulk_create(Guest(room_id=room_id, seat=seat) for seat in walk_ins)
        lacking = (seated | guests.filter(listed__in=listed)).filter(code=Sealed())
        ids: Sequence[int] = list(lacking.values_list("pk", flat=True))
        new = [(id, secrets.new_code()) for id in ids]
        sealed.rewrite(Guest, _CODE, new, keys.of_room(room_id))


def end(room_id: int, **whose: int) -> None:
    """Of one seat, of one listed person, or of everybody. They get new ones when next needed."""
    with _locked(room_id) as guests:
        theirs = guests.filter(**whose)
        guests.filter(listed=None, seat__in=theirs.values("seat")).delete()
        theirs.update(code="")


@contextmanager
def _locked(room_id: int) -> Iterator[QuerySet[Guest]]:
    with transaction.atomic():
        event_rows.lock(room_id)
        yield Guest.objects.filter(room_id=room_id)
