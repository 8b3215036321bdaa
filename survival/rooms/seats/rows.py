"""The statements that each person's joining runs. As in `event_rows`, they are plain SQL."""

from collections.abc import Collection

from django.db import connection

from survival.engine import limits
from survival.engine.directory import Person
from survival.rooms.models import Room
from survival.rooms.sealing import keys
from survival.rooms.sealing.keys import Key


def room(code: str) -> Room | None:
    """With the fields that joining needs. Django reads any other when it is first used."""
    fields = ["id", "code", "title", "closed"]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(fields)} FROM rooms_room WHERE code = %s", [code])
        row = cursor.fetchone()
    if row is None:
        return None
    id, code, title, closed = row
    return Room.from_db(connection.alias, fields, [id, code, keys.unseal(title).decode(), closed])


def seated(room_id: int, devices: Collection[str]) -> set[str]:
    """Those of these devices that have a seat."""
    places = ", ".join(["%s"] * len(devices))
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT device FROM rooms_seat WHERE room_id = %s AND device IN ({places})",
            [room_id, *devices],
        )
        return {device for (device,) in cursor.fetchall()}


def has_twin(room_id: int, key: Key, number: int, likeness: str) -> bool:
    """Whether a seat other than this one has a name that looks the same."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM rooms_seat WHERE room_id = %s AND likeness = %s AND number <> %s",
            [room_id, key.seal(likeness), number],
        )
        return bool(cursor.fetchall())


def add_seat(room_id: int, key: Key, number: int, name: str, likeness: str, device: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO rooms_seat (room_id, number, name, likeness, device)"
            " VALUES (%s, %s, %s, %s, %s)",
            [room_id, number, key.seal(name), key.seal(likeness), device],
        )


def people(room_id: int, first: int = 1, last: int = limits.SEAT_NUMBERS) -> dict[int, Person]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT number, name, likeness, device FROM rooms_seat"
            " WHERE room_id = %s AND number BETWEEN %s AND %s ORDER BY number",
            [room_id, first, last],
        )
        found = cursor.fetchall()
    return {
        number: Person(keys.unseal(name).decode(), keys.unseal(likeness).decode(), device)
        for number, name, likeness, device in found
    }
