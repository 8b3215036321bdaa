"""What can happen in a round of Knock 'm Down."""

from typing import TypeAlias

from msgspec import UNSET, UnsetType

from knockmdown.dice import OddsForm
from survival.engine.log import GameEvent, Millis, SeatNumber

# The pace of "roll to the end".
AT_ONCE: Millis = 0


class Allocated(GameEvent, frozen=True):
    """A complete board, locked in. It replaces any that the seat locked in before."""

    kind = "knockmdown.allocated"
    seat: SeatNumber
    allocation: tuple[int, ...]


class PlacingClosed(GameEvent, frozen=True):
    kind = "knockmdown.placing_closed"


class PlacingReopened(GameEvent, frozen=True):
    kind = "knockmdown.placing_reopened"
    # A table with no boards finished when placing closed.
    reopens_round = True


class Rolled(GameEvent, frozen=True, omit_defaults=True):
    kind = "knockmdown.rolled"
    bin: int
    # A spinner has no faces, nor has a throw of which only the result was typed.
    faces: tuple[int, ...] = ()
    real_dice: bool = False


class ThrowUndone(GameEvent, frozen=True):
    """The latest roll, which was typed in, does not count."""

    kind = "knockmdown.throw_undone"
    reopens_round = True


class Paced(GameEvent, frozen=True):
    """From now on the server rolls this often, or with None, only when it is asked."""

    kind = "knockmdown.paced"
    every: Millis | None


class OddsShown(GameEvent, frozen=True):
    kind = "knockmdown.odds_shown"
    shown: bool
    odds_as: OddsForm | UnsetType = UNSET


Own: TypeAlias = (
    Allocated | PlacingClosed | PlacingReopened | Rolled | ThrowUndone | Paced | OddsShown
)
