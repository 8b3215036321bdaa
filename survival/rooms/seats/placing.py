"""Finding a table for someone who has none, in keeping with how the tables were made."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from survival.engine.state import RoomState
from survival.rooms.seats.state import Arrangement, Awaited, Plan


class Newcomers:
    """Those who are awaited count, so that their places are still free when they come."""

    def __init__(self, arrangement: Arrangement, tables: Sequence[int], placed: Iterable[Plan]):
        self._arrangement, self._tables = arrangement, tables
        self._of_group = Counter((plan.table, plan.group) for plan in placed)
        self._sizes = Counter(table for table, _ in self._of_group.elements())
        if arrangement.by == "list":  # A list may skip a number, and that table does not exist.
            self._tables = [table for table in tables if self._sizes[table]] or tables

    @classmethod
    def of(cls, room: RoomState) -> Self:
        """During a round, they go to a table that is still playing."""
        round = room.open_round
        tables = round.open_tables if round and round.is_split else range(1, room.tables + 1)
        here = (Plan(room.seats[n].group, room.seats[n].table) for n in room.ready_seats())
        return cls(Arrangement.of(room), list(tables), [*here, *Awaited.of(room).people.values()])

    def place(self, group: int | None) -> int:
        """The smallest of the tables that suit them. They count as sitting there from now on."""
        table = min(self._suited(group), key=self._sizes.__getitem__)
        self._sizes[table] += 1
        self._of_group[table, group] += 1
        return table

    def _suited(self, group: int | None) -> Sequence[int]:
        homes = self._arrangement.homes
        if self._arrangement.by == "group":
            own = [table for table, groups in homes.items() if group in groups]
            return own or [table for table in self._tables if table not in homes] or self._tables
        if self._arrangement.by == "mixed" and group:
            colleagues = {table: self._of_group.get((table, group), 0) for table in self._tables}
            fewest = min(colleagues.values())
            return [table for table, count in colleagues.items() if count == fewest]
        return self._tables
