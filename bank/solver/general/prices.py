"""Lower bounds from prices.

Give each piece a price such that no exchange makes the group richer by more than 1. Then a group
that is poorer than it has to be needs at least that many exchanges. If no exchange makes it richer
at all, it is at a dead end. The best prices for a position are the dual of the game's linear
relaxation. They are found in whole numbers, so that no rounding can make a bound untrue.

The wealth that the group has to reach is that of just before its last exchange. That is what
accounts for the chips which come back too late to be spent.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bank.solver.general.positions import Net, Rows, Transition
from survival.engine import slow_work

# Times any count, a price stays exact in floating point.
_DEAREST = 2**24
_MOST_PRICE_LISTS = 40
# Stands in for the rate 0, so that any shortfall at all comes to more than `_ENDLESS` exchanges.
_NO_GAIN = 1e-30
_ENDLESS = 1e20


class Prices:
    """A price list has one for each column of a position, and then that of the cheapest colour."""

    def __init__(self, net: Net) -> None:
        self._net = net
        columns = net.start.shape[1] + 1
        unit = np.eye(columns, dtype=np.int64)
        orders = [
            row
            for colour in range(net.joker)
            for row in (unit[-1] - unit[colour], unit[colour] - unit[net.joker])
        ]
        gains = [
            np.append(each.gets - each.pays, -each.any - each.same) for each in net.transitions
        ]
        self._limits = [[*row.tolist(), 0] for row in orders] + [[*g.tolist(), 1] for g in gains]
        last = [each for each in net.transitions if each.gets[net.domino] > each.pays[net.domino]]
        self._goals = np.array([self._before(each) for each in last]).reshape(-1, columns)
        # Each price list, with the most that one exchange can gain by it.
        self._known: dict[tuple[int, ...], int] = {(0,) * columns: 1}
        self._tabulate()
        self.learn(net.start[0])

    def estimates(self, rows: Rows) -> NDArray[np.float64]:
        """For positions that are not won yet. Infinity is a dead end."""
        wealth = rows.astype(np.float64) @ self._prices[:, :-1].T
        fewest = np.full(len(rows), np.inf)
        for goal in self._wealth_needed:
            fewest = np.minimum(fewest, ((goal - wealth) / self._rates).max(axis=1))
        return np.where(fewest > _ENDLESS, np.inf, fewest + 1)

    def at_least(self, rows: Rows) -> float:
        return float(np.ceil(self.estimates(rows)[0]))

    def learn(self, row: Rows) -> bool:
        """Add the best prices for this position. True if they were new."""
        known = len(self._known)
        for goal in slow_work.paced(self._goals if known < _MOST_PRICE_LISTS else ()):
            prices, rate = _maximise((goal - np.append(row, 0)).tolist(), self._limits)
            if max(prices) <= _DEAREST:
                self._known.setdefault(prices, rate)
        if len(self._known) > known:
            self._tabulate()
        return len(self._known) > known

    def _before(self, last: Transition) -> Rows:
        goal = np.append(last.pays, last.any + last.same)
        goal[self._net.domino] += max(0, self._net.players - last.gets[self._net.domino])
        return goal

    def _tabulate(self) -> None:
        self._prices = np.array(list(self._known), np.float64)
        self._rates = np.array([rate or _NO_GAIN for rate in self._known.values()])
        self._wealth_needed = self._goals @ self._prices.T


def _maximise(
    objective: Sequence[int], limits: Sequence[Sequence[int]]
) -> tuple[tuple[int, ...], int]:
    """The simplex method, for x ≥ 0 within limits that each end in a bound of 0 or more.

    Returns the best x as numerators and their denominator. If there is no best, it returns a
    direction in which the objective grows for ever, and 0. Bland's rule keeps it from cycling.
    """
    size, scale = len(objective), 1
    rows = [*map(list, limits), [*(-each for each in objective), 0]]
    outside, inside = list(range(size)), list(range(size, size + len(limits)))
    while entering := [column for column in range(size) if rows[-1][column] < 0]:
        column = min(entering, key=outside.__getitem__)
        leaving = None
        for index in sorted(range(len(limits)), key=inside.__getitem__):
            if (rate := rows[index][column]) > 0 and (
                leaving is None
                or rows[index][-1] * rows[leaving][column] < rows[leaving][-1] * rate
            ):
                leaving = index
        if leaving is None:
            direction = {name: -row[column] for name, row in zip(inside, rows, strict=False)}
            return _in_lowest_terms({**direction, outside[column]: scale}, size, 0)
        pivot = rows[leaving]
        for index, row in enumerate(rows):
            if index != leaving:
                rows[index] = [
                    (own * pivot[column] - row[column] * theirs) // scale
                    for own, theirs in zip(row, pivot, strict=True)
                ]
                rows[index][column] = -row[column]
        scale, pivot[column] = pivot[column], scale
        inside[leaving], outside[column] = outside[column], inside[leaving]
    values = {name: row[-1] for name, row in zip(inside, rows, strict=False)}
    return _in_lowest_terms(values, size, scale)


def _in_lowest_terms(values: dict[int, int], size: int, scale: int) -> tuple[tuple[int, ...], int]:
    numerators = [values.get(name, 0) for name in range(size)]
    common = math.gcd(scale, *numerators)
    return tuple(each // common for each in numerators), scale // common
