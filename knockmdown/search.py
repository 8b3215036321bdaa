"""Every optimum, proven by branch and bound.

Bins are filled from the likeliest down, and never with more than the bin before: some optimum has
that shape (the paper's Corollary 4). A half-filled board is bounded by letting its spare tokens
take their best places afresh at every moment, which no real board can beat.
"""

import math

import numpy as np

from knockmdown.limits import ROUNDING, Board, Floats
from knockmdown.quadrature import Timeline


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


class _Search:
    def __init__(self, tokens: int, falling_chances: Floats) -> None:
        self.tokens = tokens
        self.bins = len(falling_chances)
        self.timeline = Timeline(falling_chances, tokens, tokens // np.arange(1, self.bins + 1))
        self.clear = self.timeline.clear_by_bin()
        self.best_after = _best_after_each_bin(self.clear, tokens)
        self.finished: dict[Board, float] = {}
        self.to_beat = math.inf

    def run(self) -> list[Board]:
        self.fill((), self.tokens, self.clear[0][0])
        tied = [board for board, rolls in self.finished.items() if rolls <= self.to_beat]
        return sorted(tied, reverse=True)

    def fill(self, placed: Board, spare: int, clear: Floats) -> None:
        """Try every pile on the next bin. `clear` is the chance for the bins filled so far."""
        rank = len(placed)
        lowest = math.ceil(spare / (self.bins - rank))
        piles = np.arange(lowest, min((spare, *placed[-1:])) + 1)
        with_pile = clear * self.clear[rank][piles]
        bounds = self.timeline.rolls_until(with_pile * self.best_after[rank][spare - piles])
        for bound, pile in sorted(zip(bounds.tolist(), piles.tolist(), strict=True)):
            if bound > self.to_beat:
                return
            if pile < spare:
                self.fill((*placed, pile), spare - pile, with_pile[pile - lowest])
            else:
                self.finished[(*placed, pile) + (0,) * (self.bins - rank - 1)] = bound
                self.to_beat = min(self.to_beat, bound * (1 + ROUNDING))


def _best_after_each_bin(clear: list[Floats], tokens: int) -> list[Floats]:
    """The best chance that the later bins can be clear of 0, 1, … tokens by each moment.

    Each token on a bin scales that bin's chance by a smaller factor than the token before, so the
    best chance for r tokens is the product of the r largest factors on offer.
    """
    certain = clear[0][:1]
    factors = np.zeros((tokens, certain.size))
    best = [np.concatenate([certain, factors])]
    for table in clear[:0:-1]:
        more, fewer = table[1:], table[:-1]
        offered = np.divide(more, fewer, out=np.zeros_like(more), where=fewer > 0)
        factors = np.sort(np.concatenate([factors, offered]), axis=0)[::-1][:tokens]
        best.append(np.concatenate([certain, factors]).cumprod(axis=0))
    return best[::-1]
