import html
import json

import pytest

from survival.rooms.live.hub import hub
from survival.rooms.seats.commands import Join
from tests.review.workshop import NAMES, NOTE, TITLE, page_data

PAGES = ["review/", "log/", "keep/", "replay/1/", "replay/1/positions/?at=9", "export.jsonl"]
ACTIONS = ["share/", "share/revoke/", "retitle/", "anonymise/", "delete/"]


def typed_words_in(text):
    """In any of the ways that a page or a file might spell them."""
    spellings = (str, html.escape, lambda word: json.dumps(word)[1:-1])
    return [w for w in (*NAMES, NOTE, TITLE) if any(spell(w) in text for spell in spellings)]


@pytest.fixture
def share(fran_client, played):
    def link(**choices):
        fran_client.post(f"/rooms/{played.code}/share/", choices)
        return f"/shared/{played.links.get(kind='share').token}/"

    return link


def test_the_report_explains_every_finished_round(fran_client, played):
    chapters = page_data(fran_client.get(f"/rooms/{played.code}/review/"))["chapters"]
    assert [(c["number"], c["game"]) for c in chapters] == [(1, "bank"), (2, "knockmdown")]
    assert chapters[0]["headline"]["values"] == {"survivors": 7, "players": 7}
    assert [who["name"] for who, _ in chapters[0]["named"]["results"]] == NAMES
    assert chapters[0]["named"]["debrief"]["exchanges"]


@pytest.mark.parametrize(
    "path", ["review/", "log/", "keep/", "export.xlsx", "export.pptx", "export.csv"]
)
def test_a_room_in_which_nothing_happened_opens_too(fran_client, room, path):
    assert fran_client.get(f"/rooms/{room.code}/{path}").status_code == 200


def test_a_shared_link_serves_no_name_message_title_or_code(client, share, played):
    page = client.get(share())
    assert typed_words_in(page.text) == []
    assert played.code not in page.text
    assert "Player 1" in page.text


def test_a_link_with_names_still_shows_only_what_the_wall_showed(client, share, played):
    page = client.get(share(show_names="on"))
    assert {"Zoë", TITLE} <= set(typed_words_in(page.text))
    assert NOTE not in page.text
    assert played.code not in page.text
    assert [chapter["named"] for chapter in page_data(page)["chapters"]] == [None, None]
    assert page_data(page)["chapters"][0]["debrief"]["exchanges"] == []


def test_a_link_stops_working_once_it_is_replaced_or_revoked(client, fran_client, share, played):
    old, new = share(show_names="on"), share()
    assert [client.get(link).status_code for link in (old, new)] == [404, 200]
    fran_client.post(f"/rooms/{played.code}/share/revoke/")
    assert client.get(new).status_code == 404


def test_a_projector_link_is_no_link_to_the_report(client, room):
    assert client.get(f"/shared/{room.links.get().token}/").status_code == 404


@pytest.mark.parametrize("path", PAGES + ACTIONS)
def test_a_room_is_closed_to_strangers_and_to_other_facilitators(client, gus_client, played, path):
    method, address = "get" if path in PAGES else "post", f"/rooms/{played.code}/{path}"
    assert getattr(gus_client, method)(address).status_code == 404
    assert getattr(client, method)(address).url.startswith("/sign-in/")


def test_anonymising_leaves_no_name_or_message_on_any_page(fran_client, played):
    def everything():
        paths = [*PAGES, "export.csv", "export.csv?table=results"]
        pages = (fran_client.get(f"/rooms/{played.code}/{path}") for path in paths)
        return b"".join(page.getvalue() for page in pages).decode()

    assert typed_words_in(everything()) == [*NAMES, NOTE, TITLE]
    fran_client.post(f"/rooms/{played.code}/anonymise/")
    assert typed_words_in(everything()) == [TITLE]


def test_a_closed_room_can_be_retitled(fran_client, played):
    def retitle(title):
        return fran_client.post(f"/rooms/{played.code}/retitle/", {"title": title}, follow=True)

    assert ">Spring</bdi></h1>" in retitle("Spring").text
    assert "A title can have up to" in retitle("x" * 99).text


@pytest.mark.parametrize("action", ["anonymise/", "delete/"])
def test_a_cohost_reviews_but_only_the_owner_erases(gus, gus_client, room, action):
    hub.perform(room, Join("Ana", "device"))
    room.cohosts.add(gus)
    assert action not in gus_client.get(f"/rooms/{room.code}/keep/").text
    assert gus_client.post(f"/rooms/{room.code}/{action}").status_code == 403
    assert room.seats.get().name == "Ana"
