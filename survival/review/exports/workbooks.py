"""Sheets as XLSX, a few rows at a time. Whatever people typed stays text.

XlsxWriter keeps every cell either in memory or in named temporary files, which erasure would miss.
So it makes a workbook that has only the headings, and the rows go into that as it is sent.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from io import BytesIO
from itertools import chain, islice
from xml.sax.saxutils import escape
from zipfile import ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from survival.review.exports import zips
from survival.review.exports.parts import gathered
from survival.review.exports.sheets import Cell, Sheet

_WIDEST_COLUMN = 60
_ROWS_MEASURED = 500
_MOST_IN_A_CELL = 32_767
_DAY_ZERO = datetime(1899, 12, 30)
# The empty workbook has one time under each heading row, which shows where rows go and in what
# style a time is written.
_PLACE = re.compile(r'<row r="2".*? s="(\d+)".*?</row>')
_SIZE = re.compile(r"<dimension [^>]*>")
# What XML cannot hold or would change, and text that would be taken for Excel's escape of that.
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

Row = Sequence[Cell]


def parts(sheets: Mapping[str, Sheet]) -> Iterator[bytes]:
    empty, rows = BytesIO(), dict[str, Iterable[Row]]()
    with Workbook(empty, {"in_memory": True}) as book:
        for number, (name, sheet) in enumerate(sheets.items(), 1):
            first = list(islice(rest := iter(sheet.rows), _ROWS_MEASURED))
            _lay_out(book, name, sheet.columns, first)
            rows[f"xl/worksheets/sheet{number}.xml"] = chain(first, rest)
    with ZipFile(empty) as outline:

        def content(name: str) -> Iterator[bytes]:
            xml = outline.read(name).decode()
            return map(str.encode, gathered(_filled(xml, rows[name]) if name in rows else [xml]))

        yield from zips.parts((name, content(name)) for name in outline.namelist())


def _lay_out(book: Workbook, name: str, columns: Sequence[str], first: Sequence[Row]) -> None:
    sheet = book.add_worksheet(name)
    sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
    sheet.write_number(1, 0, 0, book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss.000"}))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, 0, len(columns) - 1)
    for column, cells in enumerate(zip(columns, *first, strict=True)):
        longest = max(len(str(cell or "")) for cell in cells)
        sheet.set_column(column, column, min(_WIDEST_COLUMN, longest + 4))


def _filled(xml: str, rows: Iterable[Row]) -> Iterator[str]:
    before, time_style, after = _PLACE.split(_SIZE.sub("", xml))
    yield before
    for number, row in enumerate(rows, 2):
        cells = (
            _cell(f"{xl_col_to_name(column)}{number}", cell, time_style)
            for column, cell in enumerate(row)
            if cell is not None and cell != ""
        )
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield after


def _cell(place: str, cell: float | str | datetime, time_style: str) -> str:
    if isinstance(cell, str):
        text = _TO_ESCAPE.sub(lambda odd: f"_x{ord(odd[0]):04X}_", escape(cell[:_MOST_IN_A_CELL]))
        return f'<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
    if isinstance(cell, datetime):
        days = (cell.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)
        return f'<c r="{place}" s="{time_style}"><v>{days}</v></c>'
    return f'<c r="{place}"><v>{cell:.16G}</v></c>'
