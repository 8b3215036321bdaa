"""The replay's marks, and its verdict on the event `it.seq`."""

from tests.knockmdown.debrief.conditions.figures import WHOLE, best_rolls, near
from tests.knockmdown.reference import cleared_on, exact_rolls


def happened(it, kind):
    return it.race.events[it.seq][0] == f"knockmdown.{kind}"


def roll_number(it):
    return [seq for seq, _ in it.race.thrown].index(it.seq) + 1


def placed(it):
    return exact_rolls(tuple(it.race.events[it.seq][1]["allocation"]), it.race.weights)


def takes(tokens):
    """Of some best board that clears as soon as any."""

    def left(board, rolls):
        return sum(max(0, pile - rolls.count(bin)) for bin, pile in enumerate(board))

    def condition(it, said):
        race, rolls = it.race, it.race.rolls[: roll_number(it)]
        first = (b for b in race.optima if cleared_on(b, race.rolls) == best_rolls(race)[0])
        return any(left(b, rolls) == said.count == left(b, rolls[:-1]) - tokens for b in first)

    return condition


REPLAY = {
    "The boards are locked": lambda it, _: happened(it, "placing_closed"),
    "The first board clears": lambda it, _: roll_number(it) == min(it.race.finishes.values()),
    "The last board clears": lambda it, _: (
        roll_number(it) == max(it.race.finishes.values())
        and len(it.race.finishes) == len(it.race.boards)
    ),
    "The best board would clear": lambda it, _: roll_number(it) == best_rolls(it.race)[0],
    "The best board would already have cleared.": lambda it, _: (
        roll_number(it) > best_rolls(it.race)[0]
    ),
    "This roll takes a token off the best board, which has {count} token left.": takes(1),
    "This roll takes nothing off the best board, which has {count} token left.": takes(0),
    "This throw was taken back, so it does not count.": lambda it, _: it.seq in it.race.taken_back,
    "This is a best board: none needs fewer rolls on average.": lambda it, _: (
        placed(it) == it.race.fewest
    ),
    "On average this board is less than one roll behind the best.": lambda it, _: (
        0 < placed(it) - it.race.fewest < 1
    ),
    "This board needs about {count} roll. The best needs {best}.": lambda it, said: (
        near(said.count, placed(it), WHOLE) and near(said.best, it.race.fewest, WHOLE)
    ),
}
