"""The cards that a facilitator prints, and replacing the codes on them."""

import re

import pytest

from survival.people.erasing.commands import EraseSeat
from survival.people.guests.commands import DropList, Identify
from survival.people.lists.listed import Listed
from survival.rooms.admin.commands import Anonymise
from survival.rooms.seats.commands import AddBots, Remove, Rename
from survival.rooms.views import qr
from tests.group import Group
from tests.people.joining.phones import card_of, give_list, seat_on, shown_code, types_code


@pytest.fixture
def group(fran):
    group = Group(fran, 2)
    zoe = Listed("Zoe <i>", "ID-77", "zoe@example.org", "Finance", "2")
    give_list(group, zoe, Listed("Abe", table="1"))
    group.lead(AddBots(1), Remove(2))
    return group


@pytest.fixture
def codes(group, fran_client):
    def on_the_page(query=""):
        page = fran_client.get(f"/rooms/{group.room.code}/cards/{query}").text
        return dict(re.findall(r"<h2.*?<bdi>(.*?)</bdi>.*?>(\w{3} \w{3} \w{3})<", page, re.DOTALL))

    return on_the_page


def test_listed_people_and_walk_ins_have_cards_and_bots_and_removed_seats_none(group, codes):
    printed = codes()
    assert (list(printed), codes()) == (["Abe", "Ana", "Zoe &lt;i&gt;"], printed)
    assert printed["Ana"] == shown_code(group, group.phone(1))
    assert [list(codes(query)) for query in ("?walk_ins", "?listed=2", "?seat=1", "?seat=x")] == [
        *(["Ana"], ["Abe"], ["Ana"], [])
    ]


def test_a_card_has_a_table_a_group_and_its_own_qr_code_but_no_id(group, fran_client, settings):
    settings.PUBLIC_URL = "http://venue.test"
    page = fran_client.get(f"/rooms/{group.room.code}/cards/?listed=1").text
    assert qr.inline_svg("http://venue.test" + card_of(group, 1)) in page
    shown = [word for word in ("Table 2", "Finance", "ID-77", "example.org") if word in page]
    assert shown == ["Table 2", "Finance"]


@pytest.mark.parametrize(("whose", "changed"), [("seat-1", 1), ("all", 3), ("seat-x", 0), ("", 0)])
def test_replacing_ends_the_old_codes_and_nobody_loses_their_seat(
    group, fran_client, codes, whose, changed
):
    old = codes()
    fran_client.post(f"/rooms/{group.room.code}/cards/replace/", {"whose": whose})
    assert len(codes().items() - old.items()) == changed
    assert seat_on(group, group.phone(1)) == "Ana"
    assert (types_code(group, old["Ana"]).page.status_code == 404) == bool(changed)


def test_an_erased_seat_has_no_card_and_no_place_until_it_is_somebodys(group, codes, fran_client):
    group.lead(EraseSeat(1))
    assert list(codes()) == ["Abe", "Zoe &lt;i&gt;"]
    assert "Player 1" not in fran_client.get(f"/rooms/{group.room.code}/seating/").text
    group.lead(Rename(1, "Cy"))
    assert "Cy" in codes()
    group.lead(Anonymise())
    assert codes() == {}


def test_a_walk_in_who_is_found_on_the_list_has_their_code_and_their_card(
    group, codes, fran_client
):
    def seats():
        return [seat_on(group, types_code(group, printed[name])) for name in ("Ana", "Abe")]

    printed = codes()
    group.lead(Identify(1, 2))
    assert shown_code(group, group.phone(1)) == printed["Ana"]
    assert seats() == ["Ana", "Ana"]
    group.lead(Identify(1, None))
    assert (seats(), codes()) == (["Ana", None], printed)
    group.lead(Identify(1, 2))
    fran_client.post(f"/rooms/{group.room.code}/cards/replace/", {"whose": "listed-2"})
    assert seats() == [None, None]


def test_both_codes_outlast_the_list_but_not_an_erasure(group, codes):
    printed = codes()
    group.lead(Identify(1, 2), DropList())
    both = printed["Ana"], printed["Abe"]
    assert codes() == {"Ana": shown_code(group, group.phone(1))}
    assert [seat_on(group, types_code(group, code)) for code in both] == ["Ana", "Ana"]
    group.lead(EraseSeat(1))
    assert [types_code(group, code).page.status_code for code in both] == [404, 404]
