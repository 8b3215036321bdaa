"""Giving a room a list, seating those on it, and putting people in groups."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from survival.engine import limits
from survival.engine.feature import CompoundCommand, Decided, RoomCommand, Storage
from survival.engine.log import GroupNumber, ListedNumber, Request, SeatNumber, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.people.guests import events, numbering
from survival.people.guests.correcting import Correction, correct
from survival.people.guests.records import Records
from survival.people.guests.state import GuestList
from survival.people.lists.listed import Listed
from survival.rooms.seats.state import Groups, Plan, plan_for
from survival.rooms.tables.events import SeatedAt


class UseList(RoomCommand, frozen=True):
    """From a page or the command line. A corrected list takes the place of the one before."""

    begins_something = True
    # None for those whom the room has already, with all of their tables.
    people: Sequence[Listed] | None
    # It is worked out in the commit.
    correction: Correction | None = None

    def corrected(self, room: RoomState, records: Records) -> Correction:
        if self.people is None:
            return correct(room, records, list(records.guests.values()), all_tables=True)
        return correct(room, records, self.people)

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return (self.correction or self.corrected(room, Records())).events


class SeatAsListed(CompoundCommand, frozen=True):
    """Back to the list's own tables, whatever has been done since."""

    kind = "room.seat_as_listed"

    def parts(self, room: RoomState, request: Request, storage: Storage) -> Sequence[RoomCommand]:
        if room.open_round:
            raise Refusal("The tables can be changed when this round is over.")
        if not GuestList.of(room).has_tables:
            raise Refusal("This room has no list that gives people tables.")
        return [UseList(None)]


class DropList(CompoundCommand, frozen=True):
    """Nobody is awaited any more. Those who have come keep their seats and groups."""

    kind = "room.drop_list"

    def parts(self, room: RoomState, request: Request, storage: Storage) -> Sequence[RoomCommand]:
        return [UseList([])]


class PlanFor(RoomCommand, frozen=True):
    """For someone who has not come. What is left out stays as it is."""

    kind = "guest.plan"
    listed: ListedNumber
    table: TableNumber | UnsetType = UNSET
    group: GroupNumber | UnsetType | None = UNSET

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        was = plan_for(room, self.listed)
        group = was.group if self.group is UNSET else self.group
        table = was.table if self.table is UNSET else self.table
        return [events.Planned(self.listed, Plan(group, table))]


class Identify(RoomCommand, frozen=True):
    """Says who on the list has this seat. With None, that it is a walk-in after all."""

    kind = "seat.identify"
    seat: SeatNumber
    listed: ListedNumber | None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        identified = events.Identified(self.seat, self.listed)
        if self.listed is None:
            return [identified] if room.seat(self.seat).listed else []
        if (seat := room.require_present(self.seat)).bot:
            raise Refusal("A bot cannot be someone on the list.")
        table = plan_for(room, self.listed).table
        # Someone who has played at a table stays with it.
        settled = room.round is not None and self.seat in room.round.seating
        moves = [SeatedAt(self.seat, table)] if table and table != seat.table else []
        return [identified] if settled else [identified, *moves]


class SetGroup(RoomCommand, frozen=True):
    kind = "seat.set_group"
    seat: SeatNumber
    group: GroupNumber | None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.GroupSet(self.seat, self.group)]


class SetGroups(RoomCommand, frozen=True):
    """Names the groups, and says whether the join page asks. What is left out stays as it is."""

    kind = "room.set_groups"
    names: Annotated[Sequence[str], Meta(max_length=limits.GROUPS)] | None = None
    ask: bool | None = None

    def numbered(self, room: RoomState, known: Mapping[int, str]) -> "NameGroups":
        if self.names is None:
            groups, names = tuple(numbering.in_order(room)), dict(known)
        else:
            groups, names = numbering.retyped(room, known, self.names)
        ask = Groups.of(room).asked and bool(groups) if self.ask is None else self.ask
        renamed = tuple(n for n in groups if n in known and known[n] != names.get(n))
        return NameGroups(groups, names, ask, renamed)

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return self.numbered(room, {}).decide(room, request, rng)


class NameGroups(RoomCommand, frozen=True):
    """What `SetGroups` becomes in the commit, where the names that the room has are known."""

    groups: tuple[int, ...]
    names: Mapping[int, str]
    ask: bool
    renamed: tuple[int, ...] = ()

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.GroupsNamed(self.groups, self.ask, self.renamed)]
