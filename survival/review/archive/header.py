"""An archive's first line, which people may have edited."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from survival.engine import typed_text
from survival.engine.log import Entry, SeatNumber, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.review import archive
from survival.review.archive import guests
from survival.review.archive.record import Record, renamed
from survival.review.archive.texts import Collected
from survival.review.people import OnList
from survival.review.series import filing
from survival.review.sponsor import choices, logos
from survival.review.sponsor.choices import ReportChoices
from survival.rooms.notes import commands
from survival.rooms.notes.events import NoteSent
from survival.rooms.seats import names
from survival.workshops.chat.archiving import still_standing

# Longer than a typed name, because twins are told apart by a number that is added to it.
LONGEST_NAME = 80


class _Format(Struct):
    format: Raw = Raw()


class _Version(Struct):
    version: Annotated[int, Meta(ge=1)]


class _Room(Struct, frozen=True):
    title: str = ""
    series: str = ""
    label: str = ""


class _Seat(Struct):
    seat: SeatNumber
    name: str


class _Note(Struct):
    seq: int
    text: str


class _Table(Struct):
    table: TableNumber
    name: str


class Header(Struct):
    seats: list[_Seat]
    room: _Room = _Room()
    events: Annotated[int, Meta(ge=0)] | None = None
    notes: list[_Note] = []
    tables: list[_Table] = []
    groups: list[guests.NamedGroup] = []
    people: list[OnList] = []
    report: ReportChoices = ReportChoices()
    logo: bytes = b""
    facilitator_logo: bytes = b""


def read_header(read: Callable[[type[Any]], Any]) -> Header:
    """`read` gives the line in a shape."""
    if bytes(read(_Format).format) != f'"{archive.FORMAT}"'.encode():
        raise Refusal(
            "This is not a room’s archive. Choose the .jsonl file that Survival exported."
        )
    if (version := read(_Version).version) > archive.VERSION:
        raise Refusal(
            "This archive is version {version}, from a newer Survival. Upgrade to import it.",
            version=version,
        )
    header: Header = read(Header)
    return header


def record(header: Header, state: RoomState, entries: Sequence[Entry], texts: Collected) -> Record:
    """The header must describe exactly the room that the events made."""
    title = typed_text.clean_title(header.room.title)
    tables = {row.table: names.clean_name(row.name) for row in header.tables}
    if unknown := tables.keys() - renamed(entries):
        raise Refusal("The header names table {number}, which is never named.", number=min(unknown))
    return Record(
        title,
        _names(header, state),
        _notes(header, entries),
        entries,
        tables,
        texts.wordings,
        texts.answers,
        choices.clean_report(header.report),
        logos.Logos(
            *(png and logos.reencoded(png) for png in (header.logo, header.facilitator_logo))
        ),
        guests.people(header.people, state),
        guests.groups(header.groups),
        still_standing(texts.said, entries),
        filed=filing.clean(header.room.series, header.room.label),
    )


def _names(header: Header, state: RoomState) -> dict[int, str]:
    named: dict[int, str] = {}
    for row in header.seats:
        if row.seat in named:
            raise Refusal("The header lists seat {number} twice.", number=row.seat)
        if row.seat not in state.seats:
            raise Refusal("The header lists seat {number}, which never joins.", number=row.seat)
        named[row.seat] = typed_text.tidy(row.name)
    for seat in state.seats:
        if not 0 < len(named.get(seat, "")) <= LONGEST_NAME:
            raise Refusal(
                "Seat {number} needs a name in the header, of up to {limit} characters.",
                number=seat,
                limit=LONGEST_NAME,
            )
    return named


def _notes(header: Header, entries: Sequence[Entry]) -> dict[int, str]:
    sent = {entry.seq for entry in entries if isinstance(entry.event, NoteSent)}
    notes: dict[int, str] = {}
    for note in header.notes:
        if note.seq not in sent or note.seq in notes:
            raise Refusal("The header has a message too many, for event {seq}.", seq=note.seq)
        notes[note.seq] = commands.clean_note(note.text)
    return notes
