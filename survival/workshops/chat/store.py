"""The words that players type to each other."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import FeatureStore, erased_seats
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.rooms.store.wordings import archive_bytes
from survival.workshops.chat.models import Message


class ChatStore(FeatureStore):
    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        for entry in entries:
            if seat := entry.event.speaker():
                text = request.command.said()
                Message.objects.create(room_id=room_id, seq=entry.seq, seat=seat, text=text)

    def load(self, room_id: int, directory: Directory) -> Directory:
        return replace(directory, said=_read(room_id))

    def load_live(self, room_id: int, directory: Directory) -> Directory:
        return _with(directory, _read(room_id))

    def reload(
        self, room_id: int, directory: Directory, before: RoomState, entries: Sequence[Entry]
    ) -> Directory:
        if erased_seats(entries):
            left = Message.objects.filter(room_id=room_id).values_list("seq", flat=True)
            directory = _without(directory, directory.said.keys() - set(left))
        if any(entry.event.speaker() for entry in entries):
            directory = _with(directory, _read(room_id, entries[0].seq))
        return directory

    def erase_seat(self, room_id: int, seat: int, room: RoomState) -> None:
        Message.objects.filter(room_id=room_id, seat=seat).delete()


def _read(room_id: int, first: int = 1) -> dict[int, str]:
    rows = Message.objects.filter(room_id=room_id, seq__gte=first)
    return dict(rows.order_by("seq").values_list("seq", "text"))


def _with(directory: Directory, new: Mapping[int, str]) -> Directory:
    size = directory.typed_bytes + archive_bytes(new.values())
    return replace(directory, said={**directory.said, **new}, typed_bytes=size)


def _without(directory: Directory, gone: Collection[int]) -> Directory:
    left = dict(directory.said)
    freed = archive_bytes(left.pop(seq) for seq in gone if seq in left)
    return replace(directory, said=left, typed_bytes=directory.typed_bytes - freed)
