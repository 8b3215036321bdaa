"""A room's own notice, and who agreed to what."""

from collections.abc import Collection
from typing import Any

from survival.engine.feature import RoomEvent, quoting
from survival.engine.log import Entry, read
from survival.engine.parts import Part
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal, Who
from survival.people.privacy.notices import Notice, clean_notice
from survival.rooms.admin.events import Anonymised
from survival.rooms.seats.events import QuietSeatEvent


class RoomNotice(Part, frozen=True):
    # Of the event whose wording it is.
    seq: int = 0
    required: bool = False


class NoticeSet(RoomEvent, frozen=True):
    kind = "room.notice_set"
    has_wording = True
    required: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_part(RoomNotice(entry.seq, self.required))

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()

    def read_wording(self, data: dict[str, Any], after: RoomState) -> Notice:
        if (notice := clean_notice(read(data, Notice))).required != self.required:
            raise Refusal("This event could not have happened.")
        return notice

    def sentence(self, text: str | None) -> Phrase:
        if self.required:
            return quoting(Phrase("People who join must now agree to a notice."), text)
        return quoting(Phrase("The notice on the join page was changed."), text)


class Agreed(QuietSeatEvent, frozen=True, omit_defaults=True):
    kind = "seat.agreed"
    # The seq of the room's notice, and whether they agreed to the operator's.
    notice: int | None = None
    operator: bool = False

    def vet(self, before: RoomState, entry: Entry) -> None:
        own = RoomNotice.of(before)
        if self.notice != (own.seq if own.required else None) or not (self.notice or self.operator):
            raise Refusal("This event could not have happened.")
        super().vet(before, entry)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} agreed to the privacy notice.", name=Who(self.seat))


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    """Anonymising erases the words, and nobody can agree to a notice that has none."""
    erased = isinstance(entry.event, Anonymised) and RoomNotice.of(after).seq
    return after.with_part(RoomNotice()) if erased else after
