"""Everyone who is here or awaited, with their tables. It has no IDs and no addresses."""

from collections.abc import Mapping

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.people.erasing.state import Nameless
from survival.rooms.seats.state import Awaited
from survival.rooms.tables.screens import TableView


class Place(Struct, omit_defaults=True):
    name: str
    group: int | None = None
    table: int | None = None
    listed: int | None = None
    # None until they come.
    seat: int | None = None


class SeatingPlan(Struct):
    people: list[Place]
    # Empty in a room that is not split.
    tables: list[TableView]
    groups: Mapping[int, str]


def on_the_list(snapshot: Snapshot, names: Mapping[int, str]) -> list[Place]:
    """`names` are the list's own, by number."""
    return [place for place in of(snapshot, names, removed=True).people if place.listed]


def of(snapshot: Snapshot, names: Mapping[int, str], removed: bool = False) -> SeatingPlan:
    """Someone on the list goes by their name on it, which is the one that they will look for."""
    room, directory, split = snapshot.state, snapshot.directory, snapshot.state.tables > 1
    nobody = Nameless.of(room).seats
    seated = [
        Place(
            names.get(seat.listed or 0) or directory.name(number),
            seat.group,
            seat.table if split else None,
            seat.listed,
            number,
        )
        for number, seat in room.seats.items()
        if (removed or not seat.removed) and not seat.bot and (seat.listed or number not in nobody)
    ]
    awaited = [
        Place(names[listed], plan.group, plan.table, listed)
        for listed, plan in Awaited.of(room).people.items()
        if names.get(listed)
    ]
    tables = [TableView(n, directory.tables.get(n, "")) for n in range(1, room.tables + 1) if split]
    return SeatingPlan([*seated, *awaited], tables, directory.groups)
