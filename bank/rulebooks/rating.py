"""What the designer says of a rulebook while it is being edited."""

from itertools import groupby

from msgspec import Struct

from bank.pieces import Chips, Pieces
from bank.rulebook import Rulebook
from bank.rulebooks import explaining, mending
from bank.solver import advice, levels, planner
from bank.solver.advice import Position
from bank.solver.general import solve
from bank.solver.general.sufficient import sufficient_sets
from bank.solver.planner import Plan
from survival.engine import slow_work
from survival.engine.searches import Slow
from survival.engine.wording import Phrase

# Each size of group up to this one is tried.
SMALL_GROUPS = 24
# How long the searches for those sizes, and for the smallest sets of chips, may take.
SIZES_SECONDS = 1.0
SETS_SECONDS = 0.5
_SETS_SHOWN = 12


class Rating(Struct):
    # For the even deal.
    plan: Plan
    remarks: list[Phrase]
    uses: tuple[int, ...] | None
    sizes: Phrase
    value: Phrase
    # A remark on each rule that is never useful, or that this group does without.
    about_rules: dict[int, Phrase]
    # The smallest of the minimal sufficient sets, how many there are, and whether that is proven.
    sets: list[Chips]
    set_count: int
    sets_proven: bool
    # If this group cannot win: why not, and what would let it.
    mends: list[Phrase]


@Slow
def rate(rulebook: Rulebook, players: int) -> Rating:
    plan = planner.plan(levels.even(len(rulebook.colours), players), players, rulebook=rulebook)
    start = Position(rulebook, Pieces.of_chips(plan.chips), players)
    uses = advice.uses(start)
    unused = Phrase("This group can win in the fewest trades without using this rule.")
    about = {rule: unused for rule, count in enumerate(uses or (), 1) if plan.proven and not count}
    sets, proven = sufficient_sets(rulebook, players, seconds=SETS_SECONDS)
    return Rating(
        plan,
        planner.remarks(plan, rulebook),
        uses,
        _sizes(rulebook),
        explaining.value(rulebook),
        about | mending.loose_ends(rulebook) | explaining.idle_rules(rulebook),
        sets[:_SETS_SHOWN],
        len(sets),
        proven,
        mending.for_a_lost_game(start) if plan.solvable is False else [],
    )


def _winnable(at: Position, seconds: float) -> bool | None:
    if advice.has_formula(at.rulebook):
        return advice.outlook(at).winnable
    return solve(at.rulebook, at.pool, at.players, False, seconds, any_plan=True).winnable


def _sizes(rulebook: Rulebook) -> Phrase:
    """From how many players it can be won. Some rulebooks stop being winnable again."""
    deadline, verdicts = slow_work.clock() + SIZES_SECONDS, {}
    for players in range(1, SMALL_GROUPS + 1):
        pool = Pieces.of_chips(levels.even(len(rulebook.colours), players))
        seconds = (deadline - slow_work.clock()) / 3
        verdicts[players] = _winnable(Position(rulebook, pool, players), seconds)
    won = [players for players, winnable in verdicts.items() if winnable]
    if None in verdicts.values() and not won:
        return Phrase(
            "The search found no size of group that can win, but ran out of time for some."
        )
    if not won:
        return Phrase("No group of up to {most} people can win.", most=SMALL_GROUPS)
    if None in verdicts.values():
        return Phrase(
            "Groups of these sizes can win: {sizes}. For some others the search ran out of time.",
            sizes=_ranges(won),
        )
    if len(won) == SMALL_GROUPS:
        return Phrase("Every group of up to {most} people can win.", most=SMALL_GROUPS)
    if len(won) == SMALL_GROUPS + 1 - won[0]:
        return Phrase(
            "Every group from {fewest} to {most} people can win, and no smaller one.",
            fewest=won[0],
            most=SMALL_GROUPS,
        )
    return Phrase(
        "Of the groups of up to {most} people, only those of these sizes can win: {sizes}.",
        most=SMALL_GROUPS,
        sizes=_ranges(won),
    )


def _ranges(numbers: list[int]) -> str:
    """Such as "2, 4–14"."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    listed = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in listed)
