"""Figures of a race that the conditions of several subjects need.

A condition says when a sentence is true, by the reference alone. It is given `it`, and the
sentence's values. `it.race` is the table's round.
"""

from tests.knockmdown.reference import cleared_on

WHOLE, TENTH = 0.5, 0.05


def near(shown, exact, within):
    return abs(shown - exact) <= within + 1e-9


def share(phrase):
    return phrase.values["percent"] / 100


def best_rolls(race):
    """When each best board would have cleared, the soonest first and None last."""
    return sorted((cleared_on(b, race.rolls) for b in race.optima), key=lambda roll: roll or 10**6)


def own(it):
    return it.race.needs[it.seat]


def piles(race):
    return {
        label: sum(b[bin] for b in race.boards.values()) for bin, label in enumerate(race.labels)
    }


def top(counts):
    return [label for label, count in counts.items() if count == max(counts.values())]


def shunned(race):
    """The numbers that somebody used and no best board does."""
    unused = (
        label for bin, label in enumerate(race.labels) if not any(b[bin] for b in race.optima)
    )
    return [label for label in unused if piles(race)[label]]


def winners(race):
    return [seat for seat, roll in race.finishes.items() if roll == min(race.finishes.values())]


def upset(race):
    return bool(winners(race)) and all(
        race.needs[s] > min(race.needs.values()) for s in winners(race)
    )
