from fractions import Fraction
from itertools import repeat

import numpy as np
import pytest

from knockmdown.solver import expected_rolls, head_to_head, optimum
from survival.engine.wording import Refusal

NAN, INF = float("nan"), float("inf")


@pytest.mark.parametrize(
    "weights",
    [
        [1, 2],
        np.array([1, 2], np.uint8),
        np.array([0.25, 0.5], np.float32),
        (Fraction(1, 3), Fraction(2, 3)),
        (10**400, 2 * 10**400),
        (8e307, 1.6e308),
        (5e-324, 1e-323),
    ],
)
def test_any_kind_of_number_will_do_as_a_weight(weights):
    assert optimum(9, weights) == (2, 7)


def test_numpy_values_go_in_and_plain_numbers_come_out():
    board, weights = np.array([200, 100], np.uint8), np.array([2, 1])
    assert {type(pile) for pile in optimum(np.int64(9), weights)} == {int}
    assert type(expected_rolls(board, weights)) is float
    assert {type(odds) for odds in head_to_head(board, [Fraction(3), 6], weights)} == {float}


@pytest.mark.parametrize("weight", [0, -1, NAN, INF, True, np.True_, "1", None, 1j, [1]])
def test_a_weight_must_be_a_positive_number(weight):
    with pytest.raises(Refusal, match="greater than zero"):
        optimum(3, [1, weight])


@pytest.mark.parametrize("weights", [[], "12", b"12", 5, None, {1: 2}, {1, 2}, np.array(3)])
def test_weights_must_be_a_list(weights):
    with pytest.raises(Refusal, match="list of numbers"):
        optimum(3, weights)


@pytest.mark.parametrize(
    "count", [-1, 2.5, 2.0, NAN, INF, True, np.True_, "3", None, Fraction(1, 2)]
)
def test_tokens_are_whole_and_not_negative(count):
    with pytest.raises(Refusal, match=r"whole|negative"):
        optimum(count, (1, 2))
    with pytest.raises(Refusal, match=r"whole|negative"):
        expected_rolls((1, count), (1, 2))


def test_a_board_needs_a_pile_for_each_bin():
    with pytest.raises(Refusal, match="2 in all, not 3"):
        head_to_head((1, 2), (1, 1, 1), (1, 2))


@pytest.mark.parametrize(
    ("tokens", "weights", "limit"),
    [
        (1, [1] * 65, "64"),
        (1, repeat(1), "64"),
        (201, (1, 2, 3), "200"),
        (10**100, (1, 2, 3), "200"),
        (2001, (1, 2), "2,000"),
        (1, (1, 10_001), "10,000"),
        (1, (1e-300, 1e300), "10,000"),
    ],
)
def test_past_a_limit_the_refusal_names_it(tokens, weights, limit):
    with pytest.raises(ValueError, match=limit):
        optimum(tokens, weights)


def test_a_board_is_held_to_the_limit_on_tokens():
    with pytest.raises(ValueError, match="200"):
        expected_rolls((100, 100, 1), (1, 1, 1))


def test_the_limits_themselves_are_allowed():
    assert optimum(2000, (0.0001, 1)) == (0, 2000)
    assert sum(optimum(200, np.geomspace(0.0003, 3, 64))) == 200
