"""Asking a question, answering it, and choosing what the wall shows of it."""

from random import Random

from survival.engine import limits, typed_text
from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Request, Role
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.questions import events
from survival.workshops.questions.question import (
    SCALE,
    AnswerId,
    Question,
    QuestionId,
    Slate,
    clean_question,
)
from survival.workshops.questions.state import asked_question, open_question


class Ask(Question, RoomCommand, frozen=True):
    kind = "question.ask"
    begins_something = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Asked.of(self, room)]

    def wording(self) -> Question:
        return clean_question(self)


class GiveAnswer(RoomCommand, frozen=True):
    """While the question is open, a later answer replaces an earlier one."""

    kind = "question.answer"
    sent_by = Role.PLAYER
    keeps_sender_secret = True
    question: int
    text: str | None = None
    # Its place in the list, from 0, or its words.
    choice: int | str | None = None
    value: float | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        named = asked_question(room, self.question).named
        if not (named or request.device_key or room.seat(request.seat).hosted):
            # A facilitator who answered for all but one could work out that one's answer.
            raise Refusal("This question is anonymous, so only this person’s own phone can answer.")
        return [events.Answered(self.question, request.seat if named else None)]


class Close(RoomCommand, frozen=True):
    """The results stay on the wall, or for an anonymous question, appear there."""

    kind = "question.close"
    winds_up = True
    # Without it, whichever question is open.
    question: QuestionId | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if self.question:
            return [events.Closed(self.question)]
        if (asked := open_question(room)) is None:
            raise Refusal("No question is open.")
        return [events.Closed(asked.id)]


class ShowQuestion(RoomCommand, frozen=True):
    """Puts a question on the wall again. Unless it was closed, phones can answer it again."""

    kind = "question.show"
    question: QuestionId
    by_table: bool = False
    page: events.Page = 0
    by_group: bool = False

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        asked = asked_question(room, self.question)
        if self.by_table and self.by_group:
            raise Refusal("Show the answers by table or by group, and not by both.")
        if self.by_table and asked.by_group:
            raise Refusal("This anonymous question was asked by group, so it has no tables.")
        if self.by_group and not (asked.named or asked.by_group):
            raise Refusal("This anonymous question was not asked by group, so it has no groups.")
        return [events.Shown(self.question, self.by_table, self.page, self.by_group)]


class ShowForGood(ShowQuestion, frozen=True):
    """What showing becomes when anonymous results could have been seen, so that none can change."""

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [*super().decide(room, request, rng), events.Closed(self.question)]


class Moderate(RoomCommand, frozen=True):
    kind = "question.moderate"
    question: QuestionId
    shown: bool = True
    # By their ids, and any identical ones go with them. Without it, all that are waiting.
    answers: tuple[AnswerId, ...] | None = None
    # Leaves alone any of them that was hidden or shown since the sender's screen was drawn.
    only_waiting: bool = False

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Moderated(self.question)]


def clean_answer(
    question: Question, given: GiveAnswer, slate: Slate | None = None
) -> tuple[str, float | None]:
    """The `text` and the `value` to keep."""
    if slate and isinstance(given.choice, int) and 0 <= given.choice < len(slate.options):
        return "", given.choice
    if question.form == "text":
        if not (text := typed_text.passage(given.text or "")):
            raise Refusal("Please type an answer.")
        if len(text) > limits.ANSWER_LENGTH:
            raise Refusal(
                "An answer can have up to {limit} characters.", limit=limits.ANSWER_LENGTH
            )
        return text, None
    if question.form == "choice":
        for index, choice in enumerate(question.choices):
            said = isinstance(given.choice, str) and typed_text.tidy(given.choice).casefold()
            if choice.casefold() == said or given.choice == index:
                return "", index
        raise Refusal("Please pick one of the choices.")
    if question.form == "scale" and given.value not in SCALE:
        raise Refusal("Please pick a whole number from 1 to 5.")
    if question.predicts and given.value is not None and (given.value < 0 or given.value % 1):
        raise Refusal("Please give a whole number, 0 or more.")
    if given.value is None or not abs(given.value) <= limits.LARGEST_ANSWER:
        raise Refusal("Please give a number of up to nine digits.")
    return "", given.value
