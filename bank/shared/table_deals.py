"""The deal for a group of another size, and for tables that can only win together."""

from collections.abc import Mapping, Sequence
from typing import Any

from bank import deals
from bank.pieces import Chips, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.shared.settings import read_setup
from bank.solver import advice, difficulties, levels
from bank.solver.advice import Position
from bank.solver.counts import as_chips
from bank.solver.difficulties import SMALLEST_GROUP
from survival.engine.wording import Refusal


def scaled(chips: Chips, players: int, rulebook: Rulebook = CLASSIC) -> Chips:
    """A deal in the same proportions for another group, which can be won if the first can."""
    if (dealt := sum(as_chips(chips, rulebook.colours))) in (0, 2 * players):
        return chips
    counts = [count * 2 * players // dealt for count in chips]
    by_remainder = sorted(range(len(chips)), key=lambda c: -(chips[c] * 2 * players % dealt))
    for colour in by_remainder[: 2 * players - sum(counts)]:
        counts[colour] += 1
    could_be_won = _winnable(rulebook, chips, max(SMALLEST_GROUP, dealt // 2))
    if could_be_won in (None, _winnable(rulebook, counts, players)):
        return tuple(counts)
    nearest = deals.choose(players, "brutal" if could_be_won else "impossible", rulebook)
    return difficulties.in_colours_of(nearest, chips) if advice.has_formula(rulebook) else nearest


def setup_for(described: Mapping[str, Any], players: int) -> Mapping[str, Any]:
    """A named difficulty suits any group, so only chips that were chosen by hand change."""
    setup, rulebook = read_setup(described)
    if setup.deal.level != "custom" or setup.deal.chips is None:
        return described
    chips = scaled(setup.deal.chips, players, rulebook)
    return {**described, "deal": {**described["deal"], "chips": chips}}


def silo_deals(sizes: Sequence[int], colours: Chips, rulebook: Rulebook = CLASSIC) -> list[Chips]:
    """Chips with which each table can start and must stall, and with which the room can win.

    Neighbouring tables are rich in different colours.
    """

    def for_table(place: int, size: int) -> Chips:
        chips = deals.choose(size, "impossible", rulebook)
        if advice.has_formula(rulebook):
            chips = difficulties.in_colours_of(chips, as_chips(colours))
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
