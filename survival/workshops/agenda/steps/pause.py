"""A break, whose minutes every screen counts down."""

from typing import Self

from survival.engine.feature import RoomCommand
from survival.engine.wording import Phrase, Refusal
from survival.workshops.agenda.steps.base import Spot, Visit
from survival.workshops.agenda.steps.words import WordsStep
from survival.workshops.slides.commands import WriteSlide


class BreakStep(WordsStep, frozen=True, tag="break"):
    def heading(self, spot: Spot) -> str | Phrase:
        return self.title or Phrase("A break")

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        step = super().cleaned(spot, followed)
        if not self.minutes:
            raise Refusal("A break lasts at least a minute.")
        return step

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return WriteSlide(self.title, self.text, "break", 60 * self.minutes)
