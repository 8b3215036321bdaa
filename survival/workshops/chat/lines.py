"""Who typed something, where and when. The words themselves are beside the log."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from survival.engine.log import Millis

# A message in a chat, one that is also a point of the plan, or a note on an offer.
Form: TypeAlias = Literal["chat", "plan", "note"]

_IN_A_BLOCK = 128


class Line(Struct, frozen=True, gc=False):
    seq: int
    at: Millis
    seat: int
    # None in a room without tables.
    table: int | None
    form: Form


class Lines(Struct, frozen=True):
    """In order, and in blocks, so that adding one does not copy all the others."""

    full: tuple[tuple[Line, ...], ...] = ()
    rest: tuple[Line, ...] = ()

    def __len__(self) -> int:
        return len(self.full) * _IN_A_BLOCK + len(self.rest)

    def __getitem__(self, place: int) -> Line:
        block, within = divmod(place, _IN_A_BLOCK)
        return (self.full[block] if block < len(self.full) else self.rest)[within]

    def __iter__(self) -> Iterator[Line]:
        return (line for block in (*self.full, self.rest) for line in block)

    def plus(self, line: Line) -> "Lines":
        rest = (*self.rest, line)
        return Lines((*self.full, rest)) if len(rest) == _IN_A_BLOCK else Lines(self.full, rest)

    def count_before(self, seq: int) -> int:
        return bisect_left(self, seq, key=lambda line: line.seq)

    def find(self, seq: int) -> Line | None:
        place = self.count_before(seq)
        return self[place] if place < len(self) and self[place].seq == seq else None
