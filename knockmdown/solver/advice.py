"""Boards to compare with: the nearest optimum, the proportional board, and how the two meet."""

from collections.abc import Iterable, Sequence
from typing import SupportsInt

import numpy as np
from msgspec import Struct

from knockmdown.limits import (
    Allocation,
    Board,
    Counts,
    Floats,
    Weights,
    chances_of,
    checked_board,
    checked_tokens,
    most_tokens,
)
from knockmdown.solver import expected_rolls, optimum
from knockmdown.solver.search import optima


class Approach(Struct, frozen=True):
    """The optimum beside the proportional board, for one number of tokens."""

    tokens: int
    optimum: Board
    proportional: Board
    gap: float  # the share of the optimum's tokens that lie above exact proportion
    percent_above: float  # what the proportional board costs in expected rolls


def nearest_optimum(allocation: Allocation, weights: Weights) -> Board:
    """The optimum that takes the fewest moves to reach from this board."""
    chances = chances_of(weights)
    board = checked_board(allocation, len(chances))
    nearest = nearest_optima(np.array([board]), optima(sum(board), chances), chances)
    return tuple(nearest[0].tolist())


def nearest_optima(boards: Counts, best: Sequence[Board], chances: Floats) -> Counts:
    """Among equally likely bins, an optimum's taller piles go where the board has its own."""
    by_chance_then_pile = np.lexsort((-boards, np.broadcast_to(-chances, boards.shape)))
    ranks = np.argsort(by_chance_then_pile, axis=1)
    choices = np.array([sorted(board, reverse=True) for board in best])[:, ranks]
    closest = np.abs(choices - boards).sum(axis=2).argmin(axis=0)
    nearest: Counts = choices[closest, np.arange(len(boards))]
    return nearest


def proportional(tokens: SupportsInt, weights: Weights) -> Board:
    """Tokens in proportion to the chances. The largest remainders get the odd ones."""
    chances = chances_of(weights)
    count = checked_tokens(tokens, len(chances))
    # Rounded, so that remainders which are equal on paper tie, and the likelier bin wins the tie.
    whole, remainders = np.divmod(np.rint(count * chances * 1e9).astype(np.int64), 10**9)
    whole[np.lexsort((-chances, -remainders))[: count - whole.sum()]] += 1
    return tuple(whole.tolist())


def percent_above(rolls: float, fewest_rolls: float) -> float:
    return max(0.0, 100 * (rolls / fewest_rolls - 1)) if fewest_rolls else 0.0


def approach(weights: Weights, token_counts: Iterable[int] | None = None) -> list[Approach]:
    """How the optimum nears the proportional board as tokens grow, by default up to the limit."""
    chances = chances_of(weights)
    if token_counts is None:
        token_counts = [most_tokens(len(chances)) // part for part in (40, 20, 10, 4, 2, 1)]
    return [_compare(checked_tokens(tokens, len(chances)), chances) for tokens in token_counts]


def _compare(tokens: int, chances: Floats) -> Approach:
    best, fair = optimum(tokens, chances), proportional(tokens, chances)
    surplus = np.maximum(np.array(best) - tokens * chances, 0).sum()
    cost = percent_above(expected_rolls(fair, chances), expected_rolls(best, chances))
    return Approach(tokens, best, fair, float(surplus) / max(tokens, 1), cost)
