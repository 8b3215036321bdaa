"""The group's boards beside the best one."""

from fractions import Fraction

from tests.knockmdown.debrief.conditions.figures import TENTH, WHOLE, near, piles, shunned
from tests.knockmdown.reference import exact_rolls


def found(race):
    return sum(board in race.optima for board in race.boards.values())


def copying_the_odds(race):
    exact = [Fraction(race.tokens * weight, sum(race.weights)) for weight in race.weights]
    order = sorted(range(len(exact)), key=lambda bin: (-(exact[bin] % 1), -exact[bin]))
    spare = order[: race.tokens - sum(map(int, exact))]
    return exact_rolls(tuple(int(n) + (bin in spare) for bin, n in enumerate(exact)), race.weights)


BOARDS = {
    "The best board has not been revealed yet.": lambda it, _: it.held,
    "The best board needs about {count} roll.": lambda it, said: near(
        said.count, it.race.fewest, WHOLE
    ),
    "The best possible board needs about {count} roll on average.": lambda it, said: near(
        said.count, it.race.fewest, WHOLE
    ),
    "Over many games it needs {count} roll on average, and no board needs fewer.": (
        lambda it, said: near(said.count, it.race.fewest, TENTH)
    ),
    "A board that copies the odds needs about as many.": lambda it, _: near(
        copying_the_odds(it.race), it.race.fewest, 2 * TENTH
    ),
    "A board that copies the odds needs {count} roll.": lambda it, said: near(
        said.count, copying_the_odds(it.race), TENTH
    ),
    "On average, people put {count} token on numbers that the best board leaves empty.": (
        lambda it, said: near(
            said.count, sum(map(piles(it.race).get, shunned(it.race))) / len(it.race.boards), TENTH
        )
    ),
    "Nobody found the best board.": lambda it, _: it.race.boards and not found(it.race),
    "Everyone who placed a board found the best one.": lambda it, _: (
        found(it.race) == len(it.race.boards) > 0
    ),
    "{count} player out of {boards} found the best board.": lambda it, said: (
        (said.count, said.boards) == (found(it.race), len(it.race.boards))
    ),
    "Most boards here are as good as the best board.": lambda it, _: (
        2 * found(it.race) > len(it.race.boards)
    ),
    "A typical board here is less than one roll behind the best.": lambda it, _: (
        it.race.typical - it.race.fewest < 1
    ),
    "A typical board here needs about {count} roll.": lambda it, said: near(
        said.count, it.race.typical, WHOLE
    ),
    "A typical board in this group needs about {count} roll.": lambda it, said: near(
        said.count, it.race.typical, WHOLE
    ),
}
