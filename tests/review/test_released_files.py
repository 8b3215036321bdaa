"""Files of each version, which every later release must open. Add more, but never remake one."""

import base64
import html
import io
import json
import os
import sqlite3
import subprocess
import sys
import urllib.request
from contextlib import closing
from urllib.parse import urlencode

import openpyxl
import pytest
from PIL import Image

from survival.rehearsal.client import Site
from survival.rehearsal.private import PrivateServer
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from tests.faults.clock import MovableClock
from tests.paths import FIXTURES
from tests.review.workshop import NAMES, page_data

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


def as_far_as(old, new):
    """`new` without the fields that later versions have added to `old`."""
    if isinstance(old, dict):
        return {key: as_far_as(old[key], new[key]) for key in old}
    return new


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.jsonl")), ids=lambda file: file.stem)
def test_an_archive_of_any_version_is_written_back_whole_in_the_newest(file, fran):
    header, *events = map(json.loads, file.read_bytes().splitlines())
    for event in events:
        # Anonymous answers may be withheld from an export. A test below finds them stored.
        if (event["type"], event["actor"]) == ("question.answered", "server"):
            event.pop("beside", None)
    written = export(import_archive(file.read_bytes(), fran), "jsonl").splitlines()
    for old, new in zip([{**header, "version": 3}, *events], written, strict=True):
        assert as_far_as(old, json.loads(new)) == old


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


# `workshops-v2.sql` holds two rooms, whose archives are `workshop-v2.jsonl` and `lesson-v2.jsonl`,
# a saved agenda, a saved rulebook and a practice link. These are the secrets that open them.
WORKSHOP, LESSON = "AKE7WW", "43HTFP"
PASSWORD, API_TOKEN = "correct horse", "ritNFQnNtiFzZTD-_2rlRd1EuZEpfMBX"
PROJECTOR, BANKER = "9RWFWFPN9D4WFDA9", "HHXAC74KXYYHTNMP"
SAVED_REPORT, UNSAVED_REPORT = "4NPR9J4AP4374JMA", "C7F3FFKMRXC7NPTW"
PRACTICE = "/games/knockmdown/try/Y4344CFXYJ4NNYRH/"
# Malik and Noor practised on the device "school".
DEVICES = {
    name: f"{name}-device-secret".ljust(32, "0")
    for name in (
        *("ana", "ben", "chloe", "dmitri", "maryam", "lilei", "grace", "hiro"),
        *("ines", "jon", "kofi", "lena", "school"),
    )
}
PEOPLE = ["Ana", "Ben", "Chloé", "Dmitri", "مريم", "李雷", "Grace", "Hiro"]
COMMITMENTS = [
    "Ask before I trade",
    "Listen to Dmitri",
    "Share what I know",
    "Something unkind",
    "سأستمع أكثر",
]
# By question: an anonymous scale, a prediction, a named choice, a choice with only two anonymous
# answers, named text, an anonymous scale that was never closed, and an anonymous commitment.
ANSWERS = {
    1: [1, 2, 2, 3, 4, 4, 5, 5],
    2: [2, 4, 4, 6, 8],
    3: [0, 1, 1, 1, 2],
    4: [0, 1],
    5: ["How fast it went", "Le silence", "Nobody asked me"],
    6: [1, 3, 3, 5],
    7: COMMITMENTS,
}
PRINT_ANSWERS = """
import json
from survival.workshops.questions.models import Answer

print(json.dumps(list(Answer.objects.filter(room=1).values_list("question", "text", "value"))))
"""
ALL_ON_SEVEN = [0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0]


