"""Making and ending links, and taking on or removing a co-facilitator."""

from random import Random
from typing import Annotated

from msgspec import Meta

from survival.engine.feature import AdminCommand, Decided
from survival.engine.log import Request, SeatNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.links import events


class CreateLink(AdminCommand, frozen=True):
    """Makes a new link, which replaces any earlier one of that kind (and for that seat)."""

    kind = "link.create"
    link: events.LinkKind
    seat: SeatNumber | None = None
    show_names: bool = False
    # Refuse if there is one already, which someone may have sent out.
    unless_present: bool = False

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if (self.link == "seat") != (self.seat is not None):
            raise Refusal(
                "A link that moves a seat needs a seat number, and no other link takes one."
            )
        if self.seat is not None:
            room.seat(self.seat)
        return [events.LinkCreated(self.link)]


class RevokeLink(AdminCommand, frozen=True):
    kind = "link.revoke"
    link: events.LinkKind

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.LinkRevoked(self.link)]


class AcceptCohost(AdminCommand, frozen=True):
    """From a page, which has checked who is asking."""

    token: str
    user: int

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.CohostAdded()]


class RemoveCohost(AdminCommand, frozen=True):
    kind = "cohost.remove"
    user: Annotated[int, Meta(ge=1, lt=2**31)]

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.CohostRemoved()]
