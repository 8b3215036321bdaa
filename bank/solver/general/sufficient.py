"""The smallest sets of chips with which everyone can survive, by searching back from the goal."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from bank.pieces import Chips
from bank.rulebook import Rule, Rulebook
from bank.solver.general import SECONDS
from survival.engine import slow_work

_MOST_NEEDS = 400_000

# So many of each colour, and then of dominoes, keys and crowns, are enough to win.
_Need = tuple[int, ...]


class SufficientSets(NamedTuple):
    # Each is enough, whatever else the group holds. The smallest come first.
    sets: list[Chips]
    # Whether these are all of them, so that none can spare a chip.
    proven: bool


def sufficient_sets(rulebook: Rulebook, players: int, seconds: float = SECONDS) -> SufficientSets:
    colours, deadline = len(rulebook.colours), slow_work.clock() + seconds
    goal = (0,) * colours + (players, 0, 0)
    least, waiting, tried = np.array([goal]), [(0, goal)], {goal}

    def result(proven: bool) -> SufficientSets:
        sets = [tuple(row[:colours]) for row in least.tolist() if not any(row[colours:])]
        return SufficientSets(sorted(sets, key=lambda chips: (sum(chips), chips)), proven)

    while waiting:
        _, need = heapq.heappop(waiting)
        if not (least == need).all(axis=1).any():
            continue  # Something smaller has been found since.
        for earlier in (each for rule in rulebook.rules for each in _before(rulebook, rule, need)):
            slow_work.checkpoint()
            if len(tried) > _MOST_NEEDS or slow_work.clock() > deadline:
                return result(proven=False)
            if earlier not in tried and not (least <= earlier).all(axis=1).any():
                least = np.vstack([least[~(least >= earlier).all(axis=1)], earlier])
                heapq.heappush(waiting, (sum(earlier) + sum(earlier[colours:]), earlier))
            tried.add(earlier)
    return result(proven=True)


def _before(rulebook: Rulebook, rule: Rule, need: _Need) -> Iterator[_Need]:
    """Each least position from which one use of this rule meets the need."""
    colours = len(rulebook.colours)
    pays, gets = (
        (*side.named.in_colours(rulebook.colours), *side.named.higher)
        for side in (rule.pays, rule.gets)
    )
    unmet = [max(0, wanted - given) for wanted, given in zip(need, gets, strict=True)]
    chosen = min(rule.gets.choice, sum(unmet[:colours]))
    for choice in _shares(chosen, unmet[:colours]):
        for same in range(colours if rule.pays.same else 1):
            for others in combinations_with_replacement(range(colours), rule.pays.any):
                earlier = [left + paid for left, paid in zip(unmet, pays, strict=True)]
                for colour in range(colours):
                    earlier[colour] += others.count(colour) - choice[colour]
                earlier[same] += rule.pays.same
                yield tuple(earlier)


def _shares(count: int, most: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every way to share out so many, with a limit for each share."""
    if not most:
        yield ()
        return
    for first in range(max(0, count - sum(most[1:])), min(count, most[0]) + 1):
        yield from ((first, *rest) for rest in _shares(count - first, most[1:]))
