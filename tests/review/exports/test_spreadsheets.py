import codecs
import csv
import io
import json
import secrets
import tempfile
from datetime import datetime
from itertools import count, islice

import openpyxl
import openpyxl.utils.escape
import pytest

from survival.engine.rounds import commands
from survival.review.exports import sheets, spreadsheets, workbooks
from survival.review.exports.files import export
from survival.review.exports.sheets import Sheet
from survival.rooms.seats.commands import AddBots
from tests.play import Play
from tests.review.workshop import NAMES, stored


def rows(room, sheet, separator="comma"):
    text = export(room, "csv", sheet, separator).decode("utf-8-sig")
    delimiter = spreadsheets.SEPARATORS[separator]
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def workbook(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def test_an_export_of_150_people_is_complete_and_keeps_their_accents(fran):
    play = Play(0)
    play.lead(AddBots(150))
    play.start("bank").lead(commands.CallTime())
    room = stored(play, fran)
    assert export(room, "csv", "results").startswith(codecs.BOM_UTF8)
    assert [row["name"] for row in rows(room, "results")][7:] == [f"Zoë {n}" for n in range(8, 151)]
    sheet = workbook(export(room, "xlsx"))["results"]
    assert (sheet.max_row, sheet["D2"].value, sheet["D151"].value) == (151, "Zoë", "Zoë 150")


def test_the_events_sheet_has_every_event_of_the_archive(played, archived):
    events = [json.loads(line) for line in archived.splitlines()[1:]]
    assert [(r["at"], r["type"], json.loads(r["data"])) for r in rows(played, "events")] == [
        (event["at"], event["type"], event["data"]) for event in events
    ]


def test_the_exchanges_sheet_grades_the_bank_and_marks_what_a_rewind_undid(played):
    found = [(row["kind"], row["grade"], row["undone"]) for row in rows(played, "exchanges")]
    assert found[:4] == [
        ("gift", "", "0"),
        ("rule1", "fatal", "1"),
        ("passed_on", "", "0"),
        ("rule1", "best", "0"),
    ]


def test_the_results_sheet_has_each_player_of_each_round(played):
    found = {(row["round"], row["seat"]): row for row in rows(played, "results")}
    assert len(found) == 7 + 8
    assert (found["1", "1"]["survived"], found["1", "1"]["gifts"]) == ("1", "1")
    # Twelve tokens on 7, which comes up once in six rolls.
    assert found["2", "2"]["expected_rolls"] == "72.0000"
    assert found["2", "4"]["allocation"] == ""


def test_with_semicolons_decimals_have_commas(played):
    found = rows(played, "results", "semicolon")
    assert [row["name"] for row in found[2:4]] == NAMES[2:4]
    assert found[8]["expected_rolls"] == "72,0000"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", "a;=1+1", "a,=1+1", "a; =1"])
@pytest.mark.parametrize("written", spreadsheets.SEPARATORS)
@pytest.mark.parametrize("expected", ",;")
def test_no_csv_cell_is_a_formula_whichever_separator_is_expected(name, written, expected):
    data = spreadsheets.as_csv(Sheet(["seat", "name"], [[1, name]]), written)
    text = data.decode("utf-16" if written == "tab" else "utf-8-sig")
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=expected) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    "name", ["=1+1", "{=1}", "007", "http://example.org", "<r>&</r>", "李雷", " a\nb "]
)
def test_in_a_workbook_a_name_stays_exactly_as_typed(name):
    cell = workbook(spreadsheets.as_xlsx({"people": Sheet(["name"], [[name]])}))["people"]["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (name, "s", None)


def test_a_workbook_holds_every_sheet_with_real_dates_and_numbers(played):
    book = workbook(export(played, "xlsx"))
    assert book.sheetnames == ["events", "exchanges", "results"]
    assert [cell.value for cell in book["events"][2][:2]] == [
        1,
        datetime(2021, 1, 15, 8, 0, 1, 500_000),
    ]


def test_data_too_long_for_one_cell_carries_on_in_the_next(played, workshop, monkeypatch):
    monkeypatch.setattr(sheets, "LONGEST_CELL", 100)
    started = next(row for row in rows(played, "events") if row["type"] == "round.started")
    whole = "".join(text for column, text in started.items() if column.startswith("data"))
    assert len(started["data"]) == 100
    assert json.loads(whole)["seconds"] == 600


def test_a_download_has_a_safe_name(fran_client, played):
    played.title = '../"Q3"; plan\\'
    played.save()
    response = fran_client.get(f"/rooms/{played.code}/export.csv?table=results")
    name = f"q3-plan-{played.code}-results.csv"
    assert response["Content-Disposition"] == f'attachment; filename="{name}"'


@pytest.mark.parametrize("path", ["export.pdf", "export.csv?table=x", "export.csv?separator=x"])
def test_there_is_no_other_download(fran_client, played, path):
    assert fran_client.get(f"/rooms/{played.code}/{path}").status_code == 404


def test_the_form_for_any_region_is_utf_16_with_tabs_and_keeps_a_formula_as_text(played):
    data = export(played, "csv", "results", "tab")
    found = list(csv.DictReader(io.StringIO(data.decode("utf-16"), newline=""), delimiter="\t"))
    assert data.startswith(codecs.BOM_UTF16)
    assert [row["name"] for row in found[:2]] == ["Zoë", "'=1+1"]


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (0.00004, "0.00004"),
        (-1.5e-9, "-0.0000000015"),
        (1.234, "1.2340"),
        (0.1 + 0.2, "0.3000"),
        (123_456_789.123456, "123456789.123456"),
    ],
)
def test_a_decimal_is_written_whole_and_never_with_just_three_places(value, written):
    sheet = Sheet(["value"], [[value]])
    assert spreadsheets.as_csv(sheet).split()[1].decode() == written
    assert spreadsheets.as_csv(sheet, "semicolon").split()[1].decode() == written.replace(".", ",")
    assert workbook(spreadsheets.as_xlsx({"s": sheet}))["s"]["A2"].value == float(written)


