"""Slow work takes turns, steps aside for live play, and stops when nobody wants it.

Python runs one thread at a time, and each busy one makes every SQL statement of a commit wait. So
only one `Job` runs at a time. All of this happens in `checkpoint`, which every long loop calls.
Outside a job, as on the command line, a checkpoint does nothing.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

from survival.engine import collector

T = TypeVar("T")

TURN_SECONDS = 0.01
URGENT_TURN_SECONDS = 0.04
# An urgent job does not wait for one that has gone this long without a checkpoint.
OVERDUE_SECONDS = 0.2
# A job that has run for longer is a long one. Only so many of those are under way at once, and the
# others stay as small as they are, which is what bounds the memory.
SHORT_SECONDS = 0.25
LONG_AT_ONCE = 2
# However busy live play is, slow work runs for a third as long as it has stepped aside.
ASIDE_SECONDS = 0.06
_RUNS_AFTER_ASIDE = 1 / 3


class Unwanted(BaseException):
    """Not an `Exception`, so that nothing on the way takes it for a failure."""


class UnderWay(BaseException):
    """Another job is doing what this one needs. This one is to start again when that is `done`."""

    def __init__(self, done: Future[None]) -> None:
        self.done = done


class _Thread(threading.local):
    # Not a context variable, which a coroutine that the job hands to the event loop would inherit.
    job: "Job | None" = None


_thread = _Thread()
# It guards all that follows.
_changed = threading.Condition()
# The first has the turn.
_line: list["Job"] = []
_long: set["Job"] = set()
_under_way: dict[Hashable, tuple["Job | None", Future[None]]] = {}


class _LivePlay:
    def __init__(self) -> None:
        self.under_way = 0
        self._over = threading.Condition()
        self.not_before = 0.0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._over:
            self.under_way += 1
        try:
            yield
        finally:
            with self._over:
                self.under_way -= 1
                if not self.under_way:
                    self._over.notify_all()

    def let_pass(self) -> None:
        began = time.monotonic()
        with self._over:
            self._over.wait_for(lambda: not self.under_way, ASIDE_SECONDS)
        now = time.monotonic()
        self.not_before = now + min(now - began, ASIDE_SECONDS) * _RUNS_AFTER_ASIDE


# Slow work steps aside while anything is inside `with live_play():`.
live_play = _LivePlay()


class Job:
    """An `urgent` job is a live room's. One that only reads is `repeatable`.

    Any other runs to its end once it has begun, because it may have changed something.
    """

    def __init__(self, urgent: bool = False, repeatable: bool = True) -> None:
        self.urgent, self.repeatable = urgent, repeatable
        self._wanted = True
        self._begun = self._awaited = self._answering = False
        self._turn_seconds = URGENT_TURN_SECONDS if urgent else TURN_SECONDS
        self._started = self._waited = self._turn_ends = 0.0
        # When it was last seen to be running. None while it waits.
        self._seen: float | None = None

    def run(self, work: Callable[[], T]) -> T:
        """Raises `Unwanted` and `UnderWay`."""
        _thread.job, self._started = self, time.monotonic()
        try:
            with self._out_of_line():
                pass
            self._stop_if_unwanted()
            self._begun = True
            return work()
        finally:
            _thread.job = None
            with _changed:
                _long.discard(self)
                self._leave_line()

    def cancel(self) -> None:
        with _changed:
            self._wanted = False
            _changed.notify_all()

    def holds_others_up(self) -> bool:
        """Whether it has a lock just now, with which it must not wait."""
        return False

    def let_go(self) -> None:
        """Give back whatever others may need, before waiting."""

    @property
    def _spent(self) -> float:
        return time.monotonic() - self._started - self._waited

    @property
    def _stops(self) -> bool:
        return not self._wanted and (self.repeatable or not self._begun)

    def _stop_if_unwanted(self) -> None:
        if self._stops:
            raise Unwanted

    def _checkpoint(self) -> None:
        self._stop_if_unwanted()
        self._seen = now = time.monotonic()
        steps_aside = live_play.under_way and now >= live_play.not_before
        turn_is_over = now - self._waited >= self._turn_ends
        if not (steps_aside or turn_is_over) or self.holds_others_up():
            return
        if steps_aside:
            live_play.let_pass()
            self._waited += time.monotonic() - now
        if turn_is_over:
            is_long = self._spent > SHORT_SECONDS and not self.urgent
            with self._out_of_line(), _changed:
                if is_long:
                    _changed.wait_for(self._may_be_long)
                    _long.add(self)
            self._stop_if_unwanted()

    def _may_be_long(self) -> bool:
        return self in _long or len(_long) < LONG_AT_ONCE or self._awaited or self._stops

    @contextmanager
    def _out_of_line(self) -> Iterator[None]:
        """Others run meanwhile, and then this job goes to the back of the line."""
        left = time.monotonic()
        self.let_go()
        with _changed:
            self._leave_line()
        try:
            yield
        finally:
            with _changed:
                _line.append(self)
                while not (self._has_turn() or self._stops):
                    _changed.wait(OVERDUE_SECONDS if self.urgent else None)
                self._seen = now = time.monotonic()
            self._waited += now - left
            self._turn_ends = now - self._waited + self._turn_seconds

    def _leave_line(self) -> None:
        if self in _line:
            _line.remove(self)
        self._seen = None
        _changed.notify_all()

    def _has_turn(self) -> bool:
        ahead = _line[: _line.index(self)]
        if not (ahead and self.urgent and ahead[0]._is_overdue()):
            return not ahead
        return all(job._is_overdue() for job in ahead if job.urgent)

    def _is_overdue(self) -> bool:
        seen = self._seen
        return seen is not None and time.monotonic() - seen > OVERDUE_SECONDS

    def _wait_for(self, done: Future[None]) -> None:
        shares_work = any(job is self for job, _ in list(_under_way.values()))
        if self.repeatable and self._spent < SHORT_SECONDS and not (shares_work or self._answering):
            raise UnderWay(done)  # It has little to lose, and need not hold a thread meanwhile.
        with self._out_of_line(), _changed:
            _changed.wait_for(lambda: done.done() or self._stops)
        self._stop_if_unwanted()


def checkpoint() -> None:
    """Call this every few milliseconds, with no lock held."""
    if job := _thread.job:
        job._checkpoint()


def paced(items: Iterable[T]) -> Iterator[T]:
    """With a checkpoint before each."""
    for item in items:
        checkpoint()
        yield item


def clock() -> float:
    """This thread's seconds of work, so that a busy computer gives the same answers, only later."""
    return time.thread_time() - collector.paused_seconds()


@contextmanager
def waiting() -> Iterator[None]:
    """Other jobs run while this one waits for something that is not slow work."""
    if job := _thread.job:
        with job._out_of_line():
            yield
    else:
        yield


def answering() -> None:
    """Part of this job's answer has gone out, so it can be stopped but not started again."""
    if job := _thread.job:
        job._answering = True


@contextmanager
def alone(key: Hashable) -> Iterator[None]:
    """One at a time for each key. Whoever comes second should find the answer remembered.

    If the first was stopped, the second does the work in its place.
    """
    job, mine = _thread.job, Future[None]()
    mine.set_running_or_notify_cancel()  # So that one who stops waiting cannot cancel it for all.
    while True:
        with _changed:
            other, done = _under_way.setdefault(key, (job, mine))
            if done is mine:
                break
            if other:
                other._awaited = True
                _changed.notify_all()
        if job:
            job._wait_for(done)
        else:
            done.result()
    try:
        yield
    finally:
        with _changed:
            del _under_way[key]
            mine.set_result(None)
            _changed.notify_all()
