"""Guesses that are too uncertain for the command line, where no preview shows a wrong one."""

from collections.abc import Iterator, Sequence

import regex

from survival.engine.typed_text import tidy
from survival.people.lists import cells, columns, headings
from survival.people.lists.headings import Role
from survival.people.lists.reading import Choices, Reading
from survival.people.lists.sheet import Row

# In a longer list, groups would repeat, and so be told from first names.
_FEW_ROWS = 10
_MOST_TITLE_ROWS = 2
_TITLE = regex.compile(
    r"(?i)[:：]$|\b(list[ae]?|workshop|away ?day|off-?site|meeting|training|roster|staff)\b"
)


def doubts(reading: Reading, choices: Choices) -> Iterator[str]:
    """Each names its cause, and the options that settle it."""
    rows = [row for row in reading.sheet.rows if row.number in reading.people]
    if rows and choices.header is None:
        yield from _about_the_top(reading, rows)
    if rows and choices.roles is None and not reading.layout.has_headings:
        yield from _about_the_columns(reading, rows)


def _about_the_top(reading: Reading, rows: Sequence[Row]) -> Iterator[str]:
    header = reading.layout.header
    above = sum(row.number < header.number for row in reading.sheet.rows)
    if not header.number and _stands_out(reading, rows):
        yield (
            f"Row {rows[0].number} ({_quoted(rows[0])}) may be a title or a heading, or a person."
            f" Add --header {rows[0].number} to pass over it, or --header 0 to keep it."
        )
    elif above > _MOST_TITLE_ROWS and len(header.filled) == len(columns.roles_in(header)) == 1:
        yield (
            f"Row {header.number} ({_quoted(header)}) may be a heading, or the {above} rows above"
            f" it may be people. Add --header {header.number} to pass over them, or --header 0."
        )


def _stands_out(reading: Reading, rows: Sequence[Row]) -> bool:
    """Whether the first row has a mark of a title that most of the others lack."""

    def marks(row: Row) -> tuple[bool, ...]:
        person = reading.people[row.number]
        return (
            len(row.filled) == 1 and not person.email,
            bool(_TITLE.search(person.name)) or cells.has_digits(person.name),
            any(headings.role_of(word) is not Role.NONE for word in person.name.split()),
            bool(person.id) and not cells.has_digits(person.id),
        )

    first, *others = map(marks, rows[: columns.TOP_ROWS])
    return any(
        has and 2 * sum(each[which] for each in others) < len(others)
        for which, has in enumerate(first)
    )


def _about_the_columns(reading: Reading, rows: Sequence[Row]) -> Iterator[str]:
    roles = reading.layout.roles
    if reading.sheet.commas_are_in_names and len(rows) < _FEW_ROWS:
        yield (
            f"There are no headings, so {_quoted(rows[-1])} may be a last and a first name, or a"
            " name and a group. Add --columns name or --columns name,group."
        )
    elif Role.FIRST in roles and Role.LAST in roles:
        first = roles.index(Role.FIRST)
        second = Role.NONE if Role.GROUP in roles else Role.GROUP
        other = [*roles[:first], Role.NAME, second, *roles[first + 2 :]]
        yield (
            f"There are no headings, so columns {first + 1} and {first + 2} may be a first and a"
            f" last name, or a name and something else. Add --columns {','.join(roles)} or"
            f" --columns {','.join(other)}."
        )


def _quoted(row: Row) -> str:
    return f"“{tidy(', '.join(row.filled))[:60]}”"
