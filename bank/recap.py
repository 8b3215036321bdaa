"""The few figures that set a round of Survival beside others."""

from msgspec import Struct

from bank import solver
from bank.pieces import Pieces
from bank.state import Bank


class Recap(Struct):
    players: int
    survivors: int
    exchanges: int
    rule2_uses: int
    difficulty: str
    # These two are for the deal, before any latecomer or rescue.
    fewest_exchanges: int | None
    rule1_ceiling: int


def recap(bank: Bank) -> Recap:
    chips = bank.settings.chips
    return Recap(
        bank.headcount,
        bank.safe,
        bank.exchanges,
        bank.rule2_uses,
        bank.settings.difficulty,
        solver.exchanges_left(Pieces(*chips), sum(chips) // 2),
        solver.rule1_ceiling(chips),
    )
