"""The guide's commands. They come from its page, and none can arrive over a socket."""

from random import Random

from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Millis, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rehearsal.guided import events
from survival.rehearsal.guided.state import require_rehearsal


class MovedOn(Refusal):
    def __init__(self) -> None:
        super().__init__("The guide had just moved on, so this press was not counted.")


class Mark(RoomCommand, frozen=True):
    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Begun()]


class Guide(RoomCommand, frozen=True):
    """One move of the guide, unless it has made another since the one at seq `at`."""

    event: events.GuideEvent
    at: int

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if require_rehearsal(room).at != self.at:
            raise MovedOn
        return [self.event]


class KeepAhead(RoomCommand, frozen=True):
    """Records that the room's time is now so far ahead of the server's."""

    ahead: Millis = 0

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        require_rehearsal(room)
        more = min(self.ahead - room.skipped, events.LONGEST_SKIP)
        return [events.Skipped(more)] if more > 0 else []
