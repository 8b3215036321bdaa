"""The log says that someone was erased. It never held who they were."""

from msgspec.structs import replace

from survival.engine.feature import ErasingEvent
from survival.engine.log import Entry, ListedNumber
from survival.engine.state import RoomState
from survival.engine.wording import Phrase
from survival.rooms.seats.events import SeatEvent
from survival.rooms.seats.state import without_awaited


class SeatErased(SeatEvent, ErasingEvent, frozen=True):
    """The seat sits out from the next round. To leave an open one would change its result."""

    kind = "seat.erased"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.seat(self.seat), sitting_out=True))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The person in seat {number} was erased.", number=self.seat)


class ListedErased(ErasingEvent, frozen=True):
    kind = "people.erased"
    listed: ListedNumber

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return without_awaited(room, self.listed)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("Someone on the list who had not come was erased.")
