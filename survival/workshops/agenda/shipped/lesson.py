"""An agenda for a class."""

from django.utils.translation import gettext

from survival.engine.guide import Cue
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.debrief import FORECAST, DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.questions.question import Question


def probability() -> Agenda:
    """The same game three times, with the optimum held back until the last is over."""
    return Agenda(
        title=gettext("A probability lesson"),
        about=descriptions.LESSON.render(translate),
        steps=(
            steps.welcome(3),
            _confidence(
                gettext("Say: “This is not a test, and I cannot see who gave which answer.”")
            ),
            steps.rules(2),
            steps.forecast("knockmdown"),
            steps.dice_round(6, reveal="held"),
            DebriefStep(
                minutes=3,
                slides=(FORECAST, "rolls", "average"),
                notes=steps.lines(Cue.RECALL_NOTE, Cue.SECRET),
            ),
            BreakStep(
                minutes=4,
                title=gettext("Work it out in pairs"),
                text=steps.lines(Cue.PAIR_WORK, gettext("What about the others?")),
                notes=Cue.PAIR_WORK_NOTE.mark,
            ),
            DebriefStep(minutes=4, slides=("odds", "long_run"), notes=Cue.PAIR_WORK_CHECK.mark),
            steps.dice_round(5, odds_shown=True, odds_as="grid", reveal="held"),
            BreakStep(
                minutes=2,
                title=gettext("Think again"),
                text=Cue.PLAN.mark,
                notes=Cue.PLAN_NOTE.mark,
            ),
            steps.dice_round(4, odds_shown=True, odds_as="ways", reveal="held"),
            DebriefStep(
                minutes=6,
                reveal=True,
                slides=("optimum", "average", "rounds", "luck"),
                notes=Cue.ANSWER_FOR_A_CLASS.mark,
            ),
            _confidence(gettext("Ask what they would need to learn to answer one point higher.")),
            QuestionStep(
                minutes=3,
                question=Question("text", Cue.COMMITMENT_FOR_A_CLASS.mark, commitment=True),
                notes=gettext(
                    "Read out two or three. Each pupil gets their own on a page to keep."
                ),
            ),
        ),
    )


def _confidence(notes: str) -> QuestionStep:
    question = Question(
        "scale",
        Cue.CONFIDENCE.mark,
        low=gettext("Not at all true"),
        high=gettext("Completely true"),
    )
    return QuestionStep(minutes=1, question=question, notes=notes)
