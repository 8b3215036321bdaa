"""What a room is doing now. It is always at exactly one step."""

from typing import Any, TypeAlias

from msgspec import Struct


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


Step: TypeAlias = Briefing | Playing | Debriefing
