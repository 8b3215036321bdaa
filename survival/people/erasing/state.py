"""The seats that stand for nobody, because whoever had them has been erased."""

from survival.engine.log import Entry
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.people.erasing.events import SeatErased
from survival.rooms.admin.events import Anonymised
from survival.rooms.seats.events import Moved, Renamed


class Nameless(Part, frozen=True):
    seats: frozenset[int] = frozenset()


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    """A seat is somebody's again once it has a phone or a name."""
    seats = Nameless.of(after).seats
    match entry.event:
        case SeatErased(seat):
            return after.with_part(Nameless(seats | {seat}))
        case Anonymised():
            return after.with_part(Nameless(frozenset(after.seats)))
        case Moved(seat) | Renamed(seat) if seat in seats:
            return after.with_part(Nameless(seats - {seat}))
    return after
