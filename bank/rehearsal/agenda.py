"""The agenda that a rehearsal follows. It is made of the shipped agendas' own steps."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.rewording import reworded
from survival.workshops.agenda.shipped import steps

ROUND_MINUTES = 10
# Places in the agenda.
EASY_ROUND, UNFORGIVING_ROUND, QUESTION = 2, 4, 6


def agenda() -> Agenda:
    # Without jokers, one careless colour makes this deal impossible.
    unforgiving = {"deal": {"level": "brutal"}}
    outline = Agenda(
        title=gettext("Rehearsal"),
        steps=(
            steps.welcome(1),
            steps.rules(1),
            steps.survival_round(ROUND_MINUTES, steps.first_try()),
            steps.rules(1),
            replace(steps.survival_round(ROUND_MINUTES, steps.second_try()), setup=unforgiving),
            steps.the_idea(3, "film", "outcome", "turning_points", "lesson"),
            steps.at_work(2),
        ),
    )
    return reworded(outline)
