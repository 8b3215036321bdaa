"""What the coach is told of a group that gets nowhere. Times are milliseconds of play."""

from bank import commands
from bank.pieces import Pieces
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.rooms.tables.commands import Split
from tests.bank.real_chips.banking import BANKER, real, record
from tests.bank.table import Table, killed, play_best, three_safe
from tests.play import Play


def view(play, **which):
    return play.sees(Role.FACILITATOR, **which)["round"]["view"]


def stall(play, **which):
    """Since when, why, and the hint to give."""
    seen = view(play, **which)["stall"]
    return seen and (seen["since"], " ".join(why["text"] for why in seen["reasons"]), seen["hint"])


def first_trade(table):
    table.agree({1: "rb", 4: "y"}, {1: "D", 4: "y"}, 1)


def test_a_group_is_stalled_from_the_start_until_its_first_bank_trade():
    table = Table("rb rb rb yr rr")
    table.wait(50)
    assert stall(table) == (0, "Nobody has traded with the bank yet.", "pool")
    first_trade(table)
    assert stall(table)[0] == 50_000


def test_swaps_are_no_progress_and_neither_is_passing_a_domino_to_and_fro():
    table = Table("rb rb rb yr rr")
    table.wait(10)
    first_trade(table)
    for giver, piece, taker in [(2, "r", 3), (1, "D", 2), (2, "D", 1)]:
        table.wait(20)
        table.give(giver, piece, taker)
    since, why, _ = stall(table)
    assert since == 10_000
    assert why.endswith("Pieces are changing hands, but that has made nobody safe.")


def test_handing_a_spare_domino_to_someone_without_is_progress():
    table = Table("rb rb rb yr rr")
    first_trade(table)
    table.agree({2: "rb", 4: "y"}, {1: "D", 4: "y"}, 1)
    table.wait(30)
    table.give(1, "D", 2)
    assert stall(table)[0] == 30_000


def test_when_a_domino_must_go_back_the_coach_offers_that_hint_and_only_once():
    table = three_safe()
    assert stall(table)[1:] == ("Someone who is safe has to give up a domino next.", "rule2")
    table.lead(commands.Hint("pool"))
    assert stall(table)[2] == "rule2"
    table.lead(commands.Hint("rule2"))
    assert (stall(table)[2], view(table)["stall"]["hinted"]) == (None, True)

    assert view(table)["trick_is_ahead"]
    play_best(table, exchanges=4)
    assert not view(table)["trick_is_ahead"]


def test_a_pause_does_not_count():
    table = Table("rb rb rb yr rr")
    table.wait(10)
    table.lead(room.Pause())
    table.wait(600)
    table.lead(room.Resume())
    first_trade(table)
    assert stall(table)[0] == 10_000


def test_nobody_is_stalled_while_they_queue_at_the_bank():
    table = Table("rb rb rb yr rr", queue_seconds=60)
    first_trade(table)
    table.wait(59)
    assert stall(table) is None
    table.wait(2)
    assert stall(table)[0] == 60_000


def test_a_dead_end_is_no_stall_and_a_rewind_starts_afresh():
    table = killed()
    assert stall(table) is None
    table.wait(90)
    table.lead(commands.Rewind())
    assert stall(table)[0] == 90_000


def test_trading_in_a_circle_that_earns_nothing_is_a_stall():
    play = real(4, 4, 4, players=6, rules="locksmith")
    for colour in "rby":
        record(play, 1, f"D{colour}")
    for lap in range(3):
        assert stall(play)[0] == lap * 20_000
        play.wait(20)
        record(play, 2, "rrbbyy")
        for colour in "rby":
            record(play, 1, f"D{colour}")
    assert stall(play)[0] == 0
    assert "end up with no more dominoes" in stall(play)[1]


def test_with_real_chips_the_record_decides_and_the_banker_may_be_the_cause():
    play = real(players=8)
    play.wait(20)
    record(play, 1, "Dr")
    play.wait(20)
    record(play, 1, "Db")
    assert stall(play)[0] == 40_000
    play.do(BANKER, commands.Undo(play.state.record[-1].id))
    since, why, _ = stall(play)
    assert since == 20_000
    assert why.endswith("check that the banker is recording.")


def test_a_table_that_only_swaps_is_stalled_in_the_overview():
    play = Play(8)
    play.lead(Split(2))
    play.start("bank")
    play.wait(50)
    seat, other, *_ = play.state.players
    piece = next(iter(play.state.players[seat].hand.each()))
    gift = Pieces.of(piece)
    play.do(seat, commands.Propose({seat: gift}, {other: gift}))
    rows = play.sees(Role.FACILITATOR)["round"]["standings"]["rows"]
    assert [row["quiet_since"] for row in rows] == [0, 0]
    assert "changing hands" in stall(play, table=1)[1]
    assert "changing hands" not in stall(play, table=2)[1]


def test_no_player_or_projector_is_told_of_a_stall():
    table = three_safe()
    for role in (Role.PLAYER, Role.PROJECTOR):
        assert {"stall", "trick_is_ahead"}.isdisjoint(table.sees(role)["round"]["view"])
