"""How far a position is from winning: the most who can survive, and the fewest chips to add."""

from typing import NamedTuple

from bank.pieces import Pieces
from bank.rulebook import MOST_PIECES, Payout, Price, Rule, Rulebook
from bank.solver.general import SECONDS, colours_to_add, solve
from survival.engine import slow_work

_FREE_CHIPS = Rule(Price(), Payout(choice=MOST_PIECES))


class Ceiling(NamedTuple):
    survivors: int
    # Whether one more is known to be impossible.
    proven: bool


class Rescue(NamedTuple):
    # None if no number of chips is known to help.
    chips: Pieces | None
    # Whether fewer are known not to do, or with None, that no number would.
    proven: bool


def ceiling(rulebook: Rulebook, pool: Pieces, players: int, seconds: float = SECONDS) -> Ceiling:
    """How many of the players can survive if nobody gives up a domino."""
    kept = Rulebook(rulebook.colours, tuple(r for r in rulebook.rules if not r.pays.domino))
    deadline, can, cannot, proven = slow_work.clock() + seconds, 0, players + 1, True
    while cannot - can > 1:
        middle, time_left = (can + cannot) // 2, deadline - slow_work.clock()
        winnable = solve(kept, pool, middle, seconds=time_left / 2, any_plan=True).winnable
        if winnable:
            can = middle
        else:
            cannot, proven = middle, winnable is False
    return Ceiling(can, proven)


def rescue(rulebook: Rulebook, pool: Pieces, players: int, seconds: float = SECONDS) -> Rescue:
    """Chips that may be any colour are jokers, so only their number has to be searched for."""
    deadline = slow_work.clock() + seconds

    def attempt(chips: int) -> tuple[bool | None, Pieces]:
        return colours_to_add(rulebook, pool, chips, players, (deadline - slow_work.clock()) / 2)

    too_few, enough, proven = -1, 0, True
    while not (found := attempt(enough))[0]:
        if enough > MOST_PIECES**2 * players or slow_work.clock() > deadline:
            return Rescue(None, _no_number_helps(rulebook, pool, players))
        too_few, enough, proven = enough, 2 * enough + 1, found[0] is False
    while enough - too_few > 1:
        if (tried := attempt(middle := (too_few + enough) // 2))[0]:
            enough, found = middle, tried
        else:
            too_few, proven = middle, tried[0] is False
    return Rescue(found[1], proven)


def _no_number_helps(rulebook: Rulebook, pool: Pieces, players: int) -> bool:
    """With a rule that makes chips for nothing, the group has as many as it likes."""
    endless = Rulebook(rulebook.colours, (*rulebook.rules, _FREE_CHIPS))
    return solve(endless, pool, players, seconds=0.2, any_plan=True).winnable is False
