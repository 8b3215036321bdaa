"""What a room remembers of its list, besides who is awaited."""

from collections.abc import Iterable

from msgspec.structs import replace

from survival.engine.feature import ErasingEvent
from survival.engine.log import Entry
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.rooms.admin.events import Anonymised
from survival.rooms.seats.events import Joined
from survival.rooms.seats.state import Awaited, Groups
from survival.rooms.tables.events import TablesSet


class GuestList(Part, frozen=True):
    # The highest number that has been given out.
    last: int = 0
    has_tables: bool = False
    # The list came during a round, so its tables have not all been used.
    tables_waiting: bool = False
    # The seq of the latest change to those awaited, other than one of them arriving.
    revision: int = 0


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    event, guests = entry.event, GuestList.of(after)
    if isinstance(event, Anonymised) and Groups.of(after).asked:
        # Nobody can choose among groups that have lost their names.
        after = after.with_part(replace(Groups.of(after), asked=False))
    if not guests.last or isinstance(event, Joined):
        return after
    if isinstance(event, TablesSet):
        return after.with_part(replace(guests, tables_waiting=False, revision=entry.seq))
    if isinstance(event, Anonymised):
        forgotten = _unlisted(after, after.seats).with_part(Awaited())
        return forgotten.with_part(GuestList(guests.last, revision=entry.seq))
    if isinstance(event, ErasingEvent):
        after = _unlisted(after, event.involved())
    elif before.parts.get(Awaited) is after.parts.get(Awaited):
        return after
    return after.with_part(replace(guests, revision=entry.seq))


def _unlisted(room: RoomState, seats: Iterable[int]) -> RoomState:
    """Nothing is left that says who they were on the list."""
    walk_ins = {number: replace(room.seats[number], listed=None) for number in seats}
    return replace(room, seats={**room.seats, **walk_ins})
