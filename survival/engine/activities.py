"""What a room is doing now. It always has exactly one activity."""

from typing import Any, TypeAlias

from msgspec import Struct

from survival.engine.log import Millis
from survival.engine.wording import Refusal


class Briefing(Struct, frozen=True):
    """People gather and read a game's rules. A new room has not chosen the game yet."""

    game: str | None = None
    variant: dict[str, Any] | None = None


class Playing(Struct, frozen=True):
    pass


class Debriefing(Struct, frozen=True):
    """The latest round's result, or with `slide`, its debrief."""

    slide: int | None = None
    # Whose debrief, after a round at tables. With none, the tables are compared.
    table: int | None = None
    topic: str | None = None
    # The event that showed the slide, and its time. A film starts again when it is shown again.
    seq: int = 0
    at: Millis = 0


class Overlay(Struct, frozen=True):
    """A feature shows something else for now. When it is put away, the room is at `beneath`."""

    beneath: Briefing | Debriefing


Activity: TypeAlias = Briefing | Playing | Debriefing | Overlay


def uncovered(activity: Activity) -> Briefing | Playing | Debriefing:
    return activity.beneath if isinstance(activity, Overlay) else activity


def to_cover(activity: Activity) -> Briefing | Debriefing:
    """What a new overlay goes over, which is never a round in play."""
    if isinstance(beneath := uncovered(activity), Playing):
        raise Refusal("A round is still being played.")
    return beneath
