"""Rooms of lifelike bots in memory, and tables at which chosen seats are such bots."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from bank.commands import Hint
from survival.engine.lifelike import Bot
from survival.engine.rounds.commands import StartRound
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.dry_run import DryRun
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from tests.play import LONG_AGO


class Crowd(DryRun):
    def __init__(self, seed, bots=8, tables=1):
        super().__init__(LONG_AGO, Random(seed), seed)
        self.lead(AddBots(bots, "lifelike"), *([Split(tables)] if tables > 1 else []))

    @property
    def round(self):
        return self.draft.state.round

    @property
    def bank(self):
        return self.round.tables[1].state

    @property
    def has_won(self):
        return bool(self.round.ended) and all(t.is_over for t in self.round.tables.values())

    def lead(self, *commands):
        for command in commands:
            self.perform("facilitator", command)

    def play(self, seconds, game="bank", silos=False, **setup):
        self.lead(StartRound(game, None, setup, confirmed=True, silos=silos))
        self.let_pass(seconds)
        return self

    def hint(self, level, seconds, seat=None):
        self.lead(Hint(level, seat))
        self.let_pass(seconds)
        return self

    def events(self, kind):
        return [entry.event for entry in self.draft.entries if entry.event.kind == kind]


def seed_with(**seats):
    """`seed_with(cautious=2)` is a seed that makes the bot in seat 2 a cautious one."""
    return next(s for s in range(9999) if all(Bot(s, n).temper == t for t, n in seats.items()))


def moves(play, bots, seed):
    """What these seats of a `Play` would do now, if they were lifelike bots."""
    seats = {n: replace(play.room.seats[n], bot="lifelike", hosted=True) for n in bots}
    room = replace(play.room, seats={**play.room.seats, **seats})
    return [(move.actor, move.command) for move in due_moves(Snapshot(room), play.now, seed)]


def let_play(play, bots, seed, seconds):
    """The moves that they made."""
    made = []
    for _ in range(seconds // 2):
        play.wait(2)
        for move in moves(play, bots, seed):
            with suppress(Refusal):
                play.do(*move)
                made.append(move)
    return made
