"""The distribution of the roll on which a board clears.

The hits in n rolls are independent Poisson counts, given that they add up to n. So the chance of
clearing is one coefficient in a product of generating functions, and an average round the unit
circle picks it out. That takes a few hundred points at most, whether n is ten or ten million.
"""

import math
from bisect import bisect_left
from numbers import Real
from typing import SupportsFloat, SupportsInt

import numpy as np

from knockmdown.limits import (
    ROUNDING,
    Allocation,
    Counts,
    Floats,
    Weights,
    chances_of,
    checked_board,
    checked_count,
)
from knockmdown.solver import poisson
from survival.engine.wording import Refusal

# Every board within the limits is surely clear long before this roll.
FOREVER = 10**10


def cleared_within(allocation: Allocation, weights: Weights, rolls: SupportsInt) -> float:
    """The chance that the board is clear after this many rolls, to within 1e-10."""
    chances = chances_of(weights)
    board = np.array(checked_board(allocation, len(chances)))
    return chance_of_clearing(board, chances, min(checked_count(rolls), FOREVER))


def finishing_quantile(allocation: Allocation, weights: Weights, share: SupportsFloat) -> int:
    """The first roll by which the board is clear in this share of games. 0.5 gives the median."""
    chances = chances_of(weights)
    board = np.array(checked_board(allocation, len(chances)))
    if not isinstance(share, Real) or share <= 0 or not share < 1:
        raise Refusal("A share of games must be more than 0 and less than 1.")
    wanted = float(share) * (1 - ROUNDING)
    return bisect_left(
        range(FOREVER), True, key=lambda rolls: chance_of_clearing(board, chances, rolls) >= wanted
    )


def chance_of_clearing(board: Counts, chances: Floats, rolls: int) -> float:
    if rolls < board.sum():
        return 0.0
    means = chances * rolls
    in_doubt = (board > 0) & (means < poisson.mean_that_surely_reaches(board))
    if not in_doubt.any():
        return 1.0
    piles, elsewhere, means = board[in_doubt], means[~in_doubt].sum(), means[in_doubt]

    angles = _angles(rolls, elsewhere)
    offsets = np.expm1(1j * angles)
    hits = np.arange(piles.max())
    too_few = poisson.exactly(means, len(hits)) * (hits[:, None] < piles)
    powers = np.vander(1 + offsets, len(hits), increasing=True)
    enough = np.exp(np.outer(offsets, means)) - np.einsum("ah,hb->ab", powers, too_few)

    rewound = -1j * rolls * angles
    clearing = np.exp(elsewhere * offsets + rewound) * enough.prod(axis=1)
    any_game = np.exp(rolls * offsets + rewound)
    return min(1.0, max(0.0, float(clearing.real.sum() / any_game.real.sum())))


def _angles(rolls: int, elsewhere: float) -> Floats:
    """Evenly spaced points on the upper half of the circle, which mirrors the lower half.

    There are enough to tell `rolls` from any other likely total. The hits expected `elsewhere`,
    on bins that are not in doubt, damp all but the first few to nothing.
    """
    points = math.ceil(poisson.reach(rolls) / 2)
    widest = math.pi
    if 2 * elsewhere > poisson.NEGLIGIBLE:
        widest = math.acos(1 - poisson.NEGLIGIBLE / elsewhere)
    spacing = math.pi / points
    return spacing * (np.arange(min(points, math.ceil(widest / spacing))) + 0.5)
