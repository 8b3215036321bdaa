"""A room that played at tables, afterwards: its cards, report, exports and table names."""

import csv
import io
import json

import pytest

from survival.review.archive.importing import import_archive
from survival.rooms.live.hub import hub
from survival.rooms.tables.commands import RenameTable, Split
from tests.paths import FIXTURES
from tests.review.workshop import page_data

TABLE_NAME = "=Zoë’s crew"
PAGES = ["review/", "log/", "replay/1/", "export.jsonl", "export.csv?table=results"]


@pytest.fixture
def at_tables(fran):
    return import_archive((FIXTURES / "tables-v2.jsonl").read_bytes(), fran)


def sheet(client, room, name):
    file = client.get(f"/rooms/{room.code}/export.csv", {"table": name})
    text = file.getvalue().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_exports_say_at_which_table_and_its_name_stays_text(fran_client, at_tables):
    first = [row for row in sheet(fran_client, at_tables, "results") if row["round"] == "1"]
    assert [row["table"] for row in first] == ["1"] * 4 + ["2"] * 5
    assert {row["table_name"] for row in first} == {"", f"'{TABLE_NAME}"}
    exchanges = [row for row in sheet(fran_client, at_tables, "exchanges") if row["round"] == "1"]
    assert {row["table"] for row in exchanges} == {"1", "2"}


def test_a_room_that_never_split_keeps_its_columns(fran_client, played):
    assert "table" not in sheet(fran_client, played, "results")[0]


def test_the_report_compares_the_tables_and_opens_each(fran_client, at_tables):
    bank, dice, silos = page_data(fran_client.get(f"/rooms/{at_tables.code}/review/"))["chapters"]
    for chapter in (bank, dice):
        assert sorted(row["place"] for row in chapter["standings"]["rows"]) == [1, 2]
        assert [bool(part["debrief"]) for part in chapter["tables"]] == [True, True]
    assert silos["debrief"]["silos"]["crossings"] > 0


def test_anonymising_erases_the_names_of_tables(fran_client, at_tables):
    def mentions():
        pages = (fran_client.get(f"/rooms/{at_tables.code}/{path}") for path in PAGES)
        return [b"crew" in page.getvalue() for page in pages]

    assert mentions() == [True] * len(PAGES)
    fran_client.post(f"/rooms/{at_tables.code}/anonymise/")
    assert not any(mentions())


def test_an_archive_with_tables_is_written_back_as_it_was_read(fran_client, at_tables):
    def lines(text):
        return [json.loads(line) for line in text.splitlines()]

    written = lines(fran_client.get(f"/rooms/{at_tables.code}/export.jsonl").getvalue())
    header, *events = lines((FIXTURES / "tables-v2.jsonl").read_text("utf-8"))
    assert written == [{**header, "version": 3}, *events]


def test_each_table_has_a_card_with_a_code_of_its_own(fran_client, room):
    def cards():
        return page_data(fran_client.get(f"/rooms/{room.code}/tables/"))["cards"]

    assert cards() == []
    hub.perform(room, Split(3))
    hub.perform(room, RenameTable(2, "  Finance "))
    assert [card["name"] for card in cards()] == ["", "Finance", ""]
    assert len({card["qr"] for card in cards()}) == 3
