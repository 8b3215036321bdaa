"""A room at one moment: all that is needed to draw any of its screens."""

from msgspec import Struct

from survival.rooms.clock import wall_time
from survival.rooms.log import Millis
from survival.rooms.play.directory import Directory
from survival.rooms.play.state import RoomState


class Snapshot(Struct, frozen=True):
    state: RoomState = RoomState()
    directory: Directory = Directory()
    # A log's time never runs backwards, so a room that was last played under a later clock keeps
    # a time of its own, this far ahead of the server's.
    ahead: Millis = 0

    def now(self) -> Millis:
        return wall_time() + self.ahead
