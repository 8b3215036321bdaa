"""How long a report takes, from rows in the database to the bytes that a screen is sent."""

import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import msgspec
from django.db import connection, transaction

from survival.engine.clock import wall_time
from survival.engine.draft import Draft
from survival.engine.log import Actor, Command, Request
from survival.engine.rounds import commands
from survival.engine.state import RoomState
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.measures import Measure, Result, at_most, milliseconds
from survival.rehearsal.private import PrivateServer
from survival.review import report
from survival.review.folding import Folded
from survival.rooms.models import Room
from survival.rooms.seats.commands import AddBots
from survival.rooms.store import directory, event_rows


def reports() -> Iterator[Result]:
    """In a process of its own, whose database is not this installation's."""
    with tempfile.TemporaryDirectory(prefix="survival-") as folder:
        private = PrivateServer(Path(folder))
        private.run("migrate")
        script = f"from {__name__} import print_measures; print_measures()"
        printed = private.run("shell", "--no-imports", "--command", script)
    yield from msgspec.json.decode(printed, type=list[Measure])


def print_measures() -> None:
    measures = [
        at_most(f"A report on a hard round, {players:,} players", _time(_won(players)), most, "ms")
        for players, most in ((48, 300), (1000, 2000))
    ]
    largest = milliseconds(partial(_report, _won(2000, rounds=3)), 3)
    measures.append(at_most("A report on three hard rounds, 2,000 players", largest, 2000, "ms"))
    short, long = _drawn_out(turns=20), _drawn_out(turns=218)
    name = "A report on ten times the events"
    # By turns and in processor time, so that other work on the machine weighs on both alike.
    growth = statistics.median(_work(long, 1) / _work(short, 10) for _ in range(7))
    measures.append(at_most(f"{name}: time", growth, 12, "×"))
    measures.append(at_most(f"{name}: memory", _memory(long) / _memory(short), 12, "×"))
    print(msgspec.json.encode(measures).decode())


class _Recording:
    """A round played straight into a log, a second to each command."""

    def __init__(self, players: int, start: commands.StartRound) -> None:
        self.draft, self._now = Draft(RoomState(), Random(1)), wall_time()
        self.do("facilitator", AddBots(players))
        self.do("facilitator", start)

    def do(self, actor: Actor, command: Command) -> None:
        self._now += 1000
        round = len(self.draft.state.rounds)
        self.draft.perform(Request(actor, command, str(self._now), round), self._now)

    @transaction.atomic
    def store(self) -> int:
        room = Room.objects.create(seq=self.draft.state.seq, closed=True)
        event_rows.append(room.pk, self.draft.entries)
        return room.pk


def _won(players: int, rounds: int = 1) -> int:
    play = workload()
    recording = _Recording(players, play.hard_start)
    for number in range(rounds):
        if number:
            recording.do("facilitator", play.hard_start)
        while round := recording.draft.state.open_round:
            for move in play.best_play(round.table(1).state):
                recording.do(move.seat or "facilitator", move.command)
    return recording.store()


def _drawn_out(turns: int) -> int:
    """A room of 48, with about 48 × (2 + turns) events."""
    play = workload()
    recording, seats = _Recording(48, play.start), range(1, 48)
    for seat in seats:
        recording.do("facilitator", play.equip(seat))
    for turn in range(turns):
        for seat in seats:
            recording.do(seat, play.move(seat, turn))
    recording.do("facilitator", commands.CallTime())
    return recording.store()


def _report(room_id: int) -> bytes:
    connection.close()
    return report.build(Folded(event_rows.entries(room_id)), directory.load(room_id))


def _time(room_id: int) -> float:
    return milliseconds(partial(_report, room_id))


def _work(room_id: int, repeats: int) -> float:
    began = time.process_time()
    for _ in range(repeats):
        _report(room_id)
    return (time.process_time() - began) / repeats


def _memory(room_id: int) -> int:
    tracemalloc.start()
    try:
        _report(room_id)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


BENCHMARKS = {"review": reports}
