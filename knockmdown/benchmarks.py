"""What Knock 'm Down gives `survival bench`. The solver keeps no cache, so every run is cold."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from knockmdown import limits, paper, solver
from knockmdown.dice import CLASSIC, total_of
from survival.rehearsal.bench.measures import Result, at_least, at_most, milliseconds


def solving() -> Iterator[Result]:
    weights = CLASSIC.dice.weights
    classic = milliseconds(partial(solver.optimum, CLASSIC.tokens, weights))
    yield at_most("The classic optimum", classic, 20, "ms")
    slowest = max(milliseconds(partial(solver.optimum, *game), 1) for game in _at_the_limits())
    yield at_most("The slowest optimum at the limits", slowest, 2000, "ms")
    recursion = milliseconds(partial(paper.optimum_by_recursion, 24, weights), 1)
    gain = recursion / milliseconds(partial(solver.optimum, 24, weights))
    yield at_least("24 tokens on 2d6, against the paper's recursion", gain, 300, "×")


def _at_the_limits() -> Iterator[tuple[int, list[float]]]:
    """The most tokens, on odds that range from all but equal to as uneven as is allowed."""
    for bins in (2, 3, 16, limits.MOST_BINS):
        for ratio in (1.001, 1.1, 2, 30, limits.WIDEST_RATIO):
            one_favourite = np.append(np.ones(bins - 1), ratio)
            for odds in (np.linspace(1, ratio, bins), np.geomspace(1, ratio, bins), one_favourite):
                yield limits.most_tokens(bins), odds.tolist()
    yield limits.MOST_TOKENS, list(total_of(3, 20).weights)


BENCHMARKS = {"knockmdown": solving}
