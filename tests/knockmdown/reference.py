"""Knock 'm Down played out in exact fractions, sharing nothing with the solver."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from random import Random

TWO_DICE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
CLASSIC_OPTIMUM = (0, 0, 1, 2, 2, 3, 2, 1, 1, 0, 0)


def knock(board, bin):
    return tuple(pile - (index == bin and pile > 0) for index, pile in enumerate(board))


def moved(board, source, target):
    return tuple(pile - (bin == source) + (bin == target) for bin, pile in enumerate(board))


@cache
def exact_rolls(board, weights):
    useful = {bin: weights[bin] for bin, pile in enumerate(board) if pile}
    if not useful:
        return Fraction(0)
    onward = sum(weight * exact_rolls(knock(board, bin), weights) for bin, weight in useful.items())
    return (sum(weights) + onward) / sum(useful.values())


@cache
def exact_odds(x, y, weights):
    if not any(x) or not any(y):
        return Fraction(any(y)), Fraction(x == y), Fraction(any(x))
    useful = [bin for bin in range(len(x)) if x[bin] or y[bin]]
    return tuple(
        sum(weights[bin] * exact_odds(knock(x, bin), knock(y, bin), weights)[way] for bin in useful)
        / sum(weights[bin] for bin in useful)
        for way in range(3)
    )


def exact_clearing(board, weights, rolls):
    """The chance that the board is clear after 0, 1, … rolls."""
    ways, empty = Counter({board: 1}), (0,) * len(board)
    for played in range(rolls + 1):
        yield Fraction(ways[empty], sum(weights) ** played)
        before, ways = ways, Counter()
        for left, count in before.items():
            for bin, weight in enumerate(weights):
                ways[knock(left, bin)] += count * weight


def every_board(tokens, bins):
    for walls in combinations(range(tokens + bins - 1), bins - 1):
        yield tuple(b - a - 1 for a, b in pairwise((-1, *walls, tokens + bins - 1)))


def every_optimum(tokens, weights):
    rolls = {board: exact_rolls(board, weights) for board in every_board(tokens, len(weights))}
    fewest = min(rolls.values())
    return [board for board in rolls if rolls[board] == fewest]


def small_game(seed):
    """Tokens, weights and two boards."""
    rng = Random(seed)
    heaviest = rng.choice([2, 4, 9, 100, 10_000])
    weights = tuple(rng.randint(1, heaviest) for _ in range(rng.randint(2, 4)))
    tokens = rng.randint(1, 8)
    return tokens, weights, *rng.choices(list(every_board(tokens, len(weights))), k=2)
