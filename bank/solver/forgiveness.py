"""How often a group that cooperates, but takes any colour from the bank, still wins."""

from functools import lru_cache

import numpy as np

from bank.pieces import Chips
from bank.solver import RULE2_CHIPS, RULE2_DOMINOES
from survival.engine import slow_work

RUNS = 400
SEED = 2021
ANY_COLOUR = (1 / 3, 1 / 3, 1 / 3)

# A careless group gains half a domino for each use of Rule 2, and loses only by falling below
# three. From this many that is far too rare to show in `RUNS`, so big rooms need not play on.
OUT_OF_DANGER = 50


@lru_cache(maxsize=1024)
def forgiveness(chips: Chips, players: int) -> float:
    """The share of simulated games won. All the games advance together, one row each."""
    rng = np.random.default_rng(SEED)
    goal = min(players, OUT_OF_DANGER)
    pools = np.tile(sorted(chips), (RUNS, 1))
    dominoes = np.zeros(RUNS, dtype=np.int64)
    wins = 0
    while len(pools):
        slow_work.checkpoint()
        sets = pools.min(axis=1)
        won = dominoes + sets >= goal
        wins += int(won.sum())
        playing = ~won & ((sets > 0) | (dominoes >= RULE2_DOMINOES))
        pools, dominoes, sets = pools[playing], dominoes[playing], sets[playing]

        # Every full set goes through Rule 1 at once. A group with none uses Rule 2.
        returned = rng.multinomial(np.where(sets > 0, sets, RULE2_CHIPS), ANY_COLOUR)
        pools += returned - sets[:, np.newaxis]
        dominoes += np.where(sets > 0, sets, -RULE2_DOMINOES)
    return wins / RUNS
