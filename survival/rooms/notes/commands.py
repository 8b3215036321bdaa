"""Sending a note."""

from random import Random

from msgspec import UNSET

from survival.engine import limits, typed_text
from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Request, SeatNumber, TableNumber
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.rooms.notes.events import NoteSent


class SendNote(RoomCommand, frozen=True):
    kind = "note.send"
    text: str
    seat: SeatNumber | None = None
    table: TableNumber | None = None

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [NoteSent(self.seat, UNSET if self.seat else self.table or request.table or UNSET)]


def clean_note(typed: str) -> str:
    if not (note := typed_text.tidy(typed)):
        raise Refusal("Please type a message.")
    if len(note) > limits.NOTE_LENGTH:
        raise Refusal("A message can have up to {limit} characters.", limit=limits.NOTE_LENGTH)
    return note
