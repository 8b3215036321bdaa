"""What happens to a seat, and to the room's door."""

from collections.abc import Collection

from msgspec.structs import replace

from survival.engine.feature import RoomEvent
from survival.engine.game import game_named, require_bot_kind
from survival.engine.log import BotKind, Entry, GroupNumber, ListedNumber, SeatNumber, TableNumber
from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState, Seat
from survival.engine.wording import Phrase, Refusal, Who
from survival.rooms.seats.state import (
    Practice,
    Renaming,
    bar_to_renaming,
    practised,
    without_awaited,
)


class SeatEvent(RoomEvent, frozen=True):
    seat: SeatNumber

    def involved(self) -> Collection[int]:
        return [self.seat]

    def witnesses(self, round: RoomRound) -> Collection[int]:
        return [round.seating[self.seat]] if self.seat in round.seating else []


class QuietSeatEvent(SeatEvent, frozen=True):
    """No other seat's own view changes."""

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return [self.seat]


class OwnSeatEvent(QuietSeatEvent, frozen=True):
    """Only the seat itself can have done it."""

    def vet(self, before: RoomState, entry: Entry) -> None:
        if entry.actor != self.seat:
            raise Refusal("This event names the wrong actor.")


class Joined(QuietSeatEvent, frozen=True, omit_defaults=True):
    kind = "seat.joined"
    bot: BotKind | None = None
    # A hosted seat has no phone: the facilitator acts for it, or the server if it is a bot.
    hosted: bool = False
    table: TableNumber | None = None
    group: GroupNumber | None = None
    listed: ListedNumber | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if self.seat != len(room.seats) + 1:
            raise Refusal("Seat {number} is the next free one.", number=len(room.seats) + 1)
        table = room.require_table(self.table) if self.table else 1
        room = without_awaited(room, self.listed) if self.listed else room
        seat = Seat(self.bot, self.hosted, table=table, group=self.group, listed=self.listed)
        return room.with_seat(self.seat, seat)

    def vet(self, before: RoomState, entry: Entry) -> None:
        if before.locked and not self.hosted:
            raise Refusal("Nobody can join a room while it is locked.")
        require_bot_kind(self.bot)
        super().vet(before, entry)

    def sentence(self, text: str | None) -> Phrase:
        if self.bot:
            return Phrase("{name} joined, played by a bot.", name=Who(self.seat))
        if self.hosted:
            return Phrase("{name} was given a seat without a phone.", name=Who(self.seat))
        return Phrase("{name} joined.", name=Who(self.seat))


class Renamed(SeatEvent, frozen=True):
    kind = "seat.renamed"
    intervention = Phrase("A player was renamed.")

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.seat(self.seat)
        renaming = Renaming.of(room)
        return room.with_part(
            replace(renaming, by_facilitator=renaming.by_facilitator | {self.seat})
        )

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("Seat {number} was renamed.", number=self.seat)


class RenamedSelf(OwnSeatEvent, frozen=True):
    kind = "seat.renamed_self"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.seat(self.seat)
        if refusal := bar_to_renaming(room, self.seat):
            raise refusal
        renaming = Renaming.of(room)
        own = {**renaming.own, self.seat: renaming.own.get(self.seat, 0) + 1}
        return room.with_part(replace(renaming, own=own))

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """No other phone shows the name until a round has started."""
        return None if after.round else [self.seat]

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} changed their own name.", name=Who(self.seat))


RENAMES = (Renamed, RenamedSelf)


class Practised(OwnSeatEvent, frozen=True):
    """They did the lobby's practice of this game, which is recorded only the first time."""

    kind = "seat.practised"
    game: str

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.seat(self.seat)
        if self.game in (done := practised(room, self.seat)):
            raise Refusal("This event could not have happened.")
        now_done = (*done, game_named(self.game).name)
        return room.with_part(Practice({**Practice.of(room).done, self.seat: now_done}))

    def sentence(self, text: str | None) -> Phrase:
        game = game_named(self.game).title
        return Phrase("{name} did the practice for {game}.", name=Who(self.seat), game=game)


class Moved(QuietSeatEvent, frozen=True):
    kind = "seat.moved"
    intervention = Phrase("A seat moved to a new phone.")

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        seat = room.seat(self.seat)
        return room.with_seat(
            self.seat, replace(seat, bot=None, hosted=False, moves=seat.moves + 1)
        )

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} moved to another device.", name=Who(self.seat))


class SatOut(QuietSeatEvent, frozen=True):
    kind = "seat.sat_out"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.seat(self.seat), sitting_out=True))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} began sitting out.", name=Who(self.seat))


class SatIn(QuietSeatEvent, frozen=True):
    kind = "seat.sat_in"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.seat(self.seat), sitting_out=False))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} stopped sitting out.", name=Who(self.seat))


class Removed(SeatEvent, frozen=True):
    kind = "seat.removed"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_seat(self.seat, replace(room.require_present(self.seat), removed=True))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} was removed from the room.", name=Who(self.seat))


class Readmitted(SeatEvent, frozen=True):
    kind = "seat.readmitted"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if not (seat := room.seat(self.seat)).removed:
            raise Refusal("{name} has not been removed.", name=Who(self.seat))
        return room.with_seat(self.seat, replace(seat, removed=False))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} was let back into the room.", name=Who(self.seat))


class SettingEvent(RoomEvent, frozen=True):
    """About all seats at once."""


class Locked(SettingEvent, frozen=True):
    kind = "room.locked"
    intervention = Phrase("The room was locked.")

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return replace(room, locked=True)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was locked.")


class Unlocked(SettingEvent, frozen=True):
    kind = "room.unlocked"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return replace(room, locked=False)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was unlocked.")


class RenamingSet(SettingEvent, frozen=True):
    """Whether people may change their own names."""

    kind = "room.renaming_set"
    allowed: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_part(replace(Renaming.of(room), allowed=self.allowed))

    def sentence(self, text: str | None) -> Phrase:
        if self.allowed:
            return Phrase("The facilitator let people change their own names.")
        return Phrase("The facilitator stopped people from changing their own names.")
