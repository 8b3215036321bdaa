"""Identical answers count once, and themes stand for the rest, on the wall and afterwards."""

import csv
import io
import itertools

import pytest
from django.test import Client

from survival.engine import limits
from survival.engine.log import Role
from survival.engine.wording import Refusal
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.admin.commands import Anonymise
from survival.rooms.links.commands import CreateLink
from survival.workshops.questions.commands import Moderate, ShowQuestion
from survival.workshops.questions.gathering import gist
from survival.workshops.themes import commands
from tests.group import save_report
from tests.review.workshop import page_data
from tests.workshops.themes.written import answered, counted, ids, number_of, put


@pytest.fixture
def room(fran):
    return answered(fran)


def wall(group):
    return group.sees()["results"]


def on_the_link(group):
    page = Client().get(f"/shared/{group.room.links.get(kind='share').token}/")
    voices = page_data(page)["document"]["voices"]
    return [counted([*each["themes"], *(q["card"] for q in each["quotes"])]) for each in voices]


def test_only_case_spacing_and_end_punctuation_are_set_aside():
    assert gist("STRASSE\n frei!?") == gist("Straße frei") != gist("Straße, frei")
    assert (gist("多听。"), gist("C++"), gist("?"), gist("!")) == ("多听", "c++", "?", "!")


def test_identical_answers_have_one_card_and_are_hidden_together(room):
    assert counted(wall(room)["cards"]) == [
        *[("Ask early", 3), ("Listen", 1), ("Share stock", 1), ("Share the plan", 1)]
    ]
    room.lead(Moderate(1, False, ids(room, "Ask")))
    assert (wall(room)["shown"], room.sees(Role.FACILITATOR)["inbox"]["held"]["count"]) == (3, 3)


def test_the_first_page_has_the_themes_and_the_next_their_answers(room):
    put(room, "Sharing", "Share stock")
    put(room, "Speaking up", "Ask", "Listen")
    put(room, " sharing ", "Share the")
    first = wall(room)
    assert counted(first["themes"]) == [("Speaking up", 4), ("Sharing", 2)]
    assert counted(first["cards"]) == [("Ask early", 3), ("Share stock", 1)]
    room.lead(ShowQuestion(1, page=1))
    assert (wall(room)["themes"], len(wall(room)["cards"])) == ([], 4)


def test_a_theme_is_renamed_left_and_dissolved(room):
    put(room, "Sharing", "Share")
    put(room, "Asking", "Ask")
    sharing = number_of(room, "Sharing")
    assert "has that name" in room.refusal("facilitator", commands.Rename(1, sharing, "ASKING"))
    room.lead(commands.Rename(1, sharing, "Giving"), commands.Group(1, ids(room, "Share stock")))
    assert counted(wall(room)["themes"]) == [("Asking", 3), ("Giving", 1)]
    room.lead(commands.Dissolve(1, sharing))
    assert room.sees(Role.FACILITATOR)["sorting"]["ungrouped"]["count"] == 3
    assert "no longer there" in room.refusal("facilitator", commands.Dissolve(1, sharing))


def test_bad_grouping_is_refused_and_leaves_nothing_behind(room, monkeypatch):
    def refused(answers, name, question=1):
        return room.refusal("facilitator", commands.Group(question, answers, name))

    listen, share = ids(room, "Listen"), ids(room, "Share")
    assert "give the theme a name" in refused(listen, " \u200b")
    assert "60 characters" in refused(listen, "x" * 61)
    room.lead(Moderate(1, False, listen))
    assert "changed or hidden" in refused(listen, "Ears") == refused(("abc",), "Ears")
    monkeypatch.setattr(limits, "THEMES", 1)
    put(room, "Asking", "Ask")
    assert "up to 1 themes" in refused(share, "Sharing")
    assert "not answered in free text" in refused(share, "Sharing", room.ask("scale", "Sure?"))


def test_the_link_gains_a_theme_only_by_a_save_and_loses_it_at_once(room, fran_client):
    room.lead(CreateLink("share"))
    save_report(fran_client, room.room, {ids(room, "Ask")[0]: True})
    put(room, "Sharing", "Share")
    assert on_the_link(room) == [[("Ask early", 3)]]
    assert page_data(fran_client.get(f"/rooms/{room.room.code}/sponsor/"))["behind"]
    save_report(fran_client, room.room)
    put(room, "Sharing", "Listen")
    assert on_the_link(room) == [[("Sharing", 2), ("Ask early", 3)]]
    stock = ids(room, "Share stock")
    room.lead(Moderate(1, False, stock), Moderate(1, True, stock))
    assert on_the_link(room) == [[("Sharing", 1), ("Ask early", 3)]]
    room.lead(commands.Rename(1, number_of(room, "Sharing"), "Unreviewed"))
    assert on_the_link(room) == [[("Ask early", 3)]]


