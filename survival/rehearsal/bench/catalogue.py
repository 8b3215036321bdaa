"""Finds what the installed apps contribute, so that nothing here has to know a game.

An app's `benchmarks.py` holds `BENCHMARKS`, by name. A game's may also hold a `WORKLOAD`.
"""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Protocol

from django.apps import apps

from survival.engine.game import BotMove
from survival.engine.log import Command
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.bench.measures import Benchmark


class Workload(Protocol):
    """Play that never runs out. The round stays open while one seat takes no part."""

    start: StartRound
    hard_start: StartRound

    def equip(self, seat: int) -> Command:
        """What the facilitator sends so that this seat can play on its own."""

    def move(self, seat: int, turn: int) -> Command:
        """The seat's next command, counted from 0. It is always legal, and makes one event."""

    def announcement(self, turn: int) -> Command:
        """A facilitator's command that changes the summary which every phone shows."""

    def best_play(self, state: Any) -> Sequence[BotMove]:
        """The next commands of a group that plays `hard_start` perfectly, until it is over."""


def benchmarks() -> dict[str, Benchmark]:
    return {name: run for module in _modules() for name, run in module.BENCHMARKS.items()}


def workload() -> Workload:
    for module in _modules():
        found: Workload | None = getattr(module, "WORKLOAD", None)
        if found:
            return found
    raise ValueError("No installed game has a workload to measure with.")


def _modules() -> list[ModuleType]:
    names = [f"{app.name}.benchmarks" for app in apps.get_app_configs()]
    return [import_module(name) for name in names if find_spec(name)]
