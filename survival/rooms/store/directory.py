"""Reads a room's directory, to which each feature adds its share."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import FEATURES, DirectoryEvent, RoomEvent
from survival.engine.log import Entry
from survival.engine.snapshot import Snapshot
from survival.rooms.store import wordings


def load(room_id: int) -> Directory:
    """For a page."""
    directory = Directory()
    for feature in FEATURES:
        directory = feature.store.load(room_id, directory)
    return replace(directory, wordings=wordings.read(room_id))


def after(before: Snapshot, room_id: int, entries: Sequence[Entry]) -> Directory:
    """For a live room: read again only what these entries have changed, which is mostly nothing."""
    directory = before.directory
    happened = [entry.event for entry in entries if isinstance(entry.event, RoomEvent)]
    if not directory.code or any(isinstance(e, DirectoryEvent) and e.changes_all for e in happened):
        directory = Directory()
        for feature in FEATURES:
            directory = feature.store.load_live(room_id, directory)
        return _with_wordings(directory, room_id, 1)
    if happened or any(entry.event.speaker() for entry in entries):
        for feature in FEATURES:
            directory = feature.store.reload(room_id, directory, before.state, entries)
    if any(event.has_wording for event in happened):
        return _with_wordings(directory, room_id, entries[0].seq)
    return directory


def _with_wordings(directory: Directory, room_id: int, first: int) -> Directory:
    new = wordings.read(room_id, first)
    return replace(
        directory,
        wordings={**directory.wordings, **new},
        typed_bytes=directory.typed_bytes + wordings.archive_bytes(new.values()),
    )
