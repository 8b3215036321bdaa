"""Marks, in the shapes that Canvas and Moodle import.

Nobody is guessed at. Moodle gives up the whole file for one stranger, and gives the mark in a row
with no identifier to the pupil in the row before. So whoever cannot be matched is left out.
"""

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from knockmdown.practice import marks
from knockmdown.practice.teachers.class_list import PupilRow
from survival.people.lists.listed import Listed
from survival.review.exports import spreadsheets

_CANVAS = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_MOODLE = ("First name", "Last name", "ID number", "Institution", "Department", "Email address")
_IDENTIFIERS = ("ID", "SIS User ID", "SIS Login ID", "ID number", "Email address")
_POINTS = "Points Possible"
_UNTITLED = "Knock 'm Down"
# Canvas takes a column with such a heading for one of its own totals.
_TOTAL = re.compile("(Current|Final|Override) (Score|Points|Grade)")
# Such as +4470 or -ab@school.org. With no bracket, bar or quote it can call nothing.
_INERT = re.compile(r"[+\-][\w.@+\-]*")


class Gradebook(NamedTuple):
    columns: Sequence[str]
    # The columns that identify everybody in the file.
    matched_by: Sequence[str]
    matched: Sequence[tuple[PupilRow, Mapping[str, str]]]
    beneath_the_heading: Sequence[object] = ()

    def as_csv(self, title: str) -> bytes:
        reserved = not title or title in self.columns or _TOTAL.search(title)
        writer = csv.writer(text := io.StringIO())
        writer.writerow([*self.columns, _UNTITLED if reserved else spreadsheets.defused(title)])
        writer.writerows([self.beneath_the_heading] if self.beneath_the_heading else [])
        for row, cells in self.matched:
            writer.writerow([*(_safe(name, cells[name]) for name in self.columns), row.mark])
        return text.getvalue().encode("utf-8-sig")


def for_canvas(rows: Sequence[PupilRow]) -> Gradebook:
    """It tries each identifier in turn. Only where nobody has one is the name relied on."""
    everyone = [(row, _canvas_cells(row.listed or Listed(row.name))) for row in rows]
    everyone = [(row, cells) for row, cells in everyone if _POINTS not in cells["Student"]]
    by = [name for name in _CANVAS[1:4] if any(_matches(name, cells) for _, cells in everyone)]
    by = by or ["Student"]
    matched = [(row, cells) for row, cells in everyone if any(_matches(name, cells) for name in by)]
    return Gradebook(_CANVAS, by, matched, [f"    {_POINTS}", "", "", "", "", marks.FULL])


def for_moodle(rows: Sequence[PupilRow]) -> Gradebook:
    """It goes by one column, which the teacher chooses. This takes the fuller one."""
    everyone = [(row, _moodle_cells(row.listed)) for row in rows if row.listed]
    having = {
        name: [(row, cells) for row, cells in everyone if _matches(name, cells)]
        for name in ("ID number", "Email address")
    }
    by = max(having, key=lambda name: len(having[name]))
    return Gradebook(_MOODLE, [by], having[by])


SHAPES: Mapping[str, Callable[[Sequence[PupilRow]], Gradebook]] = {
    "canvas": for_canvas,
    "moodle": for_moodle,
}


def _canvas_cells(person: Listed) -> dict[str, str]:
    # "ID" is Canvas's own number, so any other ID there could be somebody else's.
    plain = person.name, "", person.id, person.email, person.group
    return _from_canvas(person) or dict(zip(_CANVAS, plain, strict=True))


def _from_canvas(person: Listed) -> dict[str, str]:
    """Empty if their list came from elsewhere. Canvas may have left a column out of its export."""
    own = _as_they_came(person, _CANVAS)
    if not {"ID", "Section"} <= own.keys():
        return {}
    return dict.fromkeys(_CANVAS, "") | {"Student": person.name} | own


def _moodle_cells(person: Listed) -> dict[str, str]:
    first, _, last = person.name.rpartition(" ")
    id = _from_canvas(person).get("SIS User ID", person.id)
    plain = first, last, id, "", person.group, person.email
    return dict(zip(_MOODLE, plain, strict=True)) | _as_they_came(person, _MOODLE)


def _as_they_came(person: Listed, columns: Sequence[str]) -> dict[str, str]:
    headings = {name.casefold(): name for name in columns}
    if "last name" in headings:
        headings["surname"] = "Last name"
    cells = ((heading.strip().casefold(), cell) for heading, cell in person.gradebook.items())
    return {headings[heading]: cell for heading, cell in cells if heading in headings}


def _safe(column: str, cell: str) -> str:
    inert = column in _IDENTIFIERS and _INERT.fullmatch(cell)
    return cell if inert else spreadsheets.defused(cell)


def _matches(column: str, cells: Mapping[str, str]) -> bool:
    return bool(cells[column].strip()) and _safe(column, cells[column]) == cells[column]
