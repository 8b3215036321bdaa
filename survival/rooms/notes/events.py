"""A note in the log. Its text is kept under the event's seq."""

from collections.abc import Collection

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from survival.engine.feature import RoomEvent
from survival.engine.log import Entry, SeatNumber, TableNumber
from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Who
from survival.rooms.notes.state import EVERYONE, LatestNotes


class NoteSent(RoomEvent, frozen=True):
    """To a seat, or else to a table, or else to all."""

    kind = "note.sent"
    intervention = Phrase("The facilitator sent a message.")
    seat: SeatNumber | None = None
    table: TableNumber | UnsetType = UNSET

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        latest = LatestNotes.of(room)
        if self.seat:
            room.require_present(self.seat)
        elif self.table:
            to_tables = {**latest.to_tables, room.require_table(self.table): entry.seq}
            return room.with_part(replace(latest, to_tables=to_tables))
        to_seats = {**latest.to_seats, self.seat or EVERYONE: entry.seq}
        return room.with_part(replace(latest, to_seats=to_seats))

    def involved(self) -> Collection[int]:
        return [self.seat] if self.seat else ()

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return self.involved() or None

    def witnesses(self, round: RoomRound) -> Collection[int]:
        if self.seat:
            return [round.seating[self.seat]] if self.seat in round.seating else []
        return round.tables.keys() & {self.table} if self.table else round.tables.keys()

    def sentence(self, text: str | None) -> Phrase:
        if self.seat:
            name = Who(self.seat)
            if text is None:
                return Phrase("The facilitator sent a message to {name}.", name=name)
            return Phrase("The facilitator wrote to {name}: “{text}”", name=name, text=text)
        if text is None:
            words = Phrase("The facilitator sent a message.")
        elif self.table:
            words = Phrase("The facilitator wrote: “{text}”", text=text)
        else:
            words = Phrase("The facilitator wrote to everyone: “{text}”", text=text)
        return (
            Phrase("Table {number}: {event}", number=self.table, event=words)
            if self.table
            else words
        )
