"""Knock 'm Down, solved. Nothing here is sampled, stored or cached.

`weights` are positive numbers, one for each bin. A game outside the limits is refused with a
`ValueError` that names the limit.
"""

from typing import SupportsInt

import numpy as np

from knockmdown.limits import Allocation, Board, Weights, chances_of, checked_board, checked_tokens
from knockmdown.solver.finishing import cleared_within, finishing_quantile
from knockmdown.solver.quadrature import Timeline
from knockmdown.solver.search import optima

__all__ = ["cleared_within", "expected_rolls", "finishing_quantile", "head_to_head", "optimum"]


def expected_rolls(allocation: Allocation, weights: Weights) -> float:
    """How many rolls the board takes on average, to a relative error of 1e-9 or better."""
    chances = chances_of(weights)
    board = checked_board(allocation, len(chances))
    if not any(board):
        return 0.0
    timeline = Timeline(chances, sum(board), np.array(board))
    return float(timeline.expected_rolls(np.array([board]))[0])


def optimum(tokens: SupportsInt, weights: Weights) -> Board:
    """The board with the fewest rolls on average. Of equal bins, the earlier gets more."""
    chances = chances_of(weights)
    return optima(checked_tokens(tokens, len(chances)), chances)[0]


def head_to_head(x: Allocation, y: Allocation, weights: Weights) -> tuple[float, float, float]:
    """The chances that `x` wins, draws and loses against `y` on the same rolls."""
    chances = chances_of(weights)
    board, rival = checked_board(x, len(chances)), checked_board(y, len(chances))
    if board == rival:
        return 0.0, 1.0, 0.0
    taller = np.maximum(board, rival)
    timeline = Timeline(chances, int(taller.sum()), taller)
    wins, draws, loses = timeline.odds(np.array([board]), np.array([rival]))[0].tolist()
    return wins, draws, loses
