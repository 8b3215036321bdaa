"""A file is made and sent in parts, so that no export is ever in memory whole."""

from collections.abc import Iterable, Iterator
from typing import AnyStr

from survival.engine import slow_work

PART_LENGTH = 64 * 1024


def gathered(pieces: Iterable[AnyStr]) -> Iterator[AnyStr]:
    """Short pieces, such as lines, joined into parts that are worth sending."""
    waiting, length = list[AnyStr](), 0
    for piece in slow_work.paced(pieces):
        waiting.append(piece)
        if (length := length + len(piece)) >= PART_LENGTH:
            yield piece[:0].join(waiting)
            waiting, length = [], 0
    if waiting:
        yield waiting[0][:0].join(waiting)
