"""Slow answers, such as a solver's, that a live room must never wait for.

A `Slow` function remembers its answers. Ordinarily it works one out when it is asked. Where
patience has run out, it raises `NotReady` instead, and the room does that work on another thread.
"""

import math
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Generic, TypeAlias, TypeVar, TypeVarTuple

from cachetools import LRUCache

from survival.engine import slow_work
from survival.engine.wording import NotSaved

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
Work: TypeAlias = Callable[[], object]

_REMEMBERED = 4096
_limit: ContextVar[tuple[Callable[[], bool], list[Work]] | None] = ContextVar("limit", default=None)
_latest: ContextVar[float] = ContextVar("latest", default=math.inf)


class NotReady(NotSaved):
    def __init__(self, work: Work) -> None:
        super().__init__("The computer is still working this out. Try again in a moment.")
        self.work = work


@contextmanager
def limited(
    seconds: float = 0, clock: Callable[[], float] = slow_work.clock
) -> Iterator[list[Work]]:
    """No new work is begun after so many seconds. The list collects the work that was put off.

    Each thread has its own clock, so only a limit of no seconds can be taken to another.
    """
    put_off, latest = list[Work](), _latest.get()
    until = clock() + seconds if seconds else -math.inf
    token = _limit.set((lambda: clock() >= until or slow_work.clock() >= latest, put_off))
    try:
        yield put_off
    finally:
        _limit.reset(token)


@contextmanager
def in_all(seconds: float) -> Iterator[None]:
    """However many times `limited` is used inside, they have only so many seconds between them."""
    token = _latest.set(slow_work.clock() + seconds)
    try:
        yield
    finally:
        _latest.reset(token)


def if_ready(answer: Callable[[], T], otherwise: T) -> T:
    try:
        return answer()
    except NotReady:
        return otherwise


class Slow(Generic[*Arguments, T]):
    """A decorator. The function's arguments must be hashable, and its answers never changed."""

    def __init__(self, function: Callable[[*Arguments], T]) -> None:
        self._function = function
        self._answers = LRUCache[Hashable, T](_REMEMBERED)
        self._lock = threading.Lock()

    def __call__(self, *arguments: *Arguments) -> T:
        with self._lock, suppress(KeyError):
            return self._answers[arguments]
        if (limit := _limit.get()) and limit[0]():
            limit[1].append(work := partial(self, *arguments))
            raise NotReady(work)
        with slow_work.alone((self, arguments)):
            with self._lock, suppress(KeyError):
                return self._answers[arguments]
            return self.remember(arguments, self._function(*arguments))

    def remember(self, arguments: tuple[*Arguments], answer: T) -> T:
        """The first answer stands, so that two screens never show different ones."""
        with self._lock:
            return self._answers.setdefault(arguments, answer)
