"""A room at one moment: all that is needed to draw any of its screens."""

from msgspec import Struct

from survival.engine.clock import wall_time
from survival.engine.directory import Directory
from survival.engine.log import Millis
from survival.engine.state import RoomState


class Snapshot(Struct, frozen=True):
    state: RoomState = RoomState()
    directory: Directory = Directory()
    # A log's time never runs backwards, so a room that was last played under a later clock keeps
    # a time of its own, this far ahead of the server's.
    ahead: Millis = 0

    def now(self) -> Millis:
        return wall_time() + self.ahead
