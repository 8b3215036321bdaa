"""What each question for the discussion takes for granted."""

from tests.knockmdown.debrief.conditions.figures import shunned, upset

QUESTIONS = {
    "Which of your tokens waited longest? Why that one?": lambda it, _: (
        it.race.boards and it.race.rolls
    ),
    "What will you change on your board, and what makes you think that it will help?": (
        lambda it, _: it.race.boards
    ),
    "How did you choose your board? What did you expect the best one to look like?": lambda it, _: (
        any(each.boards for each in (*it.race.before, it.race))
    ),
    "Some of you put tokens on {bins}. Why does the best board put none there?": lambda it, said: (
        said.bins == shunned(it.race)
    ),
    "A board that was not the best came first. When does a good result mislead?": lambda it, _: (
        upset(it.race)
    ),
}
