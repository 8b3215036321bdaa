"""The answers in files, the sponsor's report, and the page that each participant keeps."""

import io
import json

import openpyxl
import pytest
from django.core.management import call_command
from django.test import Client

from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.rooms.store import directory
from survival.workshops.agenda.commands import Jump, Next
from survival.workshops.agenda.steps.welcome import WelcomeStep
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate
from survival.workshops.slides.commands import WriteSlide
from tests.review.workshop import page_data
from tests.group import picture
from tests.group import save_report

FORMULA = '=HYPERLINK("x") </script><b>'
TYPED = ["Zqnotes", "Zqslide", "Zqquestion", "Zqanswer", "Zqpromise", "Zqclient", "Zqcommentary"]


def post(client, group, what, body):
    path = f"/rooms/{group.room.code}/sponsor/{what}/"
    return client.post(path, body, "application/json").json()


def document(client, group):
    return page_data(client.get(f"/rooms/{group.room.code}/sponsor/"))["document"]


def shared(group, show_names=False):
    group.lead(CreateLink("share", show_names=show_names))
    return Client().get(f"/shared/{group.room.links.get(kind='share').token}/")


@pytest.fixture
def whole(group, fran_client):
    """A workshop that has used all that can be typed."""
    group.follow(WelcomeStep(minutes=1, notes="Zqnotes"))
    group.lead(Next(), WriteSlide("Zqslide"))
    group.ask("number", "How many?", answers=[4, 2.5, 4])
    group.play(survivors=2)
    group.ask("choice", "Which?", ("This", "That"), answers=[1, 1, 0])
    group.ask("text", "Zqquestion", named=True, answers=[FORMULA, "Zqanswer"])
    group.ask("text", "On Monday I will…", commitment=True, answers=["Zqpromise", "first try"])
    group.do(2, GiveAnswer(4, text="listen"))
    group.do(3, GiveAnswer(4, text="unread"))
    group.lead(Close())
    cards = group.sees(Role.FACILITATOR)["inbox"]["waiting"]["cards"]
    group.lead(Moderate(4, True, tuple(card["id"] for card in cards if card["text"] != "unread")))
    choices = {"client": "Zqclient", "commentary": "Zqcommentary\r\n\r\nMore.", "accent": "#102030"}
    assert "error" not in save_report(fran_client, group.room, **choices)
    assert post(fran_client, group, "logo", picture())["logo"].startswith("data:image/png")
    return group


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


def test_an_archive_brings_everything_along(whole, fran, fran_client):
    archive = export(whole.room, "jsonl")
    assert json.loads(archive.splitlines()[0])["version"] == 2
    assert [word for word in TYPED if word.encode() not in archive] == []
    assert b"first try" not in archive
    imported = import_archive(archive, fran)
    assert export(imported, "jsonl") == archive
    assert export(imported, "csv", "answers") == export(whole.room, "csv", "answers")
    assert directory.load(imported.pk).logo == whole.snapshot.directory.logo != ""


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"beside":{"value":2.5}', b'"beside":{"value":1e99}', "nine digits"),
        (b'"beside":{"value":0.0}', b'"beside":{"value":7}', "one of the choices"),
        (b'"beside":{"kind":"number"', b'"beside":{"kind":"scale"', "another kind of question"),
        (b'"text":"Zqquestion","named":true', b'"text":"Zqquestion"', "another kind of question"),
        (b',"beside":{"kind":"text","text":"Zqquestion","named":true}', b"", "wording is missing"),
        (b'"server","data":{"question":1}', b'1,"data":{"question":1}', "wrong actor"),
        (b'2,"data":{"question":3,"seat":2}', b'1,"data":{"question":3,"seat":1}', "two answers"),
        (b'"logo":"iVBOR', b'"logo":"AAAAA', "Line 1: A logo must be a PNG or JPEG"),
        (b'"accent":"#102030"', b'"accent":"url(x)"', "Line 1: That is not well formed"),
    ],
)
def test_an_archive_is_held_to_the_rules_of_a_live_room(whole, fran, old, new, why):
    archive = export(whole.room, "jsonl")
    assert old in archive
    with pytest.raises(Refusal, match=why):
        import_archive(archive.replace(old, new), fran)


