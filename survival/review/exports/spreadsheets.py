"""Tables as CSV and as XLSX. Whatever people typed stays text."""

import csv
import io
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from xlsxwriter import Workbook

from survival.review import archive
from survival.review.exports.sheets import Cell, Sheet

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}

# A spreadsheet that expects the other separator starts a new cell after it, quoted or not.
_FORMULA = {
    separator: re.compile(rf"(^|{other})(?=\s*[=+\-@＝＋－＠])")
    for separator, other in (("comma", ";"), ("semicolon", ","), ("tab", "[,;]"))
}
_WIDEST_COLUMN = 60
_ROWS_MEASURED = 500


def as_csv(table: Sheet, separator: str = "comma") -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[separator])
    writer.writerow(table.columns)
    writer.writerows([_as_text(cell, separator) for cell in row] for row in table.rows)
    # Without the byte-order mark, Excel reads accents in the computer's own code page.
    # UTF-16 it splits at tabs, whatever the region's own separator.
    return text.getvalue().encode("utf-16" if separator == "tab" else "utf-8-sig")


def as_xlsx(tables: Mapping[str, Sheet]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        heading = book.add_format({"bold": True})
        time = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss.000"})
        for name, table in tables.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, table.columns, heading)
            for row, cells in enumerate(table.rows, 1):
                for column, cell in enumerate(cells):
                    _write(sheet, row, column, cell, time)
            _lay_out(sheet, table)
    return file.getvalue()


def _as_text(cell: Cell, separator: str) -> Cell:
    if isinstance(cell, float):
        # Four places, because three would be read as a group of thousands in some countries.
        return f"{cell:.4f}".replace(".", "," if separator == "semicolon" else ".")
    if isinstance(cell, datetime):
        return archive.timestamp(cell)
    return _FORMULA[separator].sub(r"\1'", cell) if isinstance(cell, str) else cell


def _write(sheet: Any, row: int, column: int, cell: Cell, time: object) -> None:
    if isinstance(cell, datetime):
        sheet.write_datetime(row, column, cell, time)
    elif isinstance(cell, int | float):
        sheet.write_number(row, column, cell)
    elif cell and cell.startswith("<r>"):
        # XlsxWriter takes such a string for its own markup. In fragments it is escaped.
        sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:])
    elif cell:
        sheet.write_string(row, column, cell)


def _lay_out(sheet: Any, table: Sheet) -> None:
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    for column, cells in enumerate(zip(table.columns, *table.rows[:_ROWS_MEASURED], strict=True)):
        longest = max(len(str(cell or "")) for cell in cells)
        sheet.set_column(column, column, min(_WIDEST_COLUMN, longest + 4))
