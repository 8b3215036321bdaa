"""The rows of those on a room's list. A corrected list writes only those that have changed."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Q

from survival.people.guests.records import Placed
from survival.people.lists.listed import Listed
from survival.people.models import Guest
from survival.people.names import name_key
from survival.rooms.sealing import keys, sealed

_CELLS = ("name", "external_id", "email", "group", "table")
_TEXT = (*_CELLS, "likeness")
_AS_A_WALK_IN = {"listed": None, **dict.fromkeys(_TEXT, "")}


def guests(room_id: int) -> dict[int, Listed]:
    listed = Guest.objects.filter(room_id=room_id).exclude(listed=None).order_by("listed")
    return {number: Listed(*cells) for number, *cells in listed.values_list("listed", *_CELLS)}


def names(room_id: int) -> dict[int, str]:
    listed = Guest.objects.filter(room_id=room_id).exclude(listed=None)
    return {number or 0: name for number, name in listed.values_list("listed", "name")}


def keep_list(room_id: int, placed: Sequence[Placed]) -> None:
    own = Guest.objects.filter(room_id=room_id)
    stored = {
        number: (id, seat)
        for number, id, seat in own.exclude(listed=None).values_list("listed", "pk", "seat")
    }
    dropped = own.filter(listed__in=stored.keys() - {each.listed for each in placed})
    dropped.filter(Q(seat=None) | Q(code=keys.Sealed())).delete()
    dropped.update(**_AS_A_WALK_IN)
    changed = [
        (stored[each.listed][0], *_text(each.person))
        for each in placed
        if each.before and _cells(each.person) != _cells(each.before)
    ]
    key = keys.of_room(room_id)
    fields = {field.name: field for field in sealed.fields_of(Guest)}
    sealed.rewrite(Guest, [fields[name] for name in _TEXT], changed, key)
    _insert(room_id, key, [each for each in placed if each.listed not in stored])
    arrived = [p for p in placed if p.seat and stored.get(p.listed, (0, None))[1] is None]
    seat_guests(room_id, {each.listed: each.seat or 0 for each in arrived})


def seat_guests(room_id: int, seats: dict[int, int]) -> None:
    """By their number on the list. A code that they had as a walk-in stays with the seat."""
    with connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE people_guest SET seat = %s WHERE room_id = %s AND listed = %s",
            [(seat, room_id, listed) for listed, seat in seats.items()],
        )


def _insert(room_id: int, key: keys.Key, new: Sequence[Placed]) -> None:
    """In plain SQL, because the ORM would keep the room waiting several times as long."""
    columns = ", ".join(map(connection.ops.quote_name, _TEXT))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO people_guest (room_id, listed, code, {columns})"
            f" VALUES (%s, %s, ''{', %s' * len(_TEXT)})",
            [(room_id, each.listed, *map(key.seal, _text(each.person))) for each in new],
        )


def _cells(person: Listed) -> tuple[str, ...]:
    return person.name, person.id, person.email, person.group, person.table


def _text(person: Listed) -> tuple[str, ...]:
    return *_cells(person), name_key(person.name)