def test_themes_are_in_the_files_and_can_be_changed_in_an_imported_room(room, fran, fran_client):
    put(room, "Sharing", "Share")
    room.lead(commands.TypeIn(1, "On paper"))
    archive = export(room.room, "jsonl")
    copy = import_archive(archive, fran)
    assert export(copy, "jsonl") == archive
    path = f"/rooms/{copy.code}/themes/1/"
    cards = page_data(fran_client.get(path))["sorting"]["ungrouped"]["cards"]
    data = {"answers": [card["id"] for card in cards if card["typed_in"]], "name": "=Paper"}
    for type, sent in (("theme.group", data), *[("question.type_in", {"text": "Once"})] * 2):
        body = {"id": type.replace(".", "-"), "type": type, "data": sent}
        assert fran_client.post(f"{path}change/", body, "application/json").json()["error"] is None
    again = import_archive(export(copy, "jsonl"), fran)
    rows = csv.DictReader(io.StringIO(export(again, "csv", "answers").decode("utf-8-sig")))
    assert [(row["text"], row["theme"]) for row in rows if row["theme"] or "On" in row["text"]] == [
        *[("Share stock", "Sharing"), ("Share the plan", "Sharing")],
        *[("On paper", "'=Paper"), ("Once", "")],
    ]


def test_an_archive_whose_answer_has_an_unknown_theme_is_refused(room, fran):
    put(room, "Sharing", "Share")
    theme = f'"theme":{number_of(room, "Sharing")},"grouped"'.encode()
    with pytest.raises(Refusal, match="a theme that is not there"):
        import_archive(export(room.room, "jsonl").replace(theme, b'"theme":2,"grouped"'), fran)


def test_anonymising_takes_the_names_of_themes_and_what_was_typed_in(room):
    put(room, "Zqtheme", "Share")
    room.lead(typing := commands.TypeIn(1, "Zqpaper"))
    assert export(room.room, "csv", "events").count(b"Zq") == 2
    room.lead(Anonymise())
    assert b"Zq" not in export(room.room, "jsonl") + export(room.room, "csv", "events")
    assert "Zq" not in str(room.sees(Role.FACILITATOR))
    assert "anonymised" in room.refusal("facilitator", typing)


@pytest.fixture
def stale(room, fran_client):
    """Sends a change from a page that was loaded with one theme, and gives the error."""
    put(room, "Sharing", "Share")
    path = f"/rooms/{room.room.code}/themes/1/"

    def change(type, **data):
        body = {"id": str(next(sent)), "type": type, "data": data}
        return fran_client.post(f"{path}change/", body, "application/json").json()["error"]

    sent = itertools.count()
    (change.theme,) = page_data(fran_client.get(path))["sorting"]["themes"]
    return change


def test_a_stale_page_moves_no_answer_that_was_grouped_elsewhere(room, stale):
    put(room, "Asking", "Ask", "Share stock")
    both, stock = ids(room, "Ask", "Listen"), ids(room, "Share stock")
    assert "already in “Asking”" in stale("theme.group", answers=both, name="Talking", was=None)
    assert "already in “Asking”" in stale("theme.group", answers=stock, was=stale.theme["number"])
    assert len(room.sees(Role.FACILITATOR)["sorting"]["themes"]) == 2
    assert stale("theme.group", answers=both, name="asking", was=None) is None
    assert counted(wall(room)["themes"]) == [("Asking", 5), ("Sharing", 1)]


def test_a_stale_page_neither_undoes_a_new_name_nor_brings_the_old_one_back(room, stale):
    theme = stale.theme["number"]
    room.lead(commands.Rename(1, theme, "Giving"))
    assert "renamed “Giving”" in stale("theme.rename", theme=theme, name="Stock", was="Sharing")
    assert stale("theme.rename", theme=theme, name="Giving", was="Sharing") is None
    assert stale("theme.group", answers=ids(room, "Listen"), theme=theme, was=None) is None
    assert counted(wall(room)["themes"]) == [("Giving", 3)]
    room.lead(commands.Dissolve(1, theme))
    assert "no longer there" in stale("theme.group", answers=ids(room, "Ask"), theme=theme)


@pytest.mark.parametrize("work", ["added", "renamed"])
def test_a_stale_page_dissolves_no_theme_that_was_worked_on_elsewhere(room, stale, work):
    theme = stale.theme["number"]
    added = commands.Group(1, ids(room, "Listen"), "Sharing")
    room.lead(added if work == "added" else commands.Rename(1, theme, "Giving"))
    assert "changed elsewhere" in stale("theme.dissolve", theme=theme, was=stale.theme["changed"])
    (now,) = room.sees(Role.FACILITATOR)["sorting"]["themes"]
    assert stale("theme.dissolve", theme=theme, was=now["changed"]) is None
