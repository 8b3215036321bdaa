"""A spinner for each pupil: the link's own chances, dealt out to its numbers in another order.

Such a spinner is exactly as hard as the link's game, and its optimum is the link's with the piles
moved. So marks are fair, and nothing is solved when a pupil arrives.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import TypeAlias

import numpy as np

from knockmdown.limits import Board, Counts, chances_of
from knockmdown.models import Practice
from knockmdown.practice import marks
from knockmdown.solver.advice import nearest_optima
from knockmdown.solver.quadrature import Timeline
from survival.engine import slow_work
from survival.engine.wording import Refusal

Spinner: TypeAlias = Sequence[float]

# A game is refused if a classmate's best board would earn more than this on average.
MOST_FOR_A_COPY = 20
_SHUFFLES_AT_ONCE = 16
_BATCHES_IN_A_SAMPLE = 40


class _Shuffler:
    """In an order (a row), number i has the chance of the link's number `order[i]`."""

    def __init__(self, practice: Practice, seed: int | None = None) -> None:
        chances, self.best = chances_of(practice.settings["weights"]), np.array(practice.optima[0])
        self.fewest_rolls, self.rng = practice.fewest_rolls, np.random.default_rng(seed)
        # Between equally likely numbers, the class may have been shown either way round.
        mirrored = nearest_optima(np.arange(len(chances))[None], practice.optima, chances)
        self.shown = np.unique(np.vstack([practice.optima, mirrored]), axis=0)
        tallest = np.full(len(chances), self.shown.max())
        self.timeline = Timeline(chances, int(self.best.sum()), tallest)

    def orders(self) -> Counts:
        """A few on which the class's best board earns nothing. There may be none."""
        orders = self.rng.permuted(np.indices((_SHUFFLES_AT_ONCE, len(self.best)))[1], axis=1)
        earned = [self.marks(np.broadcast_to(board, orders.shape), orders) for board in self.shown]
        kept: Counts = orders[~np.any(earned, axis=0)]
        return kept

    def marks(self, boards: Counts, orders: Counts) -> list[int]:
        as_on_the_links = np.take_along_axis(boards, np.argsort(orders, axis=1), axis=1)
        rolls = self.timeline.expected_rolls(as_on_the_links).tolist()
        return [marks.earned(each, self.fewest_rolls) for each in rolls]


def mark_for_a_copy(practice: Practice) -> float:
    """What a classmate's best board earns on average. Refuses a game in which that is much."""
    shuffler = _Shuffler(practice, seed=0)
    orders = np.vstack([shuffler.orders() for _ in slow_work.paced(range(_BATCHES_IN_A_SAMPLE))])
    # With so many to choose from, `deal` does not search for long.
    if 2 * len(orders) >= _SHUFFLES_AT_ONCE * _BATCHES_IN_A_SAMPLE:
        mark = fmean(shuffler.marks(shuffler.best[orders[1:]], orders[:-1]))
        if mark <= MOST_FOR_A_COPY:
            return mark
    raise Refusal(
        "This game has too few numbers, or their chances are too alike, to give each pupil a "
        "spinner of their own. Choose another, such as the total of two dice."
    )


def deal(practice: Practice) -> Spinner | None:
    """For a newcomer, if this link gives pupils their own. Call it outside a transaction."""
    if not practice.own_spinners:
        return None
    shuffler = _Shuffler(practice)
    while not len(orders := shuffler.orders()):
        pass
    weights = practice.settings["weights"]
    dealt = practice.pupils.filter(spinner__isnull=False).values_list("spinner", flat=True)
    holders = Counter(tuple(spinner) for spinner in dealt if spinner)
    return min((tuple(weights[at] for at in order) for order in orders), key=holders.__getitem__)


def moved(board: Sequence[int], old: Spinner, new: Spinner) -> Board:
    """The same board on another spinner: each pile goes to a number with the same chance."""
    ranks = np.argsort(np.argsort(new, kind="stable"))
    return tuple(np.array(board)[np.argsort(old, kind="stable")][ranks].tolist())
