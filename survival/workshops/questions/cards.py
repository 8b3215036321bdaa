"""How many written answers the wall shows at once: as many as fit without shrinking anything."""

import unicodedata
from collections.abc import Iterable, Sequence
from math import ceil

from survival.workshops.questions.question import Answer

CARDS_A_PAGE = 12
# The layout of static/workshops/questions/results.css. Over six cards are smaller, four abreast.
_ROOMY = 6
_LETTERS_A_LINE = {1: 86, 2: 40, 3: 25, 4: 28}
_LINES, _CROWDED_LINES = 14, 21


def pages_of(answers: Iterable[Answer]) -> list[list[Answer]]:
    pages: list[list[Answer]] = [[]]
    heights: list[dict[int, int]] = []
    for answer in answers:
        heights.append(_heights(answer))
        if pages[-1] and not _fit(heights):
            pages.append([])
            del heights[:-1]
        pages[-1].append(answer)
    return pages


def _fit(heights: Sequence[dict[int, int]]) -> bool:
    count = len(heights)
    abreast, room = (min(count, 3), _LINES) if count <= _ROOMY else (4, _CROWDED_LINES)
    own = [height[abreast] for height in heights]
    rows = (max(own[first : first + abreast]) for first in range(0, count, abreast))
    return count <= CARDS_A_PAGE and sum(rows) <= room


def _heights(answer: Answer) -> dict[int, int]:
    """A card's lines, with its margins and its name, by how many cards stand abreast."""
    widths = [_width(line) or 1 for line in answer.text.split("\n")]
    frame = 2 if answer.seat else 1
    return {
        abreast: frame + sum(ceil(width / letters) for width in widths)
        for abreast, letters in _LETTERS_A_LINE.items()
    }


def _width(line: str) -> int:
    """A Chinese character or an emoji is as wide as two letters."""
    if line.isascii():
        return len(line)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in line)
