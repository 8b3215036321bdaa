"""A promise binds from its trade until the promisee gets a domino. The bank enforces none."""

import pytest
from msgspec.structs import replace

from bank import commands, rules
from bank.rules import ANYONE
from survival.engine.rounds.commands import CallTime
from survival.rooms.seats.commands import Readmit, Remove
from tests.bank.phones.test_silos import in_silos
from tests.bank.table import Table, three_safe, trade

RULE_2 = ({1: "D", 2: "D", 3: "D"}, {1: "rrbbbyy"}, 2)


def promising(*terms):
    return replace(trade(*terms), promise=True)


def accepted(table, *seats):
    for seat in seats:
        table.do(seat, commands.Accept(table.state.last_offer))


def owing_two(**options):
    """Seat 1 holds seven chips, and has promised seats 2 and 3 their dominoes back."""
    table = three_safe(**options)
    table.do(1, promising(*RULE_2))
    accepted(table, 2, 3)
    return table


def buy_for(table, buyer, seat):
    table.do(buyer, trade({buyer: "rby"}, {seat: "D", buyer: "y"}, 1))


def in_sight(table, seat):
    return [
        (each["promiser"]["seat"], each["promisee"]["seat"], bool(each["made_good"]))
        for each in table.sees(seat)["view"]["promises"]
    ]


def test_a_promise_shows_on_the_offer_and_binds_only_once_the_trade_is_made():
    table = three_safe()
    table.do(1, promising(*RULE_2))
    accepted(table, 2)
    assert table.sees(3)["view"]["offers"][0]["promised_to"] == [2, 3]
    assert table.state.promises() == []
    accepted(table, 3)
    assert [in_sight(table, seat) for seat in (1, 2, 3, 4)] == [
        [(1, 2, False), (1, 3, False)],
        [(1, 2, False)],
        [(1, 3, False)],
        [],
    ]


def test_a_declined_promise_binds_nobody():
    table = three_safe()
    table.do(1, promising(*RULE_2))
    table.do(2, commands.Decline(table.state.last_offer))
    assert table.state.promises() == []


@pytest.mark.parametrize(
    "terms", [({1: "r"}, {2: "r"}), ({1: "rb", 2: "y"}, {2: "D", 1: "r"}, 1)], ids=["gift", "paid"]
)
def test_there_is_no_promise_to_someone_who_gives_nothing_or_gets_a_domino_at_once(terms):
    assert "need not promise" in Table("rb yy").refusal(1, promising(*terms))


def test_both_are_told_that_it_is_made_good_until_their_pieces_next_move():
    table = owing_two()
    buy_for(table, 1, 2)
    assert in_sight(table, 1) == [(1, 3, False), (1, 2, True)]
    assert in_sight(table, 2) == [(1, 2, True)]
    assert [each.by_promiser for each in table.state.promises()] == [True, False]
    table.give(1, "r", 2)
    assert (in_sight(table, 1), in_sight(table, 2)) == ([(1, 3, False)], [])


def test_a_promiser_with_no_news_is_told_that_someone_else_made_it_good():
    table = owing_two()
    table.offer(1, {4: "r"}, {1: "r"})
    table.grant(5, "b")
    buy_for(table, 5, 3)
    assert in_sight(table, 1) == [(1, 2, False), (1, 3, True)]
    assert [each.by_promiser for each in table.state.promises()] == [False, False]


def test_the_bank_lets_a_promiser_keep_the_domino_and_the_promise_stays_open_at_the_end():
    table = owing_two()
    table.do(1, trade({1: "rby"}, {1: "Dy"}, 1))
    table.lead(CallTime())
    assert table.hand(1).endswith("D")
    assert [each.made_good for each in table.state.promises()] == [None, None]


def test_one_domino_makes_one_promise_good_and_first_that_of_its_giver():
    table = Table("rb rb yy rr")
    for seat in (1, 2, 2):
        table.grant(3, "y")
        table.do(seat, promising({3: "y"}, {seat: "y"}))
        accepted(table, 3)
    assert in_sight(table, 3) == [(1, 3, False), (2, 3, False)]
    buy_for(table, 2, 3)
    assert in_sight(table, 3) == [(1, 3, False), (2, 3, True)]


def test_in_the_queue_a_promise_waits_for_the_bank():
    table = Table("rb yy rr", queue_seconds=5)
    table.do(1, promising({1: "rb", 2: "y"}, {1: "Dy"}, 1))
    accepted(table, 2)
    assert (table.sees(2)["view"]["offers"][0]["promised_to"], in_sight(table, 2)) == ([2], [])
    table.wait(5)
    assert in_sight(table, 2) == [(1, 2, False)]


def test_on_the_board_a_promise_is_for_whoever_takes_the_offer():
    table = Table("rb yy yr", offer_board=True)
    table.do(1, promising({ANYONE: "y"}, {1: "y"}))
    assert table.sees(1)["view"]["offers"][0]["promised_to"] == [ANYONE]
    accepted(table, 3)
    assert (in_sight(table, 2), in_sight(table, 3)) == ([], [(1, 3, False)])


def test_a_promise_can_cross_between_silos():
    play = in_silos(4)
    chip = play.state.hands()[2].each()[0][0]
    play.do(1, promising({2: chip}, {1: chip}))
    accepted(play, 2)
    assert in_sight(play, 2) == [(1, 2, False)]


def test_muting_someone_does_not_hide_what_they_owe():
    table = owing_two()
    table.do(2, commands.Mute(1))
    assert in_sight(table, 2) == [(1, 2, False)]


def test_a_promise_rests_while_one_of_the_two_is_away():
    table = owing_two()
    table.lead(Remove(2))
    assert in_sight(table, 1) == [(1, 3, False)]
    table.lead(Readmit(2))
    assert in_sight(table, 1) == [(1, 2, False), (1, 3, False)]


def test_a_domino_that_comes_while_the_promiser_is_away_makes_the_promise_good():
    table = owing_two()
    table.lead(Remove(1))
    table.grant(5, "rby")
    buy_for(table, 5, 3)
    table.lead(Readmit(1))
    assert in_sight(table, 1) == [(1, 2, False), (1, 3, True)]


def test_a_promise_is_needed_only_while_its_promisee_has_no_domino():
    table = three_safe()
    table.grant(2, "r")
    table.do(1, promising({2: "r"}, {1: "r"}))
    accepted(table, 2)
    assert [each["needed"] for each in table.sees(1)["view"]["promises"]] == [False]
    table.give(2, "D", 4)
    assert [each["needed"] for each in table.sees(1)["view"]["promises"]] == [True]


def test_a_rewind_voids_the_promise_of_a_trade_that_it_undoes_and_reopens_one_made_good():
    table = Table("rb yr rb rb")
    table.do(1, promising({2: "y"}, {1: "y"}))
    accepted(table, 2)
    table.do(1, promising({1: "ry", 3: "b"}, {2: "D", 1: "r"}, 1))  # The last yellow chip.
    accepted(table, 3)
    assert in_sight(table, 1) == [(1, 3, False), (1, 2, True)]
    table.lead(commands.Rewind())
    assert [in_sight(table, seat) for seat in (1, 2, 3)] == [[(1, 2, False)], [(1, 2, False)], []]


def test_promises_have_a_limit(monkeypatch):
    monkeypatch.setattr(rules, "MOST_PROMISES", 2)
    assert "up to 2 promises" in owing_two().refusal(1, promising({4: "r"}, {1: "r"}))
