from itertools import islice, permutations
from random import Random

import pytest
from msgspec.structs import astuple

from knockmdown.dice import CLASSIC, spinner
from knockmdown.play.habits import popular_boards
from knockmdown.solver import expected_rolls, head_to_head
from knockmdown.solver.scoring import score_board, score_room
from survival.engine.wording import Refusal
from tests.knockmdown.reference import (
    CLASSIC_OPTIMUM,
    TWO_DICE,
    every_board,
    every_optimum,
    exact_clearing,
    exact_odds,
    exact_rolls,
    moved,
    small_game,
)


@pytest.mark.parametrize("seed", range(20))
def test_every_board_of_a_small_game_is_scored_as_exact_fractions_say(seed):
    tokens, weights, _, _ = small_game(seed)
    boards, optima = list(every_board(tokens, len(weights))), every_optimum(tokens, weights)
    rolls = {board: exact_rolls(board, weights) for board in boards}
    for board, score in zip(
        boards, score_room(boards, spinner(weights), tokens).scores, strict=True
    ):
        assert score.expected_rolls == pytest.approx(rolls[board], rel=1e-12)
        assert score.optimal == (board in optima)
        assert score.percent_above == pytest.approx(100 * (rolls[board] / rolls[optima[0]] - 1))
        assert score.place == 1 + sum(other < rolls[board] for other in rolls.values())
        odds = exact_odds(board, score.nearest_optimum, weights)
        assert astuple(score.odds) == pytest.approx(odds, abs=1e-10)

        moves = [move for move in permutations(range(len(board)), 2) if board[move[0]]]
        saved = {move: rolls[board] - rolls[moved(board, *move)] for move in moves}
        if max(saved.values()) > 0:
            assert saved[score.move.source, score.move.target] == max(saved.values())
            assert score.move.rolls_saved == pytest.approx(max(saved.values()), rel=1e-9)
        else:
            assert score.move is None


def test_a_large_board_is_scored_as_the_solver_would():
    board, weights = (0, 200, 0), (1, 100, 2)
    score = score_board(board, spinner(weights))
    better = moved(board, score.move.source, score.move.target)
    saved = expected_rolls(board, weights) - expected_rolls(better, weights)
    assert score.move.rolls_saved == pytest.approx(saved, rel=1e-9)
    odds = head_to_head(board, score.nearest_optimum, weights)
    assert astuple(score.odds) == pytest.approx(odds, abs=1e-10)


def test_the_mirror_image_of_the_optimum_is_optimal_too():
    boards = [CLASSIC_OPTIMUM, CLASSIC_OPTIMUM[::-1]]
    for board, score in zip(boards, score_room(boards, CLASSIC.dice, 12).scores, strict=True):
        assert (score.optimal, score.percent_above, score.place, score.move) == (True, 0, 1, None)
        assert (score.nearest_optimum, astuple(score.odds)) == (board, (0, 1, 0))


def test_boards_of_different_shapes_that_tie_are_both_optimal():
    # With two tokens, the second is as good on either bin when the likelier has a golden share.
    dice = spinner((1, (1 + 5**0.5) / 2))
    scores = score_room([(0, 2), (1, 1)], dice, 2).scores
    assert [(score.optimal, score.nearest_optimum) for score in scores] == [
        (True, (0, 2)),
        (True, (1, 1)),
    ]


def test_a_game_is_placed_in_the_distribution_of_its_board():
    rolls = [1, 0, 0, 0, 1, 1]
    reveal = score_room([(1, 2), (3, 0)], spinner((1, 2)), 3, rolls)
    *_, by_four, by_five = exact_clearing((1, 2), (1, 2), 5)
    assert astuple(reveal.scores[0].luck) == pytest.approx((5, by_four, 1 - by_five))
    assert reveal.scores[1].luck.roll == 4


def test_the_optimum_plays_the_same_rolls_as_a_ghost():
    reveal = score_room([(0, 3), (3, 0)], spinner((1, 1)), 3, [0, 1, 1, 0])
    assert reveal.ghost_roll == 4
    assert [(score.luck, score.ghost_roll) for score in reveal.scores] == [(None, 3), (None, 4)]


def test_the_room_is_summed_up_beside_the_optimum_and_the_proportional_board():
    reveal = score_room([(3, 6), (0, 9)], spinner((1, 2)), 9)
    assert (reveal.optimum, reveal.proportional, reveal.average) == ((2, 7), (3, 6), (1.5, 7.5))
    assert sum(score.win_share for score in reveal.scores) == pytest.approx(1)


def test_an_empty_room_still_has_an_optimum():
    reveal = score_room([], CLASSIC.dice, 12)
    assert (reveal.optimum, reveal.scores) == (CLASSIC_OPTIMUM, ())


def test_a_board_with_the_wrong_number_of_tokens_is_refused():
    with pytest.raises(Refusal, match="9, not 8"):
        score_room([(3, 6), (2, 6)], spinner((1, 2)), 9)


@pytest.mark.parametrize(
    ("dice", "board", "reason"),
    [
        (
            CLASSIC.dice,
            (0, 0, 1, 2, 2, 1, 2, 1, 1, 0, 2),
            "Number 12 comes up a sixth as often as number 7, but you gave it more tokens.",
        ),
        (
            spinner((37, 100)),
            (5, 1),
            "Number 1 comes up about 37% as often as number 2, but you gave it more",
        ),
        (spinner((1, 500)), (5, 1), "Number 1 comes up less than a hundredth as often as number 2"),
        (spinner((999, 1000)), (5, 1), "Number 1 comes up not quite as often as number 2"),
        (spinner((1, 2)), (4, 5), "half as often as number 2, so its pile is too tall"),
        (spinner((1, 1)), (1, 3), "Numbers 2 and 1 come up equally often"),
        (
            spinner((1, 2)),
            (0, 9),
            "Number 1 comes up so often that its pile should be at least 2 high.",
        ),
    ],
)
def test_the_best_move_is_explained_by_one_of_the_papers_rules(dice, board, reason):
    assert reason in str(score_board(board, dice).move.reason)


def test_a_move_that_no_rule_explains_is_explained_by_what_the_token_costs():
    weights = (1, 2, 3, 4)
    without = exact_rolls((0, 2, 3, 4), weights)
    costs = [float(exact_rolls(b, weights) - without) for b in ((1, 2, 3, 4), (0, 2, 3, 5))]
    values = score_board((1, 2, 3, 4), spinner(weights)).move.reason.values
    assert [values["before"], values["after"]] == pytest.approx(costs, abs=0.05)


def test_every_board_gets_a_move_towards_the_optimum_that_it_is_shown_and_a_reason():
    boards = [
        (0, 0, 1, 2, 2, 2, 2, 2, 1, 0, 0),
        *islice(popular_boards(12, TWO_DICE, Random(1)), 400),
    ]
    optima = (CLASSIC_OPTIMUM, CLASSIC_OPTIMUM[::-1])
    others = [board for board in boards if board not in optima]
    scores = score_room(others, CLASSIC.dice, 12).scores
    assert len(scores) > 300
    for score in scores:
        move, best = score.move, score.nearest_optimum
        assert score.board[move.source] > best[move.source]
        assert score.board[move.target] < best[move.target]
        assert move.reason
