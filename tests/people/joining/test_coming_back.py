"""A personal code takes a seat to another browser."""

import pytest
from django.test import Client

from survival.engine import tokens
from survival.engine.rounds import commands
from survival.people.joining.commands import ComeBack
from survival.people.models import Guest
from survival.rooms.seats.commands import Lock, Readmit, Remove
from survival.rooms.store.ledger import Ledger
from survival.workshops.slides.commands import WriteSlide
from tests.people.joining.phones import seat_on, shown_code, types_code, types_name


def test_a_code_is_made_when_first_asked_for_and_then_stays(group):
    assert not Guest.objects.exists()
    assert shown_code(group, group.phone(1)) == shown_code(group, group.phone(1))
    assert shown_code(group, group.phone(1)) != shown_code(group, group.phone(2))


def test_it_moves_the_seat_in_a_locked_room_and_in_mid_round(group):
    code = shown_code(group, group.phone(2))
    group.lead(commands.StartRound("bank"), Lock())
    hands = group.state.round.table(1).state.hands()
    new = types_code(group, f" {code.lower().replace(' ', '-')} ")
    assert (seat_on(group, new), seat_on(group, group.phone(2))) == ("Ben", None)
    assert (group.state.round.table(1).state.hands(), len(group.state.seats)) == (hands, 4)
    assert seat_on(group, types_code(group, code)) == "Ben"


def test_after_the_workshop_it_leads_to_ones_own_page(group):
    code = shown_code(group, group.phone(1))
    group.lead(WriteSlide(purpose="farewell"))
    assert "Ana" in types_code(group, code).get(f"/join/{group.room.code}/page/").text


def test_the_new_browser_cannot_read_an_earlier_anonymous_answer(group):
    group.ask("text", "Why?", answers=["my secret"], named=False)
    new = types_code(group, shown_code(group, group.phone(1)))
    assert "my secret" in str(group.sees(1))
    group.secrets[1] = new.cookies["device"].value
    assert "my secret" not in str(group.sees(1))


def test_someone_who_acts_for_a_seat_is_not_shown_its_code(group, fran_client):
    path = f"/join/{group.room.code}/code/"
    assert path in group.phone(1).get(f"/join/{group.room.code}/").text
    assert path not in fran_client.get(f"/rooms/{group.room.code}/seats/1/").text
    assert fran_client.get(path).status_code == 404


def test_a_removed_seat_stays_out_until_it_is_let_back_in(group):
    code = shown_code(group, group.phone(1))
    group.lead(Remove(1))
    assert "has removed you" in types_code(group, code).page.text
    assert "removed" in group.refusal("server", ComeBack(1, code.replace(" ", ""), "a device"))
    group.lead(Readmit(1))
    assert seat_on(group, types_code(group, code)) == "Ana"


def test_a_replaced_code_is_dead_even_if_it_was_already_on_its_way(group):
    phone = group.phone(1)
    old = shown_code(group, phone)
    phone.post(f"/join/{group.room.code}/code/")
    assert types_code(group, old).page.status_code == 404
    assert "does not work" in group.refusal("server", ComeBack(1, old.replace(" ", ""), "a device"))
    assert seat_on(group, types_code(group, shown_code(group, phone))) == "Ana"


def test_a_phone_that_has_a_seat_is_asked_before_it_gives_that_up(group):
    code, bens = shown_code(group, group.phone(1)), group.phone(2)
    assert "Give up this seat" in types_code(group, code, bens).page.text
    assert group.state.present == 4
    types_code(group, code, bens, way="give up 2")
    assert (seat_on(group, bens), group.state.ready_seats()) == ("Ana", [1, 3, 4])


def test_two_who_share_a_tablet_each_have_their_own_code_and_both_come_back(group):
    tablet = types_name(group, "Sam", group.phone(1), "?another")
    first, second = (shown_code(group, tablet, f"?player={n}") for n in (1, 2))
    asking = tablet.get(f"/join/{group.room.code}/code/").text
    assert (first in asking, second in asking, first == second) == (False, False, False)
    new = types_code(group, second, types_code(group, first), way="beside")
    assert [seat_on(group, new, f"?player={n}") for n in (1, 2)] == ["Ana", "Sam"]


def test_a_worker_that_fell_behind_knows_which_removed_seat_lost_its_device(group):
    code = shown_code(group, group.phone(1))
    group.lead(Remove(2))
    assert group.snapshot.directory.seat_of(tokens.digest(group.secrets[2])) == 2
    types_code(group, code, group.phone(2))
    types_code(group, code)
    assert group.snapshot.directory == Ledger(group.room.pk).catch_up().snapshot.directory


@pytest.mark.parametrize("typed", ["", "ACD", "ACD EFH JKM", "\0" * 9, "x" * 5000])
def test_a_wrong_code_takes_nothing(group, typed):
    shown_code(group, group.phone(1))
    assert "does not work here" in types_code(group, typed).page.text


def test_a_guesser_in_the_hall_is_stopped_and_keeps_nobody_else_out(group):
    anas, bens = (shown_code(group, group.phone(seat)) for seat in (1, 2))
    guesser = Client()

    def statuses(tries, **name):
        return [types_code(group, "A" * 9, guesser, **name).page.status_code for _ in range(tries)]

    tried = statuses(110)
    assert (tried[:100], tried[-1]) == ([404] * 100, 429)
    assert "type your name too" in types_code(group, bens).page.text
    assert statuses(11, name="Ana") == [404] * 10 + [429]
    assert seat_on(group, types_code(group, anas, name="Chloé")) is None
    assert seat_on(group, types_code(group, bens, name="ben")) == "Ben"
