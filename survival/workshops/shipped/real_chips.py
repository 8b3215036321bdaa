"""An agenda for a room with poker chips, dominoes and no phones."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.rooms.agenda import Agenda, RoundStep, SlideStep
from survival.workshops.shipped import steps

# The paper's group. The dashboard asks for the real head count.
PLAYERS = 48


def as_in_the_paper() -> Agenda:
    return Agenda(
        title=gettext("Real chips, and no phones"),
        about=gettext(
            "Survival with poker chips, dominoes and a person as the banker. Players need no phone."
        ),
        steps=(
            SlideStep(
                minutes=4,
                title=gettext("Welcome"),
                text=gettext("Take two chips from the bag without looking, and keep them."),
                notes=gettext(
                    "Before people arrive: enter the head count below, print the kit, count the "
                    "chips into a bag, and give your banker the link."
                ),
            ),
            steps.survival_rules(phones=False),
            _round(10, steps.first_try()),
            SlideStep(
                minutes=3,
                title=gettext("What happened?"),
                text=gettext("What did we expect? What stopped us? Who talked to whom?"),
                notes=gettext(
                    "Have everyone with a domino hold it up, and enter the count. Do not explain "
                    "how to win. If they ask whether it can be done, say only: “Yes.”"
                ),
            ),
            replace(
                steps.planning(4),
                notes=gettext(
                    "While they plan, collect every chip and domino, fill the bag with the same "
                    "chips as at the start, and let everyone draw two."
                ),
            ),
            _round(10, steps.second_try()),
            steps.the_idea(8, "outcome", "rounds", "time", "lesson", "questions"),
            SlideStep(
                minutes=3,
                title=gettext("On Monday I will…"),
                text=gettext("Tell your neighbour one small thing that you will do."),
                notes=gettext(
                    "Give each person a minute. Then ask two or three to say theirs aloud."
                ),
            ),
        ),
    )


def _round(minutes: int, notes: str) -> RoundStep:
    setup = {"deal": {"level": "easy"}, "real_chips": True, "players": PLAYERS}
    return RoundStep(minutes=minutes, game="bank", seconds=60 * minutes, setup=setup, notes=notes)
