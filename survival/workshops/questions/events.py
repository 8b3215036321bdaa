"""Questions to the room: their wording, their commands and their events.

The log says that a question was asked and that an answer came. Every word and figure is kept
beside it, and nothing in the log says who gave an anonymous answer.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from survival.engine import limits
from survival.engine.log import Command, Event, Role, SeatNumber, TableNumber

Form: TypeAlias = Literal["text", "choice", "scale", "number"]
# A room's questions are counted from 1.
QuestionId: TypeAlias = Annotated[int, Meta(ge=1, le=limits.QUESTIONS)]
Page: TypeAlias = Annotated[int, Meta(ge=0, le=limits.SEAT_NUMBERS)]
# Free text waits until the facilitator lets it through to shared screens, or holds it back.
Verdict: TypeAlias = Literal["waiting", "shown", "held"]

SCALE = range(1, 6)


class Question(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    form: Form = field(name="kind")
    text: str
    choices: tuple[str, ...] = ()
    # What 1 and 5 mean on a scale.
    low: str = ""
    high: str = ""
    named: bool = False
    # A game's name. The numbers are then set against the result of its next round.
    predicts: str | None = None
    # Each participant gets their own answer to keep.
    commitment: bool = False


class Answer(Struct, frozen=True):
    """What is kept of one person's latest answer."""

    # Random, so that it cannot be matched with the log.
    id: str
    seq: int
    # None if the question is anonymous.
    seat: int | None
    table: int | None
    text: str
    # A number, a point of the scale, or a choice counted from 0.
    value: float | None
    verdict: Verdict = "waiting"
    # Whether the sponsor's report has it. None until the facilitator has chosen.
    quoted: bool | None = None
    # Only the device that gave an anonymous answer can make this. Empty if the facilitator gave it.
    author: str = ""


class Ask(Question, Command, frozen=True):
    kind = "question.ask"


class GiveAnswer(Command, frozen=True):
    """While the question is open, a later answer replaces an earlier one."""

    kind = "question.answer"
    sent_by = Role.PLAYER
    keeps_sender_secret = True
    question: int
    text: str | None = None
    # Its place in the list, from 0, or its words.
    choice: int | str | None = None
    value: float | None = None


class Close(Command, frozen=True):
    """The results stay on the wall, or for an anonymous question, appear there."""

    kind = "question.close"
    # Without it, whichever question is open.
    question: QuestionId | None = None


class Show(Command, frozen=True):
    """Puts a question on the wall again. Unless it was closed, phones can answer it again."""

    kind = "question.show"
    question: QuestionId
    by_table: bool = False
    page: Page = 0


class ShowForGood(Show, frozen=True):
    """What `Show` becomes when anonymous results could have been seen, so that none can change."""


class Moderate(Command, frozen=True):
    kind = "question.moderate"
    question: QuestionId
    shown: bool = True
    # By their ids. Without it, all that are waiting.
    answers: tuple[Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")], ...] | None = None


class QuestionEvent(Event, frozen=True, omit_defaults=True):
    pass


class Asked(QuestionEvent, frozen=True):
    """Its wording is kept under this seq."""

    kind = "question.asked"
    form: Form
    named: bool = False
    predicts: str | None = None
    commitment: bool = False
    # How many the room had. With 1, it was not split.
    tables: TableNumber = 1


class Answered(QuestionEvent, frozen=True):
    kind = "question.answered"
    question: QuestionId
    seat: SeatNumber | None = None


class Closed(QuestionEvent, frozen=True):
    kind = "question.closed"
    question: QuestionId


class Shown(QuestionEvent, frozen=True):
    kind = "question.shown"
    question: QuestionId
    by_table: bool = False
    page: Page = 0


class Moderated(QuestionEvent, frozen=True):
    kind = "question.moderated"
    question: QuestionId


def asked_for(question: Question, tables: int) -> Asked:
    return Asked(question.form, question.named, question.predicts, question.commitment, tables)
