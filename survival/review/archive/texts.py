"""The `beside` of an archive's line: the typed text that belongs to its event."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.directory import Wording
from survival.engine.feature import RoomEvent
from survival.engine.log import Entry, GroupNumber, TableNumber, read
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.chat import archiving
from survival.workshops.questions import answer_rows, commands
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.events import Answered, TypedIn
from survival.workshops.questions.question import Answer, Question, Serial, Verdict
from survival.workshops.questions.state import asked_question


class KeptAnswer(Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str | None = None
    value: float | None = None
    table: TableNumber | None = None
    verdict: Verdict | None = None
    quoted: bool | None = None
    group: GroupNumber | None = None
    theme: Serial | None = None
    grouped: Serial | None = None
    option: Serial | None = None

    @classmethod
    def of(cls, answer: Answer) -> "KeptAnswer":
        if answer.value is not None:
            return cls(value=answer.value, table=answer.table, group=answer.group)
        judged = answer.verdict, answer.quoted
        sorting = answer.theme, answer.theme and answer.grouped, answer.option
        return cls(answer.text, None, answer.table, *judged, answer.group, *sorting)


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
        elif isinstance(event, TypedIn):
            self.answers[entry.seq] = self._typed_in(event, read(data, KeptAnswer), state)
        elif event.speaker():
            self.said[entry.seq] = archiving.read_message(event, data)
        elif isinstance(event, RoomEvent):
            self.wordings[entry.seq] = event.read_wording(data, state)
        else:
            raise Refusal("This event has no text beside it.")

    def require_known_themes(self, entries: Sequence[Entry], state: RoomState) -> None:
        """An answer's line comes before those that name its theme, so this is asked at the end."""
        for seq, answer in self.answers.items():
            if answer.theme and isinstance(event := entries[seq - 1].event, Answered | TypedIn):
                known = answer.theme in asked_question(state, event.question).themes
                if not (known and answer.theme < answer.grouped <= state.seq):
                    raise Refusal(
                        "The answer of event {seq} has a theme that is not there.", seq=seq
                    )

    def _typed_in(self, event: TypedIn, kept: KeptAnswer, state: RoomState) -> Answer:
        if kept.table or kept.group:
            raise Refusal("An answer that was typed in has no table or group.")
        return replace(self._kept(event.question, None, kept, state), typed_in=True)

    def _answer(self, event: Answered, kept: KeptAnswer, state: RoomState) -> Answer:
        asked = asked_question(state, event.question)
        if event.seat and event in self._named:
            raise Refusal("Seat {number} has two answers to this question.", number=event.seat)
        if not asked.named and (kept.table if asked.by_group else kept.group):
            raise Refusal("An anonymous answer has a table or a group, as its question was asked.")
        self._named.add(event)
        return self._kept(event.question, event.seat, kept, state)

    def _kept(self, id: int, seat: int | None, kept: KeptAnswer, state: RoomState) -> Answer:
        asked = asked_question(state, id)
        question = self.wordings.get(asked.seq)
        if not isinstance(question, Question):
            raise Refusal("This answers a question whose wording is missing.")
        if (kept.theme or kept.option) and (asked.form != "text" or kept.verdict == "held"):
            raise Refusal("Only a written answer that is not hidden has a theme or is voted on.")
        choice = int(kept.value) if kept.value is not None and kept.value.is_integer() else None
        given = GiveAnswer(id, kept.text, choice, kept.value)
        said = commands.clean_answer(question, given, asked.slate)
        place = state.seq, seat, kept.table
        judged = kept.verdict or "waiting", kept.quoted
        answer = Answer(answer_rows.new_id(), *place, *said, *judged, group=kept.group)
        return replace(answer, theme=kept.theme, grouped=kept.grouped or 0, option=kept.option)
