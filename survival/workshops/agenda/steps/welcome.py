"""The code to join by, and no rules yet."""

from survival.engine.feature import RoomCommand
from survival.engine.wording import Phrase
from survival.workshops.agenda.steps.base import Spot, Visit
from survival.workshops.agenda.steps.words import WordsStep
from survival.workshops.slides.commands import WriteSlide


class WelcomeStep(WordsStep, frozen=True, tag="welcome"):
    def needs_phones(self) -> bool:
        return True

    def heading(self, spot: Spot) -> str | Phrase:
        return self.title or Phrase("Welcome")

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return WriteSlide(self.title, self.text, "welcome")
