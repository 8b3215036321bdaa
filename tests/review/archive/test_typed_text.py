"""An archive holds all that was typed in its room, until the room is anonymised."""

import pytest

from survival.engine.wording import Refusal
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.review.sponsor import store
from survival.rooms.admin.commands import Anonymise
from tests.review.typed import TYPED, shared


def test_an_archive_brings_everything_along(whole, fran, fran_client):
    archive = export(whole.room, "jsonl")
    assert [word for word in TYPED if word.encode() not in archive] == []
    assert b"first try" not in archive
    imported = import_archive(archive, fran)
    assert export(imported, "jsonl") == archive
    assert export(imported, "csv", "answers") == export(whole.room, "csv", "answers")
    logos = store.logos(imported.pk)
    assert logos == store.logos(whole.room.pk)
    assert len({logos.client, logos.facilitator, b""}) == 3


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
        (b'_logo":"iVBOR', b'_logo":"AAAAA', "Line 1: A logo must be a PNG or JPEG"),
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
