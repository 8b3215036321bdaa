"""What players do in a chat. The words of a message are kept under its event's seq."""

from collections.abc import Collection

from msgspec.structs import replace

from survival.engine.feature import RoomEvent, quoting
from survival.engine.log import Entry, Muting, SeatNumber, TableNumber
from survival.engine.room_round import RoomRound
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal, Who
from survival.workshops.chat.state import Chat, Talk, table_of, with_typed


class TalkEvent(RoomEvent, frozen=True, omit_defaults=True):
    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """A chat travels in the summary that its table shares."""
        return ()

    def witnesses(self, round: RoomRound) -> Collection[int]:
        return ()


class PlayersEvent(TalkEvent, frozen=True):
    seat: SeatNumber

    def involved(self) -> Collection[int]:
        return [self.seat]

    def vet(self, before: RoomState, entry: Entry) -> None:
        if entry.actor != self.seat:
            raise Refusal("This event names the wrong actor.")


class Sent(PlayersEvent, frozen=True):
    kind = "chat.sent"
    table: TableNumber | None = None
    # It is also a point of the table's plan.
    plan: bool = False

    def speaker(self) -> int | None:
        return self.seat

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        table = room.require_present(self.seat).table
        Talk.of(room).require_chat()
        if self.table != table_of(room, self.seat):
            raise Refusal("This event could not have happened.")
        talk, line = with_typed(room, entry, self.seat, "plan" if self.plan else "chat")
        chat = talk.chat(table)
        plan = (*chat.plan, line) if self.plan else chat.plan
        return room.with_part(talk.with_chat(table, Chat(chat.lines.plus(line), plan)))

    def sentence(self, text: str | None) -> Phrase:
        name = Who(self.seat)
        did = (
            Phrase("{name} added to the plan.", name=name)
            if self.plan
            else Phrase("{name} wrote in the chat.", name=name)
        )
        words = quoting(did, text)
        if self.table:
            return Phrase("Table {number}: {event}", number=self.table, event=words)
        return words


class PointDropped(PlayersEvent, frozen=True):
    """Anyone at the table may do it, since its author may have gone. It stays in the chat."""

    kind = "plan.dropped"
    message: int

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        talk, table = Talk.of(room), room.require_present(self.seat).table
        talk.require_chat()
        talk.require_heard(self.seat)
        chat = talk.chat(table)
        plan = tuple(point for point in chat.plan if point.seq != self.message)
        if plan == chat.plan:
            raise Refusal("That is no longer in the plan.")
        return room.with_part(talk.with_chat(table, replace(chat, plan=plan)))

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("{name} took a point off the plan.", name=Who(self.seat))


class Muted(PlayersEvent, frozen=True):
    """In a round whose game can mute, that game's own event stands for this one."""

    kind = "chat.muted"
    other: SeatNumber
    muted: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.seat(self.other)
        if self.other == self.seat:
            raise Refusal("You cannot mute yourself.")
        return room.with_part(Talk.of(room).with_muting(Muting(self.seat, self.other, self.muted)))

    def involved(self) -> Collection[int]:
        return [self.seat, self.other]

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return [self.seat]

    def sentence(self, text: str | None) -> Phrase:
        names = {"name": Who(self.seat), "other": Who(self.other)}
        if self.muted:
            return Phrase("{name} muted {other}.", **names)
        return Phrase("{name} unmuted {other}.", **names)
