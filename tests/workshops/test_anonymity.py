"""Nothing that a facilitator can open or download ties an anonymous answer to a seat."""

import csv
import io
import json
import re
from itertools import permutations

import pytest

from survival.review.exports.files import export
from survival.rooms import commands
from survival.rooms.log import Role
from survival.rooms.questions import Close, GiveAnswer, Moderate, Show
from tests.review.workshop import page_data
from tests.workshops.group import Group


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
        seen.append(group.sees(seat, voice=""))
    return re.sub(r"'id': '\w+'", "", str(seen))


def test_whoever_gave_which_answer_and_in_whatever_order_it_all_looks_the_same(fran, fran_client):
    found = set()
    for seats in permutations((1, 2, 3, 4), 2):
        group = Group(fran)
        group.ask("text", "On Monday I will…", commitment=True)
        given = list(zip(seats, ("rest", "listen"), strict=True))
        for seat, text in sorted(given):
            group.do(seat, GiveAnswer(1, text=text))
        group.lead(Moderate(1), Close())
        found.add(all_that_can_be_opened(group, fran_client))
    assert len(found) == 1
    assert found.pop().count("listen") >= 5


def test_the_database_does_not_say_who_answered_either(group):
    group.ask("scale", "How sure?", answers=[None, 4])
    event, answer = group.room.events.latest("seq"), group.room.answers.get()
    assert (event.actor, json.loads(event.data), answer.seat) == ("server", {"question": 1}, None)
    assert event.command_key.startswith("secret:")


def test_acting_for_a_seat_shows_neither_its_answer_nor_that_it_has_answered(group):
    group.ask("text", "Why?", answers=["Secret"])
    assert (group.sees(1)["answer"]["text"], group.sees(1, voice="")["answer"]) == ("Secret", None)
    refusals = {group.refusal(seat, GiveAnswer(1, text="Mine"), voice="") for seat in (1, 2)}
    assert refusals == {"This question is anonymous, so only this person’s own phone can answer."}
    group.lead(commands.AddSeat("No phone"))
    group.do(5, GiveAnswer(1, text="Dictated"))
    assert group.sees(5, voice="")["answer"] == {"question": 1, "text": "", "value": None}


def test_a_named_answer_has_its_name_everywhere(group, fran_client):
    group.ask("text", "Why?", named=True, answers=[None, "Because"])
    group.lead(Moderate(1))
    assert group.sees()["results"]["cards"][0]["who"] == {"seat": 2, "name": "Ben"}
    assert [(row["seat"], row["name"]) for row in answers_export(group)] == [("2", "Ben")]
    log = fran_client.get(f"/rooms/{group.room.code}/log/?seat=2&topic=questions")
    assert [line.text for line in log.context["lines"]] == ["Ben answered question 1. “Because”"]


@pytest.mark.parametrize(
    ("answers_at", "shown"),
    [
        ((3, 3, 3), [1, 2, 3]),
        ((2, 2, 2), []),
        ((4, 2, 1), [1]),
        # The one answer from table 3 could otherwise be found by subtraction.
        ((4, 3, 1), [1]),
        ((3, 0, 1), []),
    ],
)
def test_a_table_is_named_only_where_that_gives_nobody_away(fran, answers_at, shown):
    group = Group(fran, 12)
    group.lead(commands.Split(3), *(commands.SetTable(n + 1, n // 4 + 1) for n in range(12)))
    answers = [3 if n % 4 < answers_at[n // 4] else None for n in range(12)]
    group.ask("scale", "How sure?", answers=answers)
    group.lead(Show(1, by_table=True))
    # While it is open, the next answer from a table that is held back could be picked out.
    live = shown if min(answers_at) >= 3 else []
    assert [table["number"] for table in group.sees()["results"]["tables"]] == live
    assert export(group.room, "jsonl").count(b',"table":') == 12 + 3 * len(live)
    group.lead(Close())
    results = group.sees()["results"]
    assert [table["number"] for table in results["tables"]] == shown
    assert results["held_back"] == sum(answers_at) - sum(answers_at[n - 1] for n in shown)
    assert {row["table"] for row in answers_export(group)} - {""} == set(map(str, shown))
    lines = map(json.loads, export(group.room, "jsonl").splitlines())
    assert {line.get("beside", {}).get("table") for line in lines} - {None} == set(shown)


def test_named_answers_are_shown_by_table_however_few(group):
    group.lead(commands.Split(2))
    group.ask("scale", "How sure?", named=True, answers=[3])
    group.lead(Show(1, by_table=True))
    assert len(group.sees()["results"]["tables"]) == 1
