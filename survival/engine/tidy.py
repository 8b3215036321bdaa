"""What a game adds to the tidy data, in which every cell holds one plain value."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from survival.engine.extending import Extensible
from survival.engine.log import Event
from survival.engine.round_events import RoundStarted

# As a Frictionless table schema names them.
ColumnType: TypeAlias = Literal["boolean", "integer", "number", "string", "datetime"]


class Column(NamedTuple):
    name: str
    type: ColumnType
    description: str
    # It stands for a list, which gets the columns `name_1`, `name_2` and so on.
    numbered: bool = False


class Transfer(NamedTuple):
    # None where only the whole group's pieces are known.
    seat: int | None
    piece: str
    change: int
    cause: str


class Tidy(Extensible):
    """Values may be nested, and are then spread over columns such as `deal_level`.

    A value whose column is not declared still gets one, with a plainer description.
    """

    round_columns: Sequence[Column] = ()
    # These describe the keys of the game's `seat_results` too.
    player_columns: Sequence[Column] = ()

    def settings(self, started: RoundStarted) -> Mapping[str, object]:
        """Each under its name in `setup`, with the defaults filled in."""
        return {**started.settings, **started.setup}

    def figures(self, states: Sequence[Any]) -> Mapping[str, object]:
        """Of all a round's tables together."""
        return {}

    def hand(self, state: Any, seat: int) -> Mapping[str, int]:
        """By piece, what this seat's transfers add up to."""
        return {}

    def opening_transfers(self, state: Any) -> Iterable[Transfer]:
        """The pieces that are there before any event."""
        return ()

    def transfers(self, before: Any, after: Any, event: Event) -> Iterable[Transfer]:
        return ()
