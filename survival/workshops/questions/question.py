"""A question's wording, and what is kept of an answer."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from survival.engine import limits, typed_text
from survival.engine.directory import Wording
from survival.engine.game import game_named
from survival.engine.wording import Refusal

Form: TypeAlias = Literal["text", "choice", "scale", "number"]
# A room's questions are counted from 1.
QuestionId: TypeAlias = Annotated[int, Meta(ge=1, le=limits.QUESTIONS)]
# Free text waits until the facilitator lets it through to shared screens, or holds it back.
Verdict: TypeAlias = Literal["waiting", "shown", "held"]
AnswerId: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
# A theme's number, an option's or a seq.
Serial: TypeAlias = Annotated[int, Meta(ge=1, lt=2**31)]
Breakdown: TypeAlias = Literal["table", "group"]
SCALE = range(1, 6)


class Question(Wording, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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
    # The one way in which anonymous answers can be shown apart. Without it, that is by group in a
    # room that has groups. A room that has none always goes by table.
    by: Breakdown | None = None
    # People write on paper, and the facilitator types it in, so nobody is asked for a phone.
    on_paper: bool = False

    def in_a_line(self) -> str:
        return self.text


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
    # An anonymous answer has at most one of `table` and `group`.
    group: int | None = None
    # The facilitator typed it in, for someone who wrote on paper. It is no seat's.
    typed_in: bool = False
    theme: int | None = None
    # The seq of the event that last gave it its theme, or renamed that.
    grouped: int = 0
    # Its number on any ballot that has it, which identical answers share.
    option: int | None = None


class Slate(Struct, frozen=True, forbid_unknown_fields=True):
    """What a vote is among: the numbers of a question's themes, or its answers' `option`s."""

    question: QuestionId
    themes: bool
    options: Annotated[tuple[Serial, ...], Meta(min_length=2, max_length=limits.OPTIONS)]


def clean_question(question: Question) -> Question:
    require_fitting(question.form, question.predicts, question.commitment)
    if not (text := typed_text.tidy(question.text)):
        raise Refusal("Please type a question.")
    if len(text) > limits.QUESTION_LENGTH:
        raise Refusal("A question can have up to {limit} characters.", limit=limits.QUESTION_LENGTH)
    choices = tuple(filter(None, map(_label, question.choices)))
    if question.form == "choice" and not 2 <= len(choices) <= limits.CHOICES:
        raise Refusal("Give from 2 to {limit} choices.", limit=limits.CHOICES)
    if question.form != "choice" and choices:
        raise Refusal("Only a question of the kind “choice” has choices.")
    if len({choice.casefold() for choice in choices}) < len(choices):
        raise Refusal("Two of the choices are the same.")
    low, high = map(_label, (question.low, question.high) if question.form == "scale" else ("", ""))
    return Question(
        question.form,
        text,
        choices,
        low,
        high,
        question.named,
        question.predicts,
        question.commitment,
        None if question.named or question.form == "text" else question.by,
        question.on_paper and question.form == "text",
    )


def clean_vote(text: str) -> Question:
    """Its choices are those of a `Slate`."""
    return Question("choice", clean_question(Question("text", text)).text)


def require_fitting(form: Form, predicts: str | None, commitment: bool) -> None:
    if commitment and form != "text":
        raise Refusal("A commitment is answered in free text.")
    if predicts is not None:
        if form != "number":
            raise Refusal("A prediction is answered with a number.")
        if not game_named(predicts).scoring:
            raise Refusal("This game has no result to predict.")


def _label(typed: str) -> str:
    if len(label := typed_text.tidy(typed)) > limits.CHOICE_LENGTH:
        raise Refusal(
            "A choice or a label can have up to {limit} characters.", limit=limits.CHOICE_LENGTH
        )
    return label
