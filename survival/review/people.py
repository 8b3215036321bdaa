"""Everyone whom a room knows, with what its list says of them. It is for facilitators alone."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.log import ListedNumber, SeatNumber
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.people.models import Guest
from survival.rooms.seats.state import Awaited


class OnList(Struct, frozen=True, omit_defaults=True):
    """As an archive has them, so it never has their personal code."""

    listed: ListedNumber
    name: str
    id: str = ""
    email: str = ""
    seat: SeatNumber | None = None


class RoomList(Part, frozen=True):
    """In the directory of a page or a file that asks for it, and never in a live room's."""

    people: Sequence[OnList] = ()


class Known(Struct, frozen=True):
    seat: int | None
    # The list's, if they are on it.
    name: str
    group: int | None
    table: int | None
    on_list: OnList | None


def stored(room_id: int) -> list[OnList]:
    rows = Guest.objects.filter(room_id=room_id).exclude(listed=None).order_by("listed")
    columns = "listed", "name", "external_id", "email", "seat"
    return [OnList(*row) for row in rows.values_list(*columns)]


def as_of(state: RoomState, people: Sequence[OnList]) -> Iterator[OnList]:
    """The rows are read after the log, so someone may have come or been listed since."""
    seats = seats_by_number(state)
    return (replace(each, seat=seats[each.listed]) for each in people if each.listed in seats)


def seats_by_number(state: RoomState) -> dict[int, int | None]:
    """For each number on the list. Someone who has not come has no seat."""
    came = {seat.listed: number for number, seat in state.seats.items() if seat.listed}
    return {**dict.fromkeys(Awaited.of(state).people), **came}


def with_list(room_id: int, listed: Directory) -> Directory:
    return listed.with_part(RoomList(stored(room_id)))


def everyone(state: RoomState, listed: Directory) -> list[Known]:
    """Every seat in order, and then those who have not come."""
    people, awaited = list(as_of(state, RoomList.of(listed).people)), Awaited.of(state).people
    came, found = {person.seat: person for person in people if person.seat}, list[Known]()
    for number, seat in state.seats.items():
        name = came[number].name if number in came else listed.name(number)
        table = seat.table if state.tables > 1 else None
        found.append(Known(number, name, seat.group, table, came.get(number)))
    for person in (each for each in people if not each.seat):
        plan = awaited[person.listed]
        found.append(Known(None, person.name, plan.group, plan.table, person))
    return found
