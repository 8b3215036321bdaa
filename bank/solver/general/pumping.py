"""Whether a game can be won at all, even if it can go on for ever: Karp and Miller's tree.

When a position covers one that led to it, the exchanges between the two can be repeated at will,
so whatever they gained is as good as endless.
"""

import heapq

import numpy as np

from bank.solver.general.positions import Net, Rows
from bank.solver.general.prices import Prices
from survival.engine import slow_work

_ENDLESS = 10**12
_MOST_POSITIONS = 20_000
# Of the time that is left. The rest is for finding a plan.
_SHARE_OF_TIME = 0.5


def can_win(net: Net, prices: Prices) -> bool | None:
    """None if it could not tell in time."""
    now = slow_work.clock()
    give_up = now + _SHARE_OF_TIME * (net.deadline - now)
    known = np.empty((_MOST_POSITIONS, net.start.shape[1]), np.int64)
    known[0], parents = net.start[0], [-1]
    # The richest first, because they cover the most.
    waiting = [(0, 0)]
    while waiting:
        _, index = heapq.heappop(waiting)
        line = [index]
        while parents[line[-1]] >= 0:
            line.append(parents[line[-1]])
        for row in net.successors(known[index : index + 1])[0]:
            slow_work.checkpoint()
            row = _pumped(net, row, known[line])
            if row[net.domino] >= net.players:
                return True
            if len(parents) == _MOST_POSITIONS or slow_work.clock() > give_up:
                return None
            alone = row[np.newaxis]
            if (
                prices.at_least(alone) < np.inf
                and not net.covers(known[: len(parents)], alone).any()
            ):
                known[len(parents)] = row
                heapq.heappush(waiting, (-int(row.sum() + row[net.joker :].sum()), len(parents)))
                parents.append(index)
    return False


def _pumped(net: Net, row: Rows, earlier: Rows) -> Rows:
    row = np.where(row > _ENDLESS // 2, _ENDLESS, row)
    gains = row - earlier[net.covers(row[np.newaxis], earlier)[0]]
    # Jokers that only make up for a colour are no gain.
    gains[:, net.joker] += np.minimum(gains[:, : net.joker], 0).sum(axis=1)
    row[(gains > 0).any(axis=0)] = _ENDLESS
    if row[net.joker] == _ENDLESS:
        row[: net.joker] = _ENDLESS
    return row
