"""A room as a file, for the browser and the command line alike."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from django.utils.text import slugify

from survival.engine.log import EVENTS, Entry
from survival.engine.snapshot import Snapshot
from survival.review import answers, archive, folding, people
from survival.review.archive import record
from survival.review.deck import files as deck
from survival.review.exports import sheets, spreadsheets, workbooks
from survival.review.exports.parts import gathered
from survival.review.series import filing
from survival.review.sponsor import store
from survival.review.sponsor.choices import Report
from survival.rooms.models import Room
from survival.rooms.notes.state import NoteTexts
from survival.rooms.store import directory
from survival.rooms.store.damage import Damaged
from survival.workshops.chat.store import with_messages
from survival.workshops.questions.state import all_asked

MEDIA_TYPES = {
    "jsonl": "application/jsonl; charset=utf-8",
    "csv": "text/csv",  # Its byte-order mark gives the encoding.
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "pptx": "application/vnd.openxmlformats-officedocument.presentationml.presentation",
}
_LONGEST_TITLE = 40


def parts(
    room: Room, format: str, sheet: str = "events", separator: str = "comma"
) -> Iterator[bytes]:
    """`sheet` and `separator` are for CSV. A workbook holds every sheet.

    The room is read at once, so whatever is wrong with it is raised before any part is sent.
    """
    if format == "jsonl":
        try:
            return gathered(archive.lines(record.of(room)))
        except Damaged:
            return gathered(_raw_archive(room))
    if format == "pptx":
        return iter([deck.make(room)])
    folded, listed = folding.of(room), people.with_list(room.pk, directory.load(room.pk))
    listed = with_messages(room.pk, listed)
    if format == "csv":
        return spreadsheets.csv_parts(sheets.available()[sheet].make(folded, listed), separator)
    made = {name: kind.make(folded, listed) for name, kind in sheets.available().items()}
    if not all_asked(folded.state):
        del made["answers"]
    if not listed.said:
        del made["chat"]
    if not (listed.groups or people.RoomList.of(listed).people):
        del made["people"]
    return workbooks.parts(made)


def export(room: Room, format: str, sheet: str = "events", separator: str = "comma") -> bytes:
    """The same in one piece."""
    return b"".join(parts(room, format, sheet, separator))


def file_name(room: Room, format: str, sheet: str = "events") -> str:
    if format == "pptx":
        return deck.name(room)
    title = slugify(room.title, allow_unicode=True)[:_LONGEST_TITLE] or "survival"
    return (
        f"{title}-{room.code}-{sheet}.csv" if format == "csv" else f"{title}-{room.code}.{format}"
    )


def _raw_archive(room: Room) -> Iterator[bytes]:
    """The rows as they are stored, for someone to repair. What is not JSON stays text."""

    def as_json(text: str) -> object:
        try:
            return msgspec.json.decode(text)
        except msgspec.DecodeError:
            return text

    lines = [
        archive.line(
            row.seq, row.at, row.type, as_json(row.actor), as_json(row.data), row.table_number
        )
        for row in room.events.order_by("seq")
    ]
    listed = directory.load(room.pk)
    names = {seat: person.name for seat, person in listed.people.items()}
    readable = list(_readable(room))
    known = Snapshot(answers.as_far_as_known(readable), listed)
    described = record.Record(
        listed.title,
        names,
        NoteTexts.of(listed).by_seq,
        [],
        listed.tables,
        listed.wordings,
        {seq: a for seq, (_, a) in answers.by_event(readable, known).items()},
        Report.of(listed).choices,
        store.logos(room.pk),
        people.stored(room.pk),
        listed.groups,
        with_messages(room.pk, listed).said,
        filed=filing.stored(room.pk),
    )
    return archive.assemble(described, len(lines), lines)


def _readable(room: Room) -> Iterator[Entry]:
    for row in room.events.order_by("seq"):
        with suppress(msgspec.DecodeError, KeyError):
            event = msgspec.json.decode(row.data, type=EVENTS[row.type])
            yield Entry(row.seq, row.at, "server", event)
