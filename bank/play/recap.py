"""The few figures that set a round of Survival beside others."""

from msgspec import Struct

from bank import solver
from bank.pieces import Chips, Pieces, total
from bank.play.state import Bank


class Recap(Struct):
    players: int
    survivors: int
    exchanges: int
    rule2_uses: int
    difficulty: str
    chips: Chips
    # These two are for the final players, with the chips of `starting_pool`.
    fewest_exchanges: int | None
    rule1_ceiling: int


def recap(bank: Bank) -> Recap:
    start, pool = starting_pool(bank), bank.pool
    fewest = solver.exchanges_left(start, bank.headcount)
    ceiling = solver.rule1_ceiling(start.colours)
    # Frozen pieces may have been of use before they froze, and what the group did was possible.
    if (left := bank.exchanges_left) is not None:
        fewest = bank.exchanges + left if fewest is None else min(fewest, bank.exchanges + left)
    if not bank.rule2_uses:
        ceiling = max(ceiling, pool.domino + solver.rule1_ceiling(pool.colours, pool.joker))
    return Recap(
        bank.headcount,
        bank.safe,
        bank.exchanges,
        bank.rule2_uses,
        bank.settings.difficulty,
        bank.settings.chips,
        fewest,
        min(bank.headcount, ceiling),
    )


def starting_pool(bank: Bank) -> Pieces:
    """Every chip that was dealt, early or late, less the pieces of those who were removed."""
    frozen = total(player.hand for player in bank.players.values() if player.away)
    counts = [max(0, count) for count in (bank.dealt - frozen).colours]
    # What they got from the bank comes off the commonest colour. A domino cost two chips.
    owed = frozen.chips + 2 * frozen.domino - (bank.dealt.chips - sum(counts))
    commonest = counts.index(max(counts))
    counts[commonest] = max(0, counts[commonest] - owed)
    return Pieces(*counts)
