"""Erasing someone who has a seat, or who is only on the room's list."""

from random import Random

from survival.engine.feature import AdminCommand, Decided
from survival.engine.log import ListedNumber, Request, SeatNumber
from survival.engine.state import RoomState
from survival.people.erasing import events


class EraseSeat(AdminCommand, frozen=True):
    kind = "seat.erase"
    seat: SeatNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.SeatErased(self.seat)]


class EraseListed(AdminCommand, frozen=True):
    """From a page. If they have come in the meantime, it erases their seat."""

    listed: ListedNumber

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.ListedErased(self.listed)]
