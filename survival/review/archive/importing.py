"""Storing a room that was played elsewhere."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import TypeVar

from django.contrib.auth.models import User
from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from survival.accounts import administrators
from survival.engine import slow_work
from survival.engine.clock import wall_time
from survival.engine.directory import Wording
from survival.engine.log import plain
from survival.people.models import GroupName, Guest
from survival.people.names import name_key
from survival.review.archive.reading import read_archive
from survival.review.archive.record import Record
from survival.review.people import OnList
from survival.review.series import filing
from survival.review.sponsor import store as sponsor_store
from survival.review.sponsor.choices import ReportChoices, Saved
from survival.review.sponsor.commands import ReportEdited
from survival.review.sponsor.logos import Logos
from survival.rooms import codes
from survival.rooms.live.opening import unused_code
from survival.rooms.models import Note, Room, Seat, TableName
from survival.rooms.seats import names
from survival.rooms.store import event_rows, sweeping, wordings
from survival.workshops.chat.models import Message
from survival.workshops.questions import answer_rows
from survival.workshops.questions.events import Answered, TypedIn

T = TypeVar("T")

# How the code of a room begins while it is being stored. Nobody can type it.
_UNFINISHED = "+"
_LONGEST_IMPORT = timedelta(hours=1)


def import_archive(data: bytes, owner: User | None) -> Room:
    """Raises a `Refusal` that names the line, before anything is stored."""
    return store(read_archive(data), owner)


def store(record: Record, owner: User | None) -> Room:
    """A new room, closed to play. With no owner it is the first facilitator's, now or later.

    It is written a slice at a time, because live rooms need the database's one writer. Until the
    last slice it counts as deleted, so that nothing finds half a room.
    """
    room = Room.objects.create(
        code=_UNFINISHED + codes.new_code(12), title=record.title, closed=True, deleted=True
    )
    own = Room._base_manager.filter(pk=room.pk)
    try:
        for write in _slices(room.pk, record):
            with slow_work.waiting(), sweeping.short_write():
                write()
            slow_work.checkpoint()
        room.code, room.owner = unused_code(), owner or administrators.active().first()
        room.seq, room.active_at, room.deleted = len(record.entries), wall_time(), False
        room.save(update_fields=["code", "owner", "seq", "active_at", "deleted"])
    except BaseException:
        with suppress(DatabaseError):  # Then `give_up_unfinished` comes to it.
            _give_up(own)
        raise
    return room


def give_up_unfinished() -> None:
    """Erases what a crash left of an import."""
    begun = timezone.now() - _LONGEST_IMPORT
    _give_up(Room._base_manager.filter(deleted=True, created__lt=begun))


def _give_up(rooms: QuerySet[Room]) -> None:
    for room in rooms.filter(code__startswith=_UNFINISHED).only("key"):
        with transaction.atomic():
            if rooms.filter(pk=room.pk, code__startswith=_UNFINISHED).update(code=f"-{room.pk}"):
                room.destroy_key()


def _slices(room_id: int, record: Record) -> Iterator[Callable[[], object]]:
    seats = [
        Seat(room_id=room_id, number=number, name=name, likeness=names.likeness(name))
        for number, name in record.names.items()
    ]
    notes = [Note(room_id=room_id, seq=seq, text=text) for seq, text in record.notes.items()]
    tables = [TableName(room_id=room_id, number=n, name=name) for n, name in record.tables.items()]
    groups = [GroupName(room_id=room_id, number=n, name=name) for n, name in record.groups.items()]
    guests = [_guest(room_id, person) for person in slow_work.paced(record.people)]
    answered = ((entry.event, record.answers.get(entry.seq)) for entry in record.entries)
    answers = [(e.question, a) for e, a in answered if a and isinstance(e, Answered | TypedIn)]
    messages = [
        Message(room_id=room_id, seq=entry.seq, seat=seat, text=record.said[entry.seq])
        for entry in slow_work.paced(record.entries)
        if entry.seq in record.said and (seat := entry.event.speaker())
    ]
    yield from _each_slice(Seat.objects.bulk_create, seats)
    yield from _each_slice(Note.objects.bulk_create, notes)
    yield from _each_slice(Message.objects.bulk_create, messages)
    yield from _each_slice(TableName.objects.bulk_create, tables)
    yield from _each_slice(GroupName.objects.bulk_create, groups)
    yield from _each_slice(Guest.objects.bulk_create, guests)
    yield from _each_slice(partial(_store_wordings, room_id), list(record.wordings.items()), 20)
    yield from _each_slice(partial(answer_rows.keep_unchanging, room_id), answers)
    yield from _each_slice(partial(event_rows.append, room_id), record.entries, 1_000)
    yield partial(_store_report, room_id, record)
    yield partial(filing.keep, room_id, record.filed)


def _each_slice(
    write: Callable[[Sequence[T]], object], rows: Sequence[T], size: int = 100
) -> Iterator[Callable[[], object]]:
    return (partial(write, rows[first : first + size]) for first in range(0, len(rows), size))


def _guest(room_id: int, person: OnList) -> Guest:
    return Guest(
        room_id=room_id,
        listed=person.listed,
        seat=person.seat,
        name=person.name,
        likeness=name_key(person.name),
        external_id=person.id,
        email=person.email,
    )


def _store_wordings(room_id: int, some: Sequence[tuple[int, Wording]]) -> None:
    for seq, words in some:
        wordings.keep(room_id, seq, words)


def _store_report(room_id: int, record: Record) -> None:
    edits = [entry.seq for entry in record.entries if isinstance(entry.event, ReportEdited)]
    if edits or record.logos != Logos() or record.report != ReportChoices():
        saved = Saved(max(edits, default=0))
        sponsor_store.keep_report(room_id, choices=plain(record.report), saved=plain(saved))
        sponsor_store.keep_logo(room_id, record.logos.client, "client")
        sponsor_store.keep_logo(room_id, record.logos.facilitator, "facilitator")


def adopt_ownerless_rooms(created: bool, **signal: object) -> None:
    """Hears of every saved user, so it does not matter how the first one is made."""
    if created:
        Room.objects.filter(owner=None).update(owner=administrators.active().first())
