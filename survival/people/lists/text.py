"""Rows from text: a CSV file, or what was pasted from a sheet or an email."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import chain, islice

import charset_normalizer
import regex

from survival.engine.wording import Refusal
from survival.people.lists import cells, columns
from survival.people.lists.headings import Role
from survival.people.lists.sheet import CELL_LENGTH, Row, Sheet, filled_rows

# What Excel saves as plain "CSV" on a computer in that language. With every code page to choose
# from, a short list would often be misread.
_CODE_PAGES = {"ar": "cp1256", "zh-hans": "gb18030"}
_SEPARATORS = "\t;,|，、"
_NO_SEPARATOR = "\x1f"
_STATED_SEPARATOR = regex.compile(r'(?i)"?sep=([^"\r\n])"?[,;\t]*(?:\r\n?|\n)')
_SAMPLE_LENGTH = 50_000
_END = "\0"
# A comma parts two people only after an address, because Outlook writes `Lopez, Ana <…>`.
_RECIPIENT = regex.compile(r'(?=[^;,\s])(?:"[^"]{0,200}"|[^;@])*+(?:@[^;,]*+)?')
_FIELD = regex.compile(r"(?i)^\s*(to|cc|bcc|an|para|à)\s?:")


def decoded(file: bytes, language: str) -> str:
    try:
        # First, because names in several scripts look less like a language than their bytes can.
        text: str | None = file.decode()
    except UnicodeDecodeError:
        candidates = ["utf_16", _CODE_PAGES.get(language, "cp1252")]
        best = charset_normalizer.from_bytes(file, cp_isolation=candidates, threshold=1).best()
        text = None if best is None else str(best)
    if text is None or _END in text:
        raise Refusal("This file cannot be read. Save it as XLSX or as CSV UTF-8, and try again.")
    return text


def sheet(text: str, has_columns: bool = False) -> Sheet:
    """`has_columns` if the facilitator has said what several of them hold."""
    text = text.removeprefix("\ufeff").replace(_END, "")
    if stated := _STATED_SEPARATOR.match(text):
        # Excel does not show that line, so it has no row number.
        return Sheet(filled_rows(_records(text[stated.end() :], stated[1])))
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    if _is_from_an_email(sample):
        return Sheet(filled_rows(_recipients(text)))
    separator = _separator(sample)
    found = filled_rows(_records(text, separator))
    if has_columns:
        return Sheet(found)
    if separator == "," and ", " in sample and _are_last_and_first(found):
        return Sheet(filled_rows(_records(text, _NO_SEPARATOR)), commas_are_in_names=True)
    if len(found) == 1 and separator in ",;，、" and _is_a_line_of_names(found[0], separator):
        names = next(
            each for number, each in _records(text, separator) if number == found[0].number
        )
        return Sheet(filled_rows(enumerate(([name] for name in names), 1)))
    return Sheet(found)


def _records(text: str, separator: str) -> Iterator[tuple[int, Sequence[str]]]:
    lines, number = chain(StringIO(text, newline=None), [_END]), 0
    try:
        for record in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if record == [_END]:
                return
            if record and record[-1].endswith(_END):
                break
            number += 1
            yield number, record
    except csv.Error:
        pass
    raise Refusal(
        "Row {row} has a quotation mark that is never closed, or is far too long.", row=number + 1
    )


def _separator(sample: str) -> str:
    """The one that uncovers the most headings, or else the first that most rows have."""
    tried = {}
    for separator in (_NO_SEPARATOR, *_SEPARATORS):
        records = csv.reader(StringIO(sample, newline=None), delimiter=separator)
        filled = (record for record in records if any(map(str.strip, record)))
        tried[separator] = filled_rows(enumerate(islice(filled, 100), 1))

    def merit(separator: str) -> tuple[int, bool, bool]:
        found = tried[separator]
        header = columns.named_header(found)
        # Beneath a lone heading, a comma is part of a name.
        parted = [row for row in ([header] if header else found) if len(row.cells) > 1]
        usual = bool(parted) and (bool(header) or separator == "\t" or 2 * len(parted) > len(found))
        return len(columns.roles_in(header)) if header else 0, usual, separator == _NO_SEPARATOR

    return max(tried, key=merit)


def _are_last_and_first(found: Sequence[Row]) -> bool:
    """`Lopez, Ana` on each line, and not a name and its group."""
    if any(len(row.cells) > 2 for row in found) or columns.named_header(found):
        return False
    return columns.guess(Row(0, ()), found) == [Role.FIRST, Role.LAST]


def _is_a_line_of_names(row: Row, separator: str) -> bool:
    if columns.roles_in(row) or any("@" in cell or cells.has_digits(cell) for cell in row.cells):
        return False
    return separator in ";、" or len(row.filled) > 2


def _is_from_an_email(sample: str) -> bool:
    if "<" not in sample or "\t" in sample:
        return False
    entries = [entry.strip() for _, (entry,) in islice(_recipients(sample), 100)]
    if 2 * sum(cells.is_address(entry[:CELL_LENGTH]) for entry in entries) <= len(entries):
        return False
    return not columns.roles_in(Row(1, entries[0].split(",")))


def _recipients(text: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Several on one line are numbered as if each had a line."""
    number = 0
    for line in StringIO(text, newline=None):
        before = number
        for found in _RECIPIENT.finditer(_FIELD.sub("", line)):
            if entry := found[0].strip(", \n"):
                number += 1
                yield number, [entry]
        number = max(number, before + 1)
