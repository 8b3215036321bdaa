import random

import numpy as np
import pytest

from bank import solver
from bank.pieces import Pieces
from tests.bank import reference

both_variants = pytest.mark.parametrize("jokers", [False, True], ids=["colours", "jokers"])


def exchanges_in(play):
    return None if play is None else len(play)


@both_variants
def test_the_fewest_exchanges_match_exhaustive_search_from_any_position(jokers):
    for position in reference.positions(chips=5, jokers=3, dominoes=4):
        for players in range(1, 8):
            fewest = reference.fewest_exchanges(position, players, jokers)
            pool = Pieces(*position)
            assert solver.fewest_exchanges(position[:3], players, *position[3:]) == fewest
            assert solver.winnable(pool, players) == (fewest is not None)
            assert exchanges_in(solver.moves(pool, players, jokers)) == fewest


@both_variants
def test_fresh_deals_match_exhaustive_search(jokers):
    for players in range(1, 13):
        for deal in reference.fresh_deals(players):
            fewest = reference.fewest_exchanges((*deal, 0, 0), players, jokers)
            assert solver.fewest_exchanges(deal, players) == fewest


@both_variants
def test_the_count_matches_the_play_in_large_positions(jokers):
    rng, won = random.Random(1), 0
    for _ in range(400):
        pool = Pieces(*(rng.randrange(rng.choice([2, 6, 100])) for _ in range(5)))
        players = rng.randrange(1, 80)
        play = solver.moves(pool, players, jokers)
        assert solver.exchanges_left(pool, players) == exchanges_in(play)
        if play is not None:
            assert solver.rule2_uses(pool, players) == sum(move.rule == 2 for move in play)
            won += 1
    assert 100 < won < 400


@both_variants
def test_the_best_move_is_legal_and_is_missing_only_when_no_rule_applies(jokers):
    for position in reference.positions(chips=3, jokers=3, dominoes=4):
        pool = Pieces(*position)
        move = solver.best_move(pool, jokers)
        if move is None:
            assert not reference.successors(position, jokers)
            continue
        after_rule = {1: reference.after_rule1, 2: reference.after_rule2}[move.rule]
        assert pool.lacks(move.pays) is None
        assert pool - move.pays + move.gets in [Pieces(*p) for p in after_rule(position, jokers)]


@both_variants
def test_the_rule1_ceiling_matches_exhaustive_search(jokers):
    for position in reference.positions(chips=7, jokers=4, dominoes=0):
        ceiling = reference.rule1_ceiling(position, jokers)
        assert solver.rule1_ceiling(position[:3], position[3]) == ceiling


def test_a_rescue_adds_the_fewest_chips_that_make_the_game_winnable():
    def saves(grant, position, players):
        chips = map(sum, zip(grant, position[:3], strict=True))
        return reference.fewest_exchanges((*chips, *position[3:]), players, True) is not None

    for position in reference.positions(chips=3, jokers=2, dominoes=3):
        for players in (1, 2, 3, 5):
            grant = solver.rescue(position[:3], players, *position[3:])
            assert saves(grant, position, players)
            smaller = reference.splits(sum(grant) - 1)
            assert not any(saves(fewer, position, players) for fewer in smaller)


def test_a_rescue_names_the_colour_that_is_missing():
    assert solver.rescue((48, 0, 46), 48, dominoes=1) == (0, 1, 0)
    assert solver.rescue((32, 32, 32), 48) == (0, 0, 0)


@pytest.mark.parametrize(
    ("chips", "exchanges", "uses", "ceiling"),
    [
        ((32, 32, 32), 52, 1, 47),
        ((48, 47, 1), 52, 1, 47),
        ((60, 18, 18), 64, 4, 35),
        ((74, 11, 11), 76, 7, 21),
        ((92, 3, 1), 96, 12, 3),
    ],
)
def test_the_known_deals_for_48_players(chips, exchanges, uses, ceiling):
    assert solver.fewest_exchanges(chips, 48) == exchanges
    assert solver.rule2_uses(Pieces(*chips), 48) == uses
    assert solver.rule1_ceiling(chips) == ceiling


