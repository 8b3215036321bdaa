"""A table that is now called Sales was not, in a round from before the room sat by group."""

from collections.abc import Mapping

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.parts import Part
from survival.engine.state import RoomState


class NamedAnew(Part, frozen=True):
    # By table, the seq of the latest split that changed its name along with its people.
    since: Mapping[int, int] = {}


def name_at(room: RoomState, directory: Directory, table: int | None, seq: int) -> str | None:
    """None if it has no name, or got that with other people after this event."""
    is_later = NamedAnew.of(room).since.get(table or 0, 0) > seq
    return None if is_later else directory.tables.get(table or 0)


def as_at(room: RoomState, directory: Directory, seq: int) -> Directory:
    if not (since := NamedAnew.of(room).since):
        return directory
    then = {n: name for n, name in directory.tables.items() if since.get(n, 0) <= seq}
    return replace(directory, tables=then)
