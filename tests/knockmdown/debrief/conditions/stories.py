"""What one player, `it.seat`, is told of their own board."""

from tests.knockmdown.debrief.conditions.figures import TENTH, WHOLE, near, own, share
from tests.knockmdown.reference import exact_rolls, moved


def saved(it):
    """From a player's first board in this game to their last."""
    game = it.race.settings["dice"], it.race.weights, it.race.tokens
    rounds = [*(each for each in it.race.before if each.raced), it.race]
    alike = [r for r in rounds if (r.settings["dice"], r.weights, r.tokens) == game]
    first, *_, last = [each.needs[it.seat] for each in alike if it.seat in each.boards]
    return first - last


def move(it, said):
    """The piles and the weights of the two numbers. The move must also be a good one."""
    board, labels = it.race.boards[it.seat], it.race.labels
    source, target = labels.index(said.source), labels.index(said.target)
    gain = own(it) - exact_rolls(moved(board, source, target), it.race.weights)
    assert gain > 0
    return board[source], board[target], it.race.weights[source], it.race.weights[target], gain


FRACTIONS = {
    "half": 1 / 2,
    "a third": 1 / 3,
    "two thirds": 2 / 3,
    "a quarter": 1 / 4,
    "three quarters": 3 / 4,
    "two fifths": 2 / 5,
    "a fifth": 1 / 5,
    "not quite": 0.995,
}


def as_often(it, said):
    _, _, rarer, likelier, _ = move(it, said)
    words = said.fraction
    return near(FRACTIONS.get(str(words)) or share(words), rarer / likelier, 0.005)


STORIES = {
    "Your board needs about {count} roll.": lambda it, said: near(said.count, own(it), WHOLE),
    "No board needs fewer on average.": lambda it, _: own(it) == it.race.fewest,
    "The best needs only slightly fewer.": lambda it, _: 0 < own(it) - it.race.fewest < 0.1,
    "The best board, in outline, needs {best}.": lambda it, said: near(
        said.best, it.race.fewest, TENTH
    ),
    "Your last board is about as good as your first.": lambda it, _: near(0, saved(it), 2 * TENTH),
    "Your last board needs {count} roll fewer than your first.": lambda it, said: (
        saved(it) > 0 and near(said.count, saved(it), 2 * TENTH)
    ),
    "Your last board needs {count} roll more than your first.": lambda it, said: (
        saved(it) < 0 and near(-said.count, saved(it), 2 * TENTH)
    ),
    "Numbers {source} and {target} come up equally often, so their piles should differ by one token at most.": (  # noqa: E501
        lambda it, said: (m := move(it, said))[2] == m[3] and m[0] - m[1] > 1
    ),
    "Number {source} comes up {fraction} as often as number {target}, but you gave it more tokens.": (  # noqa: E501
        lambda it, said: as_often(it, said) and (m := move(it, said))[0] > m[1]
    ),
    "Number {source} comes up {fraction} as often as number {target}, so its pile is too tall beside the pile on number {target}.": (  # noqa: E501
        as_often
    ),
    "Number {target} comes up so often that its pile should be at least {pile} high.": (
        lambda it, said: (
            it.race.boards[it.seat][bin := it.race.labels.index(said.target)]
            < said.pile
            <= min(board[bin] for board in it.race.optima)
        )
    ),
    "A token delays you only when it is the last one left. On number {source}, this one adds {before} rolls to an average game. On number {target} it would add {after}.": (  # noqa: E501
        lambda it, said: near(said.before - said.after, move(it, said)[4], 2 * TENTH)
    ),
}
