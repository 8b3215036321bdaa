"""Coming into a room, taking part in it, and leaving it."""

from collections.abc import Iterable
from random import Random
from typing import Annotated, ClassVar, Self

from msgspec import UNSET, Meta
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.feature import Decided, RoomCommand, RoundCommand
from survival.engine.game import USUAL_BOT, require_bot_kind
from survival.engine.log import AtTable, BotKind, Event, ListedNumber, Request, Role, SeatNumber
from survival.engine.round_events import Entered, Left
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.seats import events
from survival.rooms.seats.placing import Newcomers
from survival.rooms.seats.state import Plan, plan_for, practised


class Join(RoomCommand, frozen=True):
    """From a page."""

    name: str
    device: str
    bot: BotKind | None = None
    # The table whose card was scanned.
    table: int | None = None
    # The group that they chose, and who they are on the room's list, which has the last word.
    group: int | None = None
    listed: int | None = None
    # Refuse a name that another seat has, so that the page can ask whether that is them.
    unless_taken: bool = False
    # The seat that this device has now, which leaves the room.
    given_up: int | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if room.locked:
            raise Refusal("This room is locked. Ask the facilitator to let you in.")
        joined = _arrival(room, self.listed, Plan(self.group, self.table), self.bot, hosted=False)
        leaves = [self.given_up] if self.given_up and not room.seat(self.given_up).removed else []
        return [joined, *_removals(room, leaves)]


class AddSeat(RoomCommand, frozen=True):
    """A seat for someone with no phone."""

    kind = "seat.add"
    name: str
    # Join the open round too, if there is one.
    deal_in: bool = False
    # Who they are on the room's list. Otherwise that goes by the name.
    listed: ListedNumber | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        joined = _arrival(room, self.listed, Plan(), None, hosted=True)
        enters = room.open_round and self.deal_in
        return [joined, _entry(room, joined.seat, joined.table or 1)] if enters else [joined]


class AddBots(RoomCommand, frozen=True):
    kind = "seat.add_bots"
    count: Annotated[int, Meta(ge=1, le=limits.SEATS)]
    bot: BotKind = USUAL_BOT

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return _joins(room, self.count, self.bot, hosted=True)


class MoveSeat(RoomCommand, frozen=True):
    """From a page."""

    # Whether the token is that of a link, which this uses up.
    by_link: ClassVar[bool] = True
    seat: int
    token: str
    device: str
    # The seat that the new phone had, which leaves the room. It is looked up in the commit.
    given_up: int | None = None

    def from_seat(self, own: int | None, room: RoomState) -> Self:
        """`own` is the seat that the new phone has now."""
        leaves = own and own != self.seat and not room.seat(own).removed
        return replace(self, given_up=own if leaves else None)

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        room.require_present(self.seat)
        return [events.Moved(self.seat), *_removals(room, [self.given_up] if self.given_up else [])]


class Lock(RoomCommand, frozen=True):
    kind = "room.lock"
    winds_up = True
    locked: bool = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Locked() if self.locked else events.Unlocked()]


class Rename(RoomCommand, frozen=True):
    kind = "seat.rename"
    seat: SeatNumber
    name: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Renamed(self.seat)]


class RenameSelf(RoomCommand, frozen=True):
    kind = "seat.rename_self"
    sent_by = Role.PLAYER
    name: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.RenamedSelf(request.seat)]


class AllowRenaming(RoomCommand, frozen=True):
    """Whether people may change their own names."""

    kind = "room.allow_renaming"
    allowed: bool = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.RenamingSet(self.allowed)]


class Practise(RoomCommand, frozen=True):
    """This seat has done the lobby's practice of a game. Saying so again changes nothing."""

    kind = "seat.practise"
    sent_by = Role.PLAYER
    game: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        again = self.game in practised(room, request.seat)
        return [] if again else [events.Practised(request.seat, self.game)]


class DealIn(RoundCommand, frozen=True):
    kind = "round.deal_in"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        seat = room.seat(self.seat)
        back = [events.SatIn(self.seat)] if seat.sitting_out else []
        return [*back, _entry(room, self.seat, seat.table)]


class SitOut(RoomCommand, frozen=True):
    kind = "seat.sit_out"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.SatOut(self.seat)]


class SitIn(RoomCommand, frozen=True):
    kind = "seat.sit_in"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.SatIn(self.seat)]


class Remove(RoomCommand, frozen=True):
    kind = "seat.remove"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return _removals(room, [self.seat])


class RemoveMany(RoomCommand, frozen=True):
    """Passes over those who have been removed already."""

    kind = "seat.remove_many"
    seats: tuple[SeatNumber, ...]

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if not (present := [n for n in dict.fromkeys(self.seats) if not room.seat(n).removed]):
            raise Refusal("None of those people is in the room.")
        return _removals(room, present)


class Readmit(RoomCommand, frozen=True):
    kind = "seat.readmit"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        round, seat = room.open_round, self.seat
        table = round.tables[round.seating[seat]] if round and seat in round.seating else None
        goes_on = table and not table.finish and seat in table.departed
        returns = [_entry(room, seat, room.seat(seat).table)] if goes_on else []
        return [events.Readmitted(seat), *returns]


def _arrival(
    room: RoomState, listed: int | None, chosen: Plan, bot: str | None, hosted: bool
) -> events.Joined:
    plan = plan_for(room, listed) if listed else Plan()
    # A card left over from an earlier split still lets people in.
    table = next((n for n in (chosen.table, plan.table) if n and 1 < room.tables >= n), None)
    (joined,) = _joins(room, 1, bot, hosted, table, plan.group or chosen.group)
    return replace(joined, listed=listed)


def _joins(
    room: RoomState,
    count: int,
    bot: str | None,
    hosted: bool,
    table: int | None = None,
    group: int | None = None,
) -> list[events.Joined]:
    require_bot_kind(bot)
    if len(room.seats) + count > limits.SEAT_NUMBERS:
        raise Refusal("This room has used up its seat numbers. Open a new room.")
    first = len(room.seats) + 1
    newcomers = Newcomers.of(room) if room.tables > 1 and not table else None
    return [
        events.Joined(seat, bot, hosted, newcomers.place(group) if newcomers else table, group)
        for seat in range(first, first + count)
    ]


def _entry(room: RoomState, seat: int, table: int) -> AtTable:
    round = room.require_open_round()
    entered = Entered(seat, table if round.started.silos else UNSET)
    return AtTable(table if round.is_split else 1, entered)


def _removals(room: RoomState, seats: Iterable[int]) -> Decided:
    round = room.open_round
    removals: list[Event | AtTable] = []
    for seat in seats:
        removals.append(events.Removed(seat))
        if round and seat in round.players:
            removals.append(AtTable(round.seating[seat], Left(seat)))
    return removals
