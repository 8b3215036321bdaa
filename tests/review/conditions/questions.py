"""When each sentence of a finding about a question is true. `it` has what was really answered."""

from statistics import fmean, median

from tests.knockmdown.debrief.conditions.figures import near

TENTH = 0.051


def _shift(it):
    return fmean(it.after) - fmean(it.before)


def _averages(direction):
    return lambda it, said: (
        near(getattr(said, "from", said.mean), fmean(it.before), TENTH)
        and near(said.mean, fmean(it.after), TENTH)
        and (direction * _shift(it) > 0 or not direction)
    )


def _miss(it):
    return (median(it.guesses) - it.survivors) / max(median(it.guesses), it.survivors)


ABOUT_QUESTIONS = {
    "Ratings rose: “{question}”": lambda it, _: _shift(it) > 0.1,
    "Ratings fell: “{question}”": lambda it, _: _shift(it) < -0.1,
    "Ratings hardly moved: “{question}”": lambda it, _: abs(_shift(it)) < 0.2,
    "The average rose from {from} to {mean}, on a scale of 1 to 5.": _averages(1),
    "The average fell from {from} to {mean}, on a scale of 1 to 5.": _averages(-1),
    "The average stayed at {mean}, on a scale of 1 to 5.": _averages(0),
    "It was answered by {count} person the first time, and {second} the second.": lambda it, said: (
        (said.count, said.second) == (len(it.before), len(it.after))
    ),
    "A fall need not mean that things got worse: people can rate themselves more strictly once an "
    "exercise has shown them what is possible. The answers do not say why it fell.": (
        lambda it, _: _shift(it) < 0
    ),
    "These are opinions on the day, and do not show that anything has changed.": lambda it, _: (
        _shift(it) > 0
    ),
    "With this many answers, a change of this size could be chance.": lambda it, _: it.noisy,
    "Those who answered may not have been the same people both times.": lambda it, _: (
        min(len(it.before), len(it.after)) < it.seats
    ),
    "The room expected a better result than it got.": lambda it, _: _miss(it) > 0.1,
    "The room got a better result than it expected.": lambda it, _: _miss(it) < -0.1,
    "The room’s prediction was close to its result.": lambda it, _: abs(_miss(it)) <= 0.1,
    "Before round {round}, {count} person answered “{question}”": lambda it, said: (
        (said.round, said.count) == (1, len(it.guesses))
    ),
    "The middle prediction was {median}. What happened: {outcome}": lambda it, said: (
        (said.median, said.outcome.values["survivors"]) == (median(it.guesses), it.survivors)
    ),
    "Bots were among those who answered.": lambda it, _: it.bots,
    "This rests on only {count} answer.": lambda it, said: said.count == it.fewest < 10,
}
