"""Files of each version, which every later release must open. Add more, but never remake one."""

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


def columns(workbook):
    book = openpyxl.load_workbook(workbook)
    return {
        name: {heading: cells for heading, *cells in book[name].iter_cols(values_only=True)}
        for name in ("events", "results")
    }


def assert_whole(game, workbook):
    _, *events = map(json.loads, (FIXTURES / f"{game}-v1.jsonl").read_bytes().splitlines())
    found = columns(workbook)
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
    assert_whole(game, exported(f"{game}-v1.sql", tmp_path))


def test_a_version_2_archive_and_database_open_whole(fran, tmp_path):
    archive = (FIXTURES / "tables-v2.jsonl").read_bytes()
    _, *events = map(json.loads, archive.splitlines())
    imported = io.BytesIO(export(import_archive(archive, fran), "xlsx"))
    for found in map(columns, (imported, exported("tables-v2.sql", tmp_path))):
        assert found["events"]["type"] == [event["type"] for event in events]
        assert found["events"]["table"] == [event.get("table") for event in events]
        assert found["results"]["table"] == [1, 1, 1, 1, 2, 2, 2, 2, 2] * 3
        assert found["results"]["table_name"][4] == "=Zoë’s crew"
        assert found["results"]["survived"] == [1] * 9 + [None] * 9 + [1] * 9


def exported(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "survival.sqlite3")) as database:
        database.executescript((FIXTURES / dump).read_text("utf-8"))
    installation = {
        "SURVIVAL_DATA_DIR": str(tmp_path),
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "survival.settings",
    }
    command = [sys.executable, "-m", "survival", "export_room", "ACDEFH", "--output=room.xlsx"]
    subprocess.run(command, check=True, cwd=tmp_path, env={**os.environ, **installation})
    return tmp_path / "room.xlsx"
