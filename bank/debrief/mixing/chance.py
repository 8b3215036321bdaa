"""What chance alone would give: the same trades, with the players' parts shuffled in each pool.

A pool is the people who could have been in each other's place: a table, or the whole room. Every
trade keeps its people, so busy traders, repeated trades and trades of three are all allowed for.
Averages are exact. Whether a figure is beyond chance is found by shuffling, with a fixed seed.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations_with_replacement
from math import perm, prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from survival.engine import slow_work

SHUFFLES = 999
# For the crossings, and again for all cells together. So chance alone marks anything at all in no
# more than one picture in twenty.
RARE = 0.025
_NUMBERS_AT_ONCE = 250_000

Cell: TypeAlias = tuple[int, int]
Trades: TypeAlias = Sequence[Sequence[int]]


class Figure(NamedTuple):
    trades: int
    expected: float
    # Zero if chance explains it. Otherwise how many standard deviations it lies above chance.
    beyond: float


class Measured(NamedTuple):
    # The trades whose people were not all of one part.
    crossings: Figure
    # For two rows, the trades with someone from each. For one row twice, those wholly within it.
    cells: dict[Cell, Figure]


def measure(
    trades: Trades, pool: Mapping[int, int], part: Mapping[int, int], row: Mapping[int, int]
) -> Measured:
    """Parts and rows are counted from 0, and each part lies within one row."""
    cells = list(combinations_with_replacement(range(max(row.values()) + 1), 2))
    if not trades:
        return Measured(Figure(0, 0, 0), dict.fromkeys(cells, Figure(0, 0, 0)))
    counts, everyone = _shuffled(trades, pool, part, row, cells), set(row.values())
    parts, rows = _Averages(trades, pool, part), _Averages(trades, pool, row)
    without = [rows.all_among(everyone - {each}) for each in sorted(everyone)]
    expected = [len(trades) - sum(parts.all_among({each}) for each in set(part.values()))]
    expected += [
        rows.all_among({a})
        if a == b
        else len(trades) - without[a] - without[b] + rows.all_among(everyone - {a, b})
        for a, b in cells
    ]
    crossings, *others = (
        Figure(int(count), max(0.0, average), float(beyond))
        for count, average, beyond in zip(counts[0], expected, _beyond(counts), strict=True)
    )
    return Measured(crossings, dict(zip(cells, others, strict=True)))


class _Averages:
    def __init__(self, trades: Trades, pool: Mapping[int, int], label: Mapping[int, int]) -> None:
        self._sizes = Counter(pool[seat] for seat in label)
        self._labelled = Counter((pool[seat], label[seat]) for seat in label)
        # Only how many of a trade's people come from each pool matters.
        self._shapes = Counter(frozenset(Counter(map(pool.__getitem__, t)).items()) for t in trades)

    def all_among(self, labels: Collection[int]) -> float:
        """On average, so many trades have only people with these labels."""
        slow_work.checkpoint()
        have = {pool: sum(self._labelled[pool, each] for each in labels) for pool in self._sizes}
        return sum(
            count * prod(perm(have[pool], k) / perm(self._sizes[pool], k) for pool, k in shape)
            for shape, count in self._shapes.items()
        )


def _shuffled(
    trades: Trades,
    pool: Mapping[int, int],
    part: Mapping[int, int],
    row: Mapping[int, int],
    cells: Sequence[Cell],
) -> NDArray[np.float64]:
    """The crossings and then each cell: first as played, and then for each shuffle."""
    seats = sorted(part, key=lambda seat: (pool[seat], seat))
    index = {seat: place for place, seat in enumerate(seats)}
    pools, parts, rows = (np.array([of[seat] for seat in seats]) for of in (pool, part, row))
    people = np.array([index[seat] for trade in trades for seat in trade])
    starts = np.cumsum([0, *map(len, trades[:-1])])
    # The rows in a trade are the bits of one number, which says in which cells the trade counts.
    kinds = np.arange(2 << rows.max())
    counts_in = np.array(
        [kinds == 1 << a if a == b else kinds >> a & kinds >> b & 1 for a, b in cells], float
    ).T

    def count(orders: NDArray[np.intp]) -> NDArray[np.float64]:
        own = parts[orders][:, people]
        crossed = np.minimum.reduceat(own, starts, 1) != np.maximum.reduceat(own, starts, 1)
        kind = np.bitwise_or.reduceat((1 << rows)[orders][:, people], starts, 1)
        kind += len(kinds) * np.arange(len(orders))[:, None]
        tally = np.bincount(kind.ravel(), minlength=len(orders) * len(kinds))
        return np.column_stack([crossed.sum(axis=1), tally.reshape(len(orders), -1) @ counts_in])

    rng, found = np.random.default_rng(0), [count(np.arange(len(seats))[None, :])]
    at_once = max(1, _NUMBERS_AT_ONCE // max(len(people), len(seats), len(kinds)))
    for done in slow_work.paced(range(0, SHUFFLES, at_once)):
        draws = rng.random((min(at_once, SHUFFLES - done), len(seats)))
        found.append(count(np.argsort(pools + draws / 2, axis=1)))
    return np.vstack(found)


def _beyond(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """A cell is held against the most extreme cell of each shuffle, because some cell always is."""
    # Without the root, a few trades where none were due would outweigh none where many were.
    roots = np.sqrt(counts + 3 / 8)
    deviations = (roots - roots.mean(axis=0)) / np.maximum(roots.std(axis=0), 1e-6)
    extremes = np.abs(deviations[:, 1:]).max(axis=1, keepdims=True)
    as_far = (extremes >= np.abs(deviations[0]) - 1e-9).mean(axis=0)
    crossings = counts[:, 0]
    as_far[0] = 2 * min((crossings <= crossings[0]).mean(), (crossings >= crossings[0]).mean())
    return np.where(as_far <= RARE, deviations[0], 0)
