"""Agendas for a room that sits at tables."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine.guide import Cue
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.debrief import DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.questions.question import Question


def tables_and_silos() -> Agenda:
    return Agenda(
        title=gettext("Tables and silos"),
        about=descriptions.SILOS.render(translate),
        steps=(
            steps.welcome(4),
            steps.trust(before=True),
            _seating(),
            steps.forecast("bank"),
            steps.survival_round(9, steps.first_try()),
            steps.what_happened(3),
            steps.planning(3),
            _in_silos(),
            _across_the_tables(8),
            steps.the_idea(4, "outcome", "lesson", "trust"),
            _what_we_could_spare(),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def three_rounds() -> Agenda:
    return Agenda(
        title=gettext("Three rounds at tables"),
        about=descriptions.THREE_ROUNDS.render(translate),
        steps=(
            steps.welcome(4),
            steps.trust(before=True),
            _seating(),
            steps.forecast("bank"),
            steps.survival_round(9, steps.first_try()),
            steps.what_happened(3),
            steps.what_held_us_back(),
            steps.planning(3),
            steps.survival_round(9, steps.second_try()),
            _what_changed(),
            BreakStep(
                minutes=8, notes=gettext("Ask people to keep the page open on their phones.")
            ),
            steps.planning(3),
            _in_silos(),
            _across_the_tables(7),
            steps.the_idea(5, "outcome", "rounds", "lesson", "trust"),
            steps.at_work(4),
            _what_we_could_spare(),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def _seating() -> RulesStep:
    seated = gettext(
        "With eight people or more, everyone has now been given a table. "
        "Say: “Your phone shows your table. Go and sit together.”"
    )
    notes = steps.with_practice(steps.lines(seated, Cue.GOAL_AT_TABLES))
    return RulesStep(minutes=5, table_size=6, notes=notes)


def _what_changed() -> DebriefStep:
    asking = gettext(
        "Ask two or three tables: “How did you organise yourselves this time? Who took the lead, "
        "and who was not heard?” Ask any table that won to keep its method to itself for now."
    )
    return DebriefStep(minutes=3, slides=("film", "network"), notes=steps.lines(asking, Cue.SECRET))


def _in_silos() -> RoundStep:
    return replace(steps.survival_round(12, steps.second_try()), silos=True)


def _across_the_tables(minutes: int) -> DebriefStep:
    notes = steps.lines(Cue.SILOS, Cue.SILOS_ADMISSION)
    return DebriefStep(minutes=minutes, slides=("film", "silos", "network", "groups"), notes=notes)


def _what_we_could_spare() -> QuestionStep:
    return QuestionStep(
        minutes=5,
        question=Question(
            "text", gettext("What does another team need from us, that we could spare?")
        ),
        notes=gettext(
            "When nobody is typing, press Next to close the question. Show the answers, "
            "and have each table pick one to act on."
        ),
    )
