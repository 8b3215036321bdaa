"""A figure beside its target, and the ways of timing that every benchmark shares."""

import math
import statistics
import sys
import time
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct


class Measure(Struct, frozen=True):
    name: str
    value: float
    target: float
    met: bool
    unit: str
    bound: Literal["at most", "at least"]


class Figure(Struct, frozen=True):
    """Reported for comparison, with no target of its own."""

    name: str
    value: float
    unit: str


class LeftOut(Struct, frozen=True):
    name: str
    reason: str


Result: TypeAlias = Measure | Figure | LeftOut
Benchmark: TypeAlias = Callable[[], Iterator[Result]]


def at_most(name: str, value: float, target: float, unit: str) -> Measure:
    return Measure(name, round(value, 2), round(target, 2), value <= target, unit, "at most")


def at_least(name: str, value: float, target: float, unit: str) -> Measure:
    return Measure(name, round(value, 2), round(target, 2), value >= target, unit, "at least")


def p95(samples: Collection[float]) -> float:
    return sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


def milliseconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The median, which one unlucky run does not move and one lucky run does not flatter."""

    def once() -> float:
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return statistics.median(once() for _ in range(repeats))


def peak_megabytes_of(pid: int | str) -> float | None:
    """The most memory that a process has used. Only Linux says."""
    if (status := Path(f"/proc/{pid}/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return None


def peak_megabytes() -> float:
    """The most memory that this process has used. Windows does not say, and gives infinity."""
    if sys.platform == "win32":
        return math.inf
    import resource

    # On Linux `ru_maxrss` would include the parent's.
    return peak_megabytes_of("self") or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
