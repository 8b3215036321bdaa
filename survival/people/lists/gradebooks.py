"""Canvas's and Moodle's exports, whose identifying columns go back to them with the marks."""

from collections.abc import Sequence

import regex
from msgspec import Struct

from survival.people.lists import headings
from survival.people.lists.cells import value
from survival.people.lists.headings import Role, key
from survival.people.lists.listed import Listed
from survival.people.lists.sheet import Row

_CANVAS = {
    *map(key, ("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section"))
}
_INSTITUTION = {*map(key, ("Institution", "Institución", "Instituição", "المؤسسة", "机构"))}
_MOODLE = {*map(key, ("ID number", "Email address")), *_INSTITUTION}
_ASSIGNMENT = regex.compile(r"\([0-9]+\)\s*$")


class Gradebook(Struct, frozen=True):
    # The headings of its identifying columns, by column. An ordinary list has none.
    columns: dict[int, str] = {}
    is_canvas: bool = False
    # The number of the first row that has more than a name.
    first_student: int = 0

    def cells_of(self, row: Row) -> dict[str, str]:
        return {heading: row.cell(column) for column, heading in self.columns.items()}

    def without_assignments(self, header: Row) -> Row:
        """Or the marks for one that is called "Table (101)" would seat the class."""
        kept = ("" if self.is_canvas and _ASSIGNMENT.search(c) else c for c in header.cells)
        return Row(header.number, [*kept])

    def is_nobody(self, row: Row) -> bool:
        """Canvas adds rows above its students, in the course's language, and one for tests."""
        if not self.is_canvas:
            return False
        own = {key(heading): cell.strip() for heading, cell in self.cells_of(row).items()}
        name = key(own.get("student", ""))
        is_test = name in ("studenttest", "teststudent") and not own.get("sisuserid")
        return row.number < self.first_student or name == "pointspossible" or is_test


def recognise(header: Row, body: Sequence[Row]) -> Gradebook:
    keys = [key(cell) for cell in header.cells]
    if "id" in keys and ({"student", "section"} <= {*keys} or "sisloginid" in keys):
        own = [column for column, each in enumerate(keys) if each in _CANVAS]
        others = [column for column in own if keys[column] not in ("student", "lastname")]
        first = next((r.number for r in body if any(r.cell(c).strip() for c in others)), 0)
        return Gradebook(_named(header, own), is_canvas=True, first_student=first)
    roles = [headings.role_of(cell) for cell in header.cells]
    # French and Spanish call one half of a name by the word for the whole.
    if len(headings.NAMING & {*roles[:2]}) == 2 and _MOODLE & {*keys}:
        own = [c for c, role in enumerate(roles) if role is not Role.NONE or keys[c] in _MOODLE]
        return Gradebook(_named(header, [c for c in own if roles[c] is not Role.TABLE]))
    return Gradebook()


def corrected_cells(before: Listed, now: Listed) -> dict[str, str]:
    """Those that `before` came with, but with the ID and the address that `now` has."""
    cells = dict(before.gradebook)
    for role, old, new in ((Role.ID, before.id, now.id), (Role.EMAIL, before.email, now.email)):
        held = [heading for heading, cell in cells.items() if value(cell) == old]
        # Canvas has an address only as a login, whose heading has no role.
        own = [heading for heading in held if old or headings.role_of(heading) is role]
        if own and new and new != old:
            cells[own[0]] = new
    return cells


def _named(header: Row, columns: Sequence[int]) -> dict[int, str]:
    return {column: header.cells[column].strip() for column in columns}
