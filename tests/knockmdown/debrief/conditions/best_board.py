"""How the best board would have done on the rolls of this game."""

from tests.knockmdown.debrief.conditions.figures import WHOLE, best_rolls, near

# The wall and the phones both say these.
THE_BEST_BOARD = {
    "The best needs {count} roll.": lambda it, said: near(said.count, it.race.fewest, WHOLE),
    "In this game, the best board would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race) == [said.roll]
    ),
    "On the same rolls, the best board had not cleared yet.": lambda it, _: (
        best_rolls(it.race) == [None] and it.race.rolls
    ),
    "There is {count} best board.": lambda it, said: said.count == len(it.race.optima) > 1,
    "In this game, none of them would have cleared yet.": lambda it, _: (
        not any(best_rolls(it.race)) and it.race.rolls
    ),
    "In this game, both would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race) == [said.roll] * 2
    ),
    "In this game, one would have cleared on roll {roll}, and the other on roll {later}.": (
        lambda it, said: best_rolls(it.race) == [said.roll, said.later]
    ),
    "In this game, the first of them would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race)[0] == said.roll and len(it.race.optima) > 1
    ),
}
