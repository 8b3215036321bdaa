"""What the screens can show besides a game and a question: the commands and their events."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from survival.engine import limits
from survival.engine.log import Command, Event
from survival.engine.rounds.commands import RoundCommand

Purpose: TypeAlias = Literal["welcome", "slide", "break", "farewell"]
BreakLength: TypeAlias = Annotated[int, Meta(ge=1, le=limits.LONGEST_STEP_MINUTES * 60)]
RoundNumber: TypeAlias = Annotated[int, Meta(ge=1, le=limits.ROUNDS)]
Percent: TypeAlias = Annotated[float, Meta(ge=0, le=1e300)]


class Words(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str = ""
    text: str = ""


class WriteSlide(Words, Command, frozen=True):
    """The facilitator's own words. A break has `seconds`, and a farewell offers the keepsakes."""

    kind = "slide.write"
    purpose: Purpose = "slide"
    seconds: BreakLength | None = None


class PutAway(Command, frozen=True):
    """Back to the rules or the debrief that a slide or a question has covered."""

    kind = "slide.put_away"


class Compare(RoundCommand, frozen=True):
    """Sets the latest round against the earlier groups of the room's owner."""

    kind = "slide.compare"


class Recall(Command, frozen=True):
    """An agenda has gone back to a round that is no longer the latest."""

    round: int


class SlideEvent(Event, frozen=True, omit_defaults=True):
    pass


class Written(SlideEvent, frozen=True):
    """Its words are kept under this seq."""

    kind = "slide.written"
    purpose: Purpose
    seconds: BreakLength | None = None


class Uncovered(SlideEvent, frozen=True):
    kind = "slide.uncovered"


class Compared(SlideEvent, frozen=True):
    """The scores are all that this room learns of the other groups."""

    kind = "slide.compared"
    ours: Percent
    others: Annotated[tuple[Percent, ...], Meta(min_length=1, max_length=limits.EARLIER_GROUPS)]


class Recalled(SlideEvent, frozen=True):
    kind = "slide.recalled"
    round: RoundNumber
