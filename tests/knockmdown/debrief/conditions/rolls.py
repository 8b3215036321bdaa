"""What was rolled, beside the odds, and what the facilitator did meanwhile."""

from fractions import Fraction
from itertools import pairwise

from tests.knockmdown.debrief.conditions.figures import near, piles, share, top


def hits(race):
    return {label: race.rolls.count(bin) for bin, label in enumerate(race.labels)}


def ways(race):
    return dict(zip(race.labels, race.weights, strict=True))


def gaps(it):
    odds = [Fraction(weight, sum(it.race.weights)) for weight in it.race.weights]
    return [
        [abs(Fraction(hit, rolls) - chance) for hit, chance in zip(counts, odds, strict=True)]
        for rolls, counts in it.long_run
    ]


def furthest_off(it, said):
    bin = it.race.labels.index(said.bin)
    return near(share(said.odds), it.race.weights[bin] / sum(it.race.weights), 0.0005) and any(
        gap[bin] == max(gap) and near(share(said.share), counts[bin] / rolls, 0.0005)
        for gap, (rolls, counts) in zip(gaps(it), it.long_run, strict=True)
    )


def anywhere(kind):
    return lambda it, _: any(k == f"knockmdown.{kind}" for k, _ in it.race.events.values())


ROLLS = {
    "Number {bin} came up most often: {count} time.": lambda it, said: (
        top(hits(it.race)) == [said.bin] and hits(it.race)[said.bin] == said.count
    ),
    "No number came up more than {count} time.": lambda it, said: (
        max(hits(it.race).values()) == said.count
    ),
    "This game had {count} roll.": lambda it, said: said.count == len(it.race.rolls),
    "That leaves out {count} throw that was taken back.": lambda it, said: (
        said.count == len(it.race.taken_back)
    ),
    "The results leave out {count} board, because its player left the round.": lambda it, said: (
        said.count == len(it.race.placed) - len(it.race.boards)
    ),
    "The group put the most tokens on number {bin}.": lambda it, said: (
        top(piles(it.race)) == [said.bin]
    ),
    "The group had no single favourite number.": lambda it, _: len(top(piles(it.race))) > 1,
    "Every number is as likely as any other.": lambda it, _: len(set(it.race.weights)) == 1,
    "Number {likeliest} is {count} time as likely as number {rarest}.": lambda it, said: near(
        said.count, ways(it.race)[said.likeliest] / ways(it.race)[said.rarest], 0
    ),
    "Number {likeliest} comes up in {most} of them, and number {rarest} in only {fewest}.": (
        lambda it, said: (
            ways(it.race)[said.likeliest] == said.most > said.fewest == ways(it.race)[said.rarest]
        )
    ),
    "The dice can land in {count} way.": lambda it, said: (
        it.race.settings["dice"] != "spinner" and said.count == sum(it.race.weights)
    ),
    "Think of the spinner as {count} equal part.": lambda it, said: (
        it.race.settings["dice"] == "spinner" and said.count == sum(it.race.weights)
    ),
    "Number {bin} is furthest off: it got {share} of the rolls, and its odds are {odds}.": (
        furthest_off
    ),
    "The more you roll, the closer the results come to the odds.": lambda it, _: all(
        max(later) <= max(before) for before, later in pairwise(gaps(it))
    ),
    "After thousands of rolls, the results are close to the odds.": lambda it, _: (
        max(gaps(it)[-1]) < 0.025
    ),
}

INTERVENTIONS = {
    "The odds were shown.": anywhere("odds_shown"),
    "People could change their boards again.": anywhere("placing_reopened"),
    "The latest throw was taken back.": anywhere("throw_undone"),
}
