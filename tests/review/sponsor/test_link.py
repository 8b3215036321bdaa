"""The sponsor's link shows what was last saved, and its editor overwrites nobody's work."""

import pytest
from django.test import Client

from survival.engine import limits
from survival.engine.log import Role
from survival.review.sponsor import quotes as sponsor_quotes
from survival.rooms.admin.commands import Anonymise, Retitle
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import Remove, RenameSelf
from survival.rooms.tables.commands import RenameTable, Split
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.slides.commands import PutAway
from tests.group import Group, save_report
from tests.review.workshop import page_data

PROMISES = ["ask", "help", "listen"]


def link(group):
    return page_data(Client().get(f"/shared/{group.room.links.get(kind='share').token}/"))


def editor(client, group):
    return page_data(client.get(f"/rooms/{group.room.code}/sponsor/"))


def quotes(page):
    return [q["card"]["text"] for voices in page["document"]["voices"] for q in voices["quotes"]]


def ids(group):
    piles = group.sees(Role.FACILITATOR)["inbox"].values()
    return {card["text"]: card["id"] for pile in piles for card in pile["cards"]}


@pytest.fixture
def shared(group, fran_client):
    group.play(survivors=2)
    group.ask("scale", "How sure?", named=True, answers=[1, 2])
    group.lead(CreateLink("share"))
    save_report(fran_client, group.room, commentary="Well done.")
    return group


def test_nothing_that_happens_afterwards_reaches_the_link_until_the_next_save(shared, fran_client):
    saved = link(shared)
    assert saved["document"]["questions"][0]["overall"]["mean"] == 1.5
    shared.do(1, GiveAnswer(1, value=5))
    shared.do(3, GiveAnswer(1, value=5))
    shared.ask_and_close("choice", "Is the sponsor the problem?", ("Yes", "No"), answers=[0, 0, 1])
    shared.ask_and_close("text", "I will…", commitment=True, answers=PROMISES)
    shared.lead(Moderate(3))
    shared.join()
    shared.play(survivors=3)
    assert link(shared) == saved
    assert editor(fran_client, shared)["behind"]
    save_report(fran_client, shared.room)
    now = link(shared)
    assert (len(now["chapters"]), len(now["document"]["questions"]), quotes(now)) == (
        2,
        2,
        PROMISES,
    )
    assert not editor(fran_client, shared)["behind"]


def test_a_removed_strangers_vote_leaves_the_link_at_once(shared):
    shared.lead(Remove(1))
    assert link(shared)["document"]["questions"][0]["overall"]["mean"] == 2


def test_a_name_that_changed_since_the_save_waits_for_the_next(group, fran_client):
    group.lead(Split(2), CreateLink("share", show_names=True))
    group.ask("text", "Why?", named=True, answers=["Because"])
    save_report(fran_client, group.room, dict.fromkeys(ids(group).values(), True))
    assert "Ana" in str(link(group))
    group.lead(Retitle("Zq title"))
    assert editor(fran_client, group)["behind"]
    group.lead(RenameTable(1, "Zq one"), RenameTable(2, "Zq two"))
    group.do(1, RenameSelf("Zq name"))
    address = f"/shared/{group.room.links.get(kind='share').token}/"
    assert (quotes(link(group)), "Zq " in Client().get(address).text) == (["Because"], False)
    save_report(fran_client, group.room)
    assert all(words in str(link(group)) for words in ("Zq name", "Zq title"))


def test_a_save_shares_only_what_its_preview_showed(shared, fran_client):
    shared.ask_and_close("text", "I will…", commitment=True, answers=PROMISES)
    shared.lead(Moderate(2, True, (ids(shared)["ask"], ids(shared)["listen"])))
    opened = editor(fran_client, shared)
    shared.lead(Moderate(2), Moderate(2, False, (ids(shared)["listen"],)))
    shared.ask_and_close("choice", "Is the sponsor the problem?", ("Yes", "No"), answers=[0, 0, 1])
    save_report(fran_client, shared.room, opened=opened)
    assert (quotes(link(shared)), "problem" in str(link(shared))) == (["ask"], False)


def test_a_quote_that_is_hidden_changed_or_erased_leaves_at_once(shared, fran_client):
    shared.ask("text", "Why?", named=True, answers=PROMISES)
    save_report(fran_client, shared.room, dict.fromkeys(ids(shared).values(), True))
    assert quotes(link(shared)) == PROMISES
    hidden = (ids(shared)["ask"],)
    shared.lead(Moderate(2, False, hidden), Moderate(2, True, hidden))
    shared.do(2, GiveAnswer(2, text="something else"))
    assert quotes(link(shared)) == ["listen"]
    shared.lead(Anonymise())
    document = link(shared)["document"]
    assert (document["voices"], document["questions"], document["choices"]["commentary"]) == (
        [],
        [],
        "",
    )


def test_a_report_that_was_never_saved_shares_only_the_rounds_so_far(group, fran_client):
    group.play(survivors=2)
    group.ask_and_close("choice", "Is the sponsor the problem?", ("Yes", "No"), answers=[0, 0, 1])
    group.lead(CreateLink("share"))
    group.play(survivors=3)
    assert (len(link(group)["chapters"]), "problem" in str(link(group))) == (1, False)
    assert "save it" in fran_client.get(f"/rooms/{group.room.code}/keep/").text


def test_an_open_anonymous_question_is_not_shared_by_closing_it_later(shared, fran_client):
    shared.ask("scale", "Is the sponsor the problem?", answers=[5, 4, 5])
    assert editor(fran_client, shared)["document"]["still_open"] == "Is the sponsor the problem?"
    save_report(fran_client, shared.room)
    shared.lead(Close(), PutAway(), ShowQuestion(2))
    assert "problem" not in str(link(shared))


def test_a_stale_tab_changes_only_what_it_touched_and_is_told_of_a_clash(shared, fran_client):
    stale = editor(fran_client, shared)
    shared.play(survivors=3)
    save_report(fran_client, shared.room, commentary="An hour of work.")
    stored = save_report(fran_client, shared.room, opened=stale, led_by="Fran")["stored"]
    assert (stored["commentary"], stored["led_by"]) == ("An hour of work.", "Fran")
    refused = save_report(fran_client, shared.room, opened=stale, commentary="Short.", client="A")
    assert ("changed elsewhere" in refused["error"], refused["stored"]) == (True, stored)
    assert len(link(shared)["chapters"]) == 2


def test_many_answers_come_a_page_at_a_time_and_only_so_many_are_quoted(
    fran, fran_client, monkeypatch
):
    monkeypatch.setattr(sponsor_quotes, "A_PAGE", 2)
    monkeypatch.setattr(limits, "QUOTES", 3)
    group = Group(fran, 5)
    group.ask_and_close("text", "I will…", commitment=True, answers=list("abcde"))
    group.lead(Moderate(1))
    (voices,) = editor(fran_client, group)["document"]["voices"]
    assert (voices["pages"], len(voices["first_page"]), len(voices["quotes"])) == (3, 2, 3)
    path = f"/rooms/{group.room.code}/sponsor/answers/1/?page="
    listed = [q["card"] for n in range(4) for q in fran_client.get(f"{path}{n}").json()["quotes"]]
    assert [card["text"] for card in listed] == list("abcde")
    assert "up to 3" in save_report(fran_client, group.room, {listed[4]["id"]: True})["error"]
