"""Breadth first, keeping the most promising positions of each layer."""

import math
from typing import NamedTuple

import numpy as np

from bank.pieces import Pieces
from bank.solver.general.positions import Net, OutOfBudget, Rows, distinct
from bank.solver.general.prices import Prices

# A position is dropped if one of so many of the best in its layer can imitate it.
_IMITATORS = 128
_MOST_REMEMBERED = 500_000
_LONGEST_WITHOUT_LEARNING = 32


class Payment(NamedTuple):
    """For one exchange. Its jokers may stand for chips whose colour is yet to be chosen."""

    rule: int
    pays: Pieces


class Found(NamedTuple):
    payments: list[Payment] | None
    # No play that the search left out is shorter than this. Infinity if it left none out.
    left_out: float
    too_narrow: bool


class _Layer(NamedTuple):
    rows: Rows
    parents: Rows
    transitions: Rows


def search(net: Net, prices: Prices, width: int, longest: float) -> Found:
    layers: list[_Layer] = []
    rows, seen = net.start, {net.start[0].tobytes()}
    left_out, too_narrow = math.inf, False
    learn_at = pause = 1
    while len(rows):
        layer, depth = _Layer(*net.successors(rows)), len(layers) + 1
        if len(won := (layer.rows[:, net.domino] >= net.players).nonzero()[0]):
            return Found(_way_back(net, [*layers, layer], won[0]), left_out, too_narrow)
        order = distinct(layer.rows)
        order = order[[row.tobytes() not in seen for row in layer.rows[order]]]
        estimates = prices.estimates(layer.rows[order])
        # A position looks best when the prices that would show its faults are not known yet.
        if depth >= learn_at and len(order):
            learnt = prices.learn(layer.rows[order[estimates.argmin()]])
            pause = 1 if learnt else min(2 * pause, _LONGEST_WITHOUT_LEARNING)
            learn_at = depth + pause
            estimates = prices.estimates(layer.rows[order]) if learnt else estimates
        best_first = np.lexsort((-layer.rows[order, net.joker :].sum(axis=1), estimates))
        order, lengths = order[best_first], depth + np.ceil(estimates[best_first])
        short_enough = int(np.searchsorted(lengths, longest, side="right"))
        kept = _unimitated(net, layer.rows[order[:short_enough]])
        too_narrow |= len(kept) > width
        dropped = [*kept[width : width + 1], *range(short_enough, len(order))[:1]]
        left_out = min([left_out, *lengths[dropped].tolist()])
        layers.append(_Layer(*(part[order[kept[:width]]] for part in layer)))
        rows = layers[-1].rows
        seen.update(row.tobytes() for row in rows)
        if len(seen) > _MOST_REMEMBERED:
            raise OutOfBudget
    return Found(None, left_out, too_narrow)


def _unimitated(net: Net, rows: Rows) -> Rows:
    """Their indexes. No two rows are equal, so no two can imitate each other."""
    kept = np.ones(len(rows), np.bool_)
    for first in range(0, len(rows), 4096):
        covering = net.covers(rows[:_IMITATORS], rows[first : first + 4096]).sum(axis=0)
        itself = np.arange(first, first + len(covering)) < _IMITATORS
        kept[first : first + 4096] = covering == itself
        net.check_budget()
    return kept.nonzero()[0]


def _way_back(net: Net, layers: list[_Layer], index: int) -> list[Payment]:
    payments = []
    for depth in reversed(range(len(layers))):
        layer = layers[depth]
        transition, after = net.transitions[layer.transitions[index]], layer.rows[index]
        index = layer.parents[index]
        before = (layers[depth - 1].rows if depth else net.start)[index]
        payments.append(Payment(transition.number, net.pieces(before + transition.gets - after)))
    return payments[::-1]
