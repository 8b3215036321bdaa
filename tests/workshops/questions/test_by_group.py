"""Named answers are shown by table or by group, and anonymous ones only as they were asked."""

import json

import pytest

from survival.engine.wording import Refusal
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.questions.commands import Moderate, ShowQuestion
from tests.group import Group
from tests.workshops.questions.test_anonymity import answers_export

DEPARTMENTS = ["Sales", "Finance", "Legal"]
VARIED = [1, 2, 3, 4, 2, 3, 4, 5, 3, 4, 5, 5]


@pytest.fixture
def firm(fran):
    """Four people from each department in turn, dealt round three tables."""
    room = Group(fran, 0)
    room.lead(UseList([Listed(f"Person {n}", group=DEPARTMENTS[n // 4]) for n in range(12)]))
    for number in range(1, 13):
        room.join(listed=number)
    room.lead(Split(3), *(SetTable(n + 1, n % 3 + 1) for n in range(12)))
    return room


def means(room, **way):
    room.lead(ShowQuestion(1, **way))
    results = room.sees()["results"]
    groups = {each["group"]["name"]: each["tally"]["mean"] for each in results["groups"]}
    return groups | {each["number"]: each["tally"]["mean"] for each in results["tables"]}


def test_an_anonymous_question_goes_by_group_and_then_no_table_is_kept_anywhere(firm, fran):
    firm.ask("scale", "How sure?", answers=VARIED)
    assert not firm.room.answers.exclude(table_number=None).exists()
    assert means(firm, by_group=True) == {}
    firm.ask_and_close("text", "Why?", answers=list("abcdefghijkl"))
    assert means(firm, by_group=True) == {"Sales": 2.5, "Finance": 3.5, "Legal": 4.25}
    assert "asked by group" in firm.refusal("facilitator", ShowQuestion(1, by_table=True))
    rows = {(row["question"], row["table"], row["group_name"]) for row in answers_export(firm)}
    assert rows == {("2", "", ""), *(("1", "", name) for name in DEPARTMENTS)}
    archive = export(firm.room, "jsonl")
    kept = [json.loads(line).get("beside", {}) for line in archive.splitlines()]
    assert sorted(each["group"] for each in kept if "group" in each) == [1] * 4 + [2] * 4 + [3] * 4
    assert export(import_archive(archive, fran), "jsonl") == archive
    with pytest.raises(Refusal, match="a table or a group"):
        import_archive(archive.replace(b'"value":1.0,', b'"value":1.0,"table":1,'), fran)


def test_one_that_is_asked_by_table_keeps_no_group(firm):
    firm.ask_and_close("scale", "How sure?", by="table", answers=VARIED)
    assert means(firm, by_table=True) == {1: 3.25, 2: 3.5, 3: 3.5}
    assert "not asked by group" in firm.refusal("facilitator", ShowQuestion(1, by_group=True))
    assert not firm.room.answers.exclude(group_number=None).exists()


def test_a_room_without_groups_goes_by_table_whatever_its_agenda_says(group):
    group.ask("scale", "How sure?", by="group")
    assert group.sees()["question"]["by"] == "table"


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("12.. 23.. 34..", []),
        # The one answer from Legal could otherwise be found by subtraction.
        ("1234 235. 1...", ["Sales"]),
        ("111. 234. ....", []),
    ],
)
def test_a_group_is_named_only_where_that_gives_nobody_away(firm, given, shown):
    answers = [int(each) if each.isdigit() else None for each in given.replace(" ", "")]
    firm.ask_and_close("scale", "How sure?", answers=answers)
    assert list(means(firm, by_group=True)) == shown
    assert {row["group_name"] for row in answers_export(firm)} - {""} == set(shown)
    stored = firm.room.answers.exclude(group_number=None).values_list("group_number", flat=True)
    assert [DEPARTMENTS[number - 1] for number in set(stored)] == shown


def test_named_answers_are_shown_either_way_however_few(firm):
    firm.ask("scale", "How sure?", named=True, answers=[3, 5])
    assert (means(firm, by_group=True), means(firm, by_table=True)) == ({"Sales": 4}, {1: 3, 2: 5})
    assert "not by both" in firm.refusal("facilitator", ShowQuestion(1, True, by_group=True))
    firm.ask("text", "Why?", named=True, answers=["Because"])
    firm.lead(Moderate(2), ShowQuestion(2, by_group=True))
    assert firm.sees()["results"]["cards"][0]["group"] == {"group": 1, "name": "Sales"}
