"""Giving a room a title, and anonymising it."""

from random import Random

from survival.engine.feature import AdminCommand, Decided
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.rooms.admin import events


class Retitle(AdminCommand, frozen=True):
    kind = "room.retitle"
    title: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Retitled()]


class Anonymise(AdminCommand, frozen=True):
    """From a page, which has checked who is asking."""

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Anonymised()]
