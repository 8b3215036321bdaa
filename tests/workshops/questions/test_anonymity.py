"""Nothing that a facilitator can open or download ties an anonymous answer to a seat."""

import csv
import io
import json
import re
from itertools import permutations

import pytest
from django.test import Client

from survival.engine.game import GAMES
from survival.engine.log import Role
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import AddSeat, Readmit, Remove, RemoveMany
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.questions import anonymity, answer_rows
from survival.workshops.questions.commands import Close, GiveAnswer, Moderate, ShowQuestion
from survival.workshops.questions.state import asked_question
from survival.workshops.slides.commands import PutAway, WriteSlide
from tests.group import Group
from tests.paths import ROOT
from tests.review.workshop import page_data


def answers_export(group):
    text = export(group.room, "csv", "answers").decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def all_that_can_be_opened(group, client):
    """Without what differs between any two rooms: codes, links, times and random ids."""
    room = f"/rooms/{group.room.code}"
    archive = [json.loads(line) for line in export(group.room, "jsonl").splitlines()]
    dashboard = group.sees(Role.FACILITATOR)
    seen = [
        [{**line, "at": None} for line in archive],
        answers_export(group),
        [line.text for line in client.get(f"{room}/log/").context["lines"]],
        page_data(client.get(f"{room}/sponsor/"))["document"],
        [dashboard["inbox"], dashboard["results"], dashboard["asked"]],
    ]
    for seat in group.secrets:
        seen.append([line.text for line in client.get(f"{room}/log/?seat={seat}").context["lines"]])
        seen.append(client.get(f"{room}/seats/{seat}/page/").context["kept"].commitments)
        seen.append(group.sees(seat, device_key=""))
    return re.sub(r"'id': '\w+'", "", str(seen))


def test_whoever_gave_which_answer_and_in_whatever_order_it_all_looks_the_same(fran, fran_client):
    found = set()
    for seats in list(permutations((1, 2, 3, 4), 3))[::4]:
        group = Group(fran)
        group.ask("text", "On Monday I will…", commitment=True)
        given = list(zip(seats, ("rest", "listen", "ask"), strict=True))
        for seat, text in sorted(given):
            group.do(seat, GiveAnswer(1, text=text))
        assert "Close it" in group.refusal("facilitator", Moderate(1))
        group.lead(Close(), Moderate(1))
        found.add(all_that_can_be_opened(group, fran_client))
    assert len(found) == 1
    assert found.pop().count("listen") >= 5


def test_the_database_does_not_say_who_answered_either(group):
    group.ask("scale", "How sure?", answers=[None, 4])
    event, answer = group.room.events.latest("seq"), group.room.answers.get()
    assert (event.actor, json.loads(event.data), answer.seat) == ("server", {"question": 1}, None)
    assert event.command_key.startswith("secret:")


@pytest.mark.parametrize("ending", [Close(), PutAway()])
def test_once_there_are_results_not_even_the_servers_key_finds_a_seats_answer(group, ending):
    def found():
        question, key = asked_question(group.state, 1), answer_rows.ballot_key(group.room.pk)
        ballots = [anonymity.ballot(question, seat, key) for seat in group.secrets]
        return group.room.answers.filter(ballot__in=ballots).count()

    group.ask("scale", "How sure?", answers=[1, 2, 3])
    assert found() == 3
    group.lead(ending)
    assert (found(), group.room.answers.count()) == (0, 3)


def test_nothing_but_the_store_and_the_one_gate_reads_the_answers():
    reads = re.compile(r"BallotBox|questions\.models|rooms_answer|room\.answers|answer_rows\.read")
    files = [file for app in ("survival", *GAMES) for file in (ROOT / app).rglob("*.py")]
    readers = {
        file.relative_to(ROOT / "survival").as_posix()
        for file in files
        if "migrations" not in file.parts and reads.search(file.read_text("utf-8"))
    }
    own = ("anonymity", "answer_rows", "written_rows", "state", "store")
    # The room list only counts rows, and the app's models module only names the model.
    others = {"review/room_list.py", "workshops/models.py"}
    assert readers == {f"workshops/questions/{name}.py" for name in own} | others


