"""The text of notes."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, erased_seats
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.models import Event, Note
from survival.rooms.notes.commands import SendNote, clean_note
from survival.rooms.notes.events import NoteSent
from survival.rooms.notes.state import NoteTexts
from survival.rooms.store.wordings import archive_bytes


class NoteStore(FeatureStore):
    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        if isinstance(command := request.command, SendNote):
            if Note.objects.filter(room_id=room_id).count() >= limits.NOTES:
                raise Refusal("A room can send up to {limit} messages.", limit=limits.NOTES)
            Note.objects.create(room_id=room_id, seq=entries[0].seq, text=clean_note(command.text))

    def load(self, room_id: int, directory: Directory) -> Directory:
        return directory.with_part(NoteTexts(_notes(room_id)))

    def load_live(self, room_id: int, directory: Directory) -> Directory:
        return _with(directory, _notes(room_id))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        if erased_seats(entries):
            directory = _without_erased(room_id, directory)
        sent = any(isinstance(entry.event, NoteSent) for entry in entries)
        return _with(directory, _notes(room_id, entries[0].seq)) if sent else directory

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        notes = Note.objects.filter(room_id=room_id)
        sent = Event.objects.filter(room_id=room_id, seq__in=notes.values("seq"))
        theirs = [
            seq
            for seq, data in sent.values_list("seq", "data")
            if msgspec.json.decode(data, type=NoteSent).seat == seat
        ]
        notes.filter(seq__in=theirs).delete()


def _without_erased(room_id: int, directory: Directory) -> Directory:
    left = set(Note.objects.filter(room_id=room_id).values_list("seq", flat=True))
    known = NoteTexts.of(directory).by_seq
    freed = archive_bytes(text for seq, text in known.items() if seq not in left)
    shrunk = replace(directory, typed_bytes=directory.typed_bytes - freed)
    return shrunk.with_part(NoteTexts({seq: text for seq, text in known.items() if seq in left}))


def _with(directory: Directory, new: Mapping[int, str]) -> Directory:
    grown = replace(directory, typed_bytes=directory.typed_bytes + archive_bytes(new.values()))
    return grown.with_part(NoteTexts({**NoteTexts.of(directory).by_seq, **new}))


def _notes(room_id: int, first: int = 1) -> dict[int, str]:
    rows = Note.objects.filter(room_id=room_id, seq__gte=first)
    return dict(rows.values_list("seq", "text"))
