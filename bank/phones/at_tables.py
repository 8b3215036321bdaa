"""Survival when a room is split: the deal for each size of table, silos, and the standings."""

from collections.abc import Sequence

from msgspec import Struct

from bank import deals
from bank.phones.screens import hint_view
from bank.phones.state import Bank
from bank.pieces import Chips, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.rules import ANYONE
from bank.shared.recap import as_dealt
from bank.solver import advice, levels
from bank.solver.advice import Position
from bank.solver.counts import as_chips
from survival.engine import figures
from survival.engine.log import Millis
from survival.engine.scoring import TableScore
from survival.engine.wording import Phrase, Refusal

METHOD = Phrase(
    "Tables that saved everyone come first, and the fastest wins. Speed is measured in seconds for "
    "each bank trade that the table needed. The others are ranked by the share of "
    "people who are safe."
)


class SharedView(Struct):
    jokers: bool
    safe: int
    players: int
    # A hint that every table still playing has been given: its seq and its level.
    hint: tuple[int, str] | None
    hint_text: Phrase | None
    rules: Rulebook | None


def scaled(chips: Chips, players: int, rulebook: Rulebook = CLASSIC) -> Chips:
    """A deal in the same proportions for another group, which can be won if the first can."""
    if (dealt := sum(as_chips(chips, rulebook.colours))) in (0, 2 * players):
        return chips
    counts = [count * 2 * players // dealt for count in chips]
    by_remainder = sorted(range(len(chips)), key=lambda c: -(chips[c] * 2 * players % dealt))
    for colour in by_remainder[: 2 * players - sum(counts)]:
        counts[colour] += 1
    could_be_won = _winnable(rulebook, chips, max(deals.SMALLEST_GROUP, dealt // 2))
    if could_be_won in (None, _winnable(rulebook, counts, players)):
        return tuple(counts)
    nearest = deals.choose(players, "brutal" if could_be_won else "impossible", rulebook)
    return deals.in_colours_of(nearest, chips) if advice.has_formula(rulebook) else nearest


def silo_deals(sizes: Sequence[int], colours: Chips, rulebook: Rulebook = CLASSIC) -> list[Chips]:
    """Chips with which each table can start and must stall, and with which the room can win.

    Neighbouring tables are rich in different colours.
    """

    def for_table(place: int, size: int) -> Chips:
        chips = deals.choose(size, "impossible", rulebook)
        if advice.has_formula(rulebook):
            chips = deals.in_colours_of(chips, as_chips(colours))
        turned = (chips[turn:] + chips[:turn] for turn in range(len(chips)))
        lost = [each for each in turned if _winnable(rulebook, each, size) is False]
        return lost[place % len(lost)] if lost else chips

    no_deal = Refusal(
        "Under these rules, no chips were found with which the tables can only win together."
    )
    if not advice.has_formula(rulebook) and not all(
        levels.levels(rulebook, size).impossible for size in sizes
    ):
        raise no_deal
    chosen = [for_table(place, size) for place, size in enumerate(sizes)]
    together = [sum(counts) for counts in zip(*chosen, strict=True)]
    alone = (_winnable(rulebook, chips, size) for chips, size in zip(chosen, sizes, strict=True))
    if set(alone) == {False} and _winnable(rulebook, together, sum(sizes)):
        return chosen
    if len(sizes) > 1 and not advice.has_formula(rulebook):
        raise no_deal
    raise Refusal("Silos need at least two tables with people at them, and four people in all.")


def _winnable(rulebook: Rulebook, chips: Sequence[int], players: int) -> bool | None:
    return advice.outlook(Position(rulebook, Pieces.of_chips(chips), players)).winnable


def score(bank: Bank, elapsed: Millis) -> TableScore:
    safe, players = bank.safe, bank.headcount
    if safe == players > 0:
        pace = elapsed / 1000 / max(1, _work(bank))
        figure = Phrase(
            "All safe, in {pace} seconds per trade needed", pace=figures.rounded(pace, 1)
        )
        return TableScore(1, figure, (0, figures.rounded(pace, 1)))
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


def _work(bank: Bank) -> int:
    """The exchanges that a table needed to win, whoever came or went."""
    deal = as_dealt(bank)
    fewest = None if deal.changed else deal.outlook.fewest
    return fewest or bank.exchanges - bank.wasted


def shared_view(banks: Sequence[Bank]) -> SharedView:
    hints = [hint_view(bank, ANYONE) for bank in banks if bank.safe < bank.headcount]
    said = {(hint.level, str(hint.text)) if hint else ("", "") for hint in hints}
    for_all = len(hints) > 1 and len(said) == 1 and min(said)[0] in ("pool", "rule2", "mining")
    latest = max(filter(None, hints), key=lambda hint: hint.seq) if for_all else None
    return SharedView(
        banks[0].settings.jokers,
        sum(bank.safe for bank in banks),
        sum(bank.headcount for bank in banks),
        (latest.seq, latest.level) if latest else None,
        latest.text if latest else None,
        banks[0].settings.rules or None,
    )
