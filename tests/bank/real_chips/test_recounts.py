"""A recount says what the players held at one moment, whenever the entries around it arrive."""

from itertools import permutations

from bank import commands
from bank.pieces import Pieces
from survival.engine.rounds import commands as room
from tests.bank.real_chips.banking import BANKER, ended, real, record


def test_trades_that_were_made_before_a_recount_happened_and_count_once():
    play = real(8, 8, 8)
    for colour in "rbyr":
        record(play, 1, f"D{colour}")
    play.wait(30)
    play.lead(commands.Correct(Pieces(domino=2), Pieces(red=2, blue=1, yellow=1)))
    record(play, 1, "Db", elapsed=10_000)
    record(play, 1, "Dy", elapsed=20_000)
    assert (play.state.pool, play.state.exchanges) == (Pieces(4, 4, 4, domino=6), 6)
    record(play, 1, "Dr", elapsed=30_000)
    assert play.state.pool.domino == 7
    report = ended(play)
    assert (report.grades, report.record.recounts) == ({"best": 7}, 0)
    times = [graded.elapsed for graded, _ in play.debrief().full.exchanges]
    assert times[4:] == [10_000, 20_000, 30_000]


def test_pieces_that_were_not_recounted_still_follow_a_late_trade():
    play = real(8, 8, 8)
    play.lead(commands.Correct(counts={"domino": 2}, made=20))
    record(play, 1, "Dr", made=10)
    assert play.state.pool == Pieces(8, 7, 7, domino=2)
    assert ended(play).record.recounts == 1


def test_a_pause_does_not_hide_which_came_first():
    play = real(8, 8, 8)
    play.lead(room.Pause())
    play.lead(commands.Correct(counts={"domino": 1}, made=20))
    record(play, 1, "Dr", elapsed=9000, made=10)
    record(play, 1, "Db", elapsed=0, made=30)
    assert play.state.pool.domino == 2


def test_the_order_of_arrival_makes_no_difference_to_the_counts():
    made = [
        commands.Record(1, Pieces(red=1, domino=1), made=1),
        commands.Correct(counts={"domino": 5, "blue": 3}, made=2),
        commands.Record(1, Pieces(blue=1, domino=1), made=3),
        commands.Correct(counts={"domino": 9, "yellow": 2}, made=4),
        commands.Record(1, Pieces(red=1, domino=1), made=5),
    ]
    for arriving in permutations(made):
        play = real(8, 8, 8)
        for command in arriving:
            play.do(BANKER, command)
        assert play.state.pool == Pieces(7, 2, 1, domino=10), [each.made for each in arriving]


def test_a_late_trade_can_be_undone_and_counts_in_full_if_the_recount_is():
    play = real(8, 8, 8)
    play.lead(commands.Correct(counts={"domino": 4}, entry=900, made=20))
    record(play, 1, "Dr", entry=901, made=10)
    record(play, 1, "Db", entry=902, made=11)
    play.do(BANKER, commands.Undo(901))
    assert play.state.pool == Pieces(7, 8, 7, domino=4)
    play.lead(commands.Undo(900))
    assert play.state.pool == Pieces(7, 8, 7, domino=1)


def test_what_a_recount_has_overtaken_and_the_record_cannot_place_is_refused():
    play = real(8, 8, 8)
    play.lead(commands.Correct(counts={"domino": 4}, made=20))
    unpaid = commands.Record(2, Pieces(red=7), made=10)
    assert "they already include it" in play.refusal(BANKER, unpaid)
    older = commands.Correct(counts={"domino": 3}, made=10)
    assert "the newer ones stand" in play.refusal(BANKER, older)
    assert "already has" in play.refusal(BANKER, commands.Correct(counts={"domino": 4}, made=30))
