import math
from fractions import Fraction

import numpy as np
import pytest

from knockmdown.dice import spinner
from knockmdown.limits import chances_of
from knockmdown.solver import expected_rolls, head_to_head, optimum
from knockmdown.solver.quadrature import Timeline
from knockmdown.solver.scoring import score_board
from tests.knockmdown.reference import (
    CLASSIC_OPTIMUM,
    TWO_DICE,
    every_optimum,
    exact_odds,
    exact_rolls,
    moved,
    small_game,
)


@pytest.mark.parametrize(
    ("weights", "best", "rolls"),
    [
        (TWO_DICE, CLASSIC_OPTIMUM, 31.921907547),
        ((1, 2), (2, 7), 11.260859625),
        ((1, 2, 3, 4), (0, 2, 3, 5), 16.326919983),
        ((1, 2), (393, 807), 1226.673118),
    ],
)
def test_the_papers_optima_come_out(weights, best, rolls):
    assert optimum(sum(best), weights) == best
    assert expected_rolls(best, weights) == pytest.approx(rolls, rel=1e-9)


@pytest.mark.parametrize("seed", range(80))
def test_small_games_agree_with_exact_fractions_and_exhaustive_search(seed):
    tokens, weights, x, y = small_game(seed)
    assert expected_rolls(x, weights) == pytest.approx(exact_rolls(x, weights), rel=1e-12)
    assert head_to_head(x, y, weights) == pytest.approx(exact_odds(x, y, weights), abs=1e-12)
    assert optimum(tokens, weights) in every_optimum(tokens, weights)


def test_one_token_on_each_of_64_bins_is_the_coupon_collector():
    harmonic = sum(1 / k for k in range(1, 65))
    assert expected_rolls([1] * 64, [1] * 64) == pytest.approx(64 * harmonic, rel=1e-12)


@pytest.mark.parametrize("pile", [1, 2, 50, 2000])
def test_a_single_pile_waits_for_its_bin_once_for_each_token(pile):
    assert expected_rolls((pile, 0), (1, 10_000)) == pytest.approx(pile * 10_001, rel=1e-10)
    assert expected_rolls((0, pile), (1, 10_000)) == pytest.approx(pile * 1.0001, rel=1e-10)


def test_a_thousand_heads_and_a_thousand_tails_match_the_closed_form():
    overshoot = Fraction(2000 * math.comb(2000, 1000), 4**1000)
    assert expected_rolls((1000, 1000), (1, 1)) == pytest.approx(2000 + overshoot, rel=1e-10)


def test_of_equal_bins_the_earlier_gets_more():
    assert optimum(5, (1, 1, 1)) == (2, 2, 1)
    assert optimum(200, [7] * 64) == (4,) * 8 + (3,) * 56
    assert optimum(1999, (1, 1)) == (1000, 999)


def test_weights_that_differ_only_by_rounding_are_equal():
    assert optimum(3, (0.3, 0.1 + 0.2)) == (2, 1)


def test_a_slightly_likelier_bin_gets_the_odd_token():
    assert optimum(3, (1, 1 + 1e-10)) == (1, 2)
    assert optimum(200, [1 + bin * 1e-9 for bin in range(64)]) == (3,) * 56 + (4,) * 8


def test_weights_may_come_in_any_order():
    assert optimum(10, (3, 1, 4, 2)) == (3, 0, 5, 2)


def test_no_move_improves_the_optimum_of_a_large_game():
    weights = [1.3**bin for bin in range(12)]
    best = optimum(200, weights)
    moves = [(a, b) for a in range(12) for b in range(12) if a != b and best[a]]
    runner_up = min(expected_rolls(moved(best, *move), weights) for move in moves)
    assert expected_rolls(best, weights) < runner_up


def test_an_empty_board_takes_no_rolls_and_beats_any_other():
    assert optimum(0, (1, 2)) == (0, 0)
    assert expected_rolls((0, 0), (1, 2)) == 0
    assert head_to_head((0, 0), (0, 1), (1, 2)) == (1, 0, 0)
    assert head_to_head((0, 0), (0, 0), (1, 2)) == (0, 1, 0)


def test_a_single_bin_takes_every_token():
    assert optimum(7, [3]) == (7,)
    assert expected_rolls([7], [3]) == pytest.approx(7)


def test_the_classic_optimum_mostly_draws_with_its_mirror_image():
    wins, draws, loses = head_to_head(CLASSIC_OPTIMUM, CLASSIC_OPTIMUM[::-1], TWO_DICE)
    assert draws == pytest.approx(0.604970742, abs=1e-9)
    assert wins == pytest.approx(loses)


def test_the_optimum_is_not_always_likeliest_to_win():
    assert head_to_head((3, 6), (2, 7), (1, 2)) == pytest.approx(
        (0.622821724, 0, 0.377178276), abs=1e-9
    )


def test_three_boards_can_beat_each_other_in_a_cycle():
    cycle = [(0, 2, 3), (0, 1, 4), (1, 2, 2)]
    for board, rival in zip(cycle, cycle[1:] + cycle[:1], strict=True):
        wins, _, loses = head_to_head(board, rival, (1, 2, 3))
        assert wins > loses


def test_a_race_of_two_tall_piles_is_a_binomial_tail():
    ways = sum(math.comb(2999, hits) * 2 ** (2999 - hits) for hits in range(1000, 3000))
    assert head_to_head((1000, 0), (0, 2000), (1, 2))[0] == pytest.approx(ways / 3**2999, abs=1e-10)


def test_no_classic_board_has_an_edge_over_the_optimum():
    boards = np.zeros((1, 0), np.int8)
    for _ in range(10):
        room = 12 - boards.sum(axis=1)
        boards = np.vstack([np.insert(boards[room >= n], 0, n, axis=1) for n in range(13)])
    boards = np.column_stack([boards, 12 - boards.sum(axis=1)])
    assert len(boards) == 646_646
    timeline = Timeline(chances_of(TWO_DICE), 12, np.full(11, 12))
    for some in np.array_split(boards, 20):
        wins, _, loses = timeline.odds(some, np.array(CLASSIC_OPTIMUM)).T
        assert (wins - loses).max() < 1e-12


def test_no_move_improves_the_optimum_where_thousands_of_boards_come_close():
    weights = [(bin + 1) ** -0.55 for bin in range(64)]
    score = score_board(optimum(200, weights), spinner(tuple(weights)))
    assert score.move is None
