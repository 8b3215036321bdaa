import random

import pytest

from bank import deals, solver
from bank.pieces import Pieces, total
from bank.solver import difficulties
from bank.solver.difficulties import LEVELS
from tests.bank import reference


def work(players, level):
    return solver.fewest_exchanges(deals.choose(players, level), players)


def solvable_work(players):
    every = (solver.fewest_exchanges(deal, players) for deal in reference.fresh_deals(players))
    return {exchanges for exchanges in every if exchanges is not None}


@pytest.mark.parametrize("level", LEVELS)
def test_every_deal_has_two_chips_each_with_the_largest_count_first(level):
    for players in [*range(1, 200), 10**12]:
        most, middle, least = deals.choose(players, level)
        assert most + middle + least == 2 * players
        assert most >= middle >= least >= 0


def test_the_levels_for_48_players():
    assert deals.choose(48, "easy") == (32, 32, 32)
    assert deals.choose(48, " Brutal ") == (92, 3, 1)
    assert [work(48, level) for level in LEVELS] == [52, 68, 80, 96, None]


def test_work_rises_from_the_least_possible_to_the_most():
    for players in range(4, 41):
        easy, medium, hard, brutal = (work(players, level) for level in LEVELS[:4])
        assert players + 4 == easy <= medium <= hard <= brutal == max(solvable_work(players))
        assert players < 16 or easy < medium < hard < brutal


def test_from_six_players_each_level_is_scarcer_than_the_one_before():
    for players in range(6, 200):
        rarest = [min(deals.choose(players, level)) for level in LEVELS[:4]]
        assert rarest == sorted(set(rarest), reverse=True)


def test_an_impossible_deal_lets_play_start():
    for players in range(4, 60):
        chips = deals.choose(players, "impossible")
        assert min(chips) >= 1
        assert reference.fewest_exchanges((*chips, 0, 0), players) is None


def test_below_four_players_every_level_is_the_even_deal():
    assert {deals.choose(3, level) for level in LEVELS} == {(2, 2, 2)}


@pytest.mark.parametrize(
    ("players", "level"), [(0, "easy"), (4.0, "easy"), (True, "easy"), (4, "tough"), (4, None)]
)
def test_a_bad_size_or_level_is_refused(players, level):
    with pytest.raises(ValueError, match=r"whole number|Choose one of"):
        deals.choose(players, level)


def test_the_hardest_deal_within_a_budget_has_the_most_work_that_fits():
    for players in range(1, 30):
        possible = solvable_work(players)
        for budget in range(2 * players + 6):
            most = max((each for each in possible if each <= budget), default=None)
            chips = difficulties.hardest_within(players, budget)
            assert (chips and solver.fewest_exchanges(chips, players)) == most


def test_everyone_is_dealt_two_of_the_chips():
    hands = deals.hands((1, 6, 3), [2, 3, 5, 8, 9], random.Random(1))
    assert {seat: hand.chips for seat, hand in hands.items()} == dict.fromkeys([2, 3, 5, 8, 9], 2)
    assert total(hands.values()) == Pieces(1, 6, 3)


def test_any_seat_may_get_the_rare_chip():
    rng = random.Random(1)
    rounds = [deals.hands((4, 3, 1), [1, 2, 3, 4], rng) for _ in range(50)]
    assert {seat for hands in rounds for seat in hands if hands[seat].yellow} == {1, 2, 3, 4}


def test_chips_that_do_not_match_the_seats_are_refused():
    with pytest.raises(ValueError, match="add up to 8"):
        deals.hands((4, 3, 1), [1, 2, 3], random.Random(1))


def test_any_colour_may_be_the_plentiful_one():
    rng = random.Random(1)
    orders = {deals.shuffle_colours((92, 3, 1), rng) for _ in range(50)}
    assert [sorted(order) for order in orders] == [[1, 3, 92]] * 6


@pytest.mark.parametrize("level", LEVELS[:4])
def test_a_latecomer_adds_one_exchange_to_a_solvable_deal(level):
    for players in range(4, 60):
        pool = Pieces(*deals.choose(players, level))
        hand = deals.latecomer(pool, players)
        assert sum(hand.colours) == 2
        assert solver.exchanges_left(pool + hand, players + 1) == work(players, level) + 1


def test_a_latecomer_makes_the_game_winnable_whenever_two_chips_can():
    for position in reference.positions(chips=3, jokers=1, dominoes=3):
        pool = Pieces(*position)
        for players in (2, 3, 6):
            pairs = [Pieces(*pair) for pair in reference.splits(2)]
            possible = any(solver.winnable(pool + pair, players + 1) for pair in pairs)
            assert solver.winnable(pool + deals.latecomer(pool, players), players + 1) == possible


@pytest.mark.parametrize(
    "text", ["92,3,1", "92 3 1", "92+3+1", "92;3;1", " 92 ,  3,\t1 ", "９２，３，１"]
)
def test_counts_are_read_as_people_type_them(text):
    assert deals.parse_chips(text) == (92, 3, 1)


@pytest.mark.parametrize("text", ["", "92,3", "1,2,3,4", "92,,1", "92,-3,1", "9.5,3,1", "a,b,c"])
def test_unreadable_counts_are_refused(text):
    with pytest.raises(ValueError, match=r"three counts|whole number"):
        deals.parse_chips(text)
