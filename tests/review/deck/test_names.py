"""A deck holds nothing that the shared link would not show, in any of its parts."""

import pytest
from django.core.management import call_command

from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.links.commands import CreateLink, RevokeLink
from survival.rooms.tables.commands import RenameTable, Split
from tests.group import Group, save_report
from tests.review.deck.opened import everything_in
from tests.review.typed import TYPED
from tests.review.workshop import page_data

NAMES = ["Away day", "Chloé", "Zqtable"]


def download(client, group):
    response = client.get(f"/rooms/{group.room.code}/export.pptx")
    return response["Content-Disposition"] + everything_in(response.getvalue())


def found(words, text):
    return [word for word in words if word in text]


@pytest.fixture
def named(fran, fran_client):
    """Each of `NAMES` has a place in its deck."""
    group = Group(fran, people=8)
    group.lead(Split(2), RenameTable(1, "Zqtable"))
    group.play(survivors=0)
    group.ask_and_close("text", "Why?", named=True, answers=[None, None, "Zqanswer"])
    page = page_data(fran_client.get(f"/rooms/{group.room.code}/sponsor/"))
    (quote,) = page["document"]["voices"][0]["first_page"]
    save_report(fran_client, group.room, {quote["card"]["id"]: True})
    return group


def test_names_are_in_a_deck_only_while_a_link_shows_them(named, fran_client):
    for command, names in [
        (CreateLink("share"), []),
        (CreateLink("share", show_names=True), NAMES),
        (Retitle("Zqunreviewed"), NAMES[1:]),
        (RevokeLink("share"), []),
    ]:
        named.lead(command)
        deck = download(fran_client, named)
        assert found([*NAMES, "Zqunreviewed", named.room.code, "away-day"], deck) == names
        assert "Zqanswer" in deck


def test_a_deck_has_only_what_was_chosen_and_saved(whole, fran_client):
    whole.play(survivors=3)
    deck = download(fran_client, whole)
    assert found(TYPED, deck) == ["Zqpromise", "Zqclient", "Zqcommentary"]
    assert found(["unread", "3 of 4"], deck) == []
    save_report(fran_client, whole.room, sections=["rounds"])
    deck = download(fran_client, whole)
    assert found([*TYPED, "3 of 4", "How many?"], deck) == ["Zqclient", "Zqcommentary", "3 of 4"]
    whole.lead(Anonymise())
    assert found(TYPED, download(fran_client, whole)) == []


def test_a_room_with_no_save_and_no_link_gives_its_results_without_names_or_quotes(group, tmp_path):
    group.play(survivors=3)
    group.ask_and_close("text", "Why?", named=True, answers=[None, None, "Zqanswer"])
    call_command("export_room", group.room.code, "--output", tmp_path / "deck.pptx")
    deck = everything_in((tmp_path / "deck.pptx").read_bytes())
    assert found([*NAMES, "Zqanswer", group.room.code, "3 of 4"], deck) == ["3 of 4"]
