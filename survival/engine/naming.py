"""Who may be named on a shared screen.

Nobody in the lower half of a ranking is named. Nor is the whole of the upper half, because the
room would then know that everyone else is in the lower one.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping


def nameable(ranks: Mapping[int, float], most: int) -> list[int]:
    """The seats that may be named, best first. A lower rank is better, and equals share one."""
    ordered = sorted(ranks.values())

    def ahead_of_more_than_behind(seat: int) -> bool:
        better = bisect_left(ordered, ranks[seat])
        return better < len(ordered) - bisect_right(ordered, ranks[seat])

    best = sorted(ranks, key=lambda seat: (ranks[seat], seat))
    return list(filter(ahead_of_more_than_behind, best[: min(most, (len(best) - 1) // 2)]))
