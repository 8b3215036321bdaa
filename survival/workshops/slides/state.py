"""The slides that can lie over a game's rules or its debrief."""

from survival.engine.activities import Overlay
from survival.engine.log import Entry, Millis
from survival.engine.parts import Part
from survival.engine.round_events import RoundStarted
from survival.engine.rounds.showing import Briefed
from survival.engine.state import RoomState
from survival.workshops.slides.words import Purpose


class ShowingWords(Overlay, frozen=True):
    seq: int
    purpose: Purpose
    # When a break ends.
    until: Millis | None


class Comparing(Overlay, frozen=True):
    ours: float
    others: tuple[float, ...]


class Recalling(Overlay, frozen=True):
    round: int


class Farewell(Part, frozen=True):
    # No round is to come, so a participant's page may explain the games.
    said: bool = False


def follow(before: RoomState, after: RoomState, entry: Entry) -> RoomState:
    return after.with_part(Farewell()) if isinstance(entry.event, Briefed | RoundStarted) else after