@pytest.mark.parametrize(
    ("languages", "semicolons"),
    [
        ("es-MX,es;q=0.9", False),
        ("es,es-MX;q=0.9", False),
        ("es-419", False),
        ("es-ES,es;q=0.9,en-US;q=0.8", True),
        ("es", True),
        ("en-US", False),
        ("en-DE", True),
        ("it-IT", True),  # Survival has no Italian, so the page is in English.
        ("ja-BR", True),
        ("zh-Hans-CN", False),
        ("xx-YY,*", False),
        ("", False),
    ],
)
def test_the_separator_that_is_offered_first_follows_the_readers_region(
    fran_client, played, languages, semicolons
):
    headers = {"Accept-Language": languages}
    page = fran_client.get(f"/rooms/{played.code}/keep/", headers=headers).text
    assert ('value="semicolon" selected' in page) == semicolons
    page = fran_client.get(f"/rooms/compare/?room={played.code}", headers=headers).text
    assert (f"room={played.code}&amp;separator=semicolon" in page) == semicolons


@pytest.mark.parametrize(
    "parts", [spreadsheets.csv_parts, lambda sheet: workbooks.parts({"endless": sheet})]
)
def test_a_file_goes_out_while_its_rows_are_made_and_touches_no_temporary_file(
    parts, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    made = count()
    file = parts(Sheet(["text"], ([secrets.token_hex(250)] for _ in islice(made, 50_000))))
    assert sum(map(len, islice(file, 30))) > 100_000
    assert next(made) < 5_000
    assert list(tmp_path.iterdir()) == []


def test_a_workbook_holds_characters_that_xml_cannot_as_excel_escapes_them():
    book = workbook(spreadsheets.as_xlsx({"people": Sheet(["name"], [["a\x07\uffff_x0041_"]])}))
    assert openpyxl.utils.escape.unescape(book["people"]["A2"].value) == "a\x07\uffff_x0041_"
