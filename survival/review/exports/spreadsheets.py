"""Sheets as CSV and as XLSX. Whatever people typed stays text."""

import codecs
import csv
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from decimal import Decimal
from itertools import chain

from survival.review import dates
from survival.review.exports import workbooks
from survival.review.exports.parts import gathered
from survival.review.exports.sheets import Cell, Sheet

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}

# A spreadsheet that expects the other separator starts a new cell after it, quoted or not.
_FORMULA = {
    separator: re.compile(rf"(^|{other})(?=\s*[=+\-@＝＋－＠])")
    for separator, other in (("comma", ";"), ("semicolon", ","), ("tab", "[,;]"))
}


class _Echo:
    """With this for a file, `writerow` returns its line."""

    def write(self, line: str) -> str:
        return line


def csv_parts(sheet: Sheet, separator: str = "comma") -> Iterator[bytes]:
    writer = csv.writer(_Echo(), delimiter=SEPARATORS[separator])
    rows = ([_as_text(cell, separator) for cell in row] for row in sheet.rows)
    lines = map(writer.writerow, chain([sheet.columns], rows))
    # Without the byte-order mark, Excel reads accents in the computer's own code page.
    # UTF-16 it splits at tabs, whatever the region's own separator.
    yield from codecs.iterencode(gathered(lines), "utf-16" if separator == "tab" else "utf-8-sig")


def as_csv(sheet: Sheet, separator: str = "comma") -> bytes:
    return b"".join(csv_parts(sheet, separator))


def as_xlsx(sheets: Mapping[str, Sheet]) -> bytes:
    return b"".join(workbooks.parts(sheets))


def defused(text: str, separator: str = "comma") -> str:
    """With an apostrophe wherever a spreadsheet would start a formula."""
    return _FORMULA[separator].sub(r"\1'", text)


def _as_text(cell: Cell, separator: str) -> Cell:
    if isinstance(cell, float):
        # All the digits that a spreadsheet keeps, and never an exponent.
        whole, _, decimals = f"{Decimal(f'{cell:.15g}'):f}".partition(".")
        # At least four places, because three would be read as a group of thousands in places.
        return f"{whole}{',' if separator == 'semicolon' else '.'}{decimals:0<4}"
    if isinstance(cell, datetime):
        return dates.timestamp(cell)
    return defused(cell, separator) if isinstance(cell, str) else cell
