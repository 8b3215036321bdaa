import math
from fractions import Fraction
from itertools import accumulate, permutations
from random import Random

import pytest

from knockmdown.limits import chances_of
from knockmdown.solver import expected_rolls, optimum, paper
from tests.knockmdown.reference import CLASSIC_OPTIMUM, TWO_DICE, moved, small_game


def large_game(seed):
    rng = Random(seed)
    heaviest = rng.choice([3, 20, 1000])
    return rng.randint(1, 200), [rng.randint(1, heaviest) for _ in range(rng.randint(2, 20))]


def binomial_quantile(share, trials, chance):
    chances = (
        math.comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
        for hits in range(trials + 1)
    )
    return next(hits for hits, total in enumerate(accumulate(chances)) if total >= share)


def test_the_corollaries_cut_646646_classic_boards_to_49():
    assert paper.allocation_count(12, 11) == 646_646
    assert len(paper.candidates(12, TWO_DICE)) == 49


def test_the_recursion_over_the_candidates_finds_the_classic_optimum():
    assert paper.optimum_by_recursion(12, TWO_DICE) == CLASSIC_OPTIMUM
    assert paper.recursion(TWO_DICE)(CLASSIC_OPTIMUM) == pytest.approx(31.921907547)


@pytest.mark.parametrize("seed", range(20))
def test_no_candidate_beats_the_solvers_optimum(seed):
    rng = Random(seed)
    weights = [rng.randint(1, 12) for _ in range(7)]
    best, candidates = optimum(22, weights), paper.candidates(22, weights)
    assert best in candidates
    assert best == min(candidates, key=lambda board: expected_rolls(board, weights))


def test_the_next_token_is_better_on_the_likelier_bin_when_the_rarer_has_its_share():
    cases = [
        (weights, moved(board, None, a), moved(board, None, b))
        for _, weights, board, _ in map(small_game, range(30))
        for a, b in permutations(range(len(board)), 2)
        if weights[a] < weights[b] and weights[b] * board[a] >= weights[a] * board[b]
    ]
    assert len(cases) > 30
    for weights, on_the_rarer, on_the_likelier in cases:
        assert expected_rolls(on_the_rarer, weights) > expected_rolls(on_the_likelier, weights)


@pytest.mark.parametrize("seed", range(30))
def test_every_optimum_obeys_the_corollaries(seed):
    tokens, weights = large_game(seed)
    best = optimum(tokens, weights)
    for a, b in permutations(range(len(best)), 2):
        if weights[a] < weights[b]:
            assert weights[b] * (best[a] - 1) < weights[a] * best[b]
            assert best[a] <= best[b]
        elif weights[a] == weights[b] and a < b:
            assert best[a] - best[b] in (0, 1)


@pytest.mark.parametrize("seed", range(15))
def test_every_pile_of_an_optimum_reaches_its_binomial_quantile(seed):
    tokens, weights = large_game(seed)
    chances = [Fraction(weight, sum(weights)) for weight in weights]
    floors = tuple(binomial_quantile(p / (len(weights) - 1), tokens, p) for p in chances)
    assert paper.smallest_piles(tokens, chances_of(weights)) == floors
    assert all(pile >= floor for pile, floor in zip(optimum(tokens, weights), floors, strict=True))


@pytest.mark.parametrize(("tokens", "weights"), [(50, (3, 7)), (333, (1, 40)), (777, (4, 5))])
def test_with_two_bins_the_quantile_is_the_optimum(tokens, weights):
    chance = Fraction(weights[0], sum(weights))
    assert optimum(tokens, weights)[0] == binomial_quantile(chance, tokens, chance)
