"""All the boards of a room at once, in a size that does not grow with the room."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import Struct

from knockmdown.limits import Board

# Percentages above the optimum. The first band holds the optimal boards, and the last has no top.
BAND_TOPS = (0, 5, 10, 25, 50, 100)
HEIGHTS = 16


class Band(Struct):
    over: int | None
    up_to: int | None
    boards: int
    # The same two edges, in expected rolls.
    over_rolls: float | None
    up_to_rolls: float | None


def band_of(percent_above: float) -> int:
    return bisect_left(BAND_TOPS, percent_above)


def bands(percents_above: Iterable[float], fewest_rolls: float) -> list[Band]:
    def rolls(percent: int | None) -> float | None:
        return None if percent is None else fewest_rolls * (1 + percent / 100)

    counts = Counter(map(band_of, percents_above))
    edges = zip((None, *BAND_TOPS), (*BAND_TOPS, None), strict=True)
    return [
        Band(over, up_to, counts[band], rolls(over), rolls(up_to))
        for band, (over, up_to) in enumerate(edges)
    ]


def ceiling(boards: Collection[Board], optimum: Board) -> int:
    """The height that nine boards in ten stay within, so that one huge pile flattens nothing."""
    tallest = sorted(map(max, boards))
    return max([*optimum, *tallest[: -(-9 * len(tallest) // 10)]])


def piles(boards: Collection[Board], top: int) -> list[tuple[int, int, int]]:
    """A bin, a height, and how many boards have that pile.

    Tall piles are rounded, and all that rise above `top` count as one notch above it.
    """
    notch = -(-top // HEIGHTS)
    counts = Counter(pile for board in boards for pile in enumerate(board))
    rounded = Counter[tuple[int, int]]()
    for (bin, height), count in counts.items():
        rounded[bin, top + notch if height > top else min(top, round(height / notch) * notch)] += (
            count
        )
    return sorted((bin, height, count) for (bin, height), count in rounded.items())
