"""What the reveal knows about each board, and about the room."""

from msgspec import Struct

from knockmdown.limits import Board
from survival.engine.wording import Phrase


class Odds(Struct, frozen=True):
    wins: float
    draws: float
    loses: float


class Move(Struct, frozen=True):
    """One token from bin `source` to bin `target`, with the paper's rule if one applies."""

    source: int
    target: int
    rolls_saved: float
    reason: Phrase | None


class Luck(Struct, frozen=True):
    """The roll on which a board cleared, and the shares of its games that end sooner and later."""

    roll: int
    sooner: float
    later: float


class Score(Struct, frozen=True):
    board: Board
    expected_rolls: float
    place: int  # by expected rolls; equally good boards share one
    optimal: bool
    percent_above: float
    nearest_optimum: Board
    odds: Odds  # against the nearest optimum
    move: Move | None  # None if no single move helps
    luck: Luck | None  # None if the board did not clear
    ghost_roll: int | None  # when the nearest optimum cleared on the same rolls
    win_share: float  # of the simulated games, with draws split equally


class Reveal(Struct, frozen=True):
    optimum: Board
    expected_rolls: float
    ghost_roll: int | None
    proportional: Board
    average: tuple[float, ...]
    scores: tuple[Score, ...]  # in the order of the allocations
