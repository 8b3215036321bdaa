"""Which column holds what, and so who is in a row."""

from collections.abc import Sequence
from typing import Self

import regex
from msgspec import Struct

from survival.engine import limits
from survival.engine.wording import Refusal
from survival.people.lists import cells, columns, gradebooks
from survival.people.lists.headings import Role
from survival.people.lists.listed import Listed
from survival.people.lists.sheet import Row
from survival.people.names import as_spoken

_TOTAL = regex.compile(
    r"(?i)((grand |sub)?totals?|summe|gesamt|insgesamt|المجموع|الإجمالي|合计|总计)"
    r"[\s:：]*(\p{N}.*)?"
)
# A cell may wrap once. More than that is rows which two stray quotation marks have run together.
_SWALLOWED_ROWS = regex.compile(r"\n.*[\n,;\t]|[,;\t].*\n")
_ADDRESS_LENGTH = 254


class Layout(Struct, frozen=True):
    # Its number is 0 if there is none.
    header: Row
    roles: Sequence[Role]
    gradebook: gradebooks.Gradebook
    has_headings: bool
    # Whether names are written `Lopez, Ana`.
    last_comes_first: bool

    @classmethod
    def of(cls, header: Row, body: Sequence[Row], chosen: Sequence[Role] | None) -> Self:
        gradebook = gradebooks.recognise(header, body)
        roles = columns.guess(gradebook.without_assignments(header), body)
        if chosen is not None:
            roles = [*chosen, *[Role.NONE] * len(roles)][: len(roles)]
        named = [column for column, role in enumerate(roles) if role is Role.NAME]
        commas = sum("," in row.cell(column) for row in body for column in named)
        turned = gradebook.is_canvas or 2 * commas >= len(body)
        return cls(header, roles, gradebook, bool(columns.roles_in(header)), turned)

    def is_nobody(self, row: Row) -> bool:
        """Such as a total, a rule of dashes, or the headings again at the top of a second page."""
        first = row.filled[0]
        return (
            self.gradebook.is_nobody(row)
            or bool(_TOTAL.fullmatch(first))
            or (self.has_headings and row.filled == self.header.filled)
            or not any(char.isalnum() for _, cell in self._used(row) for char in cell)
        )

    def person(self, row: Row) -> Listed:
        """It refuses a row that cannot be read for sure."""
        if self.has_headings and any(map(str.strip, row.cells[len(self.header.cells) :])):
            raise Refusal("It has more cells than there are headings.")
        parts: dict[Role, list[str]] = {role: [] for role in Role}
        for role, cell in self._used(row):
            if _SWALLOWED_ROWS.search(cell.strip()):
                raise Refusal("A cell holds several lines. Look for a stray quotation mark.")
            if text := cells.value(cell):
                parts[role].append(text)
        own = {role: " ".join(texts) for role, texts in parts.items()}
        name, address = cells.name_and_address(cells.without_bullet(own[Role.NAME]))
        if self.last_comes_first or address:
            name = as_spoken(name)
        name = name or cells.whole_name(own[Role.FIRST], own[Role.LAST])
        address = cells.address(own[Role.EMAIL]) or address
        if self.gradebook.is_canvas and not cells.is_address(address):
            address = ""  # It is a login, which need not be one.
        group, table = own[Role.GROUP], own[Role.TABLE]
        person = Listed(name, own[Role.ID], address, group, table, self.gradebook.cells_of(row))
        check(person)
        return person

    def _used(self, row: Row) -> list[tuple[Role, str]]:
        pairs = zip(self.roles, row.cells, strict=False)
        return [(role, cell) for role, cell in pairs if role is not Role.NONE]


def check(person: Listed) -> None:
    if not cells.has_letters(person.name):
        raise Refusal("It has no name.")
    # Everyone in a room sees these three, and nobody may see an address.
    if any(cells.ADDRESS.search(text) for text in (person.name, person.group, person.table)):
        raise Refusal("It has an email address in place of a name, a group or a table.")
    own = (person.name, person.id, person.group, person.table)
    if max(map(len, own)) > limits.LISTED_LENGTH:
        raise Refusal("A cell has more than {limit} characters.", limit=limits.LISTED_LENGTH)
    if any("\ufffd" in text for text in own):
        raise Refusal("Some of its letters were lost when the file was saved.")
    if cells.is_rounded(person.id):
        raise Refusal("A spreadsheet has rounded its ID to {id}.", id=person.id)
    if person.email and not (
        cells.is_address(person.email) and len(person.email) <= _ADDRESS_LENGTH
    ):
        raise Refusal("“{text}” is not an email address.", text=person.email[:60])
