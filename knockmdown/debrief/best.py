"""A game's optima, and how they would have done on its rolls.

Swapping the piles of equally likely bins gives another optimum, so even the classic game has two.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import factorial, prod

import numpy as np
from msgspec import Struct

from knockmdown.debrief.progress import Played
from knockmdown.limits import Board, chances_of
from knockmdown.solver import expected_rolls
from knockmdown.solver.advice import nearest_optima
from knockmdown.solver.score import Reveal
from knockmdown.solver.search import optima
from knockmdown.solver.simulation import clearing_roll


class Best(Struct, frozen=True):
    # The one to draw: the leader's, if they played one.
    board: Board
    # On average.
    rolls: float
    # How many boards are this good.
    count: int
    # The one that these rolls would have cleared first, and when.
    ghost: Board
    ghost_roll: int | None
    # When they would have cleared the other, if there are just two.
    other_roll: int | None
    # The bins on which no optimum has a token.
    unused: Sequence[int]
    proportional: Board
    proportional_rolls: float


def of(this: Played, reveal: Reveal) -> Best:
    """`reveal` has its scores in the order of the race."""
    chances = chances_of(this.dice.weights)
    shapes = optima(this.tokens, chances)
    alike: dict[float, list[int]] = defaultdict(list)
    for bin, chance in enumerate(chances.tolist()):
        alike[chance].append(bin)

    def arrangements(shape: Board) -> int:
        piles = (Counter(shape[bin] for bin in bins) for bins in alike.values())
        return prod(factorial(p.total()) // prod(map(factorial, p.values())) for p in piles)

    def cleared_on(board: Board) -> int:
        return clearing_roll(board, this.rolls) or len(this.rolls) + 1

    leading = reveal.scores[:1]
    shown = next((s.board for s in leading if s.board == s.nearest_optimum), reveal.optimum)
    # If any arrangement is clear by some roll, so is the one whose tall piles were hit most.
    hits = np.cumsum(np.eye(len(chances), dtype=int)[list(this.rolls)], axis=0)
    quickest = [shown]
    for shape in shapes if this.rolls else ():
        fitted = nearest_optima(hits, [shape], chances)
        quickest += map(tuple, fitted[(fitted <= hits).all(axis=1)][:1].tolist())
    ghost, count = min(quickest, key=cleared_on), sum(map(arrangements, shapes))
    opposites = (
        tuple(nearest_optima(-np.array([ghost]), [s], chances)[0].tolist()) for s in shapes
    )
    other = next((board for board in opposites if board != ghost), None) if count == 2 else None
    unused = (bins for bins in alike.values() if not any(s[b] for s in shapes for b in bins))
    return Best(
        board=shown,
        rolls=reveal.expected_rolls,
        count=count,
        ghost=ghost,
        ghost_roll=clearing_roll(ghost, this.rolls),
        other_roll=clearing_roll(other, this.rolls) if other else None,
        unused=sorted(bin for bins in unused for bin in bins),
        proportional=reveal.proportional,
        proportional_rolls=expected_rolls(reveal.proportional, this.dice.weights),
    )
