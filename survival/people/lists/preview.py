"""What a facilitator sees of a list before anything is stored."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.typed_text import tidy
from survival.engine.wording import Translator
from survival.people.lists.columns import TOP_ROWS
from survival.people.lists.gradebooks import corrected_cells
from survival.people.lists.headings import Role
from survival.people.lists.listed import Listed, matches
from survival.people.lists.reading import Reading
from survival.people.lists.sheet import Row

_GLIMPSE = 60


class Details(Struct):
    name: str
    id: str
    email: str
    group: str
    table: str


class PersonRead(Struct):
    row: int
    details: Details
    # These two are for a correction.
    change: Literal["new", "changed"] | None = None
    before: Details | None = None


class Glimpse(Struct):
    row: int
    text: str
    problem: str | None = None


class Column(Struct):
    heading: str
    examples: list[str]
    role: Role


class Preview(Struct, kw_only=True):
    sheets: Sequence[str]
    sheet: int
    header: int
    top_rows: list[Glimpse]
    columns: list[Column]
    people: list[PersonRead]
    groups: int
    problems: list[Glimpse]
    passed_over: list[Glimpse]
    obstacle: str | None
    # These two are for a correction.
    gone: list[Details]
    version: int | None


def preview(
    reading: Reading, known: Sequence[Listed], version: int | None, translate: Translator
) -> Preview:
    rows, header = reading.sheet.rows, reading.layout.header
    body = [row for row in rows if row.number in reading.people or row.number in reading.problems]
    examples = (body or [row for row in rows if row.number > header.number])[:TOP_ROWS]
    found = matches(known, list(reading.people.values()))
    kept = set(found.values())

    def person(place: int, row: int) -> PersonRead:
        now = _details(reading.people[row])
        if place not in found:
            return PersonRead(row, now, "new" if version else None)
        before = _details(known[found[place]])
        return PersonRead(row, now) if before == now else PersonRead(row, now, "changed", before)

    def column(number: int, role: Role) -> Column:
        texts = (_short(row.cell(number)) for row in examples)
        return Column(_short(header.cell(number)), [*filter(None, texts)][:2], role)

    return Preview(
        sheets=reading.sheet.names,
        sheet=reading.sheet.index,
        header=header.number,
        top_rows=[_glimpse(row) for row in rows[:TOP_ROWS]],
        columns=[column(*each) for each in enumerate(reading.layout.roles)],
        people=[person(*each) for each in enumerate(reading.people)],
        groups=len({each.group for each in reading.people.values()} - {""}),
        problems=[
            replace(_glimpse(row), problem=reading.problems[row.number].render(translate))
            for row in body
            if row.number in reading.problems
        ],
        passed_over=[_glimpse(row) for row in reading.passed_over],
        obstacle=reading.obstacle.render(translate) if reading.obstacle else None,
        gone=[_details(each) for place, each in enumerate(known) if place not in kept],
        version=version,
    )


def corrected(known: Sequence[Listed], read: Sequence[Listed]) -> list[Listed]:
    """A correction that is typed by hand keeps the cells by which a gradebook knows someone."""
    people = list(read)
    for place, earlier in matches(known, read).items():
        now, before = read[place], known[earlier]
        if not now.gradebook:
            people[place] = replace(now, gradebook=corrected_cells(before, now))
    return people


def as_text(people: Sequence[Listed]) -> str:
    """For correcting by hand. Commas can be typed in a browser, and tabs cannot."""
    writer = csv.writer(text := StringIO(), lineterminator="\n")
    writer.writerow(["Name", "ID", "Email", "Group", "Table"])
    writer.writerows([each.name, each.id, each.email, each.group, each.table] for each in people)
    return text.getvalue()


def _details(person: Listed) -> Details:
    return Details(person.name, person.id, person.email, person.group, person.table)


def _glimpse(row: Row) -> Glimpse:
    return Glimpse(row.number, _short(" · ".join(row.filled[:8])))


def _short(text: str) -> str:
    text = tidy(text[: 4 * _GLIMPSE])
    return text if len(text) <= _GLIMPSE else f"{text[: _GLIMPSE - 1]}…"
