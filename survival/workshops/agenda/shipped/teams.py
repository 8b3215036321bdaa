"""Agendas for teams."""

from django.utils.translation import gettext

from survival.engine.guide import Cue
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.debrief import FORECAST, DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.slide import SlideStep


def taster() -> Agenda:
    return Agenda(
        title=gettext("A taste of Survival"),
        about=gettext("One round and its lesson, to open a meeting. For 4 to 20 people."),
        steps=(
            steps.welcome(2),
            steps.rules(2),
            steps.forecast("bank"),
            steps.survival_round(8, steps.second_try()),
            steps.the_idea(5, "film", FORECAST, "outcome", "lesson", "trust"),
            steps.commitment(2),
        ),
    )


def workshop() -> Agenda:
    return Agenda(
        title=gettext("A team workshop"),
        about=descriptions.WORKSHOP.render(translate),
        steps=(
            steps.welcome(3),
            steps.trust(before=True),
            steps.rules(),
            steps.forecast("bank"),
            steps.survival_round(8, steps.first_try()),
            steps.what_happened(3),
            steps.planning(3),
            steps.survival_round(8, steps.second_try()),
            steps.the_idea(6, "film", "outcome", "rounds", "time", "lesson", "trust"),
            steps.at_work(4),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def long_workshop() -> Agenda:
    return Agenda(
        title=gettext("Trust and luck"),
        about=descriptions.BOTH_GAMES.render(translate),
        steps=(
            steps.welcome(4),
            steps.trust(before=True),
            steps.rules(),
            steps.forecast("bank"),
            steps.survival_round(9, steps.first_try()),
            steps.what_happened(4),
            steps.what_held_us_back(),
            steps.planning(4),
            steps.survival_round(9, steps.second_try()),
            steps.the_idea(
                9, "film", "outcome", "rounds", "turning_points", "network", "lesson", "trust"
            ),
            steps.at_work(6),
            BreakStep(
                minutes=10, notes=gettext("Ask people to keep the page open on their phones.")
            ),
            SlideStep(
                minutes=1,
                title=Cue.THEME.mark,
                text=Cue.PREMISE.mark,
                notes=Cue.THEME_NOTE.mark,
            ),
            steps.rules(2),
            steps.dice_round(7),
            DebriefStep(
                minutes=7,
                slides=("optimum", "average", "luck", "winners"),
                notes=steps.lines(Cue.BEFORE_THE_ANSWER, Cue.ANSWER),
            ),
            steps.at_work(4),
            steps.trust(before=False),
            steps.commitment(4),
        ),
    )