def test_there_is_only_a_count_until_the_question_closes_and_results_only_from_three(group):
    group.ask("choice", "Is it fair?", ("Yes", "No"), answers=[1, 1])
    for ending, withheld in ((None, "open"), (PutAway(), "open"), (Close(), "too_few")):
        group.lead(*[ending, ShowQuestion(1)] if ending else [])
        results = group.sees(Role.FACILITATOR)["results"]
        assert results["overall"] == {"count": 2, "bins": [], "mean": None, "median": None}
        assert (results["withheld"], answers_export(group)) == (withheld, [])
        assert b'"value"' not in export(group.room, "jsonl")


def test_a_question_that_left_the_screens_with_results_takes_no_more_answers(group):
    group.ask("scale", "How sure?", answers=[1, 2, 3])
    assert answers_export(group) == []
    group.lead(PutAway())
    assert [row["value"] for row in answers_export(group)] == ["1", "2", "3"]
    group.lead(ShowQuestion(1))
    assert group.sees()["results"].items() >= {"closed": True, "withheld": None}.items()
    assert group.refusal(4, GiveAnswer(1, value=5)) == "That question is closed."


def test_answers_that_the_facilitator_typed_do_not_make_up_the_three(group):
    group.lead(AddSeat("Made up"), AddSeat("Also made up"))
    group.ask_and_close("scale", "How sure?", answers=[4, None, None, None, 1, 1])
    assert group.sees()["results"]["withheld"] == "too_few"


def test_a_seat_that_moves_has_one_answer_and_the_new_phone_cannot_read_a_vote(group):
    group.ask("scale", "How sure?", answers=[1, 2, 3])
    group.move(1)
    assert group.sees(1)["answer"] == {"question": 1, "text": "", "value": None}
    group.do(1, GiveAnswer(1, value=5))
    group.lead(Close())
    assert [row["value"] for row in answers_export(group)] == ["2", "3", "5"]


def test_a_commitment_is_read_only_by_the_device_that_gave_it_for_that_seat(group):
    def page(phone):
        shown = phone.get(f"/join/{group.room.code}/page/").context
        return shown["seat"].name, shown["kept"].commitments[0][2]

    def take(seat, phone):
        group.lead(CreateLink("seat", seat))
        token = group.room.links.get(kind="seat").token
        assert phone.post(f"/seat/{token}/", {"give_up": 2}).status_code == 302
        return phone

    group.ask_and_close("text", "I will…", commitment=True, answers=["Zqrest", "Zqlisten", "Zqask"])
    anas, bens = group.phone(1), group.phone(2)
    assert page(bens) == ("Ben", "Zqlisten")
    assert page(take(1, Client())) == page(take(1, bens)) == ("Ana", "")
    assert page(take(1, anas)) == ("Ana", "Zqrest")


def test_a_backup_has_neither_the_time_the_order_nor_a_hidden_table_of_a_final_vote(fran):
    group = at_three_tables(fran)
    group.ask("scale", "How sure?", answers=[1, 1, 1, 1, 1, 2, 3, 4, 2, 3, 4, 5])
    group.lead(Close())
    rows = list(group.room.answers.order_by("pk"))
    assert len({row.seq for row in rows}) == 1
    assert [row.ballot for row in rows] == sorted(row.public_id for row in rows)
    stored = sorted((row.value, row.table_number or 0) for row in rows)
    assert stored == sorted((int(r["value"]), int(r["table"] or 0)) for r in answers_export(group))
    assert [table for _, table in stored].count(0) >= 8


def test_a_question_with_too_few_answers_opens_again_after_a_farewell_too_soon(group):
    group.ask("text", "I will…", commitment=True, answers=["rest", "listen"])
    group.lead(WriteSlide(purpose="farewell"), ShowQuestion(1))
    group.do(2, GiveAnswer(1, text="hear"))
    group.do(3, GiveAnswer(1, text="ask"))
    group.lead(Close())
    assert [row["text"] for row in answers_export(group)] == ["ask", "hear", "rest"]


@pytest.mark.parametrize("named", [False, True])
def test_a_strangers_answer_goes_with_them_or_the_facilitator_is_told(group, named):
    def told():
        seen = group.sees(Role.FACILITATOR)
        return seen["results"]["has_removed"], seen["asked"][0]["has_removed"]

    stranger = group.join()
    group.ask("scale", "How sure?", named=named, answers=[3, 4, 5, 4, 1])
    group.lead(Remove(stranger), Close())
    results = group.sees()["results"]
    assert (results["overall"]["mean"], results["people"], told()) == (4, 4, (False, False))
    group.lead(Remove(group.join()))
    assert told() == (False, False)
    group.lead(RemoveMany((1,)))
    assert (group.sees()["results"]["overall"]["mean"], told()) == (4, (True, True))
    group.lead(Readmit(1))
    assert told() == (False, False)


