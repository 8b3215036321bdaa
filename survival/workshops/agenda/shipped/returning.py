"""An agenda for a group that knows the classic trick, in a puzzle where it earns nothing."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine.guide import Cue
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.questions.question import Question


def another_puzzle() -> Agenda:
    unstressed = gettext(
        "Do not say what has changed since last time. If someone asks whether it is the same "
        "game, say: “Read the rules and see.”"
    )
    watching = gettext(
        "Note who says “we know how this goes”, and who is first to check whether that is true."
    )
    rules = steps.lines(Cue.GOAL, Cue.READING_THE_RULES, unstressed)
    return Agenda(
        title=gettext("Back for another puzzle"),
        about=descriptions.RETURNING.render(translate),
        steps=(
            steps.welcome(3),
            _since_last_time(),
            RulesStep(minutes=4, notes=steps.with_practice(rules)),
            steps.forecast("bank"),
            _round(steps.lines(Cue.FIRST_TRY, watching)),
            steps.what_happened(3),
            steps.planning(3),
            _round(steps.second_try()),
            steps.the_idea(6, "film", "outcome", "rounds", "lesson", "trust", "questions"),
            steps.at_work(4),
            steps.commitment(3),
        ),
    )


def _since_last_time() -> QuestionStep:
    choices = (
        gettext("I did it, and I still do"),
        gettext("I tried it once or twice"),
        gettext("It did not happen"),
        gettext("I was not there, or made no plan"),
    )
    return QuestionStep(
        minutes=3,
        question=Question("choice", gettext("What became of your plan from last time?"), choices),
        notes=gettext(
            "Say: “Last time, each of you chose one small thing to do. Nobody can see who gives "
            "which answer.”\nPress Next to close the question. Ask: “What helped, and what got in "
            "the way?” Then have someone tell any newcomers how the last game was won."
        ),
    )


def _round(notes: str) -> RoundStep:
    round = steps.survival_round(10, notes)
    return replace(round, setup={**round.setup, "rules": "locksmith"})
