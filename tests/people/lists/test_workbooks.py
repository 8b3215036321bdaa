from io import BytesIO

import pytest
from xlsxwriter import Workbook

from survival.engine.wording import Refusal
from survival.people.lists.listed import Listed
from survival.people.lists.reading import Choices, read
from tests.people.lists.files import edited, workbook

SHEET, TEXTS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


def with_shared_texts():
    """As Excel stores them."""
    with Workbook(file := BytesIO()) as book:
        book.add_worksheet().write_column("A1", ["Name", "Ana"])
    return file.getvalue()


def test_ids_and_merged_groups_are_read_as_the_sheet_shows_them():
    def prepare(book):
        book.active["C6"].number_format = "00000"
        book.active.merge_cells("D4:D5")
        book.active["XFD1048576"].number_format = "0.0"

    file = workbook(
        *([], [None, "Away day"], [None, "Name", "ID", "Group", "Table"]),
        *([None, "Ana", 1001.0, "Sales", 3], [None, "Ben", "007"], [None, "Cy", 42]),
        [None, "Di", 12345678901234567890],
        prepare=prepare,
    )
    assert read(file).people == {
        4: Listed("Ana", "1001", group="Sales", table="3"),
        5: Listed("Ben", "007", group="Sales"),
        6: Listed("Cy", "00042"),
    }
    assert "rounded" in str(read(file).problems[7])


def test_the_visible_sheet_with_the_list_is_found_and_another_can_be_chosen():
    def prepare(book):
        for title, name in (("Old", "Zed"), ("Monday", "Ana"), ("Tuesday", "Ben")):
            book.create_sheet(title).append(["Name"])
            book[title].append([name])
        book["Old"].sheet_state = "hidden"

    file = workbook(["Read this first"], prepare=prepare)
    assert read(file).sheet.names == ["Sheet", "Monday", "Tuesday"]
    names = [read(file, Choices(sheet)).people[2].name for sheet in (None, 2, "Tuesday")]
    assert names == ["Ana", "Ben", "Ben"]
    with pytest.raises(Refusal, match="has Sheet, Monday, Tuesday"):
        read(file, Choices("Friday"))


def test_a_range_that_is_only_claimed_costs_nothing():
    file = edited(with_shared_texts(), SHEET, b'ref="A1:A2"', b'ref="A1:XFD1048576"')
    assert read(file).people == {2: Listed("Ana")}


@pytest.mark.parametrize(
    ("part", "old", "new", "why"),
    [
        (SHEET, b"</sheetData>", lambda: b" " * 51 * 2**20 + b"</sheetData>", "more than 50 MB"),
        (SHEET, b'r="A2"', lambda: b'r="XFD1048576"', "1,000,000 cells"),
        (SHEET, b'r="A2"', lambda: b"r='xfd1048576'", "damaged"),
        (SHEET, b"<worksheet", lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
        (SHEET, b"</worksheet>", lambda: b"<", "damaged"),
        (TEXTS, b'uniqueCount="2"', lambda: b'uniqueCount="99999999999"', "more than 50 MB"),
    ],
)
def test_a_small_workbook_that_would_fill_the_memory_or_is_damaged_is_refused(part, old, new, why):
    with pytest.raises(Refusal, match=why):
        read(edited(with_shared_texts(), part, old, new()))


def test_a_long_text_counts_once_for_each_cell_that_shares_it():
    file = edited(with_shared_texts(), TEXTS, b"Ana", b"a" * 2**20)
    copies = b'<row><c t="s"><v>1</v></c></row>' * 60
    with pytest.raises(Refusal, match="more than 50 MB"):
        read(edited(file, SHEET, b"</sheetData>", copies + b"</sheetData>"))
