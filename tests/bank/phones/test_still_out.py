"""Those who are safe can ask who is still out."""

from msgspec.structs import replace

from bank.commands import Accept, Grant
from bank.phones.still_out import seen_by
from survival.engine.rounds.commands import StartRound
from survival.rooms.seats.commands import Remove
from survival.rooms.tables.commands import Split
from tests.bank.table import Table, pieces, trade
from tests.play import Play


def listed(play, seat, chosen=None):
    return [(each.who.seat, each.tie) for each in seen_by(play.state, seat, chosen)]


def buy(play, seat):
    play.lead(Grant(seat, pieces("rby")))
    play.do(seat, trade({seat: "rby"}, {seat: "Dr"}, 1))


def test_the_list_is_short_and_starts_with_those_to_whom_most_is_owed():
    table = Table("rb " * 12)
    buy(table, 9)
    assert listed(table, 9) == [(10, "none"), (11, "none"), (12, "none")]
    assert listed(table, 1) == []
    table.give(9, "r", 2)
    buy(table, 3)
    table.give(3, "D", 4)
    table.do(9, replace(trade({5: "r"}, {9: "r"}), promise=True))
    table.do(5, Accept(table.state.last_offer))
    assert listed(table, 9) == [(5, "promised"), (3, "stepped_out"), (2, "partner")]


def test_a_chosen_person_is_listed_only_while_they_are_out():
    table = Table("rb " * 8)
    buy(table, 1)
    assert (7, "none") in listed(table, 1, chosen=7)
    buy(table, 7)
    table.lead(Remove(2))
    for chosen in (7, 2, 99):
        assert [seat for seat, _ in listed(table, 1, chosen)] == [3, 4, 5]


def test_in_silos_nobody_from_another_table_is_listed_until_pieces_have_crossed():
    play = Play(8)
    play.lead(Split(2))
    play.lead(StartRound("bank", None, {}, True, 0, True))
    silos = play.round.silos
    stranger = next(seat for seat in silos if silos[seat] != silos[1])
    buy(play, 1)
    assert {silos[seat] for seat, _ in listed(play, 1, stranger)} == {silos[1]}
    play.do(1, trade({1: "r"}, {stranger: "r"}))
    assert listed(play, 1)[0] == (stranger, "partner")
