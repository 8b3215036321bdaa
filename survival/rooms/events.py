"""The events that every room has, whichever game it plays."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from survival.rooms import limits
from survival.rooms.log import Event, SeatNumber

BotKind: TypeAlias = Literal["optimal", "selfish", "careless"]
LinkKind: TypeAlias = Literal["projector", "share", "seat", "cohost"]
Ending: TypeAlias = Literal["deadline", "called", "finished"]
Slide: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
# How long the screens count down a planning break once the round has ended.
BreakSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=3600)]


class SeatEvent(Event, frozen=True):
    seat: SeatNumber


class Joined(SeatEvent, frozen=True, omit_defaults=True):
    kind = "seat.joined"
    bot: BotKind | None = None
    # A hosted seat has no phone: the facilitator acts for it, or the server if it is a bot.
    hosted: bool = False

    @property
    def archive_version(self) -> int:
        return 1 if self.seat <= limits.SEATS else 2


class Renamed(SeatEvent, frozen=True):
    kind = "seat.renamed"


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


class DirectoryEvent(Event, frozen=True):
    """Marks a change in the tables beside the log, so that every worker reads them again."""


class Retitled(DirectoryEvent, frozen=True):
    kind = "room.retitled"


class Anonymised(DirectoryEvent, frozen=True):
    kind = "room.anonymised"


class LinkCreated(DirectoryEvent, frozen=True):
    kind = "link.created"
    link: LinkKind


class LinkRevoked(DirectoryEvent, frozen=True):
    kind = "link.revoked"
    link: LinkKind


class CohostAdded(DirectoryEvent, frozen=True):
    kind = "cohost.added"


class CohostRemoved(DirectoryEvent, frozen=True):
    kind = "cohost.removed"


class NoteSent(Event, frozen=True):
    """The facilitator's own words, to one seat or to all. The text is kept under this seq."""

    kind = "note.sent"
    seat: SeatNumber | None = None


class SlideShown(Event, frozen=True):
    kind = "slide.shown"
    slide: Slide | None


class Briefed(Event, frozen=True, omit_defaults=True):
    """The screens go back to the lobby, and show this game's rules."""

    kind = "room.briefed"
    game: str
    # How the round to come differs from the game's usual rules.
    variant: dict[str, Any] | None = None

    @property
    def archive_version(self) -> int:
        return 1 if self.variant is None else 2


class RoundStarted(Event, frozen=True):
    kind = "round.started"
    game: str
    settings: dict[str, Any]
    seats: tuple[SeatNumber, ...]
    seconds: Annotated[int, Meta(ge=limits.SHORTEST_ROUND, le=limits.LONGEST_ROUND)] | None = None
    # What the facilitator chose, from which the game worked out `settings`. It serves play-again.
    setup: dict[str, Any] = {}
    break_seconds: BreakSeconds = 0


class RoundEvent(Event, frozen=True):
    """Happens only while a round is open."""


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


class Left(RoundEvent, frozen=True):
    kind = "round.left"
    seat: SeatNumber


class RoundEnded(RoundEvent, frozen=True):
    kind = "round.ended"
    results: dict[str, Any]
    reason: Ending = "called"
