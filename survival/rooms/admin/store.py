"""The room's own row, and erasing what every feature has stored."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine import typed_text
from survival.engine.directory import Directory
from survival.engine.feature import FEATURES, DirectoryEvent, FeatureStore
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.models import Room
from survival.rooms.store import erasing


class AdminStore(FeatureStore):
    changed_by = (DirectoryEvent,)

    def keep(
        self, room_id: int, request: Request, entries: Sequence[Entry], room: RoomState
    ) -> None:
        match request.command:
            case Retitle(title):
                Room.objects.filter(pk=room_id).update(title=typed_text.clean_title(title))
            case Anonymise():
                _anonymise(room_id, room)

    def load(self, room_id: int, directory: Directory) -> Directory:
        row = Room.objects.get(pk=room_id)
        return replace(
            directory, code=row.code, title=row.title, closed=row.closed, owner=row.owner_id
        )


def _anonymise(room_id: int, room: RoomState) -> None:
    row = Room.objects.filter(pk=room_id)
    if room.open_round and row.filter(closed=False).exists():
        raise Refusal("A round is still being played. End it first, on the dashboard.")
    row.update(erased_seq=room.seq)
    for feature in FEATURES:
        feature.store.erase(room_id)
    erasing.renew_key(Room, room_id)
