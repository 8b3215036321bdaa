"""What the bins that are still empty could do with the tokens that are still spare.

Both functions take one grid for each bin, in the order of filling, and give one for each bin too:
a row for every number of spare tokens, and a column for every moment.
"""

import numpy as np

from knockmdown.limits import Floats


def best_after_each_bin(grids: list[Floats], tokens: int) -> list[Floats]:
    """The largest product that the later bins' grids reach with 0, 1, … tokens, at each moment.

    Each token scales its bin's entry by some factor, so r tokens can do no better than the r
    largest factors on offer.
    """
    one = np.ones_like(grids[0][:1])
    factors = np.zeros((tokens, one.size))
    best = [np.concatenate([one, factors])]
    for grid in grids[:0:-1]:
        offered = _ratio(grid[1:], grid[:-1])
        factors = np.sort(np.concatenate([factors, offered]), axis=0)[::-1][:tokens]
        best.append(np.concatenate([one, factors]).cumprod(axis=0))
    return best[::-1]


def slowest_after_each_bin(clear: list[Floats], tokens: int) -> list[Floats]:
    """Curves that rise to 1, never faster than the later bins' chance of being clear can rise."""
    a_moment_ago = [_ratio(grid, np.hstack([grid[:, 1:], grid[:, -1:]])) for grid in clear]
    ratios = best_after_each_bin(a_moment_ago, tokens)
    return [ratio[:, ::-1].cumprod(axis=1)[:, ::-1] for ratio in ratios]


def _ratio(above: Floats, below: Floats) -> Floats:
    ratio: Floats = np.divide(above, below, out=np.zeros_like(above), where=below > 0)
    return ratio
