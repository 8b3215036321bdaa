"""The log says that a question was asked and that an answer came.

Every word and figure is kept outside it, and nothing in it says who gave an anonymous answer.
"""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, Self, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from survival.engine import limits
from survival.engine.activities import to_cover
from survival.engine.feature import DirectoryEvent, RoomEvent, quoting
from survival.engine.log import Actor, Entry, Event, SeatNumber, TableNumber, read
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Refusal, Who
from survival.workshops.questions import state
from survival.workshops.questions.question import (
    Form,
    Question,
    QuestionId,
    Slate,
    clean_question,
    clean_vote,
    require_fitting,
)

Page: TypeAlias = Annotated[int, Meta(ge=0, le=limits.SEAT_NUMBERS)]


class QuestionEvent(RoomEvent, frozen=True, omit_defaults=True):
    pass


class WrittenEvent(DirectoryEvent, frozen=True, omit_defaults=True):
    """Work on a question's written answers, which can go on once the room is closed to play."""

    question: QuestionId

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()


class Asked(QuestionEvent, frozen=True):
    kind = "question.asked"
    changes_screens = True
    has_wording = True
    form: Form
    named: bool = False
    predicts: str | None = None
    commitment: bool = False
    # How many the room had. With 1, it was not split.
    tables: TableNumber = 1
    # It is anonymous, and can be shown by group, and so never by table.
    by_group: bool = False
    on_paper: bool = False
    # What it is among, if it is a vote.
    slate: Slate | None = None

    @classmethod
    def of(cls, question: Question, room: RoomState) -> Self:
        form, named = question.form, question.named
        by_group = (
            not named and form != "text" and question.by != "table" and state.has_groups(room)
        )
        on_paper = question.on_paper and form == "text"
        return cls(
            form, named, question.predicts, question.commitment, room.tables, by_group, on_paper
        )

    def numbered(self, id: int, seq: int, people: int = 0) -> state.AskedQuestion:
        return state.AskedQuestion(
            id,
            seq,
            self.form,
            self.named,
            self.predicts,
            self.commitment,
            people,
            by_group=self.by_group,
            on_paper=self.on_paper,
            slate=self.slate,
        )

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        id = len(state.all_asked(room)) + 1
        asking = state.Asking(to_cover(room.activity), id)
        if id > limits.QUESTIONS:
            raise Refusal("A room can ask up to {limit} questions.", limit=limits.QUESTIONS)
        require_fitting(self.form, self.predicts, self.commitment)
        if self.slate:
            state.written_question(room, self.slate.question)
        bots = state.bots_to_ask(room)
        asked = self.numbered(id, entry.seq, room.people() + len(bots))
        asked = replace(asked, bots=bots, at=entry.at)
        return state.with_question(replace(room, activity=asking), asked)

    def read_wording(self, data: dict[str, Any], after: RoomState) -> Question:
        given = read(data, Question)
        question = clean_vote(given.text) if self.slate else clean_question(given)
        if replace(Asked.of(question, after), slate=self.slate) != self:
            raise Refusal("This wording is that of another kind of question.")
        return question

    def vet(self, before: RoomState, entry: Entry) -> None:
        super().vet(before, entry)
        if slate := self.slate:
            known = state.asked_question(before, slate.question).themes
            possible = {n for n in slate.options if n in known or not slate.themes}
            if self.form != "choice" or self.named or len(possible) < len(slate.options):
                raise Refusal("This event could not have happened.")

    def sentence(self, text: str | None) -> Phrase:
        return quoting(Phrase("The facilitator asked a question."), text)


class Answered(QuestionEvent, frozen=True):
    kind = "question.answered"
    question: QuestionId
    seat: SeatNumber | None = None

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        asked = state.require_open(room, self.question)
        if (self.seat is not None) != asked.named or entry.actor != (self.seat or "server"):
            raise Refusal("This event names the wrong actor.")
        if asked.seats != len(room.seats):
            room = state.with_question(room, replace(asked, seats=len(room.seats)))
        return replace(room, used=room.used or not asked.bots or asked.people > len(asked.bots))

    def actor_for(self, sender: Actor) -> Actor:
        return self.seat or "server"

    def vet(self, before: RoomState, entry: Entry) -> None:
        """`apply` has checked the actor."""

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        """The reply tells an anonymous sender."""
        return [self.seat] if self.seat else ()

    def sentence(self, text: str | None) -> Phrase:
        number = self.question
        if self.seat:
            said = Phrase("{name} answered question {number}.", name=Who(self.seat), number=number)
            return quoting(said, text)
        said = Phrase("Someone answered question {number} anonymously.", number=number)
        if text is None:
            return said
        return Phrase(
            "{event} One of the answers, not necessarily theirs: “{text}”", event=said, text=text
        )


class TypedIn(WrittenEvent, frozen=True):
    """One answer, which is no seat's."""

    kind = "question.typed_in"

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        asked = state.written_question(room, self.question)
        if asked.typed_in >= limits.TYPED_IN:
            raise Refusal("You can type in up to {limit} answers.", limit=limits.TYPED_IN)
        return state.with_question(room, replace(asked, typed_in=asked.typed_in + 1))

    def sentence(self, text: str | None) -> Phrase:
        number = self.question
        return quoting(
            Phrase("The facilitator typed in an answer to question {number}.", number=number), text
        )


class Closed(QuestionEvent, frozen=True):
    kind = "question.closed"
    question: QuestionId

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        return state.with_question(
            room, replace(state.require_open(room, self.question), closed=True)
        )

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("Question {number} was closed.", number=self.question)


class Shown(QuestionEvent, frozen=True):
    kind = "question.shown"
    changes_screens = True
    question: QuestionId
    by_table: bool = False
    page: Page = 0
    by_group: bool = False

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        asking = state.Asking(
            to_cover(room.activity), self.question, self.by_table, self.page, self.by_group
        )
        if not (asked := state.asked_question(room, self.question)).closed:
            room = state.with_question(
                room, replace(asked, people=max(asked.people, room.people()))
            )
        return replace(room, activity=asking)

    def sentence(self, text: str | None) -> Phrase:
        return Phrase("The answers to question {number} were shown.", number=self.question)


class Moderated(QuestionEvent, frozen=True):
    kind = "question.moderated"
    question: QuestionId

    def apply(self, room: RoomState, entry: Entry) -> RoomState:
        state.asked_question(room, self.question)
        return room

    def concerns(self, before: RoomState, after: RoomState) -> Collection[int] | None:
        return ()

    def sentence(self, text: str | None) -> Phrase:
        return Phrase(
            "The facilitator chose which answers to question {number} to show.",
            number=self.question,
        )


def when_idle(room: RoomState) -> Sequence[Event]:
    """An anonymous question that was left open is closed, so that its ballots can go."""
    asked = state.open_question(room)
    return [Closed(asked.id)] if asked and not asked.named else []
