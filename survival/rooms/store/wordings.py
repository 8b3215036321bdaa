"""The typed text that is kept under the seq of an event, such as a question or an agenda."""

from collections.abc import Iterable

import msgspec
from django.db import connection

from survival.engine.directory import W, Wording
from survival.engine.feature import FEATURES
from survival.rooms import models
from survival.rooms.sealing import keys

# What an archive holds around a text, at the most.
_BYTES_AROUND_A_TEXT = 70


def keep(room_id: int, seq: int, words: Wording) -> None:
    kind = next(name for name, shape in _kinds().items() if isinstance(words, shape))
    data = msgspec.json.encode(words).decode()
    models.Wording.objects.create(room_id=room_id, seq=seq, kind=kind, data=data)


def read(room_id: int, first: int = 1) -> dict[int, Wording]:
    rows, kinds = models.Wording.objects.filter(room_id=room_id, seq__gte=first), _kinds()
    return {
        seq: msgspec.json.decode(data, type=kinds[kind])
        for seq, kind, data in rows.order_by("seq").values_list("seq", "kind", "data")
    }


def read_one(room_id: int, seq: int, kind: type[W]) -> W | None:
    """Plain SQL, because a whole hall answers at once."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT data FROM rooms_wording WHERE room_id = %s AND seq = %s"
            " AND seq > (SELECT erased_seq FROM rooms_room WHERE id = room_id)",
            [room_id, seq],
        )
        row = cursor.fetchone()
    return msgspec.json.decode(keys.unseal(row[0]), type=kind) if row else None


def archive_bytes(typed: Iterable[object]) -> int:
    return sum(len(msgspec.json.encode(each)) + _BYTES_AROUND_A_TEXT for each in typed)


def _kinds() -> dict[str, type[Wording]]:
    return {name: shape for feature in FEATURES for name, shape in feature.wordings.items()}
