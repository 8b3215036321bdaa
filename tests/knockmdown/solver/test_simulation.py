import pytest

from knockmdown.solver.simulation import clearing_roll, win_shares
from survival.engine.wording import Refusal
from tests.knockmdown.reference import exact_odds


def test_each_roll_takes_one_token_until_the_board_is_clear():
    assert clearing_roll((2, 0, 1), [0, 1, 2, 2, 0, 0]) == 5


def test_a_board_with_tokens_left_has_no_clearing_roll():
    assert clearing_roll((2, 0, 1), [0, 1, 2, 2]) is None
    assert clearing_roll((2, 0, 1), []) is None


@pytest.mark.parametrize("roll", [-1, 3, 0.5, None])
def test_a_roll_must_be_one_of_the_bins(roll):
    with pytest.raises(Refusal, match="from 0 to 2"):
        clearing_roll((2, 0, 1), [0, roll])


def test_two_boards_win_as_their_odds_say_and_split_their_draws():
    x, y, weights = (1, 2, 2), (1, 1, 3), (1, 2, 3)
    wins, draws, loses = exact_odds(x, y, weights)
    expected = [float(wins + draws / 2), float(loses + draws / 2)]
    assert win_shares([x, y], weights) == pytest.approx(expected, abs=0.015)


def test_copies_of_a_board_share_its_wins():
    shares = win_shares([(3, 6), (2, 7), (3, 6)], (1, 2))
    assert shares == pytest.approx([0.311, 0.377, 0.311], abs=0.015)
    assert shares[0] == shares[2]
    assert sum(shares) == pytest.approx(1)


def test_the_same_seed_plays_the_same_games():
    first, again, other = (win_shares([(3, 6), (2, 7)], (1, 2), seed=seed) for seed in (1, 1, 2))
    assert first == again != other
