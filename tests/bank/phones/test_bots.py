from random import Random

import pytest

from bank import commands
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.rehearsal.conductor import next_moves
from survival.rehearsal.dry_run import DryRun
from survival.rooms.seats.commands import AddBots
from tests.bank.table import Table, three_safe


def played(kind, players, level, seed=1, seconds=None, **options):
    run = DryRun(1_000, Random(seed))
    run.perform("facilitator", AddBots(players, kind))
    setup = {"deal": {"level": level}, **options}
    run.perform("facilitator", room.StartRound("bank", seconds, setup, confirmed=True))
    run.play_out(kind)
    return run.draft.state.round.table(1)


def moves(table, bots):
    """What the server's bots would do, if these seats were theirs."""
    view = table.sees(Role.FACILITATOR)
    for row in view["roster"]:
        if row["seat"] in bots:
            row.update(bot=bots[row["seat"]], hosted=True)
    moves = next_moves(view["roster"], [view["round"]], table.now, True, Random(1))
    return [(move.seat, move.command) for _, move in moves]


@pytest.mark.parametrize("options", [{}, {"jokers": True}, {"queue_seconds": 5}])
@pytest.mark.parametrize(("level", "exchanges"), [("easy", 16), ("brutal", 24)])
def test_optimal_bots_save_everyone_in_the_fewest_exchanges(level, exchanges, options):
    bank = played("optimal", 12, level, **options).state
    assert (bank.safe, bank.exchanges) == (12, exchanges)


@pytest.mark.parametrize(("level", "ceiling"), [("easy", 47), ("brutal", 3)])
def test_selfish_bots_stop_at_the_rule_1_ceiling(level, ceiling):
    bank = played("selfish", 48, level).state
    assert (bank.safe, bank.rule2_uses) == (ceiling, 0)


def test_careless_bots_win_some_rounds_and_kill_others():
    rounds = [played("careless", 8, "easy", seed) for seed in range(12)]
    assert {round.ended.reason for round in rounds} == {"finished", "called"}


def test_bots_end_an_impossible_round_when_no_move_is_left():
    assert played("optimal", 6, "impossible").state.safe == 2


def test_selfish_bots_leave_it_to_the_facilitator_to_call_time():
    table = three_safe()
    table.wait(10)
    assert moves(table, dict.fromkeys(range(1, 6), "selfish")) == []


def test_bots_stop_when_time_is_up():
    assert played("optimal", 48, "easy", seconds=30).ended.reason == "deadline"


def test_bots_give_people_a_head_start_and_then_trade_among_themselves():
    table, bots = Table("rb rb yr rb rb"), dict.fromkeys((2, 3, 4, 5), "optimal")
    assert moves(table, bots) == []
    table.wait(10)
    ((_, proposal),) = moves(table, bots)
    assert 1 not in proposal.gives


def test_a_bot_accepts_a_persons_good_offer_and_declines_a_fatal_one():
    table = Table("rb yr rb rb")
    table.offer(1, {1: "rb", 2: "y"}, {1: "D", 2: "y"}, 1)
    table.offer(1, {1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    assert moves(table, {2: "optimal"}) == [(2, commands.Accept(1)), (2, commands.Decline(2))]


def test_a_selfish_bot_will_not_join_rule_2():
    table = three_safe()
    offer = table.offer(1, {1: "D", 2: "D", 3: "D"}, {1: "bbbbyyy"}, 2)
    assert moves(table, {2: "selfish", 3: "optimal"}) == [(2, commands.Decline(offer))]


def test_bots_ask_a_person_for_the_only_yellow_chip_and_do_not_wait_for_ever():
    table, bots = Table("yr rb rb rb"), dict.fromkeys((2, 3, 4), "optimal")
    table.wait(10)
    table.do(*moves(table, bots)[0])
    assert (table.state.offer(1).waiting_for, moves(table, bots)) == ({1}, [])
    table.wait(30)
    assert moves(table, bots) == [(2, commands.Cancel(1))]


def test_a_bot_takes_a_persons_open_offer():
    table = Table("rb yr rb rb", offer_board=True)
    offer = table.offer(1, {1: "rb", 0: "y"}, {1: "D", 0: "y"}, 1)
    assert moves(table, dict.fromkeys((2, 3, 4), "optimal")) == [(2, commands.Accept(offer))]