def test_a_damaged_room_still_gives_up_its_answers(whole):
    whole.room.events.filter(type="round.ended").update(data="{")
    assert [word for word in TYPED if word.encode() not in export(whole.room, "jsonl")] == []


def test_anonymising_takes_every_answer_and_all_that_was_typed(whole, fran, fran_client):
    whole.lead(Anonymise())
    room = f"/rooms/{whole.room.code}"
    archive = export(whole.room, "jsonl")
    pages = [fran_client.get(f"{room}/{page}/").text for page in ("log", "sponsor", "seats/1/page")]
    everything = " ".join([archive.decode(), *pages, shared(whole).text, str(whole.sees())])
    assert [word for word in TYPED if word in everything] == []
    assert (whole.room.answers.count(), whole.sees()["question"]) == (0, None)
    assert export(import_archive(archive, fran), "jsonl") == archive


def test_the_shared_link_holds_what_was_chosen_and_nothing_else(whole, fran_client):
    text = shared(whole).text
    assert [word for word in TYPED if word in text] == ["Zqpromise", "Zqclient", "Zqcommentary"]
    assert not any(word in text for word in ("unread", "Away day", whole.room.code, "Ben"))
    quote = document(fran_client, whole)["voices"][0]["first_page"][1]["card"]
    emptied = {"client": "", "commentary": "", "sections": ["quotes"]}
    save_report(fran_client, whole.room, {quote["id"]: True}, **emptied)
    text = shared(whole).text
    assert [word for word in TYPED if word in text] == ["Zqquestion", "Zqanswer"]
    assert not any(
        word in text for word in ("HYPERLINK", "How many?", "Ben", "second rule", "curve")
    )
    named = page_data(shared(whole, show_names=True))["document"]
    assert named["voices"][0]["quotes"][0]["card"]["who"]["name"] == "Ben"


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"changes": {"commentary": {"now": "x" * 6001}}, "seen": 1}, "up to 6,000 characters"),
        ({"changes": {"accent": {"now": "red"}}, "seen": 1}, "“accent”"),
        (b"\xff", "not UTF-8"),
    ],
)
def test_a_report_that_is_refused_stays_as_it_was(whole, fran_client, body, why):
    assert why in post(fran_client, whole, "save", body)["error"]
    assert document(fran_client, whole)["choices"]["commentary"] == "Zqcommentary\n\nMore."


def test_the_projector_wears_the_logo_only_when_asked(whole, fran_client):
    path = f"/tv/{whole.room.links.get(kind='projector').token}/logo.png"
    assert (whole.sees()["brand"], Client().get(path).status_code) == (None, 404)
    save_report(fran_client, whole.room, on_projector=True)
    assert Client().get(path).content.startswith(b"\x89PNG")
    assert "PNG or JPEG" in post(fran_client, whole, "logo", b"text")["error"]
    assert whole.sees()["brand"]["logo"]
    post(fran_client, whole, "logo", b"")
    assert (whole.sees()["brand"]["logo"], Client().get(path).status_code) == ("", 404)


def test_a_participants_page_has_their_own_story_and_commitment_and_needs_no_server(whole):
    whole.lead(WriteSlide(purpose="farewell"))
    file = whole.phone(1).get(f"/join/{whole.room.code}/page/?download")
    assert file["Content-Disposition"].startswith("attachment")
    for words in ("Ana", "Zqpromise", "You survived.", "The idea behind Survival"):
        assert words in file.text
    assert not any(words in file.text for words in ("listen", "href=", "src=", whole.room.code))
    other = whole.phone(4).get(f"/join/{whole.room.code}/page/").text
    assert ("You ended without a domino." in other, "room here to write" in other) == (True, True)


def test_a_participants_page_keeps_the_trick_back_while_another_round_may_follow(group):
    def explains():
        return "second rule" in group.phone(1).get(f"/join/{group.room.code}/page/").text

    group.play(survivors=1)
    group.ask("text", "In the next round I will…", commitment=True, answers=["talk"])
    assert not explains()
    group.follow(WelcomeStep(minutes=1))
    for going_on in (Jump(step=0), commands.Brief("bank"), commands.StartRound("bank")):
        group.lead(WriteSlide(purpose="farewell"))
        assert explains()
        group.lead(going_on)
        assert not explains()
