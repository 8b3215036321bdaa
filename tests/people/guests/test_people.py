"""What a facilitator does about one person on the list, and about the groups."""

import json

import pytest

from survival.engine.log import Role
from survival.engine.rounds.commands import CallTime, StartRound
from survival.people.guests.commands import Identify, PlanFor, SetGroup, SetGroups
from survival.people.guests.groups import asked_on_joining
from survival.people.models import Guest
from survival.review import archive, folding
from survival.review.archive import record
from survival.review.archive.importing import import_archive
from survival.review.exports import sheets
from survival.rooms.seats.commands import AddBots, AddSeat
from survival.rooms.store import directory
from survival.rooms.tables.commands import RenameTable, Split
from tests.group import NAMES, Group
from tests.people.guests.lists import awaited, come, give, groups, guests, tables, walk_in


@pytest.fixture
def listed(fran):
    group = Group(fran, people=0)
    give(group, "Robert/Sales/1", "Ana/Sales/1", "Ben/HR/2")
    return group


def named(group):
    return [each["name"] for each in group.sees(Role.FACILITATOR)["guests"]["groups"]]


def table_names(group):
    return [table["name"] for table in group.sees()["seating"]]


def test_a_walk_in_turns_out_to_be_on_the_list_and_then_not_to_be(listed):
    seat = walk_in(listed, "Bob")
    Guest.objects.filter(listed=1).update(code="CARDCODE")
    assert listed.sees(seat)["table"]["number"] == 2
    listed.lead(Identify(seat, 1))
    assert (awaited(listed), groups(listed)["Robert"]) == (["Ana", "Ben"], "Sales")
    assert (listed.sees(seat)["who"]["name"], listed.sees(seat)["table"]["number"]) == ("Bob", 1)
    assert ("Robert", seat, "CARDCODE") in guests(listed, "name", "seat", "code")
    assert "already come" in listed.refusal("facilitator", Identify(walk_in(listed, "Rob"), 1))
    listed.lead(Identify(seat, None))
    assert awaited(listed) == ["Ana", "Ben", "Robert"]
    assert ("Robert", None, "CARDCODE") in guests(listed, "name", "seat", "code")


def test_a_player_is_found_on_the_list_without_leaving_their_game_but_a_bot_is_not(listed):
    seat = walk_in(listed, "Bob")
    listed.lead(AddBots(7), StartRound("bank", confirmed=True), Identify(seat, 1))
    assert tables(listed)["Robert"] == 2
    assert "A bot cannot" in listed.refusal("facilitator", Identify(seat + 1, 2))


def test_someone_awaited_is_moved_and_then_seated_with_no_phone(listed):
    listed.lead(PlanFor(2, table=2), PlanFor(2, group=2), AddSeat("Ana", listed=2))
    (row,) = listed.sees(Role.FACILITATOR)["roster"]
    assert (row["hosted"], row["table"], row["listed"], groups(listed)["Ana"]) == (True, 2, 2, "HR")
    assert listed.refusal("facilitator", PlanFor(1, table=3)) == "There is no table 3."
    assert listed.refusal("facilitator", PlanFor(1, group=3)) == "There is no group 3."
    assert listed.refusal("facilitator", SetGroup(1, 3)) == "There is no group 3."
    assert "already come" in listed.refusal("facilitator", PlanFor(2, table=1))


def test_the_join_page_asks_for_the_named_groups_until_a_list_has_them(group):
    group.lead(SetGroups(["Sales", " sales ", "", "HR"]))
    assert (named(group), asked_on_joining(group.room.pk)) == (["Sales", "HR"], {})
    group.lead(SetGroups(ask=True), SetGroups(["Legal", "HR", "Sales"]))
    assert list(asked_on_joining(group.room.pk).items()) == [(3, "Legal"), (2, "HR"), (1, "Sales")]
    give(group, "Zed")
    assert len(asked_on_joining(group.room.pk)) == 3
    give(group, "Zed/hr")
    assert (asked_on_joining(group.room.pk), groups(group)["Zed"]) == ({}, "HR")


def test_a_group_is_renamed_in_place_and_is_not_taken_from_its_people(group):
    group.lead(SetGroups(["Slaes", "HR", "Spare"]), SetGroup(1, 1), Split(by="group"))
    group.lead(RenameTable(2, "People"), SetGroups(["Sales", "Personnel", "Spare"]))
    assert (groups(group)["Ana"], table_names(group)) == ("Sales", ["Sales", "People", "Spare"])
    assert "people in “Sales”" in group.refusal("facilitator", SetGroups(["Personnel"]))
    assert "up to 80 characters" in group.refusal("facilitator", SetGroups(["Sales", "x" * 81]))
    group.lead(SetGroups(["Sales"]), SetGroup(1, None), SetGroups([]))
    assert "Name the groups" in group.refusal("facilitator", SetGroups(ask=True))


def test_a_group_that_has_played_keeps_its_name_for_the_debrief(group):
    give(group, "Ana/Slaes")
    group.lead(StartRound("bank"), CallTime())
    give(group, "Ana/Sales")
    assert (named(group), group.snapshot.directory.groups) == (["Sales"], {1: "Slaes", 2: "Sales"})


def test_tables_are_named_after_their_groups_until_they_are_mixed_again(listed):
    give(listed, *(f"P{n}/{name}" for n, name in enumerate(["Sales"] * 4 + ["Legal", "HR"])))
    come(listed, "P0")
    listed.lead(Split(4, "group"))
    assert table_names(listed) == ["Sales 1", "Sales 2", "HR", "Legal"]
    listed.lead(Split(2, "group"))
    assert table_names(listed) == ["Sales", "HR + Legal"]
    copy = import_archive(archive.write(record.of(listed.room)), None)
    assert directory.load(copy.pk).tables == {1: "Sales", 2: "HR + Legal"}
    listed.lead(Split(4, "mixed"))
    assert table_names(listed) == [""] * 4


def test_a_mixed_round_is_not_later_said_to_be_the_departments(fran):
    group = Group(fran, people=8)
    give(group, *(f"{name}/{('Sales', 'HR')[n % 2]}" for n, name in enumerate(NAMES[:8])))
    for by in ("mixed", "group"):
        group.lead(Split(2, by))
        assert by == "mixed" or "Sales" not in json.dumps(group.sees()["round"])
        group.lead(StartRound("bank"), CallTime())
    sheet = sheets.results(folding.of(group.room), directory.load(group.room.pk))
    rows = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    found = {(row["round"], row["table_name"]) for row in rows}
    assert found == {(1, None), (2, "Sales"), (2, "HR")}
