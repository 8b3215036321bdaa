"""What a rehearsal is written against. A game supplies the script, and registers it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from survival.engine.extending import Extensible
from survival.engine.log import Event
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Who
from survival.rehearsal.guided.stage import Stage
from survival.review.folding import Placed
from survival.workshops.agenda.agenda import Agenda

E = TypeVar("E", bound=Event)


class Attempt(Struct, frozen=True):
    """A drill from its cue until now, or until the facilitator ended it."""

    room_id: int
    # The room as it is now, for what is kept beside the log.
    snapshot: Snapshot
    seat: int
    before: RoomState
    after: RoomState
    log: Sequence[Placed]

    @property
    def who(self) -> Who:
        return Who(self.seat)

    def happened(self, kind: type[E]) -> list[E]:
        return [placed.entry.event for placed in self.log if isinstance(placed.entry.event, kind)]


class Choice(Struct, frozen=True):
    """One way to handle a moment."""

    what: Phrase
    trade_off: Phrase
    taken: bool = False


class Drill(Extensible):
    """One hard moment. It must work from any state that a room can be in."""

    name: str
    title: Phrase
    # Where the manual says more.
    help: str

    @abstractmethod
    def set_up(self, stage: Stage) -> int:
        """Make it happen in the room, and say whose phone to show."""

    @abstractmethod
    def task(self, attempt: Attempt) -> Phrase:
        """What to do next, in a sentence or two."""

    @abstractmethod
    def is_handled(self, attempt: Attempt) -> bool: ...

    @abstractmethod
    def has_passed(self, attempt: Attempt) -> bool:
        """Whether the room has moved on, so that it cannot be handled any more."""

    def stops_a_skip(self, before: RoomState, now: RoomState) -> bool:
        """Whether something has happened that the facilitator should see at its own pace."""
        return False

    @abstractmethod
    def account(self, attempt: Attempt) -> Sequence[Phrase]:
        """What happened, and what came of it."""

    @abstractmethod
    def choices(self, attempt: Attempt) -> Sequence[Choice]: ...


class Script(Struct, frozen=True):
    agenda: Callable[[], Agenda]
    bots: int
    drills: Sequence[Drill]

    def drill(self, name: str | None) -> Drill | None:
        return next((drill for drill in self.drills if drill.name == name), None)


SCRIPTS: list[Script] = []


def register(script: Script) -> None:
    SCRIPTS.append(script)


def script() -> Script:
    return SCRIPTS[0]
