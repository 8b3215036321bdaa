"""The `beside` of an archive's line: the typed text that belongs to its event."""

from typing import Any

from msgspec import Struct

from survival.engine.log import Entry, TableNumber, read
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.store.workshop_tables import Worded
from survival.workshops.agenda import agenda, checking
from survival.workshops.questions import answer_rows, cleaning, events
from survival.workshops.questions.events import Answer, GiveAnswer, Question, Verdict
from survival.workshops.slides import events as slides


class KeptAnswer(Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str | None = None
    value: float | None = None
    table: TableNumber | None = None
    verdict: Verdict | None = None
    quoted: bool | None = None

    @classmethod
    def of(cls, answer: Answer) -> "KeptAnswer":
        if answer.value is not None:
            return cls(value=answer.value, table=answer.table)
        return cls(answer.text, None, answer.table, answer.verdict, answer.quoted)


class Collected:
    """Holds what an archive brings to the same rules as what is typed in a live room."""

    def __init__(self) -> None:
        self.wordings: dict[int, Worded] = {}
        self.answers: dict[int, Answer] = {}
        self._named: set[events.Answered] = set()

    def add(self, entry: Entry, data: dict[str, Any], state: RoomState) -> None:
        match event := entry.event:
            case events.Asked():
                question = cleaning.clean_question(read(data, Question))
                if events.asked_for(question, state.tables) != event:
                    raise Refusal("This wording is that of another kind of question.")
                self.wordings[entry.seq] = question
            case slides.Written():
                self.wordings[entry.seq] = cleaning.clean_words(read(data, slides.Words))
            case agenda.AgendaSet():
                self.wordings[entry.seq] = checking.read_agenda(data, followed=True)
            case events.Answered():
                self.answers[entry.seq] = self._answer(event, read(data, KeptAnswer), state)
            case _:
                raise Refusal("This event has no text beside it.")

    def _answer(self, event: events.Answered, kept: KeptAnswer, state: RoomState) -> Answer:
        question = self.wordings.get(state.workshop.poll(event.question).seq)
        if not isinstance(question, Question):
            raise Refusal("This answers a question whose wording is missing.")
        if event.seat and event in self._named:
            raise Refusal("Seat {number} has two answers to this question.", number=event.seat)
        self._named.add(event)
        choice = int(kept.value) if kept.value is not None and kept.value.is_integer() else None
        given = GiveAnswer(event.question, kept.text, choice, kept.value)
        said = cleaning.clean_answer(question, given)
        place = state.seq, event.seat, kept.table
        return Answer(answer_rows.new_id(), *place, *said, kept.verdict or "waiting", kept.quoted)
