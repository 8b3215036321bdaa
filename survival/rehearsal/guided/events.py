"""What the guide writes into a rehearsal's log, so that the log hides nothing that it did."""

from collections.abc import Collection
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.log import Entry, Millis, SeatNumber
from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural, Refusal, Who
from survival.rehearsal.guided.state import Guidance, require_rehearsal
from survival.rooms.models import REHEARSAL_MARK
from survival.workshops.agenda.events import AgendaEvent

DrillName: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z_]{1,20}\Z")]
# No round is longer, and the guide never skips past the end of one.
LONGEST_SKIP: Millis = limits.LONGEST_ROUND * 1000


class GuideEvent(AgendaEvent, frozen=True):
    """Like a move of the agenda, it is no part of a round, and changes no player's view."""

    def witnesses(self, round: RoomRound) -> Collection[int]:
        return ()

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()


class Begun(GuideEvent, frozen=True):
    kind = REHEARSAL_MARK

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if entry.seq != 1:
            raise Refusal("Only a new room can become a rehearsal.")
        return replace(room, rehearsal=True)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was opened as a rehearsal.")


class Skipped(GuideEvent, frozen=True):
    """The events just before it were dated ahead, and the room's time runs on from here."""

    kind = "rehearsal.skipped"
    millis: Annotated[int, Meta(ge=1, le=LONGEST_SKIP)]

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        require_rehearsal(room)
        return replace(room, skipped=room.skipped + self.millis)

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """Every screen's clock follows its latest frame."""
        return None

    def sentence(self, text: str | None) -> Phrase:
        return Plural(
            "The rehearsal skipped {count} second to get here.",
            "The rehearsal skipped {count} seconds to get here.",
            count=max(1, round(self.millis / 1000)),
        )


class DrillBegun(GuideEvent, frozen=True):
    kind = "rehearsal.drill_begun"
    drill: DrillName

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        was = require_rehearsal(room)
        now = Guidance(at=entry.seq, done=was.done, switched_off=was.switched_off)
        return room.with_part(replace(now, drill=self.drill, begun=entry.seq))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The guide began to set up a hard moment.")


class DrillCued(GuideEvent, frozen=True):
    kind = "rehearsal.drill_cued"
    seat: SeatNumber

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if (was := require_rehearsal(room)).drill is None or was.cued:
            raise Refusal("This event could not have happened.")
        room.seat(self.seat)
        return room.with_part(replace(was, at=entry.seq, cued=entry.seq, seat=self.seat))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The guide left the hard moment to the facilitator.")


class DrillReviewed(GuideEvent, frozen=True):
    kind = "rehearsal.drill_reviewed"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        if (was := require_rehearsal(room)).drill is None or not was.cued or was.reviewed:
            raise Refusal("This event could not have happened.")
        done = was.done | {was.drill}
        return room.with_part(replace(was, at=entry.seq, reviewed=entry.seq, done=done))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The guide looked back on the hard moment.")


class Finished(GuideEvent, frozen=True):
    kind = "rehearsal.finished"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        was = require_rehearsal(room)
        now = Guidance(at=entry.seq, finished=True, done=was.done, switched_off=was.switched_off)
        return room.with_part(now)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The rehearsal was finished.")


class PhoneSwitched(GuideEvent, frozen=True):
    """A bot whose phone is off is not played by the server, and shows as offline."""

    kind = "rehearsal.phone_switched"
    seat: SeatNumber
    on: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        was, seat = require_rehearsal(room), room.seat(self.seat)
        if not seat.bot:
            raise Refusal("This event could not have happened.")
        room = room.with_seat(self.seat, replace(seat, hosted=self.on))
        return room.with_part(replace(was, switched_off=was.switched_off | {self.seat}))

    def involved(self) -> Collection[int]:
        return [self.seat]

    def sentence(self, text: str | None) -> Phrase:
        if self.on:
            return Phrase("The guide switched the phone of {name} on again.", name=Who(self.seat))
        return Phrase("The guide switched the phone of {name} off.", name=Who(self.seat))
