"""A room's series and label. They are sealed, so they are matched here and never in SQL."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from django.db import transaction
from msgspec import Struct

from survival.engine import limits, slow_work, typed_text
from survival.engine.wording import Refusal
from survival.review.series.models import Filing
from survival.rooms.models import Room, RoomQuerySet
from survival.rooms.store import event_rows


class Filed(Struct, frozen=True):
    series: str = ""
    label: str = ""


def key(typed: str) -> str:
    """The same whatever the case and the spacing, so that “9 A” is “9a”."""
    return "".join(unicodedata.normalize("NFKC", typed_text.tidy(typed)).casefold().split())


def clean(series: str, label: str) -> Filed:
    filed = Filed(typed_text.tidy(series), typed_text.tidy(label))
    if max(len(filed.series), len(filed.label)) > limits.TITLE_LENGTH:
        raise Refusal(
            "A series or a label can have up to {limit} characters.", limit=limits.TITLE_LENGTH
        )
    return filed


def stored(room_id: int) -> Filed:
    row = Filing.objects.filter(room_id=room_id).values_list("series", "label").first()
    return Filed(*row or ())


def among(rooms: RoomQuerySet) -> dict[int, Filed]:
    """For those that have either, with one spelling of each."""
    rows = Filing.objects.filter(room__in=rooms).order_by("room")
    found = slow_work.paced(rows.values_list("room", "series", "label"))
    return _spelt_alike({room: Filed(*words) for room, *words in found if any(words)})


def of(rooms: Sequence[Room]) -> dict[int, Filed]:
    """For every one of them, with one spelling of each."""
    return _spelt_alike({room.pk: stored(room.pk) for room in slow_work.paced(rooms)})


def counted(words: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(filter(None, words)).items(), key=lambda each: key(each[0]))


def file(rooms: Sequence[Room], wanted: Filed, led: RoomQuerySet) -> None:
    """What is blank stays as it is. What the other rooms have already is spelt as they have it."""
    chosen = {room.pk for room in rooms}
    others = {room: filed for room, filed in among(led).items() if room not in chosen}
    wanted = _spelt_alike({**others, 0: wanted})[0]
    words = {"series": wanted.series, "label": wanted.label}
    _write(rooms, {field: text for field, text in words.items() if text})


def take_out(rooms: Sequence[Room]) -> None:
    _write(rooms, {"series": "", "label": ""})


def keep(room_id: int, filed: Filed, tap: str = "") -> None:
    """For a new room."""
    if tap or filed != Filed():
        Filing.objects.create(room_id=room_id, series=filed.series, label=filed.label, tap=tap)


def _write(rooms: Sequence[Room], words: Mapping[str, str]) -> None:
    for room in slow_work.paced(rooms):
        # Under the room's lock, because an erasure may be changing its key.
        with suppress(Room.DoesNotExist), transaction.atomic():
            event_rows.lock(room.pk)
            Filing.objects.update_or_create(room=Room.objects.get(pk=room.pk), defaults=words)


def _spelt_alike(filed: Mapping[int, Filed]) -> dict[int, Filed]:
    """Rooms that were imported or handed over may have been spelt another way. The first wins."""
    series, labels = dict[str, str](), dict[str, str]()
    return {
        room: Filed(
            series.setdefault(key(each.series), each.series),
            labels.setdefault(key(each.label), each.label),
        )
        for room, each in filed.items()
    }
