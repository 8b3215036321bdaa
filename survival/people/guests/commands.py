"""Giving a room a list, and putting someone in a group."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import GroupNumber, Request, SeatNumber
from survival.engine.state import RoomState
from survival.people.guests import events
from survival.people.lists.listed import Listed
from survival.rooms.seats.state import Plan


class Placed(Struct, frozen=True):
    """Someone on a new list, with the numbers that this room has for them."""

    person: Listed
    listed: int
    seat: int | None
    group: int | None


class UseList(RoomCommand, frozen=True):
    """From a page or the command line. A corrected list takes the place of the one before."""

    people: Sequence[Listed]
    # These two are looked up in the commit.
    placed: Sequence[Placed] = ()
    groups: Mapping[int, str] = {}

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        awaited = {each.listed: Plan(each.group) for each in self.placed if not each.seat}
        return [events.PeopleListed(awaited, {e.seat: e.group for e in self.placed if e.seat})]


class SetGroup(RoomCommand, frozen=True):
    kind = "seat.set_group"
    seat: SeatNumber
    group: GroupNumber | None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.GroupSet(self.seat, self.group)]
