"""Reading a list's tables: "3" and "Table 3" are numbers, and anything else is a name."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import regex

from survival.engine import figures, limits
from survival.engine.wording import Refusal
from survival.people.guests.numbering import by_likeness, distinct
from survival.rooms.seats.names import fitted

_AROUND_A_NUMBER = regex.compile(
    r"table|tbl|tisch|mesa|tavolo|tafel|الطاولة|طاولة|رقم|[第号桌]|n[ro°º]\b|[#.:\s]",
    regex.IGNORECASE,
)
_NUMBERS = regex.compile(r"(\p{Nd}+)")
# Numbers with wider gaps, such as 101 and 201, are a venue's names for its tables.
_MOST_SKIPPED = 30


class Tables(NamedTuple):
    # By the likeness of a cell.
    numbers: dict[str, int]
    # Of the tables that the room did not have.
    names: dict[int, str]


def read(cells: Iterable[str], named: Mapping[int, str], usual: Mapping[str, int]) -> Tables:
    """`named` is what the tables are called now, and `usual` where most with each cell sit."""
    wanted = distinct(cells)
    numbers = {key: n for key, cell in wanted.items() if (n := _number(cell))}
    if max(numbers.values(), default=0) > len(set(numbers.values())) + _MOST_SKIPPED:
        numbers = {}
    # A table that has been renamed since the last list is known by who sits at it.
    existing = {**usual, **by_likeness(named)}
    numbers |= {key: existing[key] for key in wanted if key in existing and key not in numbers}
    new = sorted(wanted.keys() - numbers.keys(), key=_naturally)
    free = sorted(set(range(1, limits.TABLES + 1)) - set(numbers.values()))
    if len(new) > len(free):
        raise Refusal("A room can have up to {limit} tables.", limit=limits.TABLES)
    added = dict(zip(new, free, strict=False))
    return Tables(numbers | added, {n: fitted(wanted[key]) for key, n in added.items()})


def _number(cell: str) -> int | None:
    number = figures.whole_in(_AROUND_A_NUMBER.sub(" ", cell))
    return number if number and number <= limits.TABLES else None


def _naturally(name: str) -> list[str]:
    """So that "Team 2" comes before "Team 10"."""
    parts = _NUMBERS.split(figures.plain_digits(name))
    return [part.zfill(20) if at % 2 else part for at, part in enumerate(parts)]
