"""The facilitator's say in what players type: the chat's switch, removing and silencing."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Entry, Request, SeatNumber
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal, Who
from survival.workshops.chat.events import TalkEvent
from survival.workshops.chat.state import Talk


class ChatSet(TalkEvent, frozen=True):
    kind = "room.chat_set"
    allowed: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return room.with_part(replace(Talk.of(room), allowed=self.allowed))

    def sentence(self, text: str | None) -> Phrase:
        if self.allowed:
            return Phrase("The chat was turned on.")
        return Phrase("The chat was turned off.")


class Removed(TalkEvent, frozen=True):
    """One message or note of this seat's, or else all so far. The words are deleted."""

    kind = "chat.removed"
    seat: SeatNumber
    message: int | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        talk = Talk.of(room)
        if self.message is None:
            exists = self.seat in talk.lately
        else:
            exists = (line := talk.typed.find(self.message)) is not None and line.seat == self.seat
        if not exists:
            raise Refusal("There is no such message.")
        talk = talk.without_points(self.seat, self.message)
        removals = {**talk.removals, self.seat: entry.seq}
        return room.with_part(replace(talk, removals=removals, revised=entry.seq))

    def involved(self) -> Collection[int]:
        return [self.seat]

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """A note may be in anyone's own view."""
        return None

    def sentence(self, text: str | None) -> Phrase:
        if self.message is None:
            return Phrase("The facilitator removed all that {name} had typed.", name=Who(self.seat))
        return Phrase("The facilitator removed a message from {name}.", name=Who(self.seat))


class Silenced(TalkEvent, frozen=True):
    kind = "chat.silenced"
    seat: SeatNumber
    silenced: bool

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        room.seat(self.seat)
        talk = Talk.of(room)
        others = {seat: seq for seat, seq in talk.silenced.items() if seat != self.seat}
        silenced = {**others, self.seat: entry.seq} if self.silenced else others
        return room.with_part(replace(talk, silenced=silenced))

    def involved(self) -> Collection[int]:
        return [self.seat]

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return [self.seat]

    def sentence(self, text: str | None) -> Phrase:
        if self.silenced:
            return Phrase("The facilitator silenced {name}.", name=Who(self.seat))
        return Phrase("The facilitator let {name} type again.", name=Who(self.seat))


class AllowChat(RoomCommand, frozen=True):
    kind = "room.allow_chat"
    winds_up = True
    allowed: bool = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [ChatSet(self.allowed)]


class Remove(RoomCommand, frozen=True):
    kind = "chat.remove"
    winds_up = True
    seat: SeatNumber
    message: int | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [Removed(self.seat, self.message)]


class Silence(RoomCommand, frozen=True):
    kind = "chat.silence"
    winds_up = True
    seat: SeatNumber
    silenced: bool = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [Silenced(self.seat, self.silenced)]
