"""A slide of the facilitator's own."""

from typing import Self

from survival.engine.feature import RoomCommand
from survival.engine.wording import Phrase
from survival.workshops.agenda.steps.base import Spot, Visit
from survival.workshops.agenda.steps.words import WordsStep
from survival.workshops.slides.commands import WriteSlide
from survival.workshops.slides.words import Words, require_some


class SlideStep(WordsStep, frozen=True, tag="slide"):
    def heading(self, spot: Spot) -> str | Phrase:
        return self.title or self.text.partition("\n")[0]

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        step = super().cleaned(spot, followed)
        require_some(Words(step.title, step.text))
        return step

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return WriteSlide(self.title, self.text)
