"""What the steps that show the facilitator's own words share."""

from collections.abc import Callable
from typing import Self

from msgspec.structs import replace

from survival.workshops.agenda.steps.base import Spot, Step
from survival.workshops.slides.words import Words, clean_words


class WordsStep(Step, frozen=True, kw_only=True):
    is_typed = True
    title: str = ""
    text: str = ""

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        words = clean_words(Words(self.title, self.text))
        return replace(self, title=words.title, text=words.text)

    def reworded(self, fitted: Callable[[str], str]) -> Self:
        return replace(self, title=fitted(self.title), text=fitted(self.text))
