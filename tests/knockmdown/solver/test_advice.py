from itertools import islice
from random import Random

import pytest

from knockmdown.play.habits import popular_boards
from knockmdown.solver.advice import approach, nearest_optimum, proportional
from tests.knockmdown.reference import CLASSIC_OPTIMUM, TWO_DICE, every_optimum, small_game


def distance(x, y):
    return sum(abs(a - b) for a, b in zip(x, y, strict=True))


def test_a_board_that_leans_high_is_compared_with_the_mirror_image():
    assert nearest_optimum((0, 0, 0, 1, 2, 3, 2, 3, 1, 0, 0), TWO_DICE) == CLASSIC_OPTIMUM[::-1]


@pytest.mark.parametrize("seed", range(60))
def test_no_optimum_is_nearer_than_the_nearest(seed):
    tokens, weights, board, _ = small_game(seed)
    nearest, optima = nearest_optimum(board, weights), every_optimum(tokens, weights)
    assert nearest in optima
    assert distance(board, nearest) == min(distance(board, best) for best in optima)


def test_the_proportional_board_rounds_by_largest_remainder():
    assert proportional(36, TWO_DICE) == TWO_DICE
    assert proportional(12, TWO_DICE) == (0, 1, 1, 1, 2, 2, 2, 1, 1, 1, 0)
    assert proportional(2, (1, 3)) == (0, 2)
    assert proportional(4, (1, 1, 1)) == (2, 1, 1)


def test_the_optimum_nears_the_proportional_board_as_tokens_grow():
    few, many = approach((1, 2), [9, 1200])
    assert (few.optimum, few.proportional, few.gap) == ((2, 7), (3, 6), pytest.approx(1 / 9))
    assert (many.proportional, many.gap) == ((400, 800), pytest.approx(7 / 1200))
    assert 0 < many.percent_above < few.percent_above


def test_by_default_the_approach_runs_up_to_the_limit():
    assert [step.tokens for step in approach(TWO_DICE)] == [5, 10, 20, 50, 100, 200]


def test_people_choose_varied_boards_from_the_rash_to_the_optimal():
    boards = list(islice(popular_boards(12, TWO_DICE, Random(1)), 100))
    assert len(set(boards)) > 50
    assert {CLASSIC_OPTIMUM, (0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0)} <= set(boards)
    assert any(min(board) == 1 for board in boards)
    assert boards == list(islice(popular_boards(12, TWO_DICE, Random(1)), 100))


@pytest.mark.parametrize(("tokens", "weights"), [(1, TWO_DICE), (12, TWO_DICE), (500, (1, 9999))])
def test_popular_boards_use_every_token(tokens, weights):
    for board in islice(popular_boards(tokens, weights, Random(2)), 100):
        assert (len(board), sum(board)) == (len(weights), tokens)