class Browser(urllib.request.HTTPRedirectHandler):
    """It keeps its cookies, and follows no redirect."""

    def __init__(self, server, device=None):
        self.url, self.cookies = server.url, {"csrftoken": "a" * 32}
        if device:
            self.cookies["device"] = DEVICES[device]

    def http_error_302(self, request, response, *details):
        return response

    def open(self, path, body=None):
        cookie = "; ".join(map("=".join, self.cookies.items()))
        headers = {"Cookie": cookie, "X-CSRFToken": self.cookies["csrftoken"]}
        request = urllib.request.Request(self.url + path, body and body.encode(), headers)
        with urllib.request.build_opener(self).open(request) as response:
            given = response.headers.get_all("Set-Cookie", [])
            self.cookies.update(each.partition(";")[0].split("=", 1) for each in given)
            content = response.read()
        self.text = content.decode(errors="replace")
        return content

    def data(self, path):
        self.open(path)
        return page_data(self)

    def words(self, path):
        return html.unescape(self.open(path).decode())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Today's server on that database. Tests share it, so they only read.

    It is an hour after the last event there, or else the rooms would lock and the links expire.
    """
    clock = MovableClock(tmp_path_factory.mktemp("clock"), start=1_798_606_000_000)
    server = PrivateServer(tmp_path_factory.mktemp("upgraded"), clock.environment)
    with closing(sqlite3.connect(server.folder / "survival.sqlite3")) as database:
        database.executescript((FIXTURES / "workshops-v2.sql").read_text("utf-8"))
    server.start()
    yield server
    server.stop()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture(scope="module")
def owner(upgraded):
    browser = Browser(upgraded)
    browser.open("/sign-in/", urlencode({"username": "fran", "password": PASSWORD}))
    return browser


def assert_the_workshop_is_whole(workbook, editor):
    results, document = columns(workbook)["results"], editor["document"]
    assert results["name"] == PEOPLE
    assert results["table_name"][4:] == ["Night owls"] * 4
    assert results["survived"] == [1, 1, 0, 0, 1, 0, 0, 0]
    assert_the_report_is_whole(document)
    offered = {q["card"]["text"] for v in document["voices"] for q in v["first_page"]}
    assert offered == set(ANSWERS[5] + COMMITMENTS) - {"Something unkind"}
    ticked = {q["card"]["text"] for v in document["voices"] for q in v["quotes"]}
    assert ticked == {"How fast it went", "Ask before I trade", "Share what I know"}


def assert_the_report_is_whole(document):
    assert {
        "client": "Acme Ltd",
        "led_by": "Fran Ortiz",
        "commentary": "They shared late.\nThen they shared well.",
        "accent": "#123456",
    }.items() <= document["choices"].items()
    logo = Image.open(io.BytesIO(base64.b64decode(document["logo"].partition(",")[2])))
    assert (logo.size, logo.convert("RGB").getpixel((0, 0))) == ((40, 20), (0, 0, 128))
    tallies = {each["question"]["text"]: each["overall"] for each in document["questions"]}
    assert tallies["How well do we share?"]["mean"] == 3.25
    assert tallies["How tired are you?"]["mean"] == 3
    assert not any("sponsor" in text for text in tallies)
    assert tallies["How many will survive?"]["median"] == 4
    assert [bin["count"] for bin in tallies["Who led?"]["bins"]] == [1, 3, 1]


def assert_the_lesson_is_whole(workbook):
    found = columns(workbook)
    _, *events = map(json.loads, (FIXTURES / "lesson-v2.jsonl").read_bytes().splitlines())
    assert found["events"]["type"] == [event["type"] for event in events]
    assert found["results"]["name"][-3:] == ["Ines", "Jon", "Kofi"]
    assert found["results"]["rolls"][-3:] == [3, 5, 7]


def stored_answers(rows):
    found = {}
    for question, text, value in rows:
        found.setdefault(question, []).append(text or value)
    return {question: sorted(answers) for question, answers in found.items()}


def test_the_archive_of_a_workshop_with_an_agenda_and_a_report_opens_whole(fran, fran_client):
    room = import_archive((FIXTURES / "workshop-v2.jsonl").read_bytes(), fran)
    editor = page_data(fran_client.get(f"/rooms/{room.code}/sponsor/"))
    assert_the_workshop_is_whole(io.BytesIO(export(room, "xlsx")), editor)
    assert stored_answers(room.answers.values_list("question", "text", "value")) == ANSWERS


def test_the_archive_of_a_lesson_with_real_chips_and_a_held_round_opens_whole(fran, fran_client):
    room = import_archive((FIXTURES / "lesson-v2.jsonl").read_bytes(), fran)
    assert_the_lesson_is_whole(io.BytesIO(export(room, "xlsx")))
    assert "3 of 6" in fran_client.get("/rooms/").text


def test_an_upgraded_database_has_its_rooms_whole(upgraded, owner):
    workbook = io.BytesIO(owner.open(f"/rooms/{WORKSHOP}/export.xlsx"))
    assert_the_workshop_is_whole(workbook, owner.data(f"/rooms/{WORKSHOP}/sponsor/"))
    rows = json.loads(upgraded.run("shell", "--no-imports", "--command", PRINT_ANSWERS))
    assert stored_answers(rows) == ANSWERS
    assert_the_lesson_is_whole(io.BytesIO(owner.open(f"/rooms/{LESSON}/export.xlsx")))
    assert "Åsa’s away day" in owner.words("/rooms/?" + urlencode({"q": "chloé"}))
    assert "Talk to the quiet table" in owner.words(f"/rooms/{WORKSHOP}/log/")


async def test_an_upgraded_database_has_its_live_rooms_where_they_were(upgraded):
    site = Site(upgraded.url, API_TOKEN)
    workshop, lesson = await site.lead(WORKSHOP), await site.lead(LESSON)
    phone = await site.open(f"/live/{WORKSHOP}/", DEVICES["maryam"])
    assert phone.view["seat"]["who"] == {"seat": 5, "name": "مريم"}
    assert phone.view["room"]["words"]["title"] == "Thank you"
    room = workshop.view["room"]
    assert (room["agenda"]["title"], room["agenda"]["now"]["step"]) == ("Åsa’s morning", 7)
    assert room["round"]["view"]["rules"]["rules"][1]["gets"] == {"crown": 1}
    assert [asked["answers"] for asked in room["asked"]] == [8, 5, 5, 2, 3, 4, 5]
    room = lesson.view["room"]
    assert (room["held"], room["question"]["text"]) == (["knockmdown"], "What will you try next?")
    for screen in (workshop, lesson, phone):
        await screen.close()


def test_after_an_upgrade_each_phone_finds_its_own_anonymous_commitment(upgraded):
    for code, device, own in (
        (WORKSHOP, "ana", "Ask before I trade"),
        (WORKSHOP, "maryam", "سأستمع أكثر"),
        (LESSON, "jon", "Spread out"),
    ):
        page = Browser(upgraded, device).words(f"/join/{code}/page/")
        assert [text for text in (*COMMITMENTS, "Spread out") if text in page] == [own]


def test_after_an_upgrade_the_links_still_work(upgraded):
    visitor = Browser(upgraded)
    document = visitor.data(f"/shared/{SAVED_REPORT}/")["document"]
    assert_the_report_is_whole(document)
    quotes = {q["card"]["text"] for voices in document["voices"] for q in voices["quotes"]}
    assert quotes == {"How fast it went", "Ask before I trade", "Share what I know"}
    chapters = visitor.data(f"/shared/{UNSAVED_REPORT}/")["chapters"]
    assert [chapter["game"] for chapter in chapters] == ["bank", "knockmdown"]
    assert visitor.open(f"/tv/{PROJECTOR}/logo.png").startswith(b"\x89PNG")
    assert visitor.data(f"/banker/{BANKER}/")["games"] == ["bank"]


def test_after_an_upgrade_pupils_and_their_teacher_have_every_try(upgraded, owner):
    results = json.loads(owner.open("/games/knockmdown/practice/1/?json"))
    assert {
        "title": "Homework für 9b",
        "due": "2099-06-02T03:59:59+00:00",
        "tries_allowed": 5,
        "showing": "after_tries",
    }.items() <= results["practice"].items()
    tries = {pupil["name"]: pupil["tries"] for pupil in results["pupils"]}
    assert tries == {"Lena": 3, "Malik": 1, "Noor": 0}
    for device, name, count in (("lena", "Lena", 3), ("school", "Malik", 1)):
        browser = Browser(upgraded, device)
        assert browser.data(PRACTICE)["pupils"] == []
        answer = browser.open(f"{PRACTICE}name/", json.dumps({"name": name, "word": "owl"}))
        (pupil,) = json.loads(answer)["pupils"]
        assert (pupil["boards"][0], len(pupil["boards"])) == (ALL_ON_SEVEN, count)
        own = {"pupil": pupil["id"], "key": json.loads(answer)["key"]}
        code = browser.open(f"{PRACTICE}code/", json.dumps(own)).decode()
        (elsewhere := Browser(upgraded)).data(PRACTICE)
        (again,) = json.loads(elsewhere.open(f"{PRACTICE}name/", code))["pupils"]
        assert again["boards"] == pupil["boards"]


def test_an_upgraded_database_has_its_saved_agenda_and_rulebook(owner):
    agenda = json.loads((FIXTURES / "morning-v1.agenda.json").read_bytes())
    assert json.loads(owner.open("/agendas/1/export.json"))["steps"] == agenda["steps"]
    assert_the_crowns(json.loads(owner.open("/games/bank/rules/saved.json")))


def test_the_files_of_an_agenda_and_a_rulebook_are_imported_whole(fran, fran_client):
    with (FIXTURES / "morning-v1.agenda.json").open("rb") as file:
        fran_client.post("/agendas/import/", {"agenda": file})
    agenda = fran_client.get(f"/agendas/{fran.agendas.get().pk}/export.json").json()
    assert agenda["title"] == "Åsa’s morning"
    assert [step["minutes"] for step in agenda["steps"]] == [5, 2, 3, 2, 10, 5, 10, 2, 1]
    assert agenda["steps"][0]["notes"] == "Smile."
    assert agenda["steps"][4]["setup"]["rules"]["rules"][2]["gets"] == {"choice": 6}
    rules = (FIXTURES / "crowns-v1.rules.json").read_bytes()
    assert_the_crowns(fran_client.post("/games/bank/rules/add/", rules, "application/json").json())


def assert_the_crowns(saved):
    (own,) = saved["own"]
    assert own["title"] == "Zoë’s crowns"
    assert [rule["pays"] for rule in own["rules"]] == [
        {"red": 1, "blue": 1, "yellow": 1},
        {"domino": 2, "any": 1},
        {"crown": 1},
    ]