def test_a_deal_is_solvable_exactly_when_it_holds_a_sufficient_set():
    deals = [(p, deal) for p in range(1, 25) for deal in reference.fresh_deals(p)]
    assert len(deals) == 1952
    for players, (most, middle, least) in deals:
        sufficient = most >= 3 and ((middle >= 3 and least >= 1) or least >= 2)
        uses = max(1, -((players - 1 - most) // 4))
        fewest = solver.fewest_exchanges((least, most, middle), players)
        assert fewest == (players + 4 * uses if sufficient else None)
        assert solver.rule1_ceiling((least, most, middle)) < players


def test_five_players_with_seven_two_and_one_cannot_all_survive():
    assert solver.fewest_exchanges((7, 2, 1), 5) is None


def test_jokers_alone_buy_a_domino_for_every_two_after_the_first():
    ceilings = [solver.rule1_ceiling((0, 0, 0), jokers) for jokers in range(8)]
    assert ceilings == [0, 0, 0, 1, 1, 2, 2, 3]


def test_joker_mining_returns_three_dominoes_with_one_extra_joker():
    pool = Pieces(domino=3)
    for rule in (2, 1, 1, 1):
        move = solver.best_move(pool, jokers=True)
        assert move.rule == rule
        pool = pool - move.pays + move.gets
    assert pool == Pieces(joker=1, domino=3)


def test_the_machine_makes_a_domino_in_nine_exchanges_or_five_with_a_spare_chip():
    assert solver.fewest_exchanges((0, 0, 0), 4, jokers=1, dominoes=3) == 9
    assert solver.fewest_exchanges((1, 0, 0), 4, jokers=1, dominoes=3) == 5


def test_the_d3_plan_is_longer_than_the_shortest_play():
    assert solver.d3_exchanges((92, 3, 1), 48) == 228
    assert solver.d3_exchanges((4, 3, 1), 4) == 8
    assert solver.d3_exchanges((3, 3, 1), 4) == 3 + 9
    assert solver.d3_exchanges((7, 2, 1), 5) is None


def test_one_careless_colour_kills_a_solvable_deal():
    pool = Pieces(48, 47, 1)
    assert solver.best_move(pool, jokers=False).gets == Pieces(yellow=1, domino=1)
    for colour in ("red", "blue"):
        assert not solver.winnable(pool - Pieces(1, 1, 1) + Pieces.of(colour, "domino"), 48)


def test_the_best_move_spends_as_few_jokers_as_possible():
    assert solver.best_move(Pieces(2, 0, 1, joker=5), True).pays == Pieces(1, 0, 1, joker=1)


@pytest.mark.parametrize(
    ("pool", "reason"),
    [
        (Pieces(domino=5), "already enough"),
        (Pieces(9, 9, 9), "Rule 1 alone"),
        (Pieces(6, 3, 1), "go back to the bank"),
        (Pieces(5, 5, 0), "lacks a colour"),
        (Pieces(7, 2, 1), "runs out"),
    ],
)
def test_the_solver_says_why(pool, reason):
    assert reason in str(solver.why(pool, 5))


def test_lists_numpy_integers_and_huge_groups_are_welcome():
    assert solver.fewest_exchanges([92, np.int8(3), 1], np.int64(48)) == 96
    assert solver.rule1_ceiling(np.array([92, 3, 1])) == 3
    assert solver.fewest_exchanges((2 * 10**30 - 4, 3, 1), 10**30) == 2 * 10**30


@pytest.mark.parametrize(
    "chips", [(1, 2), (1, 2, 3, 4), (-1, 2, 3), (1.0, 2, 3), (True, 2, 3), "123", None, {1, 2, 3}]
)
def test_bad_chips_are_refused(chips):
    for function in (solver.fewest_exchanges, solver.rescue, solver.rule1_ceiling):
        with pytest.raises(ValueError, match="count"):
            function(chips, 4)


@pytest.mark.parametrize("argument", ["players", "jokers", "dominoes"])
@pytest.mark.parametrize("bad", [-1, 2.0, True, "4", None])
def test_bad_numbers_are_refused(argument, bad):
    for function in (solver.fewest_exchanges, solver.rescue):
        with pytest.raises(ValueError, match="whole number"):
            function((3, 3, 2), **{"players": 4, argument: bad})
