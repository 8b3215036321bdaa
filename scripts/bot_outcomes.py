"""How lifelike bots fare, as the rows of the table in docs/facilitator/bots.md.

Each room plays an easy deal in memory. It is left alone, then helped once, and then left again.
"""

import os
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from typing import Any, NamedTuple

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "survival.settings")
django.setup()

from bank.commands import Hint, Rewind  # noqa: E402
from bank.rulebooks.puzzles import PUZZLES  # noqa: E402
from survival.engine.log import Command  # noqa: E402
from survival.engine.rounds.commands import CallTime, ShowSlide, StartRound  # noqa: E402
from survival.rehearsal.dry_run import DryRun  # noqa: E402
from survival.rooms.seats.commands import AddBots  # noqa: E402
from survival.rooms.tables.commands import Split  # noqa: E402

SECONDS_AFTER_HELP = 480
TRICK = (Hint("mining"),)
SECOND_TRY = (CallTime(),)
LESSON = (CallTime(), ShowSlide(0, topic="lesson"))


class Case(NamedTuple):
    name: str
    help: tuple[Command, ...] = TRICK
    bots: int = 8
    tables: int = 1
    silos: bool = False
    setup: dict[str, Any] = {}


def cases() -> Iterator[Case]:
    yield from (Case(level, (Hint(level),)) for level in ("pool", "rule2", "mining", "move"))
    yield Case("mining, to one seat", (Hint("mining", 3),))
    yield Case("second try", SECOND_TRY)
    yield Case("second try after the lesson", LESSON)
    yield Case("jokers", setup={"jokers": True})
    yield Case("queue", setup={"queue_seconds": 5})
    yield from (Case(f"{bots} bots", bots=bots) for bots in (5, 21, 48))
    yield Case("18 at 3 tables", bots=18, tables=3)
    yield Case("18 in 3 silos", bots=18, tables=3, silos=True)
    yield from (Case(name, setup={"rules": name}) for name in PUZZLES if name != "classic")
    yield Case("shared-tool, rewound", (Rewind(), *TRICK), setup={"rules": "shared-tool"})
    yield Case("shared-tool after the lesson", LESSON, setup={"rules": "shared-tool"})


def play(case: Case, seed: int) -> tuple[int, float, float | None]:
    """How many were safe at the stall, when it began, and how long a win then took."""
    run = DryRun(began := 1_800_000_000_000, Random(seed), seed)
    start = StartRound("bank", None, case.setup, confirmed=True, silos=case.silos)
    run.perform("facilitator", AddBots(case.bots, "lifelike"))
    if case.tables > 1:
        run.perform("facilitator", Split(case.tables))
    run.perform("facilitator", start)
    run.until_quiet()
    safe = sum(table.state.safe for table in run.draft.state.rounds[0].tables.values())
    trades = (entry.at for entry in run.draft.entries if entry.event.kind == "bank.exchanged")
    stalled_at, helped_at = max(trades, default=began), run.now
    for command in (*case.help, *[start] * (CallTime() in case.help)):
        run.perform("facilitator", command)
    run.let_pass(SECONDS_AFTER_HELP)
    took = None if run.draft.state.open_round else (run.now - helped_at) / 1000
    return safe, (stalled_at - began) / 1000, took


def main(seeds: int) -> None:
    for case in cases():
        safe, stalls, took = zip(*(play(case, seed) for seed in range(seeds)), strict=True)
        wins = [seconds for seconds in took if seconds is not None]
        stall = f"{median(safe):.0f} of {case.bots} | {median(stalls):.0f} s"
        after = f"{len(wins)} of {seeds} | {f'{median(wins):.0f} s' if wins else ''}"
        print(f"| {case.name} | {stall} | {after} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
