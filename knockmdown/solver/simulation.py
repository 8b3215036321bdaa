"""Boards racing on shared rolls: the rolls of one real game, or of many simulated ones."""

from collections.abc import Iterable

import numpy as np

from knockmdown.limits import (
    Allocation,
    Counts,
    Floats,
    Weights,
    chances_of,
    checked_board,
    checked_count,
)
from survival.engine import slow_work
from survival.engine.wording import Refusal

GAMES = 10_000
LONG_RUN = (10, 100, 10_000)
FINISHES_AT_ONCE = 100_000


def clearing_roll(allocation: Allocation, rolls: Iterable[int]) -> int | None:
    """The roll that takes the last token, counted from 1, or None if some are left."""
    piles = list(allocation)
    return clearing_rolls(np.array([checked_board(piles, len(piles))]), rolls)[0]


def clearing_rolls(boards: Counts, rolls: Iterable[int]) -> list[int | None]:
    bins = boards.shape[1]
    rolled = np.array(list(rolls))
    if rolled.size and (rolled.dtype.kind not in "iu" or not np.isin(rolled, range(bins)).all()):
        raise Refusal("Every roll must be a bin from 0 to {last}.", last=bins - 1)
    never = len(rolled) + 1
    taken_on = np.full((bins, boards.max() + 1), never)
    taken_on[:, 0] = 0
    for bin in range(bins):
        hits = np.flatnonzero(rolled == bin)[: boards.max()] + 1
        taken_on[bin, 1 : len(hits) + 1] = hits
    last_rolls = taken_on[np.arange(bins), boards].max(axis=1).tolist()
    return [None if roll == never else roll for roll in last_rolls]


def win_shares(
    allocations: Iterable[Allocation], weights: Weights, games: int = GAMES, seed: int = 0
) -> list[float]:
    """The share of simulated games that each board wins.

    Boards that clear first on the same roll split that game equally, so the shares add up to 1,
    and a board is worth less for every copy of it in the room.
    """
    chances = chances_of(weights)
    boards = np.array([checked_board(allocation, len(chances)) for allocation in allocations])
    if checked_count(games) == 0:
        raise Refusal("Simulate at least one game.")
    return simulate(boards, chances, games, seed) if len(boards) else []


def simulate(boards: Counts, chances: Floats, games: int, seed: int) -> list[float]:
    """Rolls come at random moments, so only the hits that take some token need to be drawn."""
    rng = np.random.default_rng(seed)
    distinct, which, copies = np.unique(boards, axis=0, return_inverse=True, return_counts=True)
    heights = [np.unique(piles, return_inverse=True) for piles in distinct.T]
    wins = np.zeros(len(distinct))
    at_once = max(1, FINISHES_AT_ONCE // len(distinct))
    for played in slow_work.paced(range(0, games, at_once)):
        batch = min(at_once, games - played)
        finish = np.zeros((len(distinct), batch))
        for chance, (piles, pile_of_board) in zip(chances, heights, strict=True):
            hits_between = np.diff(piles, prepend=0)[:, None]
            gone = rng.gamma(hits_between, 1 / chance, (len(piles), batch)).cumsum(axis=0)
            np.maximum(finish, gone.take(pile_of_board, axis=0), out=finish)
        first = finish == finish.min(axis=0)
        wins += (first / (first * copies[:, None]).sum(axis=0)).sum(axis=1)
    shares: list[float] = (wins[which.ravel()] / games).tolist()
    return shares


def one_game(allocation: Allocation, weights: Weights, most: int) -> list[int]:
    """Fresh rolls until the board is clear, or `most` of them."""
    chances = chances_of(weights)
    rolled: list[int] = np.random.default_rng().choice(len(chances), most, p=chances).tolist()
    return rolled[: clearing_roll(allocation, rolled)]


def game_lengths(allocation: Allocation, weights: Weights, games: int) -> list[int]:
    """Of fresh games, the shortest first. The rolls of an emptied bin are a Poisson count."""
    rng, chances = np.random.default_rng(), np.asarray(chances_of(weights))
    piles = np.array(checked_board(allocation, len(chances)))
    emptied = rng.gamma(piles, 1 / chances, (games, len(chances)))
    wasted = (emptied.max(axis=1, keepdims=True) - emptied) @ chances
    return sorted((piles.sum() + rng.poisson(wasted)).tolist())


def long_run(weights: Weights, seed: int) -> list[tuple[int, list[int]]]:
    """How often each bin has come up after 10, 100 and 10,000 rolls of one simulated series."""
    chances = chances_of(weights)
    rolled = np.random.default_rng(seed).choice(len(chances), LONG_RUN[-1], p=chances)
    return [(n, np.bincount(rolled[:n], minlength=len(chances)).tolist()) for n in LONG_RUN]
