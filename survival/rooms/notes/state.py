"""The notes that are on the screens, and the text of all that were sent."""

from collections.abc import Mapping

from msgspec.structs import replace

from survival.engine.log import Entry
from survival.engine.parts import Part
from survival.engine.round_events import RoundStarted
from survival.engine.state import RoomState
from survival.rooms.tables.events import TablesSet

EVERYONE = 0


class LatestNotes(Part, frozen=True):
    """The seq of the latest note to each seat and to EVERYONE, and of that to each table."""

    to_seats: Mapping[int, int] = {}
    to_tables: Mapping[int, int] = {}


class NoteTexts(Part, frozen=True):
    """In the directory."""

    by_seq: Mapping[int, str] = {}


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    match entry.event:
        case RoundStarted():
            return after.with_part(LatestNotes())
        case TablesSet():
            return after.with_part(replace(LatestNotes.of(after), to_tables={}))
    return after
