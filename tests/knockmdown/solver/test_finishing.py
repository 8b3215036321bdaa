import math

import pytest

from knockmdown.solver import cleared_within, expected_rolls, finishing_quantile
from survival.engine.wording import Refusal
from tests.knockmdown.reference import CLASSIC_OPTIMUM, TWO_DICE, exact_clearing, small_game


@pytest.mark.parametrize("seed", range(30))
def test_the_finishing_roll_agrees_with_exact_fractions(seed):
    _, weights, board, _ = small_game(seed)
    exact = list(exact_clearing(board, weights, 40))
    found = [cleared_within(board, weights, rolls) for rolls in range(41)]
    assert found == pytest.approx(exact, abs=1e-12)


def test_the_chances_of_still_playing_add_up_to_the_expected_rolls():
    playing = sum(1 - cleared_within(CLASSIC_OPTIMUM, TWO_DICE, rolls) for rolls in range(500))
    assert playing == pytest.approx(31.921907547, rel=1e-9)


@pytest.mark.parametrize("rolls", [64, 200, 300, 600, 2000])
def test_64_single_tokens_clear_as_inclusion_and_exclusion_says(rolls):
    ways = sum((-1) ** k * math.comb(64, k) * (64 - k) ** rolls for k in range(65))
    assert cleared_within([1] * 64, [1] * 64, rolls) == pytest.approx(ways / 64**rolls, abs=1e-12)


@pytest.mark.parametrize("rolls", [2000, 2001, 2040, 2200])
def test_two_tall_piles_clear_as_the_binomial_says(rolls):
    ways = sum(math.comb(rolls, heads) for heads in range(1000, rolls - 999))
    assert cleared_within((1000, 1000), (1, 1), rolls) == pytest.approx(ways / 2**rolls, abs=1e-10)


def test_a_very_rare_bin_is_waited_for_geometrically():
    miss = math.log1p(-1 / 10_001)
    assert cleared_within((1, 0), (1, 10_000), 30_000) == pytest.approx(-math.expm1(30_000 * miss))
    assert finishing_quantile((1, 0), (1, 10_000), 0.5) == math.ceil(math.log(0.5) / miss)


def test_a_game_of_twenty_million_rolls_has_its_median_just_below_its_mean():
    board, weights = (2000, 0), (1, 10_000)
    a_third_of_a_wait_sooner = expected_rolls(board, weights) - 10_001 / 3
    assert finishing_quantile(board, weights, 0.5) == pytest.approx(a_third_of_a_wait_sooner, abs=2)


def test_a_quantile_that_is_met_exactly_counts():
    assert [finishing_quantile((1, 0), (1, 1), share) for share in (0.5, 0.75, 0.76)] == [1, 2, 3]


def test_no_board_clears_in_fewer_rolls_than_tokens_and_every_board_clears_in_the_end():
    assert cleared_within(CLASSIC_OPTIMUM, TWO_DICE, 11) == 0
    assert cleared_within(CLASSIC_OPTIMUM, TWO_DICE, 10**400) == 1


@pytest.mark.parametrize("share", [0, 1, -0.5, True, float("nan"), "0.5"])
def test_a_share_lies_between_none_and_all(share):
    with pytest.raises(Refusal, match="more than 0"):
        finishing_quantile((1, 1), (1, 1), share)
