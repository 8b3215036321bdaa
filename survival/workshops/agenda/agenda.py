"""An agenda, as a file holds it and a room follows it."""

from typing import TypeAlias

from survival.engine.directory import Wording
from survival.engine.wording import Phrase
from survival.workshops.agenda.steps.base import Spot
from survival.workshops.agenda.steps.debrief import DebriefStep
from survival.workshops.agenda.steps.pause import BreakStep
from survival.workshops.agenda.steps.question import QuestionStep
from survival.workshops.agenda.steps.round import RoundStep, rounds_in
from survival.workshops.agenda.steps.rules import RulesStep
from survival.workshops.agenda.steps.slide import SlideStep
from survival.workshops.agenda.steps.welcome import WelcomeStep

AnyStep: TypeAlias = (
    WelcomeStep | SlideStep | BreakStep | RulesStep | RoundStep | DebriefStep | QuestionStep
)


class Agenda(Wording, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    about: str = ""
    # People are not in one place, so their own devices show the slides.
    remote: bool = False
    # A room that is given this agenda has its chat turned on.
    chat: bool = False
    steps: tuple[AnyStep, ...]

    @property
    def rounds(self) -> dict[int, RoundStep]:
        return rounds_in(self.steps)

    def spot(self, index: int) -> Spot:
        return Spot(self.steps, index, self.remote)

    def heading(self, index: int) -> str | Phrase:
        return self.steps[index].heading(self.spot(index))

    def minutes_before(self, index: int) -> int:
        return sum(earlier.minutes for earlier in self.steps[:index])

    def in_a_line(self) -> str:
        return self.title
