"""A room's list and its groups, in the log. That has only their numbers."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from survival.engine import limits
from survival.engine.feature import DirectoryEvent, RoomEvent
from survival.engine.log import Entry, GroupNumber, ListedNumber, SeatNumber
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal, Who
from survival.people.guests.state import GuestList
from survival.rooms.seats.events import SeatEvent
from survival.rooms.seats.state import Awaited, Groups, Plan, plan_for, without_awaited


class PeopleListed(DirectoryEvent, frozen=True, omit_defaults=True):
    """Exactly these people are now awaited, and these seats are now in these groups."""

    kind = "people.listed"
    awaited: dict[ListedNumber, Plan]
    groups: dict[SeatNumber, GroupNumber | None] = {}
    # Who on the list has each of these seats. Every other seat is a walk-in's.
    seats: dict[SeatNumber, ListedNumber] = {}
    has_tables: bool = False
    tables_waiting: bool = False

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        numbers, last = [*self.awaited, *self.seats.values()], GuestList.of(room).last
        require_short(len(numbers))
        held = {*Awaited.of(room).people, *(seat.listed for seat in room.seats.values())}
        if len(set(numbers)) < len(numbers) or any(n <= last for n in set(numbers) - held):
            raise Refusal("A number on the list cannot be given out twice.")
        for number in (*self.groups, *self.seats):
            room.seat(number)
        for table in filter(None, {plan.table for plan in self.awaited.values()}):
            room.require_table(table)
        seats = {
            n: replace(seat, group=self.groups.get(n, seat.group), listed=self.seats.get(n))
            for n, seat in room.seats.items()
        }
        guests = GuestList(max([last, *numbers]), self.has_tables, self.tables_waiting)
        return replace(room, seats=seats).with_part(Awaited(self.awaited)).with_part(guests)

    def sentence(self, text: str | None) -> Phrase:
        if self.awaited or self.seats:
            return Phrase("The room was given a list of people.")
        return Phrase("The room stopped using its list of people.")


class Planned(RoomEvent, frozen=True):
    """Someone who has not come will now be in this group, at this table."""

    kind = "guest.planned"
    listed: ListedNumber
    plan: Plan

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        plan_for(room, self.listed)
        if self.plan.table:
            room.require_table(self.plan.table)
        return _awaiting(room, {self.listed: self.plan})

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("Someone who had not come was given another table or group.")


class Identified(SeatEvent, frozen=True):
    """The seat is this person's on the list, or a walk-in's. Whoever it was is awaited again."""

    kind = "seat.identified"
    listed: ListedNumber | None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        seat = room.seat(self.seat)
        group = plan_for(room, self.listed).group if self.listed else None
        room = without_awaited(room, self.listed) if self.listed else room
        if seat.listed:
            table = seat.table if room.tables > 1 else None
            room = _awaiting(room, {seat.listed: Plan(seat.group, table)})
        known = replace(seat, listed=self.listed, group=group or seat.group)
        return room.with_seat(self.seat, known)

    def sentence(self, text: str | None) -> Phrase:
        if self.listed:
            return Phrase("{name} was found on the list.", name=Who(self.seat))
        return Phrase("{name} turned out not to be the person on the list.", name=Who(self.seat))


class GroupSet(SeatEvent, frozen=True):
    kind = "seat.group_set"
    group: GroupNumber | None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.seat(self.seat), group=self.group))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The group of {name} was changed.", name=Who(self.seat))


class GroupsNamed(DirectoryEvent, frozen=True, omit_defaults=True):
    kind = "room.groups_set"
    groups: tuple[GroupNumber, ...]
    ask: bool
    # Those that had another name before.
    renamed: tuple[GroupNumber, ...] = ()

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if self.ask and not self.groups:
            raise Refusal("Name the groups before asking people for theirs.")
        return room.with_part(Groups(tuple(dict.fromkeys(self.groups)), self.ask))

    def sentence(self, text: str | None) -> Phrase:
        if self.ask:
            return Phrase("The groups were set, and the join page asks for one.")
        return Phrase("The groups were set, and the join page does not ask for one.")


def require_short(people: int) -> None:
    if people > limits.SEATS:
        raise Refusal("A room’s list can have up to {limit} people.", limit=limits.SEATS)


def _awaiting(room: RoomState, plans: Mapping[int, Plan]) -> RoomState:
    return room.with_part(Awaited({**Awaited.of(room).people, **plans}))
