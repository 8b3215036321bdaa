"""The queue at the bank."""

from bank import commands
from bank.phones import coach
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from tests.bank.table import Table, shares, three_safe, trade


def queue_of_two(**options):
    table = Table("rb yy rb rr", queue_seconds=5, **options)
    table.agree({1: "rb", 2: "y"}, {1: "yD"}, 1)
    table.agree({3: "rb", 2: "y"}, {3: "yD"}, 1)
    return table


def place(table, seat):
    return table.sees(seat)["view"]["offers"][0]["place"]


def test_the_bank_serves_one_exchange_every_five_seconds():
    table = queue_of_two()
    assert (place(table, 1), place(table, 3)) == (1, 2)
    assert table.wait(4.999) == []
    table.wait(0.001)
    assert (table.hand(1), table.hand(3), place(table, 3)) == ("yD", "rb", 1)
    table.wait(5)
    assert table.hand(3) == "yD"


def test_the_projector_shows_the_queue():
    queue = queue_of_two().sees(Role.PROJECTOR)["round"]["view"]["queue"]
    assert [offer["proposer"]["seat"] for offer in queue] == [1, 3]


def test_queued_pieces_cannot_be_spent_twice():
    refusal = queue_of_two().refusal(1, trade({1: "r"}, {4: "r"}))
    assert refusal == "That red chip is already in the queue at the bank."


def test_the_coach_plans_around_what_is_already_in_the_queue():
    table = Table("rb yy rb rr", queue_seconds=5)
    table.agree({1: "rb", 2: "y"}, {1: "yD"}, 1)
    assert coach.next_trade(table.state).gives == shares({3: "rb", 2: "y"})


def test_gifts_do_not_queue():
    table = queue_of_two()
    table.give(4, "r", to=2)
    assert table.hand(2) == "ryy"


def test_leaving_the_queue_frees_the_pieces():
    table = queue_of_two()
    table.do(2, commands.Decline(1))
    table.give(1, "r", to=4)
    assert place(table, 3) == 1


def test_the_teller_rests_while_the_round_is_paused():
    table = queue_of_two()
    table.wait(3)
    table.lead(room.Pause())
    assert table.wait(60) == []
    table.lead(room.Resume())
    table.wait(2)
    assert table.state.exchanges == 1


def test_three_dominoes_given_up_just_as_time_is_called_stay_with_their_owners():
    table = Table("rb rb rb yy yr", seconds=30, queue_seconds=5)
    for seat, helper in ((1, 4), (2, 4), (3, 5)):
        table.agree({seat: "rb", helper: "y"}, {seat: "D", helper: "r"}, 1)
    table.wait(26)
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "bbbbyyy"}, 2)
    table.wait(60)
    started = table.log[table.round.first_seq - 1].at
    served = [entry.at - started for entry in table.log if entry.event.kind == "bank.exchanged"]
    assert served == [5000, 10_000, 15_000]
    assert table.log[-1].at - started == 30_000
    assert table.round.ended.results == {"survivors": [1, 2, 3]}


def test_without_a_queue_a_last_second_rule_2_is_served_and_costs_their_safety():
    table = three_safe(seconds=30)
    table.wait(29.999)
    table.agree({1: "D", 2: "D", 3: "D"}, {1: "bbbbyyy"}, 2)
    table.wait(1)
    assert table.round.ended.results == {"survivors": []}
