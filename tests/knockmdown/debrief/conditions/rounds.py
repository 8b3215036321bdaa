"""A round beside the earlier ones."""

from tests.knockmdown.debrief.conditions.figures import TENTH, near


def compared(race):
    return [each for each in (*race.before, race) if each.raced]


def between(it, said):
    """Whether the two rounds were one game, and the rolls that a typical board saved."""
    before, after = compared(it.race)[-2:]
    assert (said.earlier, said.later) == (before.number, after.number)
    saved = after.fewest * before.typical / before.fewest - after.typical
    return (before.odds, before.tokens) == (after.odds, after.tokens), saved


ROUNDS = {
    "These rounds were different games, so a smaller figure need not mean better play.": (
        lambda it, _: len({(*each.odds, each.tokens) for each in compared(it.race)}) > 1
    ),
    "A typical board was about as close to the best in round {later} as in round {earlier}.": (
        lambda it, said: near(0, between(it, said)[1], TENTH)
    ),
    "A typical board was closer to the best in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[1] > 0
    ),
    "A typical board was further from the best in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[1] < 0
    ),
    "A typical board needs {count} roll fewer in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[0] and near(said.count, between(it, said)[1], TENTH)
    ),
    "A typical board needs {count} more roll in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[0] and near(-said.count, between(it, said)[1], TENTH)
    ),
}
