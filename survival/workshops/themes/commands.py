"""Grouping answers, typing them in and voting on them. All but voting is also for afterwards.

A command's `was` is what its sender saw. As in survival/web/editing.py, it undoes no unseen work.
"""

from collections.abc import Mapping
from random import Random
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from survival.engine import limits, typed_text
from survival.engine.feature import AdminCommand, Decided, RoomCommand
from survival.engine.log import Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.questions.commands import GiveAnswer, clean_answer
from survival.workshops.questions.events import Asked, Moderated, TypedIn
from survival.workshops.questions.question import (
    AnswerId,
    Question,
    QuestionId,
    Serial,
    Slate,
    clean_vote,
)
from survival.workshops.questions.state import open_question
from survival.workshops.themes import events
from survival.workshops.themes.events import ThemeName, clean_name

# More than fit in a message.
_MOST_IDS = 2_000


class WrittenCommand(AdminCommand, frozen=True):
    # These add to the archive, so a full room does not take them.
    winds_up = False
    question: QuestionId


class Group(WrittenCommand, frozen=True):
    """Identical answers go together. With no `name` or `theme`, they leave their themes."""

    kind = "theme.group"
    answers: Annotated[tuple[AnswerId, ...], Meta(min_length=1, max_length=_MOST_IDS)]
    # That of a theme, in any case, or of a new one.
    name: str | None = None
    # In place of a name, which may have changed.
    theme: Serial | None = None
    # Their theme, or None for none.
    was: Serial | UnsetType | None = UNSET

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if self.name is None:
            return [events.Grouped(self.question, self.theme)]
        return [events.Named(self.question), events.Grouped(self.question, room.seq + 1)]

    def wording(self) -> ThemeName | None:
        return None if self.name is None else clean_name(self.name)


class Rename(WrittenCommand, frozen=True):
    kind = "theme.rename"
    theme: Serial
    name: str
    was: str | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Named(self.question, self.theme)]

    def wording(self) -> ThemeName:
        return clean_name(self.name)


class Dissolve(WrittenCommand, frozen=True):
    """Its answers stay, in no theme."""

    kind = "theme.dissolve"
    theme: Serial
    # The theme's `changed`.
    was: int | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Dissolved(self.question, self.theme)]


class TypeIn(WrittenCommand, frozen=True):
    kind = "question.type_in"
    # An answer on each line.
    text: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [TypedIn(self.question) for _ in self.lines()]

    def lines(self) -> list[str]:
        lines = [line for line in self.text.splitlines() if typed_text.tidy(line)]
        if len(lines) > limits.TYPED_IN_AT_ONCE:
            raise Refusal("Add up to {limit} answers at a time.", limit=limits.TYPED_IN_AT_ONCE)
        written = Question("text", "")
        return [clean_answer(written, GiveAnswer(self.question, each))[0] for each in lines or [""]]


class TakeBack(WrittenCommand, frozen=True):
    """Hides answers that were typed in, with the identical ones. A seat's own are left alone."""

    kind = "question.take_back"
    answers: Annotated[tuple[AnswerId, ...], Meta(min_length=1, max_length=_MOST_IDS)]

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [Moderated(self.question)]


class Vote(RoomCommand, frozen=True):
    """Asks which of a question's themes matters most, or if it has none, which shown answer."""

    kind = "theme.vote"
    begins_something = True
    question: QuestionId
    # The words in which the room is asked.
    text: str

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        raise Refusal("There must be two themes or two shown answers to vote on.")

    def wording(self) -> Question:
        return clean_vote(self.text)


class VoteAmong(Vote, frozen=True):
    """What voting becomes when there is enough to choose from."""

    slate: Slate
    # For answers that have not been on a ballot yet, their `option` by their id.
    numbered: Mapping[str, int] = {}

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if (asked := open_question(room)) and asked.slate == self.slate:
            raise Refusal("The room is already voting on these.")
        return [replace(Asked.of(self.wording(), room), slate=self.slate)]
