import io

import openpyxl
from django.core.management import call_command

from survival.review.exports.files import export
from tests.review.typed import FORMULA


def test_answers_stay_text_in_the_spreadsheets_and_on_the_pages(whole, fran_client, tmp_path):
    sheet = openpyxl.load_workbook(io.BytesIO(export(whole.room, "xlsx")))["answers"]
    columns = {head.value: cells for head, *cells in sheet.iter_cols()}
    assert [cell.value for cell in columns["value"][:2]] == [2.5, 4]
    assert [cell.value for cell in columns["choice"][3:6]] == ["This", "That", "That"]
    assert (columns["text"][6].value, columns["text"][6].data_type) == (FORMULA, "s")
    call_command("export_room", whole.room.code, "--table", "answers", "--output", tmp_path)
    assert "\"'=HYPERLINK" in next(tmp_path.glob("*-answers.csv")).read_text("utf-8-sig")
    for page in ("log", "sponsor"):
        text = fran_client.get(f"/rooms/{whole.room.code}/{page}/").text
        assert ("HYPERLINK" in text, "</script><b>" in text) == (True, False)
