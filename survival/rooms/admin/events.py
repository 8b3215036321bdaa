"""A new title, and anonymising."""

from msgspec.structs import replace

from survival.engine.activities import uncovered
from survival.engine.feature import DirectoryEvent
from survival.engine.log import Entry
from survival.engine.state import RoomState
from survival.engine.wording import Phrase


class Retitled(DirectoryEvent, frozen=True):
    kind = "room.retitled"

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room’s title was changed.")


class Anonymised(DirectoryEvent, frozen=True):
    kind = "room.anonymised"
    changes_all = True

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return replace(room, activity=uncovered(room.activity), anonymised=True)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The room was anonymised.")
