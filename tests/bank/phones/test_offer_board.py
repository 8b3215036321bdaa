"""Offers that anyone may take."""

from bank import commands
from survival.engine.log import Role
from tests.bank.table import Table


def test_any_holder_can_take_an_open_offer():
    table = Table("rb yr yr rr", offer_board=True)
    offer = table.offer(1, {1: "rb", 0: "y"}, {1: "D", 0: "y"}, 1)
    assert [o["id"] for o in table.sees(Role.PLAYER)["round"]["view"]["board"]] == [offer]
    assert table.refusal(4, commands.Accept(offer)) == "You have no yellow chip to spare for that."
    table.do(3, commands.Accept(offer))
    assert (table.hand(1), table.hand(3)) == ("D", "ry")
    assert table.refusal(2, commands.Accept(offer)) == "That offer is no longer open."


def test_a_board_full_of_calls_for_yellow_still_shows_the_one_who_has_it():
    table = Table("rb " * 25 + "yy", offer_board=True)
    for seat in range(1, 26):
        table.offer(seat, {seat: "rb", 0: "y"}, {seat: "D", 0: "y"}, 1)
    holders = table.offer(26, {26: "y", 0: "rb"}, {26: "D", 0: "y"}, 1)
    board = [offer["id"] for offer in table.sees(Role.PLAYER)["round"]["view"]["board"]]
    assert board == [*range(1, 20), holders]


def test_an_open_offer_that_is_taken_still_waits_for_its_other_givers():
    table = Table("rr bb yy yy", offer_board=True)
    offer = table.offer(1, {1: "r", 2: "b", 0: "y"}, {1: "D", 0: "y"}, 1)
    table.do(3, commands.Accept(offer))
    assert "someone else has taken it" in table.refusal(4, commands.Accept(offer))
    table.do(2, commands.Accept(offer))
    assert table.hand(1) == "rD"
