"""Whole rounds of lifelike bots. `scripts/bot_outcomes.py` counts these over more seeds."""

from itertools import count

import pytest

from bank import commands
from bank.phones import silos
from bank.phones.lifelike import ideas
from bank.solver import advice
from survival.engine import slow_work
from survival.engine.rounds.commands import CallTime, ShowSlide
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.dry_run import DryRun
from survival.rehearsal.lifelike.playing import MOST_MOVES
from survival.workshops.chat.moderating import AllowChat
from tests.lifelike import Crowd


@pytest.mark.parametrize("jokers", [False, True])
def test_eight_stall_within_two_minutes_and_win_after_the_hint_that_explains_the_trick(jokers):
    """They have stalled if someone has no domino, and no piece moves in the next minute."""
    stalled = won = 0
    for seed in range(100):
        crowd = Crowd(seed).play(120, jokers=jokers)
        hands = crowd.bank.hands()
        crowd.let_pass(60)
        stalled += not crowd.round.ended and crowd.bank.hands() == hands
        assert crowd.bank.rule2_uses == 0
        won += crowd.hint("mining", 180).has_won
    assert min(stalled, won) >= 90


def test_a_stall_is_where_rule_1_runs_out_and_it_waits_for_the_facilitator():
    crowd = Crowd(1).play(900, jokers=True)
    assert (crowd.bank.safe, crowd.bank.pool.chips, crowd.round.ended) == (7, 2, None)


def test_they_decline_suggest_changes_use_phrases_and_promise():
    crowd = Crowd(2, 21).play(120).hint("mining", 400)
    assert {"declined", "changed"} <= {e.reason for e in crowd.events("bank.offer_closed")}
    assert len({event.phrase for event in crowd.events("bank.noted")}) >= 3
    assert crowd.has_won
    promises = crowd.bank.promises()
    assert promises
    assert all(promise.made_good for promise in promises)


def test_a_few_of_them_chat_but_only_if_the_chat_is_on():
    silent, chatty = Crowd(1), Crowd(1)
    chatty.lead(AllowChat(True))
    said = [crowd.play(600).snapshot.directory.said.values() for crowd in (silent, chatty)]
    assert (len(said[0]), 2 < len(said[1]) < 20, len(set(said[1])) > 1) == (0, True, True)


def test_stronger_hints_win_more_rounds():
    def wins(level):
        return sum(Crowd(seed).play(120).hint(level, 180).has_won for seed in range(8))

    assert 0 == wins("pool") < wins("rule2") < wins("mining")


def test_a_hint_to_one_seat_spreads_from_there():
    crowd = Crowd(3).play(120).hint("mining", 400, seat=4)
    first = next(e for e in crowd.events("bank.offered") if e.trade.rule == 2)
    assert (first.seat, crowd.has_won) == (4, True)


def test_they_make_the_trade_that_a_hint_shows_and_learn_from_it():
    crowd = Crowd(4).play(120, jokers=True).hint("move", 300)
    (hint,) = crowd.events("bank.hinted")
    assert hint.trade in [event.trade for event in crowd.events("bank.exchanged")]
    assert (hint.trade.rule, crowd.has_won) == (2, True)


def test_a_gentler_hint_afterwards_does_not_make_them_forget():
    assert Crowd(5).play(120).hint("mining", 0).hint("pool", 300).has_won


def test_a_second_try_goes_better_and_best_after_the_lesson():
    def wins(*between):
        crowds = [Crowd(seed).play(100) for seed in range(8)]
        for crowd in crowds:
            crowd.lead(CallTime(), *between)
        return sum(crowd.play(300).has_won for crowd in crowds)

    assert 0 < wins(ShowSlide(0)) < wins(ShowSlide(0, topic="lesson")) == 8


def test_tables_learn_one_by_one():
    crowd = Crowd(1, 16, tables=2).play(120)
    crowd.perform("facilitator", commands.Hint("mining"), table=2)
    crowd.let_pass(300)
    assert crowd.round.open_tables == [1]


def test_silos_stay_apart_until_a_hint():
    crowd = Crowd(1, 18, tables=3).play(240, silos=True)
    offers = crowd.events("bank.offered")
    assert offers
    assert crowd.bank.apart
    assert not any(silos.crosses(crowd.bank.apart, e.trade.parties) for e in offers)
    assert not crowd.hint("pool", 90).bank.apart
    assert crowd.hint("mining", 500).has_won


@pytest.mark.parametrize(
    "setup",
    [
        {"queue_seconds": 5},
        {"offer_board": True},
        *({"rules": name} for name in ("trust-twice", "shortcut", "locksmith", "seeing-red")),
    ],
    ids=str,
)
def test_any_set_up_stalls_and_is_won_after_the_hint(setup):
    crowd = Crowd(1).play(150, **setup)
    assert (crowd.bank.safe > 3, crowd.bank.rule2_uses, crowd.round.ended) == (True, 0, None)
    assert crowd.hint("mining", 600).has_won


def test_the_shared_tool_comes_too_late_in_a_first_try_and_is_bought_in_the_second():
    crowd = Crowd(1).play(150, rules="shared-tool")
    crowd.lead(CallTime(), ShowSlide(0, topic="lesson"))
    assert crowd.play(600, rules="shared-tool").has_won


def test_the_shared_tool_is_a_dead_end_by_the_stall_and_is_won_after_a_rewind_and_the_hint():
    crowd = Crowd(1).play(120, rules="shared-tool")
    assert advice.outlook(crowd.bank.position).winnable is False
    # Left alone they make the same mistake again, but each rewind leaves time to send a hint.
    for wait in (150, 40):
        crowd.lead(commands.Rewind())
        crowd.let_pass(wait)
    assert crowd.hint("mining", 300).has_won


def test_a_seed_plays_alike_however_slow_the_machine(forgetful, monkeypatch):
    def play():
        ideas._plan.cache_clear()
        return Crowd(1).play(100, rules="locksmith").hint("mining", 60).events("bank.exchanged")

    quickly = play()
    monkeypatch.setattr(slow_work, "clock", count(step=60).__next__)
    assert any(event.rule and event.rule > 1 for event in quickly)
    assert play() == quickly


def test_another_worker_carries_on_with_the_same_play():
    whole, first = (Crowd(6).play(120).hint("mining", seconds) for seconds in (40, 10))
    second = DryRun(first.now, first.draft.rng, 6, first.snapshot)
    second.let_pass(30)
    assert second.draft.entries
    assert first.draft.entries + second.draft.entries == whole.draft.entries


def test_a_crowd_takes_turns():
    crowd = Crowd(1, 2000).play(0)
    crowd.now += 30_000
    for _ in range(4):
        assert 0 < len(due_moves(crowd.snapshot, crowd.now + 2_000, 1)) <= MOST_MOVES
        crowd.beat()


@pytest.mark.parametrize(("game", "ending"), [("bank", "called"), ("knockmdown", "finished")])
def test_a_dry_run_ends_by_itself(game, ending):
    crowd = Crowd(1, 10, tables=2).play(0, game)
    crowd.play_out("lifelike")
    assert [table.finish.reason for table in crowd.round.tables.values()] == [ending] * 2
