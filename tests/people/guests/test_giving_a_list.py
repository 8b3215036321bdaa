"""Giving a room a list, and a corrected one."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from survival.engine.fold import fold
from survival.engine.log import Entry, Role
from survival.engine.rounds.commands import CallTime, StartRound
from survival.engine.wording import Refusal
from survival.people.guests.commands import DropList, PlanFor, SeatAsListed, SetGroup, UseList
from survival.people.guests.events import PeopleListed
from survival.people.lists.listed import Listed
from survival.people.models import Guest, Member, PeopleList
from survival.review import folding
from survival.rooms.admin.commands import Anonymise
from survival.rooms.seats.events import Joined
from survival.rooms.seats.state import Plan
from survival.rooms.tables.commands import RenameTable, SetTable, Split
from tests.group import Group
from tests.people.guests.lists import awaited, come, give, groups, guests, number, tables, walk_in


@pytest.fixture
def empty(fran):
    return Group(fran, people=0)


def table_names(group):
    return [table["name"] for table in group.sees()["seating"]]


@pytest.mark.parametrize(
    ("cells", "numbers", "names"),
    [
        (["3", "Table 1", "table  3", "Tisch Nr. 2"], [3, 1, 3, 2], ["", "", ""]),
        (["第２桌", "طاولة ١"], [2, 1], ["", ""]),
        (["Red", "blue", "Blue", "1"], [3, 2, 2, 1], ["", "blue", "Red"]),
        (["Team 10", "Team 2"], [2, 1], ["Team 2", "Team 10"]),
        (["101", "201"], [1, 2], ["101", "201"]),
        (["1", "2", "2", ""], [1, 2, 2, 1], ["", ""]),
        (["A", "B" * 80], [1, 2], ["A", "B" * 29 + "…"]),
        (["1", "1"], [None, None], []),
    ],
)
def test_the_table_column_splits_the_room_by_numbers_or_names(empty, cells, numbers, names):
    give(empty, *(f"Person {n}//{cell}" for n, cell in enumerate(cells)))
    assert (list(tables(empty).values()), table_names(empty)) == (numbers, names)


def test_people_come_to_their_table_and_a_walk_in_avoids_one_that_the_list_skips(empty):
    give(empty, "Ana//1", "Ben//1", "Cy//3")
    seats = come(empty, "Ben"), walk_in(empty, "Zed")
    assert [empty.sees(seat)["table"]["number"] for seat in seats] == [1, 3]


def test_a_corrected_list_doubles_nobody_and_keeps_codes_seats_and_what_was_changed_by_hand(empty):
    give(empty, "Ana/Sales/Red", "Ben/Sales/Red", "Cy/HR/Blue", "Di/HR/Blue", "Gone/HR/Blue")
    Guest.objects.filter(listed=number(empty, "Ben")).update(code="BENSCODE")
    seat = come(empty, "Ana")
    empty.lead(SetTable(seat, 1), SetGroup(seat, 2), PlanFor(number(empty, "Cy"), table=2))
    give(empty, "Ed/HR/Red", "Di/Legal/Green", "Cy/HR/Blue", "BEN/Sales/Red", "Ana/sales/red")
    assert tables(empty) == {"Ana": 1, "BEN": 2, "Cy": 2, "Di": 3, "Ed": 2}
    assert groups(empty) == {"Ana": "HR", "BEN": "Sales", "Cy": "HR", "Di": "Legal", "Ed": "HR"}
    assert (awaited(empty), table_names(empty)[2]) == (["BEN", "Cy", "Di", "Ed"], "Green")
    assert {("BEN", None, "BENSCODE"), ("Ana", seat, "")} < guests(empty, "name", "seat", "code")


def test_a_renamed_table_is_still_the_one_that_the_list_means(empty):
    give(empty, "Ana//Red", "Ben//Blue")
    empty.lead(RenameTable(2, "Crimson"))
    give(empty, "Ana//Red", "Ben//Blue", "Cy//Red")
    assert (tables(empty)["Cy"], table_names(empty)) == (2, ["Blue", "Crimson"])


def test_a_correction_leaves_a_mix_alone_until_the_lists_tables_are_asked_for(empty):
    lines = [f"P{n}/{'AB'[n % 2]}/{n % 2 + 1}" for n in range(8)]
    give(empty, *lines)
    empty.lead(Split(4, "mixed"))
    mixed = tables(empty)
    give(empty, *lines, "New/A")
    assert tables(empty).items() > mixed.items()
    assert tables(empty)["New"] in (1, 2, 3, 4)
    give(empty, *lines)
    empty.lead(SeatAsListed())
    assert (tables(empty), empty.state.tables) == ({f"P{n}": n % 2 + 1 for n in range(8)}, 2)


def test_walk_ins_are_picked_up_by_name_unless_they_could_be_one_of_two(empty):
    ana, _ = walk_in(empty, "ana díaz"), walk_in(empty, "Ben")
    Guest.objects.create(room=empty.room, seat=ana, code="ANASCODE")
    give(empty, "Diaz, Ana/Sales/2", "Ben/Sales/1", "Ben/HR/1")
    assert awaited(empty) == ["Ben", "Ben"]
    assert (groups(empty)["Diaz, Ana"], empty.sees(ana)["table"]["number"]) == ("Sales", 2)
    assert guests(empty, "name", "seat", "code") == {
        ("Diaz, Ana", ana, ""),
        ("", ana, "ANASCODE"),
        ("Ben", None, ""),
    }


def test_someone_taken_off_the_list_keeps_their_seat_without_their_id(empty):
    empty.do("server", UseList([Listed("Ana", "A-1", "ana@example.org", "Sales"), Listed("Ben")]))
    seat = come(empty, "Ana")
    Guest.objects.filter(seat=seat).update(code="ANASCODE")
    empty.lead(DropList())
    assert guests(empty, "seat", "listed", "external_id", "email") == {(seat, None, "", "")}
    assert (groups(empty), empty.sees(Role.FACILITATOR)["guests"]["listed"]) == (
        {"Ana": "Sales"},
        0,
    )


def test_no_number_is_given_out_twice(empty):
    give(empty, "Ana", "Ben")
    give(empty, "Ana")
    give(empty, "Ana", "Cy")
    assert guests(empty, "name", "listed") == {("Ana", 1), ("Cy", 3)}


def test_in_mid_round_the_list_is_taken_and_its_tables_wait_for_the_end(group):
    group.lead(StartRound("bank"))
    give(group, "Ana/Sales/1", "Ben/HR/2", "Late/HR/2")
    assert (awaited(group), groups(group)["Ben"], group.state.tables) == (["Late"], "HR", 1)
    assert group.sees(Role.FACILITATOR)["guests"]["tables_waiting"]
    assert "when this round is over" in group.refusal("facilitator", SeatAsListed())
    group.lead(CallTime(), SeatAsListed())
    assert tables(group).items() > {("Ana", 1), ("Ben", 2), ("Late", 2)}
    assert not group.sees(Role.FACILITATOR)["guests"]["tables_waiting"]
    assert folding.of(group.room).debriefs(group.state.round)


def test_2000_people_take_few_statements_and_stay_out_of_every_view(empty):
    people = [
        Listed(f"Guest {n}", f"ID-{n}", f"g{n}@example.org", f"Unit {n % 9}", str(n % 250 + 1))
        for n in range(2000)
    ]
    with CaptureQueriesContext(connection) as statements:
        empty.do("server", UseList(people))
    assert len(statements) < 60
    come(empty, "Guest 7")
    views = {who: json.dumps(empty.sees(who)) for who in (1, *list(Role)[:3])}
    assert not any(secret in view for secret in ("ID-", "@", "Guest 8") for view in views.values())
    assert [who for who, view in views.items() if "awaited" in view] == [Role.FACILITATOR]
    assert len(json.dumps(empty.sees(Role.FACILITATOR)["guests"])) < 4_000
    too_many = UseList([*people, Listed("One more")])
    assert empty.refusal("server", too_many) == "A room’s list can have up to 2,000 people."


@pytest.mark.parametrize("cell", ["group", "table"])
def test_too_many_groups_or_tables_are_refused_and_change_nothing(empty, cell):
    people = [Listed(f"P{n}", **{cell: f"Unit {n}"}) for n in range(251)]
    assert empty.refusal("server", UseList(people)) == f"A room can have up to 250 {cell}s."
    assert guests(empty, "name") == set()


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (PeopleListed({1: Plan(table=2)}), "not split"),
        (PeopleListed({n: Plan() for n in range(3, 2004)}), "up to 2,000"),
        (PeopleListed({2: Plan()}), "twice"),
        (PeopleListed({1: Plan()}, seats={1: 1}), "twice"),
        (PeopleListed({}, seats={2: 1}), "no seat 2"),
        (Joined(2, listed=2), "already come"),
    ],
)
def test_the_fold_refuses_a_plan_that_could_not_have_been_made(event, reason):
    before = [Joined(1), PeopleListed({1: Plan(), 2: Plan()}), PeopleListed({1: Plan()})]
    with pytest.raises(Refusal, match=reason):
        fold(Entry(seq, 0, "server", each) for seq, each in enumerate([*before, event], 1))


def test_an_anonymised_room_awaits_nobody(empty):
    give(empty, "Ana", "Ben")
    come(empty, "Ana")
    empty.lead(Anonymise())
    assert empty.sees(Role.FACILITATOR)["guests"]["listed"] == 0


def test_a_saved_list_is_given_by_its_id_and_only_by_its_owner(empty, fran_client, admin_user):
    own, other = (PeopleList.objects.create(owner=who) for who in (empty.room.owner, admin_user))
    for saved, name in ((own, "Ana"), (other, "Secret")):
        Member.objects.create(people_list=saved, position=0, name=name, email="a@example.org")
    code, elsewhere = empty.room.code, Group(admin_user, people=0).room.code

    def use(room, saved):
        return fran_client.post("/lists/use/", {"room": room, "list": saved.pk})

    assert use(code, own).url == f"/rooms/{code}/"
    assert (use(code, other).status_code, use(elsewhere, own).status_code) == (404, 404)
    assert "Choose a room" in fran_client.post(f"/lists/use/?room={code}").json()["error"]
    people = fran_client.get(f"/rooms/{code}/awaited.json").json()["people"]
    assert (people, own.uses.count()) == ([{"name": "Ana", "listed": 1}], 1)
    empty.lead(DropList())
    assert not own.uses.exists()
