"""An agenda for a class."""

from django.utils.translation import gettext

from survival.rooms.agenda import FORECAST, Agenda, BreakStep, DebriefStep, QuestionStep, SlideStep
from survival.rooms.questions import Question
from survival.workshops.shipped import steps


def probability() -> Agenda:
    """The second round has other dice, so that the first one's optimum cannot be copied."""
    return Agenda(
        title=gettext("A probability lesson"),
        about=gettext(
            "Pupils play Knock ’m Down, count the odds, and try what they learnt on a new game."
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
            steps.dice_round(7),
            DebriefStep(
                minutes=4,
                slides=(FORECAST, "rolls", "average", "optimum"),
                notes=gettext(
                    "Ask: “Which numbers came up most? Which token were you left waiting for? Why "
                    "does the best board leave some numbers empty?”"
                ),
            ),
            SlideStep(
                minutes=4,
                title=gettext("Count the ways"),
                text=gettext(
                    "Two dice can land in 36 ways.\nSix of them make 7. Only one makes 2.\n"
                    "So a token on 7 waits 6 rolls on average, and a token on 2 waits 36."
                ),
                notes=gettext(
                    "Draw the grid of 6 by 6 throws, and have the class fill in the totals. "
                    "Ask why a 3 and a 4 counts twice, and two 3s only once."
                ),
            ),
            steps.dice_rules(1),
            BreakStep(
                minutes=4,
                title=gettext("Work it out in pairs"),
                text=gettext(
                    "This time we take the difference between the two dice: from 0 to 5.\n"
                    "In how many ways can each difference come up?"
                ),
                notes=gettext(
                    "Keep this to yourself until the round is over. The differences 0 to 5 come up "
                    "in 6, 10, 8, 6, 4 and 2 ways. Many pupils expect 0 to be the likeliest."
                ),
            ),
            steps.dice_round(7, "d6-d6"),
            DebriefStep(
                minutes=6,
                slides=("optimum", "average", "rounds", "luck"),
                notes=gettext(
                    "Ask: “Did counting help? Did the best board win this one game? How many games "
                    "would it take to be sure which board is better?”"
                ),
            ),
            _confidence(gettext("Ask what would move them up by one more point.")),
            QuestionStep(
                minutes=4,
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
