"""Giving a room a notice of its own."""

from random import Random

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.people.privacy import events
from survival.people.privacy.notices import Notice, clean_notice


class SetNotice(RoomCommand, frozen=True):
    """It is for those who join from now on. With no text, the room has none."""

    kind = "room.set_notice"
    text: str
    required: bool = False

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.NoticeSet(self.required)]

    def wording(self) -> Notice:
        return clean_notice(Notice(self.text, self.required))
