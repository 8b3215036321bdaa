"""What the facilitator is shown of the list and the groups. Nobody else is shown any of it.

It has counts and no names, so that it stays small. The dashboard fetches those when it needs them.
"""

from collections import Counter
from typing import Self

from msgspec import Struct

from survival.engine.snapshot import Snapshot
from survival.engine.views import ForFacilitator, Onlooker
from survival.people.guests.numbering import in_order
from survival.people.guests.state import GuestList
from survival.rooms.seats.state import Arrangement, Awaited, Groups, SeatedBy


class GroupView(Struct):
    number: int
    name: str


class GuestsView(Struct):
    # How many are on the list, and how many of those have not come.
    listed: int
    awaited: int
    # The same by table, where there are any.
    awaited_at: dict[int, int]
    # It changes whenever those awaited do, except when one of them comes.
    revision: int
    has_tables: bool
    tables_waiting: bool
    groups: list[GroupView]
    asks_for_group: bool
    seated_by: SeatedBy


class GuestsForFacilitator(ForFacilitator):
    guests: GuestsView

    @classmethod
    def of(cls, snapshot: Snapshot, onlooker: Onlooker) -> Self:
        room, names = snapshot.state, snapshot.directory.groups
        awaited, guests = Awaited.of(room).people, GuestList.of(room)
        view = GuestsView(
            listed=len(awaited) + sum(1 for seat in room.seats.values() if seat.listed),
            awaited=len(awaited),
            awaited_at=dict(Counter(plan.table for plan in awaited.values() if plan.table)),
            revision=guests.revision,
            has_tables=guests.has_tables,
            tables_waiting=guests.tables_waiting,
            groups=[GroupView(n, names[n]) for n in in_order(room) if n in names],
            asks_for_group=Groups.of(room).asked,
            seated_by=Arrangement.of(room).by,
        )
        return cls(guests=view)
