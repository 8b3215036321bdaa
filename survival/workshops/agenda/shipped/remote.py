"""The agenda for a video call, where all share one audio channel and nobody can turn aside."""

from typing import TypeVar

from django.utils.translation import gettext
from msgspec.structs import replace

from survival.engine.guide import Cue
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.shipped import steps
from survival.workshops.agenda.steps.base import Step
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.agenda.steps.welcome import WelcomeStep

S = TypeVar("S", bound=Step)


def remote_call() -> Agenda:
    in_the_open = {"offer_board": True, "open_hands": True, "pooled_counts": True}
    return Agenda(
        title=gettext("Survival on a call"),
        about=gettext(
            "For a video call. Everyone’s own device shows the slides, the others’ pieces, a "
            "board of offers and a chat. For 4 to 20 people."
        ),
        remote=True,
        chat=True,
        steps=(
            _welcome(),
            steps.trust(before=True),
            _rules(),
            steps.forecast("bank"),
            _also(
                steps.survival_round(9, steps.first_try(), **in_the_open),
                gettext(
                    "Turn your own microphone off, and do not chair. A quiet call may be busy: "
                    "open “Chat and notes on offers” to read along."
                ),
            ),
            _also(
                steps.what_happened(3),
                gettext("Ask people by name, and start with those who typed more than they spoke."),
            ),
            _also(
                steps.planning(4),
                gettext(
                    "Say: “Talk it over, and write what you agree on under ‘Our plan’. During the "
                    "round you will find it under ‘Chat’.”"
                ),
            ),
            steps.survival_round(9, steps.second_try(), **in_the_open),
            _also(
                steps.the_idea(6, "film", "outcome", "rounds", "lesson", "trust"),
                gettext(
                    "Have everyone type an answer in the chat first. Then ask two or three of "
                    "them to say more."
                ),
            ),
            steps.at_work(3),
            steps.trust(before=False),
            steps.commitment(3),
        ),
    )


def _welcome() -> WelcomeStep:
    return replace(
        steps.welcome(5),
        text=gettext(
            "Open the link from the call’s chat and type your name. Keep the call open beside it."
        ),
        notes=steps.lines(
            gettext(
                "Choose “Copy invitation”, and paste it into the call’s chat. People outside your "
                "network can join only if Survival runs at a public address."
            ),
            gettext(
                "Say: “Use the name that you have in this call. The slides will appear on your own "
                "page. It has a chat, which I can read too. Say hello there once you are in.”"
            ),
        ),
    )


def _rules() -> RulesStep:
    one_channel = gettext(
        "Say: “Only one of us can be heard at a time. Speak when it concerns everyone, and begin "
        "with your name. For anything else, type.”"
    )
    practice = gettext("Then give people a moment to try the practice on their own page.")
    return RulesStep(
        minutes=4, notes=steps.lines(Cue.GOAL, one_channel, Cue.READING_THE_RULES, practice)
    )


def _also(step: S, line: str) -> S:
    return replace(step, notes=steps.lines(step.notes, line))
