"""An agenda for a class."""

from django.utils.translation import gettext

from survival.rooms.agenda import FORECAST, Agenda, BreakStep, DebriefStep, QuestionStep
from survival.rooms.questions import Question
from survival.workshops.shipped import steps


def probability() -> Agenda:
    """The same game three times, with the optimum held back until the last is over."""
    return Agenda(
        title=gettext("A probability lesson"),
        about=gettext(
            "Pupils play Knock ’m Down, count the odds, and try twice more before they see "
            "the best board."
        ),
        steps=(
            steps.welcome(3),
            _confidence(
                gettext("Say: “This is not a test, and I cannot see who gave which answer.”")
            ),
            steps.dice_rules(2),
            QuestionStep(
                minutes=1,
                question=Question(
                    "number", gettext("How many rolls will the winner need?"), predicts="knockmdown"
                ),
                notes=gettext("Say: “Everyone has twelve tokens. Make a guess.”"),
            ),
            steps.dice_round(6, reveal="held"),
            DebriefStep(
                minutes=3,
                slides=(FORECAST, "rolls", "average"),
                notes=gettext(
                    "Ask: “Which numbers came up most? Which token were you left waiting for?”\n"
                    "Nobody is shown the best board until after the third try."
                ),
            ),
            BreakStep(
                minutes=4,
                title=gettext("Work it out in pairs"),
                text=gettext(
                    "In how many ways can two dice make 7? And 2?\nWhat about the others?"
                ),
                notes=gettext(
                    "The totals 2 to 12 come up in 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. "
                    "Ask why a 3 and a 4 can fall in two ways, and two 3s in only one."
                ),
            ),
            DebriefStep(
                minutes=4,
                slides=("odds", "long_run"),
                notes=gettext(
                    "Have the class check their counts against the grid. Then ask: “Why did our "
                    "own rolls not look like the odds? How many rolls does it take until they do?”"
                ),
            ),
            steps.dice_round(5, odds_shown=True, odds_as="grid", reveal="held"),
            BreakStep(
                minutes=2,
                title=gettext("Think again"),
                text=gettext("Which of your tokens waited longest? Where else could it go?"),
                notes=gettext("Do not answer. Let them compare boards with a neighbour."),
            ),
            steps.dice_round(4, odds_shown=True, odds_as="ways", reveal="held"),
            DebriefStep(
                minutes=6,
                reveal=True,
                slides=("optimum", "average", "rounds", "luck"),
                notes=gettext(
                    "Each pupil’s own screen now shows their boards, and how many rolls each "
                    "needs on average. Ask: “Did counting help? Why does the best board leave some "
                    "numbers empty? Did the best board win this one game?”"
                ),
            ),
            _confidence(gettext("Ask what they would need to learn to answer one point higher.")),
            QuestionStep(
                minutes=3,
                question=Question(
                    "text",
                    gettext("The next time that I have to judge a chance, I will…"),
                    commitment=True,
                ),
                notes=gettext(
                    "Read out two or three. Each pupil gets their own on a page to keep."
                ),
            ),
        ),
    )


def _confidence(notes: str) -> QuestionStep:
    question = Question(
        "scale",
        gettext("I can work out how likely a throw of two dice is."),
        low=gettext("Not at all true"),
        high=gettext("Completely true"),
    )
    return QuestionStep(minutes=1, question=question, notes=notes)
