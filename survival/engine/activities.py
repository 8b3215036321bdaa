"""What a room is doing now. It is always at exactly one step."""

from typing import Any, TypeAlias

from msgspec import Struct

from survival.engine.log import Millis
from survival.workshops.slides.events import Compared, Purpose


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


class Covering(Struct, frozen=True):
    """Something else is shown for now. When it is put away, the room is back at `beneath`."""

    beneath: Briefing | Debriefing


class Asking(Covering, frozen=True):
    question: int
    by_table: bool = False
    page: int = 0


class ShowingWords(Covering, frozen=True):
    seq: int
    purpose: Purpose
    # When a break ends.
    until: Millis | None


class Comparing(Covering, frozen=True):
    scores: Compared


class Recalling(Covering, frozen=True):
    round: int


Step: TypeAlias = Briefing | Playing | Debriefing | Covering


def uncovered(step: Step) -> Briefing | Playing | Debriefing:
    return step.beneath if isinstance(step, Covering) else step
