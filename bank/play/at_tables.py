"""Survival when a room is split: the deal for each size of table, silos, and the standings."""

from collections.abc import Sequence

from msgspec import Struct

from bank import deals, solver
from bank.pieces import Chips, Pieces, total
from bank.play.recap import recap
from bank.play.state import Bank
from bank.rules import ANYONE
from survival.rooms.log import Millis
from survival.rooms.optional import TableScore
from survival.rooms.wording import Phrase, Refusal

METHOD = Phrase(
    "Tables that saved everyone come first, by speed: their time divided by the fewest exchanges "
    "that their deal needed. The rest follow by the share of their people who are safe."
)


class SharedView(Struct):
    jokers: bool
    safe: int
    players: int
    # A hint that every table still playing has been given: its seq and its level.
    hint: tuple[int, str] | None


def scaled(chips: Chips, players: int) -> Chips:
    """A deal in the same proportions for another group, which can be won if the first can."""
    if (dealt := sum(chips)) in (0, 2 * players):
        return chips
    counts = [count * 2 * players // dealt for count in chips]
    by_remainder = sorted(range(3), key=lambda colour: -(chips[colour] * 2 * players % dealt))
    for colour in by_remainder[: 2 * players - sum(counts)]:
        counts[colour] += 1
    could_be_won = solver.winnable(Pieces(*chips), max(deals.SMALLEST_GROUP, dealt // 2))
    if solver.winnable(Pieces(*counts), players) == could_be_won:
        return counts[0], counts[1], counts[2]
    return deals.in_colours_of(
        deals.choose(players, "brutal" if could_be_won else "impossible"), chips
    )


def silo_deals(sizes: Sequence[int], colours: Chips) -> list[Chips]:
    """Chips with which each table can start and must stall, and with which the room can win.

    Neighbouring tables are rich in different colours.
    """
    ranks = deals.in_colours_of((3, 2, 1), colours)
    examples = [(ranks[turn], ranks[(turn + 1) % 3], ranks[(turn + 2) % 3]) for turn in range(3)]
    chosen = [
        deals.in_colours_of(deals.choose(size, "impossible"), examples[place % 3])
        for place, size in enumerate(sizes)
    ]
    pools = [Pieces(*chips) for chips in chosen]
    alone = any(map(solver.winnable, pools, sizes))
    if alone or not solver.winnable(total(pools), sum(sizes)):
        raise Refusal(
            "There is no deal for silos here. "
            "It takes at least two tables with people at them, and four people in all."
        )
    return chosen


def score(bank: Bank, elapsed: Millis) -> TableScore:
    safe, players = bank.safe, bank.headcount
    if safe == players > 0:
        pace = elapsed / 1000 / max(1, recap(bank).fewest_exchanges or 0)
        figure = Phrase("All safe, at {pace} s an exchange", pace=round(pace, 1))
        return TableScore(1, figure, (0, round(pace, 1)))
    trouble = None
    if not bank.winnable:
        trouble = Phrase("Dead end")
    elif bank.pool.domino > safe:
        trouble = Phrase("Hoarding dominoes")
    share, figure = (
        safe / max(1, players),
        Phrase("{safe} of {players} safe", safe=safe, players=players),
    )
    return TableScore(share, figure, (1, -share), trouble, not bank.winnable, not bank.queue)


def shared_view(banks: Sequence[Bank]) -> SharedView:
    hints = [bank.hints.get(ANYONE) for bank in banks if bank.safe < bank.headcount]
    levels = {hint.level if hint else None for hint in hints}
    for_all = len(hints) > 1 and len(levels) == 1 and levels <= {"pool", "rule2", "mining"}
    return SharedView(
        banks[0].settings.jokers,
        sum(bank.safe for bank in banks),
        sum(bank.headcount for bank in banks),
        max((hint.seq, hint.level) for hint in hints if hint) if for_all else None,
    )
