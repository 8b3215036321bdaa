"""In silos, people find out for themselves that tables can trade with each other."""

from random import Random

import pytest

from bank import commands as bank
from bank.phones import coach
from bank.pieces import Pieces
from bank.rules import ANYONE
from survival.engine.log import Role
from survival.engine.rounds import commands
from survival.engine.snapshot import Snapshot
from survival.rehearsal import conductor
from survival.rooms.seats.commands import AddBots, DealIn, Remove, RemoveMany
from survival.rooms.tables.commands import SetTable, Split
from tests.play import Play


def in_silos(people, bots=0, kind="optimal", seed=1, **setup):
    """Odd seats are at table 1, and even ones at table 2."""
    play = Play(people, seed)
    if bots:
        play.lead(AddBots(bots, kind))
    play.lead(Split(2))
    for seat in play.room.seats:
        play.lead(SetTable(seat, 2 - seat % 2))
    play.lead(commands.StartRound("bank", None, setup, silos=True))
    return play


def let_bots_play(play):
    """People accept whatever they are asked."""
    for _ in range(200):
        play.wait(10)
        views = conductor.facilitator_views(Snapshot(play.room))
        for _, move in (moves := conductor.next_moves(*views, play.now, True, Random(1), True)):
            play.do(move.seat or "facilitator", move.command)
        asked = [o for o in play.state.offers.values() if ANYONE not in o.waiting_for]
        for offer in asked if play.room.open_round else ():
            for seat in (seat for seat in offer.waiting_for if not play.room.seats[seat].bot):
                play.do(seat, bank.Accept(offer.id))
        if not (play.room.open_round and (moves or asked)):
            return
    pytest.fail("The bots never came to rest.")


def crossings(play):
    trades = (e.event.trade for e in play.log if e.event.kind in ("bank.offered", "bank.exchanged"))
    return [trade for trade in trades if len({seat % 2 for seat in trade.parties - {ANYONE}}) > 1]


def give(play, giver, taker):
    chip = Pieces.of(play.state.hands()[giver].each()[0])
    play.do(giver, bank.Propose({giver: chip}, {taker: chip}))


def post(play, seat):
    chip = Pieces.of(play.state.hands()[seat].each()[0])
    play.do(seat, bank.Propose({seat: chip}, {ANYONE: chip}))


@pytest.mark.parametrize("rules", ["classic", "trust-twice", "locksmith"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_bots_keep_to_their_tables_until_a_person_has_crossed_and_then_save_everyone(rules, seed):
    play = in_silos(1, bots=9, seed=seed, rules=rules)
    let_bots_play(play)
    assert (crossings(play), play.state.exchanges > 0, play.state.winnable) == ([], True, True)
    play.lead(bank.Grant(1, Pieces(red=1)))
    give(play, 1, 2)
    let_bots_play(play)
    assert play.round.ended.reason == "finished"


@pytest.mark.parametrize(("kind", "ending"), [("optimal", "finished"), ("selfish", "called")])
def test_bots_with_no_person_to_wait_for_cross_when_their_tables_have_stalled(kind, ending):
    play = in_silos(0, bots=12, kind=kind)
    let_bots_play(play)
    first = next(entry.event for entry in play.log if entry.event.kind == "bank.exchanged")
    assert (first.trade in crossings(play), play.round.ended.reason) == (False, ending)
    assert crossings(play)


def boards(play):
    shared = play.sees(Role.PLAYER)["round"]["view"]["board"]
    own = {seat: play.sees(seat)["view"]["board"] for seat in (3, 4)}
    return {s: [offer["id"] for offer in (shared if b is None else b)] for s, b in own.items()}


def test_an_offer_that_anyone_can_take_stays_at_its_table_until_pieces_have_crossed():
    play = in_silos(8, offer_board=True)
    post(play, 1)
    post(play, 2)
    assert boards(play) == {3: [1], 4: [2]}
    assert play.sees(Role.PROJECTOR)["round"]["view"]["board"] == []
    assert "asks nothing of you" in play.refusal(4, bank.Accept(1))
    play.do(3, bank.Accept(1))
    assert boards(play) == {3: [], 4: [2]}
    give(play, 5, 6)
    assert boards(play) == {3: [2], 4: [2]}


def test_no_bot_takes_an_open_offer_from_another_table():
    play = in_silos(1, bots=7, offer_board=True)
    play.lead(RemoveMany((3, 5, 7)))
    post(play, 1)
    let_bots_play(play)
    assert 1 in play.state.offers


def test_a_latecomer_has_a_tables_board_and_passing_a_leavers_pieces_on_opens_nothing():
    play = in_silos(8, offer_board=True)
    play.lead(DealIn(late := play.join()))
    play.lead(Remove(7))
    play.lead(bank.PassOn(7, 8))
    post(play, late)
    near, far = (3, 4) if play.room.seats[late].table == 1 else (4, 3)
    assert boards(play) == {near: [1], far: []}


@pytest.mark.parametrize("seed", range(5))
def test_the_suggested_move_crosses_only_when_no_table_can_make_it(seed):
    play = in_silos(12, seed=seed)
    assert len({seat % 2 for seat in coach.next_trade(play.state).parties}) == 1
    while not play.round.ended:
        best = coach.next_trade(play.state)
        for seat in best.gives:
            play.do(seat, bank.Propose(best.gives, best.gets, best.rule))
    assert crossings(play)
