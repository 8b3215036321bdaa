"""The events that every round has, whichever game it plays."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from survival.engine import limits
from survival.engine.log import Event, SeatNumber, TableNumber

Ending: TypeAlias = Literal["deadline", "called", "finished"]
# How long the screens count down a planning break once the round has ended.
BreakSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=3600)]


class RoundStarted(Event, frozen=True):
    kind = "round.started"
    changes_screens = True
    game: str
    settings: dict[str, Any]
    # Empty in a round that is played with real chips.
    seats: tuple[SeatNumber, ...]
    seconds: Annotated[int, Meta(ge=limits.SHORTEST_ROUND, le=limits.LONGEST_ROUND)] | None = None
    # What the facilitator chose, from which the game worked out `settings`. It serves play-again.
    setup: dict[str, Any] = {}
    break_seconds: BreakSeconds = 0
    # How many tables play a game each. Each then has a `table.started` with its own settings.
    tables: TableNumber | UnsetType = UNSET
    # Each seat's table, when the room plays one game with pieces that no table can win with alone.
    silos: dict[SeatNumber, TableNumber] | UnsetType = UNSET
    held: bool | UnsetType = UNSET
    # The clock starts three seconds after this event.
    count_in: bool | UnsetType = UNSET


class RoundEvent(Event, frozen=True):
    """Happens only while a round is open."""


class TableStarted(RoundEvent, frozen=True):
    kind = "table.started"
    settings: dict[str, Any]
    seats: tuple[SeatNumber, ...]


class TableFinished(RoundEvent, frozen=True):
    """One table has played to its end or been stopped. The round goes on for the others."""

    kind = "table.finished"
    reason: Literal["called", "finished"]


class Paused(RoundEvent, frozen=True, omit_defaults=True):
    kind = "round.paused"
    outage: bool = False


class Resumed(RoundEvent, frozen=True):
    kind = "round.resumed"


class TimeAdded(RoundEvent, frozen=True):
    kind = "round.extended"
    seconds: Annotated[int, Meta(ge=1)]


class Entered(RoundEvent, frozen=True):
    """A latecomer, or someone readmitted, becomes one of the round's players."""

    kind = "round.entered"
    seat: SeatNumber
    silo: TableNumber | UnsetType = UNSET


class Left(RoundEvent, frozen=True):
    kind = "round.left"
    seat: SeatNumber


class RoundEnded(RoundEvent, frozen=True):
    kind = "round.ended"
    results: dict[str, Any]
    reason: Ending = "called"
