"""Storing a room that was played elsewhere."""

from django.contrib.auth.models import User
from django.db import transaction

from survival.review.archive.reading import read_archive
from survival.review.archive.record import Record
from survival.rooms.clock import wall_time
from survival.rooms.events import ReportEdited
from survival.rooms.live.opening import unused_code
from survival.rooms.log import plain
from survival.rooms.models import Note, Room, Seat, TableName
from survival.rooms.play import names
from survival.rooms.questions import Answered
from survival.rooms.sponsor import ReportChoices, Saved
from survival.rooms.store import answer_rows, event_rows, workshop_tables


def import_archive(data: bytes, owner: User | None) -> Room:
    """Raises a `Refusal` that names the line, before anything is stored."""
    return store(read_archive(data), owner)


@transaction.atomic
def store(record: Record, owner: User | None) -> Room:
    """A new room, closed to play. With no owner it is the first facilitator's, now or later."""
    room = Room.objects.create(
        code=unused_code(),
        title=record.title,
        owner=owner or User.objects.order_by("pk").first(),
        closed=True,
        seq=len(record.entries),
        active_at=wall_time(),
    )
    Seat.objects.bulk_create(
        Seat(room=room, number=number, name=name, likeness=names.likeness(name))
        for number, name in record.names.items()
    )
    Note.objects.bulk_create(Note(room=room, seq=n, text=text) for n, text in record.notes.items())
    TableName.objects.bulk_create(
        TableName(room=room, number=n, name=name) for n, name in record.tables.items()
    )
    _store_workshop(room.pk, record)
    event_rows.append(room.pk, record.entries)
    return room


def _store_workshop(room_id: int, record: Record) -> None:
    for seq, words in record.wordings.items():
        workshop_tables.keep_wording(room_id, seq, words)
    answered = ((entry.event, record.answers.get(entry.seq)) for entry in record.entries)
    answer_rows.keep_imported(
        room_id,
        [(e.question, answer) for e, answer in answered if answer and isinstance(e, Answered)],
    )
    edits = [entry.seq for entry in record.entries if isinstance(entry.event, ReportEdited)]
    if edits or record.logo or record.report != ReportChoices():
        saved = Saved(max(edits, default=0))
        workshop_tables.keep_report(room_id, choices=plain(record.report), saved=plain(saved))
        workshop_tables.keep_logo(room_id, record.logo)


def adopt_ownerless_rooms(created: bool, **signal: object) -> None:
    """Hears of every saved user, so it does not matter how the first one is made."""
    if created:
        Room.objects.filter(owner=None).update(owner=User.objects.earliest("pk"))
