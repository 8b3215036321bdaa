"""Files from version 1, which every later release must open. Add to them, but never remake them."""

import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest

from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from tests.review.workshop import NAMES, page_data

FIXTURES = Path(__file__).parent.parent / "fixtures"
RESULTS = {
    "bank": ("survived", [1, 1, 1, 1, 1, 1, 1]),
    "knockmdown": ("rolls", [48, 37, 55, None, None, None, 49]),
}


def assert_whole(game, workbook):
    _, *events = map(json.loads, (FIXTURES / f"{game}-v1.jsonl").read_bytes().splitlines())
    book = openpyxl.load_workbook(workbook)
    found = {
        name: {heading: cells for heading, *cells in book[name].iter_cols(values_only=True)}
        for name in ("events", "results")
    }
    column, figures = RESULTS[game]
    assert found["events"]["type"] == [event["type"] for event in events]
    assert any("quiet table" in words for words in found["events"]["description"])
    assert (found["results"]["name"], found["results"][column]) == (NAMES, figures)


@pytest.mark.parametrize("game", RESULTS)
def test_a_version_1_archive_opens_whole(game, fran, fran_client):
    room = import_archive((FIXTURES / f"{game}-v1.jsonl").read_bytes(), fran)
    assert_whole(game, io.BytesIO(export(room, "xlsx")))
    assert page_data(fran_client.get(f"/rooms/{room.code}/review/"))["chapters"][0]["game"] == game
    assert page_data(fran_client.get(f"/rooms/{room.code}/replay/1/"))["timeline"]["marks"]


@pytest.mark.parametrize("game", RESULTS)
def test_a_version_1_database_is_migrated_and_opens_whole(game, tmp_path):
    with closing(sqlite3.connect(tmp_path / "survival.sqlite3")) as database:
        database.executescript((FIXTURES / f"{game}-v1.sql").read_text("utf-8"))
    installation = {
        "SURVIVAL_DATA_DIR": str(tmp_path),
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "survival.settings",
    }
    command = [sys.executable, "-m", "survival", "export_room", "ACDEFH", "--output=room.xlsx"]
    subprocess.run(command, check=True, cwd=tmp_path, env={**os.environ, **installation})
    assert_whole(game, tmp_path / "room.xlsx")
