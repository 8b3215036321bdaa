"""A round of Knock 'm Down at one moment."""

from collections.abc import Mapping

from msgspec import Struct

from knockmdown.dice import Dice
from knockmdown.events import Rolled
from knockmdown.limits import Board
from knockmdown.play.settings import Settings
from survival.engine.log import Millis

# A tall pile on a very rare bin could take millions. The round ends here, as if stopped early.
MOST_ROLLS = 10_000


class Finish(Struct, frozen=True):
    roll: int
    place: int


class Standing(Struct, frozen=True):
    seat: int
    place: int
    # The roll that cleared the board, if one has.
    roll: int | None
    left: int


class Race(Struct, frozen=True):
    settings: Settings
    dice: Dice
    players: frozenset[int]
    # How often each bin has come up.
    hits: tuple[int, ...]
    placing: bool = True
    # Boards stay as they were placed. What is left of one follows from `hits`.
    boards: Mapping[int, Board] = {}
    # The boards of those who were removed, in case they return.
    set_aside: Mapping[int, Board] = {}
    # These two divide `boards` once placing has closed, so that a roll looks at no cleared board.
    racing: Mapping[int, Board] = {}
    cleared: Mapping[int, Finish] = {}

    # One byte for each roll's bin, because bytes are quick to copy.
    rolls: bytes = b""
    latest: Rolled | None = None
    # For each typed throw since the server last rolled, the roll before it. These can be undone.
    before_typed: tuple[Rolled | None, ...] = ()
    pace: Millis | None = None
    roll_at: Millis | None = None

    @property
    def over(self) -> bool:
        return not self.placing and (not self.racing or len(self.rolls) >= MOST_ROLLS)

    def tokens_left(self, board: Board) -> int:
        return self.settings.tokens - sum(map(min, board, self.hits))

    def standings(self) -> list[Standing]:
        """Cleared boards by their roll, then the rest by tokens left. Equals share a place."""
        unranked = [
            (self.tokens_left(board), self.cleared[seat].roll if seat in self.cleared else 0, seat)
            for seat, board in self.boards.items()
        ]
        places: dict[tuple[int, int], int] = {}
        return [
            Standing(seat, places.setdefault((left, roll), place), roll or None, left)
            for place, (left, roll, seat) in enumerate(sorted(unranked), 1)
        ]
