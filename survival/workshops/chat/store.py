"""The words that players type to each other."""

from collections.abc import Collection, Mapping, Sequence

from django.db import connection
from msgspec.structs import replace

from survival.engine.amending import amended
from survival.engine.directory import Directory
from survival.engine.feature import ErasingEvent, FeatureStore
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.sealing import keys
from survival.rooms.store.wordings import archive_bytes
from survival.workshops.chat.models import Message
from survival.workshops.chat.moderating import Remove, Removed

_NO_END = 2**31 - 1


class ChatStore(FeatureStore):
    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        if isinstance(command := request.command, Remove):
            one = {} if command.message is None else {"seq": command.message}
            if not Message.objects.filter(room_id=room_id, seat=command.seat, **one).delete()[0]:
                raise Refusal("That has already been removed.")
        for entry in entries:
            if seat := entry.event.speaker():
                _write(room_id, entry.seq, seat, request.command.said())

    def load_live(self, room_id: int, directory: Directory) -> Directory:
        return _with(directory, _read(room_id))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        if any(isinstance(entry.event, ErasingEvent | Removed) for entry in entries):
            left = Message.objects.filter(room_id=room_id).values_list("seq", flat=True)
            directory = _without(directory, directory.said.keys() - set(left))
        if any(entry.event.speaker() for entry in entries):
            directory = _with(directory, _read(room_id, entries[0].seq))
        return directory

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        Message.objects.filter(room_id=room_id, seat=seat).delete()


def with_messages(room_id: int, directory: Directory, seqs: range | None = None) -> Directory:
    """A page has none of these words unless it asks, so no report or shared link can show any."""
    said = _read(room_id) if seqs is None else _read(room_id, seqs.start, seqs.stop)
    return replace(directory, said=said)


def _write(room_id: int, seq: int, seat: int, text: str) -> None:
    """This and `_read` are plain SQL, because a whole hall may be typing."""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO workshops_message (room_id, seq, seat, text) VALUES (%s, %s, %s, %s)",
            [room_id, seq, seat, keys.of_room(room_id).seal(text)],
        )


def _read(room_id: int, first: int = 1, end: int = _NO_END) -> dict[int, str]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT seq, text FROM workshops_message WHERE room_id = %s AND seq >= %s AND seq < %s"
            " AND seq + 0 > (SELECT erased_seq FROM rooms_room WHERE id = room_id) ORDER BY seq",
            [room_id, first, end],
        )
        return {seq: keys.unseal(text).decode() for seq, text in cursor.fetchall()}


def _with(directory: Directory, new: Mapping[int, str]) -> Directory:
    size = directory.typed_bytes + archive_bytes(new.values())
    return replace(directory, said=amended(directory.said, new), typed_bytes=size)


def _without(directory: Directory, gone: Collection[int]) -> Directory:
    left = dict(directory.said.items())
    freed = archive_bytes(left.pop(seq) for seq in gone if seq in left)
    return replace(directory, said=left, typed_bytes=directory.typed_bytes - freed)
