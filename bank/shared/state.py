"""What is known of the group as a whole at one moment, however the round is played."""

from collections.abc import Mapping
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bank import solver
from bank.events import HintLevel
from bank.pieces import NOTHING, Pieces
from bank.rulebook import Rulebook
from bank.rules import Trade
from bank.shared.settings import Settings
from bank.solver import advice
from bank.solver.advice import Outlook, Position
from survival.engine import searches
from survival.engine.log import Millis

RECENT_EXCHANGES = 10


class Hint(Struct, frozen=True):
    seq: int
    level: HintLevel
    trade: Trade | None
    uses: tuple[int, ...] = ()


class Movement(Struct, frozen=True):
    seq: int
    elapsed: Millis
    trade: Trade
    passed_on: bool = False


class Bank(Struct, frozen=True):
    """Each way of playing adds its own fields, and has its own fold."""

    settings: Settings
    headcount: int = 0
    # How many are known to have a domino.
    safe: int = 0
    pool: Pieces = NOTHING
    # These two count only what stands. The second is of the exchanges that took dominoes.
    exchanges: int = 0
    rule2_uses: int = 0
    # Those that a rewind undid.
    undone_exchanges: int = 0
    # The latest hint to each seat, and under ANYONE, to all.
    hints: Mapping[int, Hint] = {}

    @property
    def changed(self) -> bool:
        """Whether people or chips have come or gone since the deal."""
        raise NotImplementedError

    @property
    def survivors(self) -> int | None:
        """None if nobody knows."""
        return self.safe

    @property
    def exact(self) -> bool:
        """Whether every exchange that was made is known."""
        return True

    @property
    def dealt_position(self) -> Position:
        pool = Pieces.of_chips(self.settings.chips)
        return self.position._replace(pool=pool, players=self.settings.players or pool.chips // 2)

    @property
    def rulebook(self) -> Rulebook:
        return self.settings.rulebook

    @property
    def has_formula(self) -> bool:
        return advice.has_formula(self.rulebook)

    @property
    def position(self) -> Position:
        return Position(self.rulebook, self.pool, self.headcount, self.settings.jokers)

    @property
    def outlook(self) -> Outlook:
        return searches.if_ready(lambda: advice.outlook(self.position), advice.PENDING)

    @property
    def winnable(self) -> bool:
        """No game is called lost without proof."""
        if self.has_formula:  # The fold asks after every exchange.
            return solver.winnable(self.pool, self.headcount)
        return self.outlook.winnable is not False

    @property
    def exchanges_left(self) -> int | None:
        """The fewest, if that is proven."""
        return self.outlook.fewest

    def has_traded(self, seat: int) -> bool:
        """With the bank or with anyone, even if a rewind undid it."""
        return False

    def promises_made(self) -> int | None:
        """None where nobody can know."""
        return None

    def without_hints(self, level: HintLevel) -> Self:
        return replace(self, hints={s: h for s, h in self.hints.items() if h.level != level})


AnyBank = TypeVar("AnyBank", bound=Bank)
