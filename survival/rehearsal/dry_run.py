"""Bots playing in memory, on a clock of their own, with the same conductor and the same rules."""

from random import Random

from survival.rehearsal.conductor import facilitator_view, next_moves
from survival.rooms.events import BotKind
from survival.rooms.log import Actor, Command, Millis, Request
from survival.rooms.play.draft import Draft
from survival.rooms.play.snapshot import Snapshot
from survival.rooms.play.state import RoomState

THINKING: tuple[Millis, Millis] = (1_500, 7_000)


class DryRun:
    def __init__(self, now: Millis, rng: Random) -> None:
        self.draft, self.now = Draft(RoomState(), rng), now

    def perform(self, actor: Actor, command: Command) -> None:
        round = self.draft.state.round
        moment = (round.number, round.take) if round else (0, 1)
        self.draft.perform(Request(actor, command, "", *moment), self.now)

    def play_out(self, kind: BotKind) -> None:
        """Play the open round to its end, with every seat as this kind of bot."""
        draft = self.draft
        while draft.state.open_round:
            room = facilitator_view(Snapshot(draft.state))
            for row in room["roster"]:
                row.update(bot=kind, hosted=True)
            for move in next_moves(room, self.now, True, draft.rng):
                if draft.state.open_round:
                    self.perform(move.seat or "facilitator", move.command)
            self.now += draft.rng.randint(*THINKING)
            draft.advance(self.now)
