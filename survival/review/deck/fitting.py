"""How much text a box holds.

PowerPoint shrinks text only once someone edits it, so a deck must fit as it is written. The
reader's fonts are not here to be measured, and so every width is a generous estimate of Arial's.
"""

import unicodedata
from collections import deque
from collections.abc import Sequence
from functools import lru_cache

import regex
from msgspec.structs import replace

from survival.engine import slow_work
from survival.review.deck.layouts import INDENT, Box
from survival.review.deck.paragraphs import SPACE, Paragraph, Run

_EMS = {
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789?", 0.56),
    **dict.fromkeys("ijl.,:;!'’‘ \xa0I/", 0.28),
    **dict.fromkeys('frt()-“”"', 0.35),
    **dict.fromkeys("wABCDEFGHJKLNOPQRSTUVXYZ", 0.76),
    **dict.fromkeys("mM%", 0.89),
}
_BOLD, _SERIF = 1.09, 1.08
# A line may end after a space or a Chinese character.
_WORD = regex.compile(r"[^ \n\p{Han}]+ *|\p{Han}\p{P}* *|[ \n]")
# Arabic, Chinese and emoji come from fonts whose lines are taller.
_TALL = regex.compile(r"[^\p{Latin}\p{Greek}\p{Cyrillic}\p{P}\p{N}\p{Z}\p{ASCII}]")


def fits(paragraphs: Sequence[Paragraph], box: Box, size: float) -> bool:
    return height(paragraphs, box, size) <= box.height


def height(paragraphs: Sequence[Paragraph], box: Box, size: float) -> float:
    return sum(
        each.space * size * (place > 0) + len(_lines(each, box, size)) * _pitch(each, box, size)
        for place, each in enumerate(paragraphs)
    )


def largest_size(paragraphs: Sequence[Paragraph], box: Box) -> int | None:
    """None if even the box's smallest type is too large."""
    sizes = range(box.size, box.smallest - 1, -1)
    return next((size for size in sizes if fits(paragraphs, box, size)), None)


def take(
    paragraphs: Sequence[Paragraph], box: Box, size: float
) -> tuple[list[Paragraph], list[Paragraph]]:
    """A boxful, and the rest. A paragraph is cut only if it would leave much of the box empty."""
    left = box.height
    for place, each in enumerate(slow_work.paced(paragraphs)):
        left -= each.space * size if place else 0
        starts, pitch = _lines(each, box, size), _pitch(each, box, size)
        room = max(int(left // pitch), 0 if place else 1)
        if len(starts) <= room:
            left -= len(starts) * pitch
        elif not place or left > box.height / 3:
            head, tail = _cut(each, starts[room])
            return [*paragraphs[:place], head], [tail, *paragraphs[place + 1 :]]
        else:
            end = place - (place > 1 and paragraphs[place - 1].heading)
            return [*paragraphs[:end]], [*paragraphs[end:]]
    return [*paragraphs], []


def side_by_side(
    paragraphs: Sequence[Paragraph], boxes: Sequence[Box], size: float
) -> list[list[Paragraph]]:
    """The first that fit whole, in columns that are about equally full."""
    waiting = deque((each, height([each], boxes[0], size)) for each in slow_work.paced(paragraphs))
    gap, columns = SPACE * size, [list[Paragraph]() for _ in boxes]
    share = sum(tall + gap for _, tall in waiting) / len(boxes)
    for box, column in zip(boxes, columns, strict=True):
        used = 0.0
        while waiting and used < share - 1 and used + waiting[0][1] <= box.height:
            paragraph, tall = waiting.popleft()
            column.append(paragraph)
            used += tall + gap
    return columns


def ems(text: str) -> float:
    return sum(map(_em, text))


def _cut(paragraph: Paragraph, at: int) -> tuple[Paragraph, Paragraph]:
    before, after = list[Run](), list[Run]()
    for run in paragraph.runs:
        if head := run.text[: max(at, 0)]:
            before.append(replace(run, text=head))
        if tail := run.text[max(at, 0) :]:
            after.append(replace(run, text=tail))
        at -= len(run.text)
    rest = replace(paragraph, runs=tuple(after), bullet=False, number=None)
    return replace(paragraph, runs=tuple(before)), rest


def _lines(paragraph: Paragraph, box: Box, size: float) -> list[int]:
    """Where in its text each line starts."""
    bold = box.bold or any(run.bold for run in paragraph.runs)
    em = size * paragraph.scale * (_BOLD if bold else 1) * (_SERIF if box.serif else 1)
    width, used, starts = (box.width - paragraph.depth * INDENT) / em, 0.0, [0]
    for word in _WORD.finditer(paragraph.text):
        if word[0] == "\n":
            starts.append(word.end())
            used = 0
            continue
        if used and used + ems(word[0].rstrip()) > width:
            starts.append(word.start())
            used = 0
        for at, character in enumerate(word[0], word.start()):
            if used and character != " " and used + _em(character) > width:
                starts.append(at)
                used = 0
            used += _em(character)
    return starts


def _pitch(paragraph: Paragraph, box: Box, size: float) -> float:
    return size * paragraph.scale * (1.5 if _TALL.search(paragraph.text) else 1.22)


@lru_cache(maxsize=4096)
def _em(character: str) -> float:
    if known := _EMS.get(unicodedata.normalize("NFD", character)[0]):
        return known
    kind = unicodedata.category(character)
    if kind in ("Mn", "Cf"):
        return 0
    if kind == "So":
        return 1.4
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return 0.6
    return 0.7 if kind == "Ll" else 1.02
