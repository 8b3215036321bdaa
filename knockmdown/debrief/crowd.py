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


def band_of(percent_above: float) -> int:
    return bisect_left(BAND_TOPS, percent_above)


def bands(percents_above: Iterable[float]) -> list[Band]:
    counts = Counter(map(band_of, percents_above))
    edges = zip((None, *BAND_TOPS), (*BAND_TOPS, None), strict=True)
    return [Band(over, up_to, counts[band]) for band, (over, up_to) in enumerate(edges)]


def piles(boards: Collection[Board]) -> list[tuple[int, int, int]]:
    """A bin, a height, and how many boards have that pile. Tall piles are rounded."""
    step = -(-max(map(max, boards), default=1) // HEIGHTS)
    counts = Counter(pile for board in boards for pile in enumerate(board))
    rounded = Counter[tuple[int, int]]()
    for (bin, height), count in counts.items():
        rounded[bin, round(height / step) * step] += count
    return sorted((bin, height, count) for (bin, height), count in rounded.items())
