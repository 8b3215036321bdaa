"""Chatting, planning and muting."""

from random import Random

from survival.engine import limits, typed_text
from survival.engine.feature import Decided, RoomCommand
from survival.engine.log import Muting, Request, Role, SeatNumber
from survival.engine.rounds import addressing
from survival.engine.state import RoomState
from survival.engine.wording import Refusal
from survival.workshops.chat import events
from survival.workshops.chat.state import Talk, table_of


class Send(RoomCommand, frozen=True):
    kind = "chat.send"
    sent_by = Role.PLAYER
    # So that the last of a room's record is left for play.
    begins_something = True
    text: str

    def said(self) -> str:
        return clean_message(self.text, limits.CHAT_LENGTH)

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.Sent(request.seat, table_of(room, request.seat))]


class AddPoint(Send, frozen=True):
    kind = "plan.add"

    def said(self) -> str:
        return clean_message(self.text, limits.PLAN_POINT_LENGTH)

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        if len(Talk.of(room).chat(room.seat(request.seat).table).plan) >= limits.PLAN_POINTS:
            raise Refusal(
                "A plan has up to {limit} points. Take one off first.", limit=limits.PLAN_POINTS
            )
        return [events.Sent(request.seat, table_of(room, request.seat), plan=True)]


class DropPoint(RoomCommand, frozen=True):
    kind = "plan.drop"
    sent_by = Role.PLAYER
    message: int

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        return [events.PointDropped(request.seat, self.message)]


class Mute(RoomCommand, frozen=True):
    """While the two are in one game, it is that game's own way of muting, if it has one."""

    kind = "chat.mute"
    sent_by = Role.PLAYER
    seat: SeatNumber
    muted: bool = True

    def decide(self, room: RoomState, request: Request, rng: Random) -> Decided:
        round, muting = room.open_round, Muting(request.seat, self.seat, self.muted)
        table = round and round.clock.running and round.table_of(request.seat)
        together = table and not table.finish and self.seat in table.players - {request.seat}
        if round and together and (command := round.game.mute_command(muting)):
            number = round.seating[request.seat]
            return addressing.at_table(room, request, command, number, room.at, rng)
        return [events.Muted(*muting)]


def clean_message(typed: str, longest: int) -> str:
    if not (text := typed_text.tidy(typed)):
        raise Refusal("Please type a message.")
    if len(text) > longest:
        raise Refusal("A message can have up to {limit} characters.", limit=longest)
    return text
