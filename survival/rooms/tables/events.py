"""What happens to a room's tables."""

from collections.abc import Collection

from msgspec.structs import replace

from survival.engine.feature import DirectoryEvent, RoomEvent
from survival.engine.log import Entry, SeatNumber, TableNumber
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural, Refusal, Who
from survival.rooms.seats.events import SeatEvent


class Choosing(Part, frozen=True):
    # Whether people may pick their own table.
    allowed: bool = True


class TablesEvent(RoomEvent, frozen=True):
    pass


class TablesSet(TablesEvent, frozen=True):
    """The room now has this many tables, and everyone sits where `seating` says. 1 means none."""

    kind = "room.split"
    tables: TableNumber
    seating: dict[SeatNumber, TableNumber]

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if room.open_round:
            raise Refusal("The tables can be changed when this round is over.")
        if (highest := max(self.seating.values(), default=1)) > self.tables:
            raise Refusal("There is no table {number}.", number=highest)
        for number in self.seating:
            room.seat(number)
        seats = {n: replace(seat, table=self.seating.get(n, 1)) for n, seat in room.seats.items()}
        return replace(room, tables=self.tables, seats=seats)

    def involved(self) -> Collection[int]:
        return self.seating.keys()

    def sentence(self, text: str | None) -> Phrase:
        if self.tables == 1:
            return Phrase("The tables were put together again.")
        return Plural(
            "Everyone was seated at random, at {count} table.",
            "Everyone was seated at random, at {count} tables.",
            count=self.tables,
        )


class SeatedAt(SeatEvent, TablesEvent, frozen=True):
    kind = "seat.table_set"
    table: TableNumber

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        seat = room.seat(self.seat)
        if room.open_round and self.seat in room.open_round.seating:
            raise Refusal("{name} can change tables when this round is over.", name=Who(self.seat))
        return room.with_seat(self.seat, replace(seat, table=room.require_table(self.table)))

    def vet(self, before: RoomState, entry: Entry) -> None:
        if entry.actor != self.seat:
            super().vet(before, entry)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} moved to table {number}.", name=Who(self.seat), number=self.table)


class TablesConfigured(TablesEvent, frozen=True):
    kind = "room.tables_configured"
    standings: bool
    choosing: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return replace(room, standings=self.standings).with_part(Choosing(self.choosing))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The settings for the tables were changed.")


class TableRenamed(DirectoryEvent, TablesEvent, frozen=True):
    kind = "table.renamed"
    table: TableNumber

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.require_table(self.table)
        return room

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("Table {number} was renamed.", number=self.table)