def test_a_damaged_rooms_archive_keeps_an_open_question_back_too(group):
    group.ask_and_close("text", "First?", answers=["Zqa", "Zqb", "Zqc"])
    group.ask("text", "Second?", answers=["Zqx", "Zqy", "Zqz"])
    group.room.events.filter(seq=2).update(data="{")
    assert re.findall(r"Zq\w", export(group.room, "jsonl").decode()) == ["Zqa", "Zqb", "Zqc"]


def test_acting_for_a_seat_shows_neither_its_answer_nor_that_it_has_answered(group):
    group.ask("text", "Why?", answers=["Secret"])
    assert (group.sees(1)["answer"]["text"], group.sees(1, device_key="")["answer"]) == (
        "Secret",
        None,
    )
    refusals = {group.refusal(seat, GiveAnswer(1, text="Mine"), device_key="") for seat in (1, 2)}
    assert refusals == {"This question is anonymous, so only this person’s own phone can answer."}
    group.lead(AddSeat("No phone"))
    group.do(5, GiveAnswer(1, text="Dictated"))
    assert group.sees(5, device_key="")["answer"] == {"question": 1, "text": "", "value": None}


def test_a_named_answer_has_its_name_everywhere(group, fran_client):
    group.ask("text", "Why?", named=True, answers=[None, "Because"])
    group.lead(Moderate(1))
    assert group.sees()["results"]["cards"][0]["who"] == {"seat": 2, "name": "Ben"}
    assert [(row["seat"], row["name"]) for row in answers_export(group)] == [("2", "Ben")]
    log = fran_client.get(f"/rooms/{group.room.code}/log/?seat=2&topic=questions")
    assert [line.text for line in log.context["lines"]] == ["Ben answered question 1. “Because”"]


def at_three_tables(fran):
    group = Group(fran, 12)
    group.lead(Split(3), *(SetTable(n + 1, n // 4 + 1) for n in range(12)))
    return group


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("123. 234. 345.", [1, 2, 3]),
        ("12.. 23.. 34..", []),
        ("1234 23.. 5...", [1]),
        # The one answer from table 3 could otherwise be found by subtraction.
        ("1234 235. 1...", [1]),
        ("123. .... 4...", []),
        # Tables 2 and 3 together are all alike.
        ("1234 55.. 55..", []),
        ("111. 234. ....", []),
    ],
)
def test_a_table_is_named_only_where_that_gives_nobody_away(fran, given, shown):
    group, tables = at_three_tables(fran), given.replace(".", "").split(" ")
    answers = [int(each) if each.isdigit() else None for each in given.replace(" ", "")]
    group.ask_and_close("scale", "How sure?", answers=answers)
    group.lead(ShowQuestion(1, by_table=True))
    results = group.sees()["results"]
    assert [table["number"] for table in results["tables"]] == shown
    assert results["held_back"] == sum(len(t) for n, t in enumerate(tables, 1) if n not in shown)
    assert {row["table"] for row in answers_export(group)} - {""} == set(map(str, shown))
    archive = export(group.room, "jsonl")
    lines = map(json.loads, archive.splitlines())
    assert {line.get("beside", {}).get("table") for line in lines} - {None} == set(shown)
    assert export(import_archive(archive, fran), "jsonl") == archive


def test_anonymous_free_text_never_has_a_table(fran):
    group = at_three_tables(fran)
    group.ask_and_close("text", "Why?", answers=list("abcdefghijkl"))
    group.lead(Moderate(1), ShowQuestion(1, by_table=True))
    assert [card["table"] for card in group.sees()["results"]["cards"]] == [None] * 12
    assert {row["table"] for row in answers_export(group)} == {""}


def test_named_answers_are_shown_by_table_however_few(group):
    group.lead(Split(2))
    group.ask("scale", "How sure?", named=True, answers=[3])
    group.lead(ShowQuestion(1, by_table=True))
    assert len(group.sees()["results"]["tables"]) == 1
