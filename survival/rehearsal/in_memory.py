"""What a dry run keeps beside its log: its questions, their answers and the chat."""

from collections.abc import Sequence

from msgspec.structs import replace

from survival.engine import tokens
from survival.engine.directory import Directory, W
from survival.engine.feature import RoomCommand, Storage
from survival.engine.log import Entry, Request
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.questions import anonymity
from survival.workshops.questions.commands import GiveAnswer, clean_answer
from survival.workshops.questions.question import Answer, Question
from survival.workshops.questions.state import asked_question, place_of


class InMemory(Storage):
    def __init__(self, directory: Directory) -> None:
        self.directory = directory

    def keep(self, request: Request, entries: Sequence[Entry], room: RoomState) -> None:
        command = request.command
        if isinstance(command, RoomCommand) and (words := command.wording()):
            wordings = {**self.directory.wordings, entries[0].seq: words}
            self.directory = replace(self.directory, wordings=wordings)
        if typed := command.said():
            said = {entry.seq: typed for entry in entries if entry.event.speaker()}
            self.directory = replace(self.directory, said={**self.directory.said, **said})
        if isinstance(command, GiveAnswer):
            self._answer(request, command, room)

    def wording(self, seq: int, kind: type[W]) -> W | None:
        return self.directory.wording(seq, kind)

    def _answer(self, request: Request, given: GiveAnswer, room: RoomState) -> None:
        asked, seat = asked_question(room, given.question), request.seat
        if (question := self.wording(asked.seq, Question)) is None:
            raise Refusal("That question is closed.")
        table, group = place_of(room, asked, seat)
        answer = Answer(
            tokens.digest(f"answer {room.seq}")[:12],
            room.seq,
            seat if asked.named else None,
            table,
            *clean_answer(question, given, asked.slate),
            author="" if asked.named else anonymity.author(asked.id, seat, request.device_key),
            group=group,
        )
        self.directory = anonymity.with_answer(self.directory, asked, seat, answer)
