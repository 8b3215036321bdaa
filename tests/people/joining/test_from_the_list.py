"""People on a room's list arrive by their name or by their card."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from survival.engine import tokens
from survival.engine.log import Role
from survival.people.guests.commands import SetGroups
from survival.people.joining.commands import Arrive
from survival.people.lists.listed import Listed
from survival.people.personal_codes import secrets
from survival.rooms.seats.commands import AddSeat, Lock
from survival.rooms.seats.store import NameTaken
from tests.group import Group
from tests.people.joining.phones import (
    came,
    card_of,
    give_list,
    seat_on,
    shown_code,
    types_code,
    types_name,
)

LONG = "von Oberhausenberger, Maximiliane Theodora"


@pytest.fixture
def group(fran):
    return Group(fran, 0)


@pytest.mark.parametrize(
    ("listed", "typed", "seated"),
    [
        ("López, Ana María", "ana maria LOPEZ", "ana maria LOPEZ"),
        ("Zoë O'Neill-Ødegård", "O’Neill Odegard, Zoe", "O’Neill Odegard, Zoe"),
        ("小龍 李", "李小龍", "李小龍"),
        (LONG, "Maximiliane Theodora von Oberhausenberger", "Maximiliane Oberhausenberger"),
        ("x" * 60, "X" * 60, "X" * 29 + "…"),
    ],
)
def test_a_name_finds_its_person_however_it_is_typed(group, listed, typed, seated):
    give_list(group, Listed("Ben Ode", group="Sales"), Listed(listed, group="Finance"))
    types_name(group, typed)
    assert (came(group), group.snapshot.directory.name(1)) == ([None, 1], seated)
    assert group.snapshot.directory.groups[group.state.seats[1].group] == "Finance"


def test_a_near_miss_is_a_walk_in_and_is_shown_nothing_of_the_list(group):
    give_list(group, Listed("Ana López", "ID-77", "ana@example.org", "Finance"))
    path = f"/join/{group.room.code}/"
    pages = Client().get(path).text + types_name(group, "Ana").get(path).text + str(group.sees(1))
    assert came(group) == [None]
    assert [word for word in ("López", "ID-77", "example.org", "Finance") if word in pages] == []


def test_of_two_phones_that_race_for_a_name_one_is_asked(group):
    give_list(group, "López, Ana")
    both = [Arrive(name, name, unless_taken=True) for name in ("Ana López", "Lopez Ana")]
    outcomes = group.ledger.commit([group.request("server", each) for each in both]).outcomes
    assert ([type(outcome) for outcome in outcomes], came(group)) == ([int, NameTaken], [1])


def test_namesakes_are_not_mixed_up(group):
    give_list(group, Listed("Ana Lee", "1"), Listed("Lee, Ana", "2"), "Lee Thomas", "Thomas Lee")
    assert "More than one person" in types_name(group, "Ana Lee").page.text
    types_name(group, "Ana Lee", somebody_else="")
    group.lead(AddSeat("Ana Lee"))
    assert came(group) == [None] * 4
    Client().post(card_of(group, 2))
    assert "Is that you?" in types_name(group, "Ana Lee").page.text
    types_name(group, "Ana Lee", somebody_else="")
    types_name(group, "Thomas Lee")
    assert came(group) == [4, 3, None, 5]


def test_a_locked_room_does_not_say_which_names_it_has(group):
    give_list(group, Listed("Ana Lee", "1"), Listed("Ana Lee", "2"))
    types_name(group, "Ben")
    group.lead(Lock())
    for name in ("Ana Lee", "Ben", "Nobody"):
        assert "This room is locked" in types_name(group, name).page.text


def test_the_facilitator_and_a_program_also_take_up_a_listed_name(group, client):
    give_list(group, "Ben Ode", LONG)
    group.lead(AddSeat(LONG))
    path = f"/api/rooms/{group.room.code}/seats/"
    made = [client.post(path, {"name": "ben ode"}, "application/json").json() for _ in range(2)]
    assert ([seat["name"] for seat in made], came(group)) == (["ben ode", "ben ode (3)"], [2, 1])


def test_a_card_asks_first_then_seats_and_is_later_the_way_back(group):
    give_list(group, Listed("Ode, Ben", table="1"), Listed(LONG, table="2"))
    card, first, second = card_of(group, 2), Client(), Client()
    assert "Theodora von Oberhausenberger" in first.get(card).text
    assert group.state.seats == {}
    assert [first.post(card).status_code for _ in range(2)] == [302, 302]
    assert (came(group), group.state.seats[1].table) == ([None, 1], 2)
    group.lead(Lock())
    second.post(card)
    assert [seat_on(group, each) for each in (first, second)] == [
        None,
        "Maximiliane Oberhausenberger",
    ]


def test_a_typed_code_shows_someone_new_their_name_before_it_seats_them(group):
    give_list(group, "Ben Ode")
    page = types_code(group, card_of(group, 1).split("/")[-2][:9]).page.text
    assert ("Ben Ode" in page, "are kept" in page, came(group)) == (True, True, [None])


def test_a_card_outlasts_a_corrected_list_and_a_new_secret_key(group, settings):
    give_list(group, Listed("Ben Od", "7"))
    card = card_of(group, 1)
    give_list(group, "Ana", Listed("Ben Ode", "7"))
    settings.SECRET_KEY = tokens.new_secret()
    assert "Ben Ode" in Client().get(card).text


def test_cards_work_while_someone_is_guessing_and_forged_ones_count_as_guesses(group):
    give_list(group, "Ben Ode")
    card, guesser = card_of(group, 1), Client()
    for _ in range(110):
        page = guesser.get(f"/join/{group.room.code}/card/{secrets.new_code()}0123456789AB/")
    assert (page.status_code, Client().get(card).status_code) == (429, 200)


@pytest.mark.parametrize(
    ("way", "seat", "present"), [("same 1", 1, [1]), ("beside", 2, [1, 2]), ("give up 1", 2, [2])]
)
def test_a_phone_that_has_joined_chooses_what_a_card_means(group, way, seat, present):
    give_list(group, Listed("Robert Ode", group="Sales"))
    phone, card = types_name(group, "Bob"), card_of(group, 1)
    assert (seat_on(group, phone), way in phone.post(card).text) == ("Bob", True)
    shown_code(group, phone)
    phone.post(card, {"way": way})
    assert (came(group), group.state.ready_seats()) == ([seat], present)
    assert group.state.seats[seat].group == 1
    assert group.sees(Role.FACILITATOR)["roster"][0]["name"] == "Bob"
    assert phone.get(card).status_code == 302


def test_a_group_is_asked_for_only_if_the_facilitator_wants_that(group):
    path = f"/join/{group.room.code}/"
    group.lead(SetGroups(["Sales", "Finance"], ask=False))
    assert "Finance" not in Client().get(path).text
    Client().post(path, {"name": "Ana", "group": 2})
    group.lead(SetGroups(ask=True))
    assert '<option value="2" >Finance' in Client().get(path).text
    for name, chosen in (("Ben", "2"), ("Cy", "none"), ("Di", "99")):
        Client().post(path, {"name": name, "group": chosen})
    assert [seat.group for seat in group.state.seats.values()] == [None, 2, None, None]


def test_without_a_list_a_tap_on_join_looks_for_nobody_on_one(group):
    with CaptureQueriesContext(connection) as queries:
        assert types_name(group, "Ana").page.status_code == 302
    # With no server running, each command loads its room, and so counts the list's size.
    about_guests = [query["sql"] for query in queries if "people_guest" in query["sql"]]
    assert [sql for sql in about_guests if not sql.startswith("SELECT COUNT(")] == []
