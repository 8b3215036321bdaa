from statistics import fmean

from knockmdown import commands
from knockmdown.solver import expected_rolls
from survival.engine.rounds.commands import ShowSlide
from tests.lifelike import Crowd

TWO_DICE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
FEWEST_ROLLS = 31.92


def boards(crowd):
    return list(crowd.round.tables[1].state.boards.values())


def test_they_take_their_time_over_varied_boards_and_leave_the_rolling_to_the_facilitator():
    crowd = Crowd(1, 16).play(4, "knockmdown")
    assert boards(crowd) == []
    crowd.let_pass(120)
    assert (len(set(boards(crowd))) >= 14, crowd.round.tables[1].state.placing) == (True, True)
    piles = [sum(pile) for pile in zip(*boards(crowd), strict=True)]
    assert piles[5] > piles[2] > piles[0]


def test_hidden_odds_are_hidden_from_them_too():
    def placed(weights, shown):
        return boards(Crowd(1).play(90, "knockmdown", weights=weights, odds_shown=shown))

    assert placed("1 2 9", False) == placed("9 2 1", False)
    assert placed("1 2 9", True) != placed("9 2 1", True)


def test_their_boards_come_close_to_the_best_once_they_have_been_shown_it():
    def excess():
        return fmean(expected_rolls(board, TWO_DICE) for board in boards(crowd)) - FEWEST_ROLLS

    crowd = Crowd(1, 16).play(90, "knockmdown")
    first = excess()
    crowd.lead(commands.ClosePlacing(), commands.RollToTheEnd())
    crowd.let_pass(60)
    crowd.lead(ShowSlide(1, topic="optimum"))
    crowd.play(90, "knockmdown")
    assert excess() < first / 2
