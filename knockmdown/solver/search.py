"""Every optimum, proven by branch and bound.

Bins are filled from the likeliest down, and never with more than the bin before: some optimum has
that shape (the paper's Corollary 4). A half-filled board is dropped for one of two reasons:

- It falls short of a known board, even if its spare tokens take their best places afresh at
  every moment.
- Another half-filled board, with as many tokens to spare, does better wherever those are put.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knockmdown.limits import ROUNDING, Board, Counts, Floats
from knockmdown.solver.bounds import best_after_each_bin, slowest_after_each_bin
from knockmdown.solver.quadrature import Timeline
from survival.engine import slow_work

# These two affect only the speed of the search, never its answer.
DRAFTS_IN_FIRST_GUESS = 20
MOMENTS_AT_A_GLANCE = 24


def optima(tokens: int, chances: Floats) -> list[Board]:
    """The boards that tie for fewest expected rolls, but for swaps of equally likely bins.

    Of equal bins the earlier gets more, and the board that most favours likely bins is first.
    """
    if tokens == 0:
        return [(0,) * len(chances)]
    ranking = np.argsort(-chances, kind="stable")
    ranks = np.argsort(ranking)
    found = _Search(tokens, chances[ranking]).run()
    return [tuple(board[rank] for rank in ranks) for board in found]


class _Drafts(NamedTuple):
    """Boards (rows) whose likeliest bins are filled."""

    piles: Counts
    spare: Counts
    clear: Floats  # the chance that those piles are gone at each moment
    bound: Floats  # no ending takes fewer rolls

    def only(self, rows: Counts | slice) -> "_Drafts":
        return _Drafts(self.piles[rows], self.spare[rows], self.clear[rows], self.bound[rows])


class _Search:
    def __init__(self, tokens: int, falling_chances: Floats) -> None:
        self.tokens, self.bins = tokens, len(falling_chances)
        self.timeline = Timeline(falling_chances, tokens, tokens // np.arange(1, self.bins + 1))
        self.clear = self.timeline.clear_by_bin()
        self.best_after = best_after_each_bin(self.clear, tokens)
        self.slowest_after = slowest_after_each_bin(self.clear, tokens)

    def run(self) -> list[list[int]]:
        no_piles, certain = np.zeros((1, 0), int), self.clear[0][:1]
        guesses = drafts = _Drafts(no_piles, np.array([self.tokens]), certain, np.zeros(1))
        for _ in slow_work.paced(range(self.bins)):
            guesses = self.with_next_pile(guesses, math.inf).only(slice(DRAFTS_IN_FIRST_GUESS))
        for _ in slow_work.paced(range(self.bins)):
            drafts = self.with_next_pile(drafts, guesses.bound[0] * (1 + 100 * ROUNDING))
            drafts = drafts.only(self.unbeaten(drafts))
        tied = drafts.piles[drafts.bound <= drafts.bound[0] * (1 + ROUNDING)]
        return sorted(tied.tolist(), reverse=True)

    def with_next_pile(self, drafts: _Drafts, to_beat: float) -> _Drafts:
        """Every way to fill one more bin that might beat so many rolls, most promising first."""
        rank = drafts.piles.shape[1]
        highest = np.minimum(drafts.spare, drafts.piles.min(axis=1, initial=self.tokens))
        heights = np.arange(highest.max() + 1)
        leaves_room = heights * (self.bins - rank) >= drafts.spare[:, None]
        rows, pile = np.nonzero(leaves_room & (heights <= highest[:, None]))
        spare = drafts.spare[rows] - pile
        clear = drafts.clear[rows] * self.clear[rank][pile]
        bound = self.timeline.rolls_until(clear * self.best_after[rank][spare])
        longer = _Drafts(np.column_stack([drafts.piles[rows], pile]), spare, clear, bound)
        return longer.only(np.argsort(bound)[: np.count_nonzero(bound <= to_beat)])

    def unbeaten(self, drafts: _Drafts) -> Counts:
        """The rows that some ending might favour, over other drafts with as many spare tokens.

        An ending's chance of being clear is the slowest curve times something that only rises.
        So a draft whose delay, weighted by that curve, is longer from every moment on is beaten.
        """
        slowest = self.slowest_after[drafts.piles.shape[1] - 1][drafts.spare]
        delays = self.timeline.rolls_from_each_moment(slowest * (1 - drafts.clear))
        noise = drafts.bound[0] * ROUNDING / 100
        beaten = np.zeros(len(delays), bool)
        # Finished boards are left alone, since two of them may tie.
        for spare in set(drafts.spare.tolist()) - {0}:
            alike = drafts.spare == spare
            beaten[alike] = _beaten_by_an_earlier_row(delays[alike], noise)
        return np.flatnonzero(~beaten)


def _beaten_by_an_earlier_row(delays: Floats, noise: float) -> NDArray[np.bool_]:
    """Comparing all pairs in full is slow, so a glance picks one likely victor for each row."""
    likely = np.tri(len(delays), k=-1, dtype=bool)
    for glance in delays.T[:: max(1, delays.shape[1] // MOMENTS_AT_A_GLANCE)].copy():
        likely &= glance <= glance[:, None] + noise
    confirmed = (delays[likely.argmax(axis=1)] <= delays + noise).all(axis=1)
    beaten: NDArray[np.bool_] = likely.any(axis=1) & confirmed
    return beaten
