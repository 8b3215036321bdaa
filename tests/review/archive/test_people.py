"""An archive carries a room's list and its groups."""

import pytest

from survival.people.models import Guest
from survival.review.archive.importing import import_archive
from survival.review.exports.files import export
from tests.people.erasing.listed_room import ListedRoom
from tests.review.archive.test_refused_archives import parsed, refusal


@pytest.fixture
def listed(fran):
    return ListedRoom(fran)


def test_the_list_and_the_groups_come_back_whole_and_no_personal_code_does(listed, fran):
    Guest.objects.update(code="ZQCODE99")
    archive = export(listed.room, "jsonl")
    header = parsed(archive)[0]
    assert header["groups"] == [{"group": 1, "name": "Sales"}, {"group": 2, "name": "Finance"}]
    ana = {"listed": 1, "name": "Ana Abara", "id": "007", "email": "zq.ana@example.org", "seat": 1}
    assert (header["version"], header["people"][0], len(header["people"])) == (3, ana, 5)
    assert b"ZQCODE99" not in archive
    imported = import_archive(archive, fran)
    assert export(imported, "jsonl") == archive
    assert export(imported, "csv", "people") == export(listed.room, "csv", "people")
    assert {guest.code for guest in imported.guests.all()} == {""}


WRONG_SEAT = "Person {} on the list: Their seat is not the one that the events give them."


FAULTS = [
    ("people", 1, {"listed": 1}, "Person 1 on the list: The header has them twice."),
    ("people", 4, {"listed": 6}, "Person 6 on the list: The events do not put them on the list."),
    ("people", 1, {"seat": 1}, WRONG_SEAT.format(2)),
    ("people", 1, {"seat": 9}, WRONG_SEAT.format(2)),
    ("people", 1, {"seat": None}, WRONG_SEAT.format(2)),
    ("people", 4, {"seat": 5}, WRONG_SEAT.format(5)),
    ("people", 0, {"name": "x" * 999}, "Person 1 on the list: A cell has more than 100"),
    ("people", 0, {"name": "\0 "}, "Person 1 on the list: It has no name."),
    ("people", 0, {"email": "ana"}, "Person 1 on the list: “ana” is not an email address."),
    ("groups", 0, {"name": " "}, "Group 1 needs a name in the header"),
    ("groups", 1, {"group": 1}, "The header has group 1 twice."),
    ("groups", 1, {"name": "sales "}, "The header has group 2 twice."),
]


def test_a_list_that_no_room_could_have_is_refused(listed):
    archive = export(listed.room, "jsonl")
    for where, place, change, why in FAULTS:
        lines = parsed(archive)
        lines[0][where][place] |= change
        assert refusal(lines).startswith(f"Line 1: {why}")
