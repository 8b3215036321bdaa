"""Bots playing in memory, on a clock of their own, with the same conductor and the same rules."""

from random import Random

from survival.engine import slow_work
from survival.engine.draft import Draft
from survival.engine.log import Actor, BotKind, Command, Millis, Request
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.rehearsal.conductor import facilitator_views, next_moves

BETWEEN_MOVES: tuple[Millis, Millis] = (1_500, 7_000)


class DryRun:
    def __init__(self, now: Millis, rng: Random) -> None:
        self.draft, self.now = Draft(RoomState(), rng), now

    def perform(self, actor: Actor, command: Command, table: int | None = None) -> None:
        slow_work.checkpoint()
        round = self.draft.state.round
        take = round.tables[table or round.last_playing].take if round else 1
        request = Request(actor, command, "", round.number if round else 0, take, table=table)
        self.draft.perform(request, self.now)

    def play_out(self, kind: BotKind) -> None:
        """Play the open round to its end, with every seat as this kind of bot."""
        draft = self.draft
        while draft.state.open_round:
            roster, rounds = facilitator_views(Snapshot(draft.state))
            for row in roster:
                row.update(bot=kind, hosted=True)
            for round, move in next_moves(roster, rounds, self.now, True, draft.rng):
                if (open := draft.state.open_round) and not open.table(round["table"]).finish:
                    self.perform(move.seat or "facilitator", move.command, round["table"])
            self.now += draft.rng.randint(*BETWEEN_MOVES)
            draft.advance(self.now)
