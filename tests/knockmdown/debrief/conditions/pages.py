"""What is said of a round once the workshop is over."""

from tests.knockmdown.debrief.conditions.figures import WHOLE, near, own

# The page that a participant keeps, and the line that the report gives each round.
PAGES = {
    "You had no board in this round.": lambda it, _: it.seat not in it.race.boards,
    "How good your board was has not been revealed yet.": lambda it, _: (
        it.held and it.seat in it.race.boards
    ),
    "Your board was the best possible. It needs about {count} roll.": lambda it, said: (
        own(it) == it.race.fewest and near(said.count, own(it), WHOLE)
    ),
    "Your board was very close to the best. Both need about {count} roll.": lambda it, said: (
        near(said.count, own(it), WHOLE) and near(said.count, it.race.fewest, WHOLE)
    ),
    "Your board needs about {count} roll. The best needs {best}.": lambda it, said: (
        near(said.count, own(it), WHOLE) and near(said.best, it.race.fewest, WHOLE)
    ),
    "No board was cleared.": lambda it, _: not any(race.finishes for race in it.tables),
    "The first board cleared on roll {roll}. In all, {count} board out of {boards} cleared.": (
        lambda it, said: (
            (said.roll, said.count, said.boards)
            == (
                min(roll for race in it.tables for roll in race.finishes.values()),
                sum(len(race.finishes) for race in it.tables),
                sum(len(race.boards) for race in it.tables),
            )
        )
    ),
}
