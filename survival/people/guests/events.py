"""A room's list and its groups, in the log. That has only their numbers."""

from msgspec.structs import replace

from survival.engine.feature import DirectoryEvent
from survival.engine.log import Entry, GroupNumber, ListedNumber, SeatNumber
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Who
from survival.rooms.seats.events import SeatEvent
from survival.rooms.seats.state import Awaited, Plan


class PeopleListed(DirectoryEvent, frozen=True):
    """Exactly these people are now awaited, and these seats are now in these groups."""

    kind = "people.listed"
    awaited: dict[ListedNumber, Plan]
    groups: dict[SeatNumber, GroupNumber | None] = {}

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        regrouped = {n: replace(room.seat(n), group=group) for n, group in self.groups.items()}
        return replace(room, seats={**room.seats, **regrouped}).with_part(Awaited(self.awaited))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was given a list of people.")


class GroupSet(SeatEvent, frozen=True):
    kind = "seat.group_set"
    group: GroupNumber | None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.seat(self.seat), group=self.group))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The group of {name} was changed.", name=Who(self.seat))
