"""What each role is shown of who sits where."""

from collections import Counter
from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForEveryone, ForFacilitator, ForLargeScreens, ForSeat, Onlooker
from survival.rooms.tables.events import Choosing


class TableView(Struct):
    number: int
    # Empty unless it has been given one.
    name: str


class TableSize(TableView):
    # Those who would be dealt in.
    size: int


class TablesForEveryone(ForEveryone):
    tables: int
    choosing: bool

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(tables=snapshot.state.tables, choosing=Choosing.of(snapshot.state).allowed)


class TablesForLargeScreens(ForLargeScreens):
    # Empty in a room without tables.
    seating: list[TableSize]

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(seating=seating(snapshot))


class TablesForFacilitator(ForFacilitator):
    standings: bool

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        return cls(standings=snapshot.state.standings)


class OwnTable(ForSeat):
    table: TableView | None

    @classmethod
    def of(cls, snapshot: Snapshot, seat: int, device_key: str) -> Self:
        if snapshot.state.tables == 1:
            return cls(table=None)
        number = snapshot.state.seats[seat].table
        return cls(table=TableView(number, snapshot.directory.tables.get(number, "")))


def seating(snapshot: Snapshot) -> list[TableSize]:
    state, named = snapshot.state, snapshot.directory.tables
    if state.tables == 1:
        return []
    sizes = Counter(state.seats[seat].table for seat in state.ready_seats())
    numbers = range(1, state.tables + 1)
    return [TableSize(number=n, name=named.get(n, ""), size=sizes[n]) for n in numbers]
