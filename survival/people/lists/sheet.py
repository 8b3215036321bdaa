"""Rows of text, whatever they were read from."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from survival.engine import limits, slow_work
from survival.engine.wording import Refusal

# Beyond these a gradebook has only marks.
COLUMNS = 100
# For titles, headings and rows that are left out.
SPARE_ROWS = 500
# No cell that is used may be this long, so the rest of a longer one is never looked at.
CELL_LENGTH = 500


class Row(Struct, frozen=True):
    # As a spreadsheet shows it.
    number: int
    # Exactly as they came.
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


class Sheet(Struct, frozen=True):
    rows: Sequence[Row]
    # Of a workbook: the names of all its sheets, and which of them this is.
    names: Sequence[str] = ()
    index: int = 0
    # Of text: whether its commas were taken to be those of `Lopez, Ana`.
    commas_are_in_names: bool = False


def filled_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """It stops reading as soon as there are too many."""
    rows: list[Row] = []
    for number, cells in numbered:
        if number % 200 == 0:
            slow_work.checkpoint()
        if any(cells) and (row := Row(number, [c[:CELL_LENGTH] for c in cells[:COLUMNS]])).filled:
            rows.append(row)
            if len(rows) > limits.SEATS + SPARE_ROWS:
                raise too_many_people()
    return rows


def too_many_people() -> Refusal:
    return Refusal("A list can have up to {limit} people.", limit=limits.SEATS)
