"""An agenda for a room with poker chips, dominoes and no phones."""

from django.utils.translation import gettext

from survival.engine.guide import Cue
from survival.web.catalogues import translate
from survival.workshops.agenda import descriptions
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep
from survival.workshops.agenda.steps.slide import SlideStep
from survival.workshops.questions.question import Question

# The paper's group. The dashboard asks for the real head count.
PLAYERS = 48
# Their 52 bank trades take one banker up to 13 minutes, and finding the trick takes up to 5 more.
MINUTES = 18


def as_in_the_paper() -> Agenda:
    return Agenda(
        title=gettext("Real chips, and no phones"),
        about=descriptions.REAL_CHIPS.render(translate),
        steps=(
            SlideStep(
                minutes=4,
                title=gettext("Welcome"),
                text=Cue.ARRIVAL.mark,
                notes=Cue.ARRIVAL_NOTE.mark,
            ),
            steps.rules(phones=False),
            _round(steps.first_try()),
            SlideStep(
                minutes=3,
                title=gettext("What happened?"),
                text=Cue.RECALL.mark,
                notes=Cue.SECRET.mark,
            ),
            steps.planning(3),
            _round(steps.second_try()),
            steps.the_idea(8, "film", "outcome", "rounds", "time", "lesson", "trust", "questions"),
            QuestionStep(
                minutes=3,
                question=Question(
                    "text", gettext("On Monday I will…"), commitment=True, on_paper=True
                ),
                notes=gettext(
                    "Say: “Write one small thing that you will do, and that someone else could "
                    "notice.”\nAsk two or three to read theirs aloud, and collect the rest. Type "
                    "them in here, or afterwards from the sponsor’s report."
                ),
            ),
        ),
    )


def _round(notes: str) -> RoundStep:
    setup = {"deal": {"level": "easy"}, "real_chips": True, "players": PLAYERS}
    return RoundStep(minutes=MINUTES, game="bank", seconds=60 * MINUTES, setup=setup, notes=notes)
