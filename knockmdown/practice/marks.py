"""The rule by which a board earns a mark. The teacher's page states it in words."""

from knockmdown.solver.advice import percent_above
from survival.engine import figures

FULL = 100
# So a board that needs half as many rolls again as the best earns nothing.
LOST_FOR_EACH_PERCENT = 2


def earned(rolls: float, fewest_rolls: float) -> int:
    lost = LOST_FOR_EACH_PERCENT * percent_above(rolls, fewest_rolls)
    return figures.rounded(max(0.0, FULL - lost))
