"""What a room keeps outside its log, gathered from its features and written with its events."""

from collections.abc import Sequence

from survival.engine.directory import W
from survival.engine.feature import FEATURES, RoomCommand, Storage
from survival.engine.log import Entry, GameEvent, Request
from survival.engine.state import RoomState
from survival.rooms.store import wordings


class RoomStorage(Storage):
    def __init__(self, room_id: int) -> None:
        self._room_id = room_id

    def complete(self, command: RoomCommand, room: RoomState) -> RoomCommand:
        for feature in FEATURES:
            command = feature.store.complete(self._room_id, command, room)
        return command

    def keep(self, request: Request, entries: Sequence[Entry], room: RoomState) -> None:
        if isinstance(request.command, RoomCommand) and (words := request.command.wording()):
            wordings.keep(self._room_id, entries[0].seq, words)
        for feature in FEATURES:
            feature.store.keep(self._room_id, request, entries, room)

    def wording(self, seq: int, kind: type[W]) -> W | None:
        return wordings.read_one(self._room_id, seq, kind)

    def tidy_up(self, before: RoomState, entries: Sequence[Entry], after: RoomState) -> None:
        if not all(isinstance(entry.event, GameEvent) for entry in entries):
            for feature in FEATURES:
                feature.store.tidy_up(self._room_id, before, entries, after)


def is_remote(room_id: int) -> bool:
    return any(feature.store.is_remote(room_id) for feature in FEATURES)
