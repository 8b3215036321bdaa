"""Expected rolls, odds and the worth of every move, each as an integral over time.

Let the rolls arrive at random moments, one per unit of time on average. The order of the rolls
and their expected number stay the same, but the bins become independent: the chance that a board
is clear at some moment is the product of its bins' chances. These curves are smooth in the
logarithm of time, where the trapezoid rule is exact to rounding with a few hundred moments.
"""

import math
from collections.abc import Iterator

import numpy as np

from knockmdown.limits import Counts, Floats
from knockmdown.solver import poisson

# Boards are taken a few at a time, to bound the memory and to stay in the processor's cache.
NUMBERS_AT_ONCE = 200_000


class Timeline:
    """Serves boards with `tokens` or more in all, and at most `tallest[bin]` on each bin."""

    def __init__(self, chances: Floats, tokens: int, tallest: Counts) -> None:
        # More tokens make the finish sharper, which takes a finer spacing.
        spacing = 0.5 / math.sqrt(tokens + 8)
        first = poisson.mean_that_never_reaches(tokens)
        last = (poisson.mean_that_surely_reaches(tallest) / chances)[tallest > 0].max()
        moments = first * np.exp(
            spacing * np.arange(math.ceil(math.log(last / first) / spacing) + 1)
        )

        self._spacing, self._spans = spacing, spacing * moments
        # No board is clear before the first moment, so the earlier spans are a geometric series.
        self._opening = spacing * first / math.expm1(spacing)
        self._means = np.outer(chances, moments)

        grids = [
            poisson.exactly_and_at_least(means, most)
            for means, most in zip(self._means, tallest.tolist(), strict=True)
        ]
        exactly, at_least = (np.concatenate(grid) for grid in zip(*grids, strict=True))
        self._first_rows = np.cumsum(tallest + 1) - (tallest + 1)
        self._clear = at_least
        # Given that a bin is clear, the chance that it has not had a single roll to spare.
        self._barely = np.divide(exactly, at_least, out=np.ones_like(exactly), where=at_least > 0)

    def clear_by_bin(self) -> list[Floats]:
        """For each bin, the chance that 0, 1, … tokens (rows) are gone by each moment (columns)."""
        return np.split(self._clear, self._first_rows[1:])

    def rolls_until(self, clear: Floats) -> Floats:
        """The expected rolls of boards (rows) with these chances of being clear at each moment."""
        rolls: Floats = self._opening + ((1 - clear) * self._spans).sum(axis=-1)
        return rolls

    def rolls_from_each_moment(self, playing: Floats) -> Floats:
        """The rolls still to come, for these chances of being in play at each moment."""
        rolls: Floats = playing * self._spans
        return rolls[:, ::-1].cumsum(axis=1)[:, ::-1]

    def expected_rolls(self, boards: Counts) -> Floats:
        return np.concatenate([self.rolls_until(clear) for _, clear in self._batches(boards)])

    def last_to_clear(self, boards: Counts) -> Floats:
        """For each board (rows), the chance that each bin's pile is the last to go."""
        shares = [
            piles * np.einsum("xbm,xm->xb", self._barely[self._first_rows + piles], clear)
            for piles, clear in self._batches(boards)
        ]
        last: Floats = self._spacing * np.concatenate(shares)
        return last

    def odds(self, boards: Counts, rivals: Counts) -> Floats:
        """For each board, the chances that it wins, draws and loses against its rival.

        Take the taller of the two piles on every bin. The last of those piles to clear belongs
        to the loser, or to both.
        """
        last = self.last_to_clear(np.maximum(boards, rivals))
        outcomes = boards < rivals, boards == rivals, boards > rivals
        odds = np.stack([(last * outcome).sum(axis=1) for outcome in outcomes], axis=1)
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares

    def savings(self, boards: Counts) -> Iterator[Floats]:
        """For each board, the rolls saved by moving a token from one bin (rows) to another.

        The timeline needs room for one more token on every pile.
        """
        for piles, clear in self._batches(boards):
            # A token more scales a bin's chance by 1 - `added`, and a token fewer by 1 + `taken`.
            added = self._barely[self._first_rows + piles]
            taken = added * piles[:, :, None] / self._means
            spans = (clear * self._spans)[:, None, :]
            gain = (taken * spans) @ (1 - added).transpose(0, 2, 1)
            saved = gain - (added * spans).sum(axis=2)[:, None, :]
            possible = (piles > 0)[:, :, None] & ~np.eye(piles.shape[1], dtype=bool)
            yield from np.where(possible, saved, -np.inf)

    def _batches(self, boards: Counts) -> Iterator[tuple[Counts, Floats]]:
        """Some boards, and the chance that each is clear at each moment."""
        size = max(1, NUMBERS_AT_ONCE // self._means.size)
        for start in range(0, len(boards), size):
            piles = boards[start : start + size]
            yield piles, self._clear[self._first_rows + piles].prod(axis=1)
