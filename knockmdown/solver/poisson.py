"""How often one bin comes up, when rolls arrive at random moments."""

import math

import numpy as np

from knockmdown.limits import MOST_TOKENS_ON_TWO_BINS, Counts, Floats

# A chance below exp(-NEGLIGIBLE) is lost in the rounding of a float near 1.
NEGLIGIBLE = 38.0

_LOG_FACTORIALS = np.array([math.lgamma(k + 1) for k in range(2 * MOST_TOKENS_ON_TWO_BINS)])


def exactly(means: Floats, counts: int) -> Floats:
    """The chance of 0, 1, … `counts - 1` hits (rows) for each mean (columns)."""
    hits = np.arange(counts)[:, None]
    logarithms: Floats = hits * np.log(means) - means - _LOG_FACTORIALS[:counts, None]
    return np.exp(logarithms)


def exactly_and_at_least(means: Floats, most: int) -> tuple[Floats, Floats]:
    """The chances of exactly and of at least 0, 1, … `most` hits."""
    chance = exactly(means, math.ceil(most + reach(most)))
    kept = chance[: most + 1]
    fewer = np.zeros_like(kept)
    np.cumsum(kept[:-1], axis=0, out=fewer[1:])
    tail = np.cumsum(chance[::-1], axis=0)[::-1][: most + 1]
    # Each sum is accurate only while it is the small one.
    return kept, np.where(fewer < 0.5, 1 - fewer, tail)


def reach(mean: float) -> float:
    """How far above its mean a count can stray (Bernstein's bound)."""
    return math.sqrt(2 * NEGLIGIBLE * mean) + 2 * NEGLIGIBLE / 3


def mean_that_surely_reaches(hits: Counts) -> Floats:
    """Above this mean, fewer than `hits` is negligible (Chernoff's bound)."""
    margin: Floats = NEGLIGIBLE + np.sqrt(NEGLIGIBLE**2 + 2 * NEGLIGIBLE * hits)
    return hits + margin


def mean_that_never_reaches(hits: int) -> float:
    """Below this mean, `hits` or more is negligible. The first bound is the better for few hits."""
    return max(math.exp((math.lgamma(hits + 1) - NEGLIGIBLE) / hits), hits - reach(hits))
