"""The few figures that set a round of Survival beside others."""

from msgspec import Struct

from bank.pieces import Chips, Pieces, total
from bank.play.state import Bank
from bank.solver import advice
from bank.solver.advice import Position
from bank.solver.general.margins import Ceiling
from survival.rooms.patience import if_ready


class Recap(Struct):
    players: int
    # None if those of a round with real chips were not counted.
    survivors: int | None
    exchanges: int
    # Of any rule that takes dominoes.
    rule2_uses: int
    difficulty: str
    chips: Chips
    # These two are for the final players, with the chips of `starting_pool`. The second is how
    # many can survive if nobody gives up a domino. They say nothing unless they are `proven`.
    fewest_exchanges: int | None
    rule1_ceiling: int
    proven: bool = True


def recap(bank: Bank) -> Recap:
    start = starting_position(bank)
    outlook = if_ready(lambda: advice.outlook(start), advice.PENDING)
    ceiling, proven = if_ready(lambda: advice.ceiling(start), Ceiling(0, False))
    fewest = outlook.fewest
    if bank.real_chips:
        # Nothing says which pieces came or went with those people, or what they were worth.
        proven &= not any(n.people and (n.pays or n.kind == "recount") for n in bank.record)
    elif bank.has_formula:
        # Frozen pieces may have been of use before they froze, and what the group did was possible.
        if (left := bank.exchanges_left) is not None:
            fewest = bank.exchanges + left if fewest is None else min(fewest, bank.exchanges + left)
        if not bank.rule2_uses:
            ceiling = max(ceiling, advice.ceiling(bank.position).survivors)
    elif any(player.away and player.traded for player in bank.players.values()):
        proven = False  # Nothing says what the pieces that left with them were worth.
    proven &= outlook.proven
    return Recap(
        bank.headcount,
        bank.survivors,
        bank.exchanges,
        bank.rule2_uses,
        bank.settings.difficulty,
        bank.settings.chips,
        fewest if proven else None,
        min(bank.headcount, ceiling),
        proven,
    )


def starting_position(bank: Bank) -> Position:
    return bank.position._replace(pool=starting_pool(bank))


def starting_pool(bank: Bank) -> Pieces:
    """Every chip that was dealt, early or late, less the pieces of those who were removed."""
    frozen = total(player.hand for player in bank.players.values() if player.away)
    counts = [max(0, count) for count in (bank.dealt - frozen).in_colours(bank.rulebook.colours)]
    # What they got from the bank comes off the commonest colour. A domino cost two chips.
    owed = frozen.chips + 2 * frozen.domino - (bank.dealt.chips - sum(counts))
    commonest = counts.index(max(counts))
    counts[commonest] = max(0, counts[commonest] - owed)
    return Pieces.of_chips(counts)
