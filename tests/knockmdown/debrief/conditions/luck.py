"""Who won, and who would win most often."""

from fractions import Fraction

from tests.knockmdown.debrief.conditions.figures import near, share, upset, winners
from tests.knockmdown.reference import cleared_on, knock


def win_shares(boards, weights):
    """Each board's share of all games, with draws split."""
    if not all(map(any, boards)):
        return [Fraction(not any(b), sum(not any(each) for each in boards)) for b in boards]
    if (boards, weights) not in _shares:
        useful = [bin for bin in range(len(weights)) if any(board[bin] for board in boards)]
        after = {n: win_shares(tuple(knock(b, n) for b in boards), weights) for n in useful}
        total = sum(weights[n] for n in useful)
        _shares[boards, weights] = [
            sum(weights[n] * after[n][at] for n in useful) / total for at in range(len(boards))
        ]
    return _shares[boards, weights]


_shares = {}


def most_wins(it, said):
    """It comes from 10,000 simulated games, so five standard errors are allowed."""
    exact = max(win_shares(tuple(it.race.boards.values()), it.race.weights))
    return near(share(said.share), exact, 0.025)


LUCK = {
    "Luck decided this game: the strongest board here did not win.": lambda it, _: upset(it.race),
    "The winner did not have the best board in the room, but the luckiest.": lambda it, _: upset(
        it.race
    ),
    "This time, one of the strongest boards here came first.": lambda it, _: (
        winners(it.race) and not upset(it.race)
    ),
    "The game ended before any board was cleared.": lambda it, _: (
        not any(cleared_on(board, it.race.rolls) for board in it.race.placed.values())
    ),
    "No board that stayed in the race was cleared.": lambda it, _: not it.race.finishes,
    "There is only one board, so it would win every game.": lambda it, _: len(it.race.boards) == 1,
    "One board would win {share} of the games.": most_wins,
    "No board would win more than {share} of the games.": most_wins,
}
