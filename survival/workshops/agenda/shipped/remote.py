"""The agenda for a video call."""

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps


def remote_call() -> Agenda:
    in_the_open = {"offer_board": True, "open_hands": True, "pooled_counts": True}
    return Agenda(
        title=gettext("Survival on a call"),
        about=gettext(
            "For a video call. Everyone’s own device shows the slides, the others’ pieces and a "
            "board of offers. For 4 to 20 people."
        ),
        remote=True,
        steps=(
            replace(
                steps.welcome(5),
                text=gettext(
                    "Open the link from the chat and type your name. Keep the call open beside it."
                ),
                notes=gettext(
                    "Choose “Copy invitation”, and paste it into the chat. "
                    "People outside your network "
                    "can join only if Survival runs at a public address.\nSay: “Use the name that "
                    "you have in this call. The slides will appear on your own page.”"
                ),
            ),
            steps.trust(before=True),
            steps.rules(4),
            steps.forecast("bank"),
            steps.survival_round(9, steps.first_try(), **in_the_open),
            steps.what_happened(3),
            steps.planning(4),
            steps.survival_round(9, steps.second_try(), **in_the_open),
            steps.the_idea(6, "outcome", "rounds", "lesson"),
            steps.at_work(3),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )
