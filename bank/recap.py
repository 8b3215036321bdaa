"""The few figures that set a round of Survival beside others."""

from msgspec import Struct

from bank import solver
from bank.state import Bank


class Recap(Struct):
    players: int
    survivors: int
    exchanges: int
    rule2_uses: int
    difficulty: str
    # These two are for the final players, as if every chip had been dealt at the start.
    fewest_exchanges: int | None
    rule1_ceiling: int


def recap(bank: Bank) -> Recap:
    return Recap(
        bank.headcount,
        bank.safe,
        bank.exchanges,
        bank.rule2_uses,
        bank.settings.difficulty,
        solver.exchanges_left(bank.dealt, bank.headcount),
        min(bank.headcount, solver.rule1_ceiling(bank.dealt.colours)),
    )
