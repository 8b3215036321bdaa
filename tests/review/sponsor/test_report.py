"""What a facilitator chooses for the sponsor's report."""

import pytest
from django.test import Client

from survival.rooms.admin.commands import Anonymise
from tests.group import save_report
from tests.review.typed import TYPED, post, shared
from tests.review.workshop import page_data


def document(client, group):
    return page_data(client.get(f"/rooms/{group.room.code}/sponsor/"))["document"]


def test_the_shared_link_holds_what_was_chosen_and_nothing_else(whole, fran_client):
    text = shared(whole).text
    assert [word for word in TYPED if word in text] == ["Zqpromise", "Zqclient", "Zqcommentary"]
    assert not any(word in text for word in ("unread", "Away day", whole.room.code, "Ben"))
    offered = document(fran_client, whole)["voices"][0]["first_page"]
    quote = next(each["card"] for each in offered if each["card"]["text"] == "Zqanswer")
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


def test_each_of_the_two_logos_is_removed_alone_and_both_outlive_anonymising(whole, fran_client):
    def present():
        shown = page_data(shared(whole))["document"]
        return [bool(shown["logo"]), bool(shown["facilitator_logo"])]

    whole.lead(Anonymise())
    assert "PNG or JPEG" in post(fran_client, whole, "logo", b"text", whose="facilitator")["error"]
    assert "“whose”" in post(fran_client, whole, "logo", b"", whose="nobody")["error"]
    assert present() == [True, True]
    post(fran_client, whole, "logo", b"", whose="facilitator")
    assert present() == [True, False]
