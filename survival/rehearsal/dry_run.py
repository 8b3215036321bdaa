"""Bots playing in memory, on a clock of their own, with the same conductor and the same rules."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from survival.engine import slow_work
from survival.engine.draft import Draft
from survival.engine.lifelike import BEAT, LIFELIKE
from survival.engine.log import Actor, BotKind, Command, GameCommand, Millis, Request
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rehearsal import conductor
from survival.rehearsal.in_memory import InMemory

BETWEEN_MOVES: tuple[Millis, Millis] = (1_500, 7_000)


class DryRun:
    def __init__(
        self, now: Millis, rng: Random, seed: int = 0, start: Snapshot | None = None
    ) -> None:
        """`rng` deals and rolls, and `seed` is the bots'. Without a `start` the room is new."""
        start = start or Snapshot()
        self.draft, self.now, self.seed = Draft(start.state, rng), now, seed
        self.storage = InMemory(start.directory)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.draft.state, self.storage.directory)

    def perform(self, actor: Actor, command: Command, table: int | None = None) -> None:
        slow_work.checkpoint()
        round = self.draft.state.round
        take = round.tables[table or round.last_playing].take if round else 1
        request = Request(actor, command, "", round.number if round else 0, take, table=table)
        self.draft.perform(request, self.now, self.storage)

    def beat(self) -> Sequence[Request]:
        """One beat passes, as in a live room. These are the moves that the bots made in it."""
        self.now += BEAT
        self.draft.advance(self.now)
        made = []
        for request in conductor.due_moves(self.snapshot, self.now, self.seed):
            with suppress(Refusal):
                self.draft.perform(request, self.now, self.storage)
                made.append(request)
        return made

    def let_pass(self, seconds: float) -> None:
        """It stops early if a round ends."""
        until, in_a_round = self.now + 1000 * seconds, bool(self.draft.state.open_round)
        while self.now < until and bool(self.draft.state.open_round) == in_a_round:
            self.beat()

    def until_quiet(self, beats: int = conductor.QUIET_BEATS) -> None:
        """Until the round ends, or no bot has tried anything for so many beats."""
        quiet = 0
        for _ in range(conductor.MOST_BEATS):
            if quiet == beats or not (round := self.draft.state.open_round):
                return
            has_moved = any(isinstance(move.command, GameCommand) for move in self.beat())
            quiet = 0 if has_moved or round.next_due != round.deadline else quiet + 1

    def play_out(self, kind: BotKind) -> None:
        """Play the open round to its end, with no facilitator and every seat as this kind of bot.

        Only seats that joined as lifelike bots can play as such.
        """
        draft = self.draft
        if lifelike := kind == LIFELIKE and draft.state.round and draft.state.round.game.lifelike:
            self.until_quiet()
        while draft.state.open_round:
            roster, rounds = conductor.facilitator_views(Snapshot(draft.state))
            for row in roster:
                row.update(bot=kind, hosted=True)
            if lifelike:
                moves = conductor.winding_up(roster, rounds, self.now, True)
            else:
                moves = conductor.next_moves(roster, rounds, self.now, True, draft.rng, True)
            for round, move in moves:
                if (open := draft.state.open_round) and not open.table(round["table"]).finish:
                    self.perform(move.seat or "facilitator", move.command, round["table"])
            self.now += draft.rng.randint(*BETWEEN_MOVES)
            draft.advance(self.now)
            if lifelike:
                self.until_quiet(conductor.SETTLING_BEATS)
