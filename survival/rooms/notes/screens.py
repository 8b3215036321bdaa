"""The latest note to everyone, and the latest to one seat or its table."""

from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForEveryone, ForSeat, Onlooker
from survival.rooms.notes.state import EVERYONE, LatestNotes, NoteTexts


class NoteView(Struct):
    seq: int
    text: str


class NoteForEveryone(ForEveryone):
    note: NoteView | None

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(note=_note(snapshot, LatestNotes.of(snapshot.state).to_seats.get(EVERYONE, 0)))


class OwnNote(ForSeat):
    note: NoteView | None

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        latest, table = LatestNotes.of(snapshot.state), snapshot.state.seats[seat].table
        seq = max(latest.to_seats.get(seat, 0), latest.to_tables.get(table, 0))
        return cls(note=_note(snapshot, seq))


def _note(snapshot: Snapshot, seq: int) -> NoteView | None:
    text = seq and NoteTexts.of(snapshot.directory).by_seq.get(seq)
    return NoteView(seq, text) if text else None
