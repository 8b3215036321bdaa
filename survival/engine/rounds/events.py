"""The events that every room has, whichever game it plays."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from survival.engine import limits
from survival.engine.log import Event, SeatNumber, TableNumber

# Each game says which kinds of bot it knows.
BotKind: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z]{1,20}\Z")]
LinkKind: TypeAlias = Literal["projector", "share", "seat", "cohost", "banker"]
Headcount: TypeAlias = Annotated[int, Meta(ge=1, le=limits.SEATS)]
Ending: TypeAlias = Literal["deadline", "called", "finished"]
Slide: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
# The name of a debrief's slide, which unlike its number is the same in every round.
Topic: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z_]{1,24}\Z")]
# How long the screens count down a planning break once the round has ended.
BreakSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=3600)]


class SeatEvent(Event, frozen=True):
    seat: SeatNumber


class Joined(SeatEvent, frozen=True, omit_defaults=True):
    kind = "seat.joined"
    bot: BotKind | None = None
    # A hosted seat has no phone: the facilitator acts for it, or the server if it is a bot.
    hosted: bool = False
    table: TableNumber | None = None


class TableSet(SeatEvent, frozen=True):
    kind = "seat.table_set"
    table: TableNumber


class Renamed(SeatEvent, frozen=True):
    kind = "seat.renamed"


class RenamedSelf(Renamed, frozen=True):
    kind = "seat.renamed_self"


class Practised(SeatEvent, frozen=True):
    """They did the lobby's practice of this game, which is recorded only the first time."""

    kind = "seat.practised"
    game: str


class Moved(SeatEvent, frozen=True):
    kind = "seat.moved"


class SatOut(SeatEvent, frozen=True):
    kind = "seat.sat_out"


class SatIn(SeatEvent, frozen=True):
    kind = "seat.sat_in"


class Removed(SeatEvent, frozen=True):
    kind = "seat.removed"


class Readmitted(SeatEvent, frozen=True):
    kind = "seat.readmitted"


class Locked(Event, frozen=True):
    kind = "room.locked"


class Unlocked(Event, frozen=True):
    kind = "room.unlocked"


class RenamingSet(Event, frozen=True):
    """Whether people may change their own names."""

    kind = "room.renaming_set"
    allowed: bool


class Split(Event, frozen=True):
    """The room now has this many tables, and everyone sits where `seating` says. 1 means none."""

    kind = "room.split"
    tables: TableNumber
    seating: dict[SeatNumber, TableNumber]


class TablesConfigured(Event, frozen=True):
    kind = "room.tables_configured"
    # Whether shared screens rank the tables, and whether people may pick their own.
    standings: bool
    choosing: bool


class DirectoryEvent(Event, frozen=True):
    """Marks a change in the room's directory, so that every worker reads that again."""


class TableRenamed(DirectoryEvent, frozen=True):
    kind = "table.renamed"
    table: TableNumber


class Retitled(DirectoryEvent, frozen=True):
    kind = "room.retitled"


class ReportEdited(DirectoryEvent, frozen=True):
    """The sponsor's report, or the logo that the projector may wear too."""

    kind = "report.edited"


class Anonymised(DirectoryEvent, frozen=True):
    kind = "room.anonymised"


class LinkEvent(DirectoryEvent, frozen=True):
    link: LinkKind


class LinkCreated(LinkEvent, frozen=True):
    kind = "link.created"


class LinkRevoked(LinkEvent, frozen=True):
    kind = "link.revoked"


class CohostAdded(DirectoryEvent, frozen=True):
    kind = "cohost.added"


class CohostRemoved(DirectoryEvent, frozen=True):
    kind = "cohost.removed"


class NoteSent(Event, frozen=True):
    """The facilitator's own words, to a seat, a table or all. The text is kept under this seq."""

    kind = "note.sent"
    seat: SeatNumber | None = None
    table: TableNumber | UnsetType = UNSET


class SlideShown(Event, frozen=True):
    kind = "slide.shown"
    slide: Slide | None
    # Whose debrief, after a round at tables. With none, the tables are compared.
    table: TableNumber | UnsetType = UNSET
    topic: Topic | UnsetType = UNSET


class Briefed(Event, frozen=True, omit_defaults=True):
    """The screens go back to the lobby, and show this game's rules."""

    kind = "room.briefed"
    game: str
    # How the round to come differs from the game's usual rules.
    variant: dict[str, Any] | None = None


class HeadsCounted(Event, frozen=True):
    """How many people an agenda's rounds with real pieces are for."""

    kind = "room.heads_counted"
    people: Headcount


class Revealed(Event, frozen=True):
    """No round of this game holds its answer back any longer."""

    kind = "room.revealed"
    game: str


class RoundStarted(Event, frozen=True):
    kind = "round.started"
    game: str
    settings: dict[str, Any]
    # Empty in a round that is played with real pieces.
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
