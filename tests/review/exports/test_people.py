"""The sheet of all who are listed or seated, and the groups in other sheets."""

import csv
import io

import openpyxl
import pytest
from django.core.management import call_command

from survival.review.exports.files import export
from survival.rooms.seats.commands import Remove, Rename
from survival.rooms.tables.commands import SetTable, Split
from tests.people.erasing.listed_room import ListedRoom


@pytest.fixture
def listed(fran):
    return ListedRoom(fran)


def column(room, sheet, name):
    rows = csv.DictReader(io.StringIO(export(room, "csv", sheet).decode("utf-8-sig")))
    return [row.get(name) for row in rows]


def test_the_command_writes_all_who_are_listed_or_seated(listed, tmp_path):
    listed.lead(Rename(2, "Benny"), Remove(4), Remove(listed.join()))
    call_command("export_room", listed.room.code, "--table", "people", "--output", str(tmp_path))
    assert next(tmp_path.glob("*-people.csv")).read_text("utf-8-sig").splitlines() == [
        "seat,name,id,email,group,table",
        "1,Ana Abara,007,zq.ana@example.org,Sales,",
        "2,Benedikt Bauer,zq-id-ben,Zq.Ben@example.org,Sales,",
        "3,Chloé Costa,zq-id-chloe,zq.chloe@example.org,Finance,",
        "4,Dmitri Dorn,zq-id-dmitri,,Finance,",
        "5,Eve,,,,",
        ",Zqabsent Evans,zq-id-absent,zq.absent@example.org,Finance,",
    ]


def test_the_workbook_has_the_sheet_and_an_id_stays_text(listed, fran_client):
    listed.lead(Split(2), SetTable(1, 2))
    file = fran_client.get(f"/rooms/{listed.room.code}/export.xlsx").getvalue()
    rows = list(openpyxl.load_workbook(io.BytesIO(file))["people"].values)
    assert rows[1] == (1, "Ana Abara", "007", "zq.ana@example.org", "Sales", 2)


def test_only_a_room_with_groups_has_a_column_for_them(listed, group):
    for each in (listed, group):
        each.play(survivors=1)
        each.ask_and_close("text", "Why?", named=True, answers=["So", None, "Thus"])
        each.ask_and_close("text", "And?", answers=["a", "b", "c"])
    assert column(listed.room, "results", "group_name") == [
        "Sales",
        "Sales",
        "Finance",
        "Finance",
        "",
    ]
    assert column(listed.room, "answers", "group_name") == ["Sales", "Finance", "", "", ""]
    assert {*column(group.room, "results", "group"), *column(group.room, "answers", "group")} == {
        None
    }
