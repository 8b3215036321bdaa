"""The `beside` of an archive's line: the typed text that belongs to its event."""

from typing import Any

from msgspec import Struct

from survival.engine.directory import Wording
from survival.engine.feature import RoomEvent
from survival.engine.log import Entry, GroupNumber, TableNumber, read
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.chat import archiving
from survival.workshops.questions import answer_rows, commands
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.events import Answered
from survival.workshops.questions.question import Answer, Question, Verdict
from survival.workshops.questions.state import asked_question


class KeptAnswer(Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str | None = None
    value: float | None = None
    table: TableNumber | None = None
    verdict: Verdict | None = None
    quoted: bool | None = None
    group: GroupNumber | None = None

    @classmethod
    def of(cls, answer: Answer) -> "KeptAnswer":
        if answer.value is not None:
            return cls(value=answer.value, table=answer.table, group=answer.group)
        return cls(answer.text, None, answer.table, answer.verdict, answer.quoted, answer.group)


class Collected:
    """Holds what an archive brings to the same rules as what is typed in a live room."""

    def __init__(self) -> None:
        self.wordings: dict[int, Wording] = {}
        self.answers: dict[int, Answer] = {}
        self.said: dict[int, str] = {}
        self._named: set[Answered] = set()

    def add(self, entry: Entry, data: dict[str, Any], state: RoomState) -> None:
        if isinstance(event := entry.event, Answered):
            self.answers[entry.seq] = self._answer(event, read(data, KeptAnswer), state)
        elif event.speaker():
            self.said[entry.seq] = archiving.read_message(event, data)
        elif isinstance(event, RoomEvent):
            self.wordings[entry.seq] = event.read_wording(data, state)
        else:
            raise Refusal("This event has no text beside it.")

    def _answer(self, event: Answered, kept: KeptAnswer, state: RoomState) -> Answer:
        asked = asked_question(state, event.question)
        question = self.wordings.get(asked.seq)
        if not isinstance(question, Question):
            raise Refusal("This answers a question whose wording is missing.")
        if event.seat and event in self._named:
            raise Refusal("Seat {number} has two answers to this question.", number=event.seat)
        if not asked.named and (kept.table if asked.by_group else kept.group):
            raise Refusal("An anonymous answer has a table or a group, as its question was asked.")
        self._named.add(event)
        choice = int(kept.value) if kept.value is not None and kept.value.is_integer() else None
        given = GiveAnswer(event.question, kept.text, choice, kept.value)
        said = commands.clean_answer(question, given)
        place = state.seq, event.seat, kept.table
        judged = kept.verdict or "waiting", kept.quoted
        return Answer(answer_rows.new_id(), *place, *said, *judged, group=kept.group)
