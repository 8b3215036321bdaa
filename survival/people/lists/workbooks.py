"""Rows from an XLSX workbook."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from survival.engine import slow_work
from survival.engine.wording import Refusal
from survival.people.lists import columns, leading_zeros, unpacking
from survival.people.lists.headings import NAMING
from survival.people.lists.sheet import COLUMNS, Row, Sheet, filled_rows

# A list is looked for on this many. A later one can be chosen.
_SHEETS_TRIED = 10
# What zipfile, the XML parsers and calamine raise for a file that is damaged or locked.
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, RuntimeError, OSError),
    *(ExpatError, SyntaxError, LookupError, ValueError, OverflowError, CalamineError),
)


def sheet(file: bytes, which: int | str | None) -> Sheet:
    """By default the first with a heading for names, or else the first that is not empty."""
    try:
        parts = unpacking.measured_parts(file)
        with CalamineWorkbook.from_filelike(unpacking.repacked(parts)) as workbook:
            names = [
                each.name
                for each in workbook.sheets_metadata
                if (each.typ, each.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            ]
            index = _likeliest(workbook, names) if which is None else _chosen(which, names)
            return Sheet(filled_rows(_rows(workbook, names[index], parts)), names, index)
    except Refusal:
        raise
    except _DAMAGE:
        raise not_a_workbook() from None


def not_a_workbook() -> Refusal:
    return Refusal(
        "This file is damaged, has a password, or is of another kind. Save it as XLSX or CSV, and"
        " try again."
    )


def _chosen(which: int | str, names: Sequence[str]) -> int:
    for index, name in enumerate(names):
        if which in (index, name):
            return index
    raise Refusal("There is no such sheet. The workbook has {names}.", names=list(names))


def _likeliest(workbook: CalamineWorkbook, names: Sequence[str]) -> int:
    tried = slow_work.paced(names[:_SHEETS_TRIED] if len(names) > 1 else [])
    promise = [_promise(workbook, name) for name in tried] or [0]
    return promise.index(max(promise))


def _promise(workbook: CalamineWorkbook, name: str) -> int:
    top = workbook.get_sheet_by_name(name).to_python(nrows=columns.TOP_ROWS)
    rows = filled_rows((n, [*map(_text, values[:COLUMNS])]) for n, values in enumerate(top, 1))
    roles = columns.roles_in(columns.named_header(rows) or Row(0, ()))
    # A cover sheet may have a lone "Participants".
    return bool(rows) + (min(len(roles), 2) if NAMING & roles else 0)


def _rows(
    workbook: CalamineWorkbook, name: str, parts: Mapping[str, bytes]
) -> Iterator[tuple[int, Sequence[str]]]:
    worksheet = workbook.get_sheet_by_name(name)
    values = worksheet.to_python(skip_empty_area=False)
    # A department is often written once, in a cell that is merged down beside all of its people.
    for (top, column), (bottom, _) in worksheet.merged_cell_ranges or ():
        for below in range(top + 1, min(bottom + 1, len(values))):
            if (
                column >= len(values[top])
                or values[top][column] == ""
                or values[below][column] != ""
            ):
                break
            values[below][column] = values[top][column]
    widths = leading_zeros.widths(parts, name)
    for row, own in enumerate(values, 1):
        yield row, [_text(v, widths.get((row, c), 0)) for c, v in enumerate(own[:COLUMNS], 1)]


def _text(value: object, digits: int = 0) -> str:
    if isinstance(value, float) and value.is_integer():
        # A workbook keeps 15 digits, so a longer number is no longer the one that was typed.
        return str(int(value)).zfill(digits) if abs(value) < 1e15 else f"{value:.5E}"
    return str(value)
