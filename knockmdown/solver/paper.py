"""The theorems of Benjamin, Fluet and Huber (2001), and the way their paper finds an optimum.

The theorems explain to a player why a board is not the best. The recursion is exact but takes
exponential time: it is the yardstick for the solver, and only suits small games.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from typing import SupportsInt

import numpy as np

from knockmdown.limits import ROUNDING, Board, Floats, Weights, chances_of, checked_tokens
from knockmdown.solver import poisson


def overloaded(pile: int, chance: float, other_pile: int, other_chance: float) -> bool:
    """Whether Corollary 1 or 3 proves that a token of this pile is better on the other one."""
    if chance == other_chance:
        return pile > other_pile + 1
    share = chance * other_pile * (1 - ROUNDING)
    return chance < other_chance and other_chance * (pile - 1) >= share


def smallest_piles(tokens: int, chances: Floats) -> Board:
    """Theorem 2: every optimum holds at least a certain binomial quantile on each bin."""
    if len(chances) == 1 or tokens == 0:
        return (tokens,) * len(chances)
    hits = poisson.exactly(tokens * chances, tokens + 1)
    misses = poisson.exactly(tokens * (1 - chances), tokens + 1)
    at_most = np.cumsum(hits * misses[::-1], axis=0)
    short = at_most / at_most[-1] < chances / (len(chances) - 1) * (1 - 1000 * ROUNDING)
    return tuple(short.sum(axis=0).tolist())


def allocation_count(tokens: int, bins: int) -> int:
    return math.comb(tokens + bins - 1, tokens)


def candidates(tokens: SupportsInt, weights: Weights) -> list[Board]:
    """The boards that Corollaries 1 to 4 leave standing, counting mirror images once."""
    chances = chances_of(weights).tolist()
    ranking = sorted(range(len(chances)), key=lambda bin: -chances[bin])
    falling = [chances[bin] for bin in ranking]

    def completions(placed: Board, spare: int) -> Iterator[Board]:
        rank = len(placed)
        if rank == len(falling):
            yield tuple(placed[ranking.index(bin)] for bin in range(rank))
            return
        lowest = math.ceil(spare / (len(falling) - rank))
        for pile in range(min((spare, *placed[-1:])), lowest - 1, -1):
            new = pile, falling[rank]
            earlier = zip(placed, falling, strict=False)
            if not any(overloaded(*new, *old) or overloaded(*old, *new) for old in earlier):
                yield from completions((*placed, pile), spare - pile)

    return list(completions((), checked_tokens(tokens, len(chances))))


def recursion(weights: Weights) -> Callable[[Board], float]:
    """Expected rolls as a function of the board, with one memo for all the boards it is asked."""
    chances = chances_of(weights).tolist()

    @cache
    def rolls(board: Board) -> float:
        useful = afterwards = 0.0
        for bin, pile in enumerate(board):
            if pile:
                useful += chances[bin]
                afterwards += chances[bin] * rolls((*board[:bin], pile - 1, *board[bin + 1 :]))
        return (1 + afterwards) / useful if useful else 0.0

    return rolls


def optimum_by_recursion(tokens: SupportsInt, weights: Weights) -> Board:
    chances = chances_of(weights)
    return min(candidates(tokens, chances), key=recursion(chances))
