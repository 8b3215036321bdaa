"""How long a report takes, from rows in the database to the bytes that a screen is sent."""

import asyncio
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
from survival.rehearsal.bench import stock
from survival.rehearsal.bench.beside import signed_in, timed
from survival.rehearsal.bench.browser import Browser
from survival.rehearsal.bench.catalogue import workload
from survival.rehearsal.bench.measures import (
    Figure,
    Measure,
    Result,
    at_most,
    milliseconds,
    peak_megabytes,
)
from survival.rehearsal.private import PrivateServer, private_server
from survival.review import report
from survival.review.folding import Folded
from survival.review.stored.models import StoredChapter
from survival.review.tidy import package
from survival.rooms.models import Room, Seat
from survival.rooms.seats.commands import AddBots
from survival.rooms.store import directory, event_rows


def reports() -> Iterator[Result]:
    """In a process of its own, whose database is not this installation's."""
    with tempfile.TemporaryDirectory(prefix="survival-") as folder:
        private = PrivateServer(Path(folder))
        private.run("migrate")
        printed = _call(private, "print_measures")
    yield from msgspec.json.decode(printed, type=list[Measure])


def print_measures() -> None:
    measures = [
        at_most(f"A report on a hard round, {players:,} players", _time(_won(players)), most, "ms")
        for players, most in ((48, 300), (1000, 2000))
    ]
    short, long = _drawn_out(turns=20), _drawn_out(turns=218)
    name = "A report on ten times the events"
    # By turns and in processor time, so that other work on the machine weighs on both alike.
    growth = statistics.median(_work(long, 1) / _work(short, 10) for _ in range(7))
    measures.append(at_most(f"{name}: time", growth, 12, "×"))
    measures.append(at_most(f"{name}: memory", _memory(long) / _memory(short), 12, "×"))
    print(msgspec.json.encode(measures).decode())


def largest_report() -> Iterator[Result]:
    """The real page, from a server that has just started and so remembers nothing."""

    async def first_reader(owner: Browser) -> float:
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)
        await owner.get("/rooms/import/")
        return await timed(owner.get(f"/rooms/{code}/review/"))

    async def measure() -> tuple[list[float], list[float]]:
        owner, imported = await signed_in(server), []
        for _ in range(3):
            imported.append(await first_reader(owner))
            _call(server, "forget_chapters")
        lead = await server.site().lead(code, lean=True)
        await asyncio.to_thread(_call, server, "wait_for_chapters", 3)
        await lead.close()
        return imported, [await first_reader(owner) for _ in range(3)]

    with private_server() as server:
        server.site()
        code = _call(server, "store_largest").strip()
        imported, debriefed = map(statistics.median, asyncio.run(measure()))
    name = "A report on three hard rounds, 2,000 players"
    yield at_most(f"{name}, debriefed", debriefed, 500, "ms")
    yield at_most(f"{name}, imported", imported, 4000, "ms")


def store_largest() -> None:
    room = Room.objects.get(pk=_won(2000, rounds=3))
    Room.objects.filter(pk=room.pk).update(owner=stock.owner())
    names = ((n, f"Player {n}") for n in range(1, 2001))
    Seat.objects.bulk_create(Seat(room=room, number=n, name=name) for n, name in names)
    print(room.code)


def forget_chapters() -> None:
    StoredChapter.objects.all().delete()


def wait_for_chapters(count: int) -> None:
    give_up = time.monotonic() + 60
    while StoredChapter.objects.count() < count:
        if time.monotonic() > give_up:
            raise TimeoutError("The live room did not store its chapters.")
        time.sleep(0.2)


def _call(server: PrivateServer, function: str, *arguments: int) -> str:
    """What one of these functions prints, in a process of its own and on that server's data."""
    script = f"from {__name__} import {function} as f; f(*{arguments})"
    return server.run("shell", "--no-imports", "--command", script)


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
    return _winning(players, rounds).store()


def _winning(players: int, rounds: int) -> _Recording:
    play = workload()
    recording = _Recording(players, play.hard_start)
    for number in range(rounds):
        if number:
            recording.do("facilitator", play.hard_start)
        while round := recording.draft.state.open_round:
            for move in play.best_play(round.table(1).state):
                recording.do(move.seat or "facilitator", move.command)
    return recording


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


def tidy_data() -> Iterator[Result]:
    """Each export has a new process, so that its memory is its own and nothing is remembered."""
    with tempfile.TemporaryDirectory(prefix="survival-") as folder:
        private = PrivateServer(Path(folder))
        private.run("migrate")
        call = partial(_call, private)
        call("store_classes", 200)
        (few, _), (many, memory) = (map(float, call("print_export", n).split()) for n in (20, 200))
    yield Figure("Tidy data of 200 rooms of 48", many, "s")
    yield at_most("Tidy data of 200 rooms of 48: memory", memory, 300, "MB")
    yield at_most("Tidy data of ten times the rooms: time", many / few, 12, "×")


def store_classes(rooms: int) -> None:
    """Two hard rounds are played once, and every room gets a copy of that log."""
    recording = _winning(48, rounds=2)
    for _ in range(rooms):
        recording.store()


def print_export(rooms: int) -> None:
    """The processor's seconds, and the most megabytes that the process used."""
    chosen = list(Room.objects.order_by("pk")[:rooms])
    began = time.process_time()
    for _ in package.parts(chosen, names=True):
        pass
    print(time.process_time() - began, peak_megabytes())


BENCHMARKS = {"review": reports, "review-largest": largest_report, "tidy": tidy_data}
