"""What happens to a room's tables."""

from collections.abc import Collection

from msgspec.structs import replace

from survival.engine.feature import DirectoryEvent, RoomEvent
from survival.engine.log import Entry, Event, GroupNumber, ListedNumber, SeatNumber, TableNumber
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.table_names import NamedAnew
from survival.engine.wording import Phrase, Plural, Refusal, Who
from survival.rooms.seats.events import SeatEvent
from survival.rooms.seats.state import Arrangement, Awaited, Plan, SeatedBy, plan_for


class Choosing(Part, frozen=True):
    # Whether people may pick their own table.
    allowed: bool = True


class TablesEvent(RoomEvent, frozen=True):
    pass


class TablesSet(TablesEvent, frozen=True, omit_defaults=True):
    """The room now has this many tables, and everyone sits where `seating` says. 1 means none."""

    kind = "room.split"
    tables: TableNumber
    seating: dict[SeatNumber, TableNumber]
    by: SeatedBy = "random"
    # The table of each person on the list who has not come.
    planned: dict[ListedNumber, TableNumber] = {}
    homes: dict[TableNumber, tuple[GroupNumber, ...]] = {}
    # The tables that it gave a name, or took one from.
    renamed: tuple[TableNumber, ...] = ()

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if room.open_round:
            raise Refusal("The tables can be changed when this round is over.")
        used = [1, *self.seating.values(), *self.planned.values(), *self.homes]
        if (highest := max(used)) > self.tables:
            raise Refusal("There is no table {number}.", number=highest)
        for number in self.seating:
            room.seat(number)
        for listed in self.planned:
            plan_for(room, listed)
        seats = {n: replace(seat, table=self.seating.get(n, 1)) for n, seat in room.seats.items()}
        if awaited := Awaited.of(room).people:
            plans = {n: Plan(plan.group, self.planned.get(n)) for n, plan in awaited.items()}
            room = room.with_part(Awaited(plans))
        since = {**NamedAnew.of(room).since, **dict.fromkeys(self.renamed, entry.seq)}
        room = room.with_part(Arrangement(self.by, self.homes)).with_part(NamedAnew(since))
        return replace(room, tables=self.tables, seats=seats)

    def involved(self) -> Collection[int]:
        return self.seating.keys()

    def sentence(self, text: str | None) -> Phrase:
        if self.tables == 1:
            return Phrase("The tables were put together again.")
        match self.by:
            case "random":
                return Plural(
                    "Everyone was seated at random, at {count} table.",
                    "Everyone was seated at random, at {count} tables.",
                    count=self.tables,
                )
            case "mixed":
                return Plural(
                    "Everyone was seated with the groups mixed, at {count} table.",
                    "Everyone was seated with the groups mixed, at {count} tables.",
                    count=self.tables,
                )
            case "group":
                return Plural(
                    "Everyone was seated by group, at {count} table.",
                    "Everyone was seated by group, at {count} tables.",
                    count=self.tables,
                )
            case "list":
                return Plural(
                    "People were seated as the list says, at {count} table.",
                    "People were seated as the list says, at {count} tables.",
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


def renamed_by(event: Event) -> Collection[int]:
    """The tables whose names it changed."""
    if isinstance(event, TablesSet):
        return event.renamed
    return [event.table] if isinstance(event, TableRenamed) else ()
