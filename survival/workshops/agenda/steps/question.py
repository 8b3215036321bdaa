"""A question to the room."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self

from msgspec.structs import astuple, replace

from survival.engine import typed_text
from survival.engine.feature import RoomCommand
from survival.engine.game import game_named
from survival.engine.wording import Phrase
from survival.workshops.agenda.steps.base import Spot, Step, Visit
from survival.workshops.agenda.steps.round import is_played_after, round_after
from survival.workshops.questions.commands import Ask, ShowQuestion
from survival.workshops.questions.question import Question, clean_question


class QuestionStep(Step, frozen=True, kw_only=True, tag="question"):
    is_typed = True
    question: Question

    def needs_phones(self) -> bool:
        return not self.question.on_paper

    def heading(self, spot: Spot) -> str | Phrase:
        return self.question.text

    def cleaned(self, spot: Spot, followed: bool) -> Self:
        return replace(self, question=clean_question(self.question))

    def reworded(self, fitted: Callable[[str], str]) -> Self:
        text, choices = fitted(self.question.text), tuple(map(fitted, self.question.choices))
        if len(set(choices)) < len(choices):
            choices = self.question.choices
        return replace(self, question=replace(self.question, text=text, choices=choices))

    def warnings(self, spot: Spot) -> Iterator[Phrase]:
        if self.question.predicts is not None:
            yield from _about_a_prediction(spot, self.question.predicts)
        elif (
            (own := _scales([self]))
            and (earlier := _scales(spot.earlier))
            and own[0] not in earlier
        ):
            yield Phrase(
                "No earlier scale has the same words and labels, so the answers will not be "
                "compared with earlier ones."
            )

    def show(self, visit: Visit, topic: str | None) -> RoomCommand:
        return ShowQuestion(visit.made) if visit.made else Ask(*astuple(self.question))


def _about_a_prediction(spot: Spot, predicts: str) -> Iterator[Phrase]:
    round, game = round_after(spot), game_named(predicts).title
    if not is_played_after(spot, predicts):
        yield Phrase("This predicts a round of {game}, and none comes after it.", game=game)
    elif round and round.game != predicts:
        yield Phrase("This predicts a round of {game}, but another game comes first.", game=game)


def _scales(steps: Sequence[Step]) -> list[list[str]]:
    asked = (step.question for step in steps if isinstance(step, QuestionStep))
    return [
        [typed_text.tidy(words).casefold() for words in (each.text, each.low, each.high)]
        for each in asked
        if each.form == "scale"
    ]
